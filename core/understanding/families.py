"""Intents that are worded alike, and a reading with its score."""

from dataclasses import dataclass

from core.understanding.readings import Reading

CANCELS = ("reminder.cancel", "event.cancel", "list.remove", "reminder.skip")
MOVES = ("reminder.move", "event.move", "reminder.snooze")
CLOSES = ("reminder.done", "list.tick")
RENAMES = ("reminder.rename", "list.rename", "event.rename")
CREATES = ("reminder.errand", "event.create", "reminder.create")
CHANGES = (*CANCELS, *MOVES, *CLOSES, *RENAMES, "reminder.pause", "reminder.resume")
"""These need a thing that the person has."""

_FAMILIES = (
    CANCELS,
    MOVES,
    CLOSES,
    CREATES,
    RENAMES,
    ("agenda", "reminder.list", "agenda.free"),
    ("list.delete", "list.clear"),
    ("memory.fact", "memory.remember"),
)


def family_of(intent: str) -> tuple[str, ...]:
    """Only the person's things can tell which of its family "cancel the dentist" is."""
    return next((family for family in _FAMILIES if intent in family), (intent,))


@dataclass(frozen=True)
class Candidate:
    intent: str
    stage: str
    """What proposed it: `template`, `loose template`, `classifier`, or `phrase` for another feature's own wording."""
    score: float
    reading: Reading
    share: float = 0.0
    """The classifier's part of the score."""

    @property
    def exact(self) -> bool:
        return self.stage in ("template", "phrase")
