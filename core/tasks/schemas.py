"""The JSON answers that a task asks of the model. Validation is lenient, since small models get types wrong."""

from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, model_validator

Who = Literal["lead", "schedule", "documents", "communication"]

_MOST = 6


def _as_list(value: Any) -> Any:
    return value[:_MOST] if isinstance(value, list) else [value] if value else []


def _as_text(value: Any) -> str:
    return "; ".join(map(str, value)) if isinstance(value, list) else str(value).strip()


def _one_of(*known: str) -> BeforeValidator:
    """A validator that turns any unknown value into the first known one."""
    return BeforeValidator(lambda value: word if (word := str(value).lower()) in known else known[0])


Prose = Annotated[str, BeforeValidator(_as_text)]
Line = Annotated[Prose, AfterValidator(lambda text: text[:400])]
Paragraph = Annotated[Prose, AfterValidator(lambda text: text[:1500])]
Lines = Annotated[list[Line], BeforeValidator(_as_list)]


class _Shape(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _loosely(cls, value: Any) -> Any:
        return {name: each for name, each in value.items() if each is not None} if isinstance(value, dict) else value


class _Titled(_Shape):
    """A bare string stands for its first field."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {next(iter(cls.model_fields)): value} if isinstance(value, str) else value


class Stage(_Titled):
    title: Line
    by: Annotated[Who, _one_of(*get_args(Who))] = "lead"


Stages = Annotated[list[Stage], BeforeValidator(_as_list)]


class Brief(_Shape):
    goal: Line
    constraints: Lines = []
    expected: Line = Field(default="", description="the result that the user expects")
    question: Line = Field(default="", description="only if something essential is missing that no tool can find")
    stages: Stages = []

    @model_validator(mode="after")
    def _leads_somewhere(self) -> "Brief":
        if not (self.stages or self.question):
            raise ValueError("neither stages nor a question")
        return self


class PlannedStep(_Titled):
    aim: Line
    tools: Lines = []
    expects: Line = Field(default="", description="what it must produce")


class Plan(_Shape):
    steps: Annotated[list[PlannedStep], BeforeValidator(_as_list)]
    handover: Paragraph = Field(default="", description="the facts that whoever does this stage needs")
    later_stages: Stages | None = Field(default=None, description="only to change the stages after this one")


class Check(_Shape):
    met: bool = Field(description="did the step produce what it was to?")
    line: Line = Field(default="", description="the outcome in one line, with the names, dates and ids needed later")
    next: Annotated[Literal["go_on", "retry", "replan"], _one_of("go_on", "retry", "replan")] = Field(
        default="go_on", description="if not met: retry the step, replan to find another way, or go_on without it"
    )


class Report(Check):
    findings: Paragraph = Field(default="", description="all that this stage found, for the lead")
    gaps: Lines = Field(default=[], description="what is still missing")


class Conclusion(_Shape):
    answer: Prose = Field(description="the result, for the user")
    gaps: Lines = Field(default=[], description="what was asked for and is missing")
    differed: Line = Field(default="", description="where plan and outcome differed most")
    fault: Annotated[Literal["none", "planning", "execution"], _one_of("none", "planning", "execution")] = "none"
    lesson: Line = Field(default="", description="one sentence for similar tasks, if there is anything to learn")
