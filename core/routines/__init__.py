"""Routines: work that was done once, and is repeated on a schedule or a trigger."""

from core.routines import briefing, create, export, jobs, phrases, tools
from core.tools import Feature

feature = Feature.of(briefing, create, export, jobs, phrases, tools)
