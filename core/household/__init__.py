"""`/share`: people on one bot share lists and remind each other, once the other has agreed."""

from core.household import export, jobs, lists, phrases, reminders, tools
from core.tools import Feature

feature = Feature.of(export, jobs, lists, phrases, reminders, tools)
