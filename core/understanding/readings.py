"""What a feature's reader is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from core.tools import Call, Tx
from core.understanding.templates import strip
from core.understanding.things import Found, Lookup

NAMES_A_THING = 0.44
"""Evidence: the words name something that the person has."""
NAMES_NOTHING = -0.1
_IN_VIEW = 0.05
_LABEL = 40


@dataclass(frozen=True)
class Clause:
    text: str
    lookup: Lookup
    slots: dict[str, str] = field(default_factory=dict)
    matched: bool = False
    """A template filled the slots. Otherwise only the classifier has proposed the intent."""
    exact: bool = False

    @property
    def plain(self) -> str:
        """Without an opening such as "could you"."""
        return (strip(self.text, "opening") or self.text) + ("?" if self.text.endswith("?") else "")


@dataclass(frozen=True)
class Reading:
    call: Call
    label: str = ""
    """For the button that offers it. A reading that only shows something needs none."""
    evidence: float = 0.0
    """Added to the score: what the reader has seen that the wording alone does not show."""
    missing: bool = False
    """The thing that it names does not exist."""
    doubt: str = ""
    """A sentence that says which words were not accounted for. Such a reading waits for a button, or for the model."""
    for_model: bool = False
    """It is safe to act on, but a model would do better."""
    leans: bool = False
    """It makes sense only after other words, as "remind me the day before" does."""
    is_appointment: bool = False
    """It names a day and a time of day that are still to come."""
    merge: Callable[[Tx, Sequence[Call]], Call] | None = None
    """Makes one call of several like it, so that they share a reply and an Undo."""


Reader = Callable[[Tx, Clause], Reading | None]


def label(tx: Tx, key: str, **values: object) -> str:
    text = " ".join(tx.t(f"understanding.{key}", **values).split())
    return text if len(text) <= _LABEL else text[: _LABEL - 1].rstrip() + "…"


def evidence_of(clause: Clause, found: Found) -> float:
    """Something is nearly always in view, so "it" shows little unless a template has matched too."""
    if not found.sure:
        return 0.0 if found.things else NAMES_NOTHING
    return NAMES_A_THING if clause.matched or not found.description.points else _IN_VIEW
