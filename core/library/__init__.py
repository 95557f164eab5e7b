"""A person's own material: taking it in, finding it, comparing it, and drafting from it with checked citations."""

from core.library import folders
from core.library.sources import feature

__all__ = ["feature", "folders"]
