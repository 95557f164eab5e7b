"""A person's own material: taking it in, finding it, comparing it, and drafting from it with checked citations."""

from core.library import attachments, comparing, continuing, drafting, finding, keeping, listing, portable, revising
from core.library.drafts import latest_unfinished
from core.library.sources import feature

__all__ = [
    "attachments",
    "comparing",
    "continuing",
    "drafting",
    "feature",
    "finding",
    "keeping",
    "latest_unfinished",
    "listing",
    "portable",
    "revising",
]
