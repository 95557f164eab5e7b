"""Projects keep memories, discussion, reminders and tasks apart. What belongs to none is shared by all."""

from core.projects.moving import Moving, with_project
from core.projects.naming import route, unnamed, visible
from core.projects.switching import feature

__all__ = ["Moving", "feature", "route", "unnamed", "visible", "with_project"]
