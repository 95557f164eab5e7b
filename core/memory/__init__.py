"""What a person asked the agent to keep: remembering, recalling, listing and forgetting."""

from core.memory import fallback, forgetting, portable, recalling, remembering, traces
from core.memory.records import feature

__all__ = ["fallback", "feature", "forgetting", "portable", "recalling", "remembering", "traces"]
