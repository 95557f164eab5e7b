"""A person's own material: taking it in, finding it, comparing it, and drafting from it with checked citations."""

from core.library import attachments, comparing, continuing, drafting, export, finding, keeping, listing, revising
from core.library.drafts import latest_unfinished
from core.library.sources import feature

__all__ = [
    "attachments",
    "comparing",
    "continuing",
    "drafting",
    "export",
    "feature",
    "finding",
    "keeping",
    "latest_unfinished",
    "listing",
    "revising",
]
