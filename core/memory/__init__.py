"""What the agent keeps about a person: writing it, recalling it, and their control over it."""

from core.memory import fallback, forgetting, informing, naming, portable, recalling, remembering, reviewing
from core.memory.records import feature

__all__ = [
    "fallback",
    "feature",
    "forgetting",
    "informing",
    "naming",
    "portable",
    "recalling",
    "remembering",
    "reviewing",
]
