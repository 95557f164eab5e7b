"""The calls by which a model steers its task. Validation is lenient, since small models get types wrong."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError, model_validator

from core.llm.rounds import read_call
from core.ports import ProposedCall
from core.runtime.registry import lean_schema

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


class _Shape(BaseModel, defer_build=True):
    @model_validator(mode="before")
    @classmethod
    def _loosely(cls, value: Any) -> Any:
        return {name: each for name, each in value.items() if each is not None} if isinstance(value, dict) else value


class Plan(_Shape):
    """Send this beside your other calls, never alone. It is shown to the user as progress."""

    now: Line = Field(default="", description="what these calls do, in a few of the user's own words")
    later: Lines = Field(default=[], description="stages still to come; leave out any that turned out needless")
    constraints: Lines = []
    expected: Line = Field(default="", description="the result that the user expects")
    changes: Lines = Field(default=[], description="names of the tools that must send, save or set something")
    notes: Paragraph = Field(default="", description="facts to keep, since older results get shortened")
    topics: Lines = Field(default=[], description="other topics whose tools you need next")


class Question(_Shape):
    """Ask the user, only if something essential is missing that no tool can find."""

    question: Line


class HandOver(_Shape):
    """Give a step to a specialist. It costs a call more, so do it only for tools that you were not given."""

    to: Literal["schedule", "documents", "communication"]
    aim: Line = Field(description="in the user's words")
    facts: Paragraph = Field(default="", description="all that the specialist needs to know")


class Conclusion(_Shape):
    """End the task. It may come beside your last changes, but not beside reads."""

    answer: Prose = Field(description="the result for the user, brief and only from what was found")
    gaps: Lines = Field(default=[], description="only what the user asked for and did not get; usually none")
    differed: Line = Field(default="", description="where plan and outcome differed most")
    fault: Annotated[Literal["none", "planning", "execution"], _one_of("none", "planning", "execution")] = "none"
    lesson: Line = Field(default="", description="one sentence for similar tasks, if there is anything to learn")


S = TypeVar("S", bound=_Shape)
NAMES: dict[type[_Shape], str] = {Plan: "plan", Question: "ask_user", HandOver: "hand_over", Conclusion: "finish"}


def as_tool(shape: type[_Shape]) -> dict[str, Any]:
    parameters = lean_schema(shape.model_json_schema())
    description = parameters.pop("description")
    for each in parameters["properties"].values():
        each.pop("default", None)
    return {
        "type": "function",
        "function": {"name": NAMES[shape], "description": description, "parameters": parameters},
    }


def find(calls: Iterable[ProposedCall], shape: type[S]) -> S | None:
    """The first well-formed call of this shape."""
    for each in calls:
        if each.name == NAMES[shape] and (call := read_call(each)):
            try:
                return shape.model_validate(call.args)
            except ValidationError:
                continue
    return None


def work_in(calls: Iterable[ProposedCall]) -> list[ProposedCall]:
    """The calls that go to real tools."""
    return [each for each in calls if each.name not in NAMES.values()]
