"""Work that was done once, and is done again on a schedule or a trigger."""

from core.routines import hearing, listing, portable, running, saving
from core.routines.routine import feature

__all__ = ["feature", "hearing", "listing", "portable", "running", "saving"]
