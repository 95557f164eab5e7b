"""How a feature registers its tools, commands, phrases and jobs, so that the conversation need not import it."""

from __future__ import annotations

import inspect
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from functools import cached_property
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar, Unpack, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from sqlmodel import SQLModel

from core import locale
from core.calls import Call, Reply, Result
from core.compat import RENAMED_TOPICS, accepts_marked
from core.messages import Command
from core.ports import Request, Response
from core.runtime.events import Query, Restoring
from core.runtime.person_data import PersonData, listeners_for

if TYPE_CHECKING:
    from core.runtime.context import BaseContext, Context, Runtime, Tx


T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

Outcome: TypeAlias = "Result | Call | Callable[[Tx], Result | Call]"
"""A tool gives a result, or hands over to another call (if it only read). An async tool may instead give a
function, which runs in the transaction that completes the call."""

Phrase: TypeAlias = "Callable[[Tx, str], Call | None]"
Answer: TypeAlias = Callable[["Tx", Any], Iterable[T]]

Claim: TypeAlias = Literal["sent", "ordered", "scheduled", "reminded", "deleted", "changed"]
"""What a model may say that it did."""


class Effect(StrEnum):
    READ = "read"
    REVERSIBLE = "reversible"
    IRREVERSIBLE = "irreversible"


@accepts_marked
@dataclass(frozen=True)
class Note:
    """A piece of context that a feature adds to the model's prompt."""

    text: str
    untrusted: bool = False
    about: tuple[str, ...] = ()
    pictures: tuple[bytes, ...] = ()
    """JPEG files. A note that has any is untrusted."""


@dataclass(frozen=True)
class Tool:
    name: str
    """Buttons, approvals and routines store it, with the names of the arguments."""
    run: Callable[..., Any]
    effect: Effect
    topic: str
    card: Callable[..., Reply] | None
    guarded: bool
    available: Callable[[BaseContext], bool] | None
    verify: Callable[..., Awaitable[Result | None]] | None
    timeout: float
    cached: timedelta | None = None
    exempt: Callable[..., bool] | None = None
    attests: frozenset[Claim] = frozenset()

    @cached_property
    def is_async(self) -> bool:
        return inspect.iscoroutinefunction(self.run)

    @cached_property
    def arguments(self) -> type[BaseModel]:
        return self._arguments(keyword_only=True)

    @cached_property
    def model_arguments(self) -> type[BaseModel]:
        return self._arguments(keyword_only=False)

    @cached_property
    def schema(self) -> dict[str, Any]:
        parameters = lean_schema(self.model_arguments.model_json_schema())
        description = " ".join((self.run.__doc__ or "").split())
        return {
            "type": "function",
            "function": {"name": self.name, "description": description, "parameters": parameters},
        }

    def accept(self, args: dict[str, Any], *, proposed: bool) -> dict[str, Any]:
        """Validate the arguments and return them. Raises `ValueError`, which lists what is wrong."""
        try:
            return dict((self.model_arguments if proposed else self.arguments).model_validate(args))
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
            raise ValueError("; ".join(faults)) from None

    def _arguments(self, *, keyword_only: bool) -> type[BaseModel]:
        parameters = list(inspect.signature(self.run).parameters.values())[1:]
        # The return type may name classes that the tool's module does not import.
        probe: Any = type("Probe", (), {"__annotations__": {each.name: each.annotation for each in parameters}})
        hints = get_type_hints(probe, self.run.__globals__, include_extras=True)
        fields: dict[str, Any] = {
            each.name: (hints[each.name], ... if each.default is each.empty else each.default)
            for each in parameters
            if keyword_only or each.kind is not each.KEYWORD_ONLY
        }
        return create_model(self.name, __config__=ConfigDict(extra="forbid", coerce_numbers_to_str=True), **fields)


def lean_schema(schema: Any) -> Any:
    """Strip titles and empty defaults from a JSON schema. They cost bytes in every prompt and tell a model nothing."""
    if isinstance(schema, list):
        return [lean_schema(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: {name: lean_schema(each) for name, each in value.items()} if key == "properties" else lean_schema(value)
        for key, value in schema.items()
        if key != "title" and (key, value) not in (("additionalProperties", False), ("default", ""), ("default", None))
    }


@dataclass(frozen=True)
class SlashCommand:
    name: str
    parse: Callable[[Tx, str], Call]
    help_key: str
    at_once: bool


class Feature:
    """Decorators for a feature's parts. Each returns its function unchanged."""

    def __init__(self) -> None:
        self.tools: dict[str, Tool] = {}
        self.suppliers: list[Callable[[BaseContext], Iterable[Tool]]] = []
        self.commands: dict[str, SlashCommand] = {}
        self.phrases: list[tuple[int, bool, Phrase]] = []
        self.fallbacks: list[tuple[int, Phrase]] = []
        self.readers: dict[str, Callable[[Tx, Any], Any]] = {}
        self.clause_phrases: list[Phrase] = []
        self.interruptions: list[str] = []
        self.jobs: dict[str, Callable[..., Any]] = {}
        self.punctual: list[str] = []
        self.listeners: dict[type, list[Callable[[Tx, Any], None]]] = defaultdict(list)
        self.first_listeners: list[Callable[[Tx, Any], None]] = []
        self.person_data: list[tuple[tuple[type[SQLModel], ...], PersonData]] = []
        self.informers: list[Callable[[Context, str], Awaitable[list[Note]]]] = []
        self.preparers: list[Callable[[Context, Any], Awaitable[None]]] = []
        self.backgrounds: list[Callable[[Runtime], Awaitable[None]]] = []
        self.routes: dict[tuple[str, str], Callable[[Runtime, Request], Awaitable[Response]]] = {}

    @staticmethod
    def of(*modules: ModuleType) -> Feature:
        """A folder's feature, from the `feature` of each of its modules. Commands and listeners keep this order."""
        return Registry(module.feature for module in modules)

    def tool(
        self,
        effect: Effect,
        *,
        name: str = "",
        topic: str = "",
        card: Callable[..., Reply] | None = None,
        guarded: bool = False,
        available: Callable[[BaseContext], bool] | None = None,
        verify: Callable[..., Awaitable[Result | None]] | None = None,
        timeout: float = 30,
        cached: timedelta | None = None,
        exempt: Callable[..., bool] | None = None,
        attests: Iterable[Claim] = (),
    ) -> Callable[[F], F]:
        """Register a tool. A plain function takes a `Tx` and commits with its reply; an async one takes a `Context`.

        `name` is the stored name, by default the function's: give it when renaming the function. Only a tool with a
        `topic` is offered to a model, which cannot set keyword-only parameters. `card(tx, **args)` shows exactly what
        will run. A `guarded` tool writes memory or sends data out, so it needs approval while untrusted text is in the
        prompt. `verify(ctx, **args)` checks whether an interrupted external action happened: it returns the result if
        so, None if not, and raises `Problem` if unknown. A model that repeats a slow read within `cached` gets the
        earlier result, unless it has changed something since. `exempt(tx, **args)` is true for a call of a guarded
        tool that can carry nothing out, and so needs no approval. `attests` names what a model may say that it did
        once the tool has run. Without it, that is guessed from the name.
        """
        topic = RENAMED_TOPICS.get(topic, topic)

        def register(run: Callable[..., Any]) -> None:
            stored = vars(run)["stored_name"] = name or run.__name__
            self.tools[stored] = Tool(
                stored,
                run,
                effect,
                topic,
                card,
                guarded,
                available,
                verify,
                timeout,
                cached,
                exempt,
                attests=frozenset(attests),
            )

        return _calling(register)

    def supplies(self) -> Callable[[F], F]:
        """Register `tools(ctx)`, which returns one person's own tools. It runs on every model turn: keep it fast."""
        return _calling(self.suppliers.append)

    def command(self, name: str, help_key: str, *, at_once: bool = False) -> Callable[[F], F]:
        """Register a command, `parse(tx, words) -> Call`. With `at_once` it skips the person's queue."""
        return _calling(lambda parse: self.commands.update({name: SlashCommand(name, parse, help_key, at_once)}))

    def intent(self, name: str) -> Callable[[F], F]:
        """Read-only `read(tx, clause) -> Reading | None`, for the intent file of this name."""
        return _calling(lambda read: self.readers.update({name: read}))

    def phrase(self, order: int = 50, *, edits: bool = False) -> Callable[[F], F]:
        """Read-only `hear(tx, text) -> Call | None`. `core.stages` explains `order`. `edits` is for edited messages."""
        return _calling(lambda hear: self.phrases.append((order, edits, hear)))

    def fallback(self, order: int = 50) -> Callable[[F], F]:
        """Like `phrase`, but tried only when no phrase matched and no model can answer."""
        return _calling(lambda hear: self.fallbacks.append((order, hear)))

    def interrupts(self, key: str) -> None:
        """Let messages that match this `[hear]` locale entry skip the person's queue, as "stop" does."""
        self.interruptions.append(key)

    def job(self, kind: str, *, punctual: bool = False) -> Callable[[F], F]:
        """Register a job: `run(tx, key)` runs exactly once, `async run(ctx, key)` at least once and never concurrently.

        A `punctual` job, which must not be async, does not wait behind a backlog of other jobs.
        """
        if punctual:
            self.punctual.append(kind)
        return _calling(lambda run: self.jobs.update({kind: run}))

    def on(self, event: type, *, first: bool = False) -> Callable[[F], F]:
        """`listen(tx, event)`, for a class of `core.tools.events` or a feature's own. `first`: others build on it."""

        def add(listen: Callable[[Tx, Any], None]) -> None:
            self.listeners[event].append(listen)
            if first:
                self.first_listeners.append(listen)

        return _calling(add)

    def answers(self, query: type[Query[T]]) -> Callable[[Answer[T]], Answer[T]]:
        """`answer(tx, query)` returns or yields its answers to a query of `core.tools.events` or `core.attention`."""
        return _calling(lambda answer: self.on(query)(lambda tx, asked: asked.answers.extend(answer(tx, asked))))

    def keeps(self, *tables: type[SQLModel], **parts: Unpack[PersonData]) -> None:
        """Declare tables with a `person_id`, and how they take part in export, restore and forgetting."""
        self.person_data.append((tables, parts))
        for event, listen in listeners_for(parts):
            self.on(event, first=event is Restoring and parts.get("first", False))(listen)

    def informs(self) -> Callable[[F], F]:
        """Register `async notes(ctx, text) -> list[Note]`, which adds context to the model's prompt."""
        return _calling(self.informers.append)

    def prepares(self) -> Callable[[F], F]:
        """Register `async prepare(ctx, message)`, run before routing a message with attachments, also on replay."""
        return _calling(self.preparers.append)

    def background(self) -> Callable[[F], F]:
        """Register `async run(runtime)`, which runs for the life of the process and is restarted if it raises."""
        return _calling(self.backgrounds.append)

    def route(self, method: str, path: str) -> Callable[[F], F]:
        """Register an HTTP route, `async answer(runtime, request) -> Response`. It is not authenticated."""
        return _calling(lambda answer: self.routes.update({(method, path): answer}))


def _calling(register: Callable[[Any], object]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        register(function)
        return function

    return decorate


class Registry(Feature):
    """Several features merged into one."""

    def __init__(self, features: Iterable[Feature]) -> None:
        super().__init__()
        for feature in features:
            for name, part in vars(feature).items():
                mine = getattr(self, name)
                if name == "listeners":
                    for event, listeners in part.items():
                        mine[event] += listeners
                elif isinstance(part, list):
                    mine += part
                elif twice := mine.keys() & part.keys():
                    raise ValueError(f"registered twice in {name}: {sorted(twice)}")
                else:
                    mine |= part
        for listeners in self.listeners.values():
            listeners.sort(key=lambda listen: listen not in self.first_listeners)
        self.phrases.sort(key=lambda entry: entry[0])
        self.fallbacks.sort(key=lambda entry: entry[0])

    def menu(self) -> list[Command]:
        return [
            Command(each.name, {language: locale.say(language, each.help_key) for language in locale.LANGUAGES})
            for each in self.commands.values()
        ]
