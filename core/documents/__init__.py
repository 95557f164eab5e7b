"""A person's workspace, and reading, writing and converting the files in it and in their granted folders."""

from core.documents import arriving, export, files, trash
from core.documents.workspace import feature

__all__ = ["arriving", "export", "feature", "files", "trash"]
