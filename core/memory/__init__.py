"""What the agent keeps about a person: writing it, recalling it, and their control over it."""

from core.memory import export, fallback, forgetting, informing, naming, recalling, remembering, reviewing
from core.memory.records import feature

__all__ = [
    "export",
    "fallback",
    "feature",
    "forgetting",
    "informing",
    "naming",
    "recalling",
    "remembering",
    "reviewing",
]
