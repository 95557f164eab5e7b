"""Calendars: the built-in one, files, subscriptions and CalDAV; the agenda, free time and changes."""

from core.calendar import alerts, export, jobs, lookup, phrases, sync
from core.calendar.tools import agenda, change, create, files, free_time
from core.tools import Feature

feature = Feature.of(agenda, free_time, create, change, export, jobs, lookup, phrases, sync, files, alerts)
