"""The fields that only some messages have, which share one JSON column."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from sqlalchemy import JSON, Dialect, TypeDecorator

from core.calls import Call, Choice
from core.messages import Attachment, Quote

_KEYS_WITHOUT_TEXT = ("language", "nonce", "spent", "parts", "press", "silent", "markdown", "status", "preview")
"""These hold nobody's words. Erasure searches and clears every other field, a new or unknown one included."""


@dataclass(frozen=True)
class Extra:
    """The names are stored keys. To change a field, assign `replace(message.extra, ...)`."""

    # On a person's message.
    language: str = ""
    refused: str = ""  # The limit that it went past.
    press: str = ""  # The id of the button that was pressed.
    quote: Quote | None = None
    attachments: Sequence[Attachment] = ()
    open: dict[str, Any] | None = None  # While more pieces of an album or a paste may come: how to tell one.
    pieces: dict[str, list[int]] = field(default_factory=dict)  # By platform id, each piece's span in the text.
    kept: bool = False  # Its attachments are in the library.
    readable: bool = False  # At least one of them could be read.
    about_picture: bool = False  # Its caption asks something that only its photos can settle.
    spoken: bool = False  # Its text is a voice note's transcript.
    in_workspace: bool = False  # Its spreadsheets are in the workspace.
    steps: Sequence[dict[str, Any]] = ()  # The model's completions, while its turn is paused.
    waits: Sequence[str] = ()  # The calls whose cards its paused turn waits for.
    steps_at_claim: int = 0  # How far the model had got when its turn was last claimed.
    begun: Call | None = None  # Long work that was cut off, which a replay of its turn goes on with.
    clauses: Sequence[str] = ()  # Of a message with several requests, those that are still to be taken.
    found: str = ""  # For a question about the person's own things: `answer`, `candidates` or `nothing`.
    resumes: int | None = None  # The message whose paused turn this one continues.
    recalled: Sequence[dict[str, Any]] | None = None  # The search hits behind its answer; None without a search.
    # On the agent's message.
    choices: Sequence[Sequence[Choice]] = ()
    nonce: str = ""  # Part of each button's id.
    spent: dict[str, int] = field(default_factory=dict)  # By a button's position, the message that pressed it.
    asks: Call | None = None
    due: str = ""  # When the reminder that it carries fell due, so that a late one says so.
    silent: bool = False
    status: bool = False
    markdown: bool = False
    file: dict[str, str] | None = None  # Its `name` and `mime`. The bytes wait in the outbox.
    preview: str = ""  # The platform's id of the streamed preview that it replaces.
    parts: Sequence[str] = ()  # The platform's ids, where it went out in several parts.
    # On either.
    thread: str = ""
    # Keys that this version does not know, which are stored again as they were.
    unknown: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Extra":
        known = {key: _READERS[key](value) if key in _READERS else value for key, value in stored.items()}
        unknown = {key: known.pop(key) for key in stored if key not in _KEYS}
        # A prompt loads 80 of these, and `__init__` would set every field of each. The class holds the other defaults.
        extra = object.__new__(cls)
        vars(extra).update({"pieces": {}, "spent": {}}, **known, unknown=unknown)
        return extra

    def to_json(self) -> dict[str, Any]:
        """Empty fields are left out, but for `recalled`: a search that found nothing still took place."""
        values = ((key, getattr(self, key)) for key in _KEYS)
        filled = {key: _plain(value) for key, value in values if value or (key == "recalled" and value is not None)}
        return self.unknown | filled

    @property
    def buttons(self) -> list[Choice]:
        """In the order of their positions."""
        return [choice for row in self.choices for choice in row]

    def words(self) -> dict[str, Any]:
        return {key: value for key, value in self.to_json().items() if key not in _KEYS_WITHOUT_TEXT}

    def without_words(self) -> "Extra":
        return Extra(**{key: getattr(self, key) for key in _KEYS_WITHOUT_TEXT})


_KEYS = dict.fromkeys(key for key in Extra.__dataclass_fields__ if key != "unknown")
_READERS: dict[str, Callable[[Any], Any]] = {
    "quote": lambda quote: Quote(**quote),
    "attachments": lambda files: [Attachment(**each) for each in files],
    "asks": lambda call: Call(**call),
    "begun": lambda call: Call(**call),
    "choices": lambda rows: [[Choice(**each | {"call": Call(**each["call"])}) for each in row] for row in rows],
}


def _plain(value: object) -> object:
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return asdict(value) if isinstance(value, Quote | Attachment | Call | Choice) else value


class ExtraColumn(TypeDecorator[Extra]):
    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: Extra | None, dialect: Dialect) -> dict[str, Any]:
        return value.to_json() if value else {}

    def process_result_value(self, value: Any, dialect: Dialect) -> Extra:
        return Extra.from_json(value or {})
