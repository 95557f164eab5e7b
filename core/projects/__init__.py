"""Projects keep memories, discussion, reminders and tasks apart. What belongs to none is shared by all."""

from core.projects.moving import Moving, with_project
from core.projects.naming import route, visible
from core.projects.switching import feature

__all__ = ["Moving", "feature", "route", "visible", "with_project"]
