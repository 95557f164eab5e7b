"""Work that was done once, and is done again on a schedule or a trigger."""

from core.routines import export, hearing, listing, running, saving
from core.routines.routine import feature

__all__ = ["export", "feature", "hearing", "listing", "running", "saving"]
