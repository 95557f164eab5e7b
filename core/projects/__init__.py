"""Projects keep memories, discussion, reminders and tasks apart. What belongs to none is shared by all."""

from core.projects import phrases, tools
from core.projects.lookup import route, strip_project, visible
from core.projects.tools import Moving, with_project
from core.tools import Feature

feature = Feature.of(phrases, tools)

__all__ = ["Moving", "feature", "route", "strip_project", "visible", "with_project"]
