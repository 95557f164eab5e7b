"""What the agent keeps about a person: writing it, recalling it, and their control over it."""

from core.memory import fallback, forgetting, informing, portable, recalling, remembering, reviewing
from core.memory.records import feature

__all__ = ["fallback", "feature", "forgetting", "informing", "portable", "recalling", "remembering", "reviewing"]
