"""Calendars: the built-in one, files, subscriptions and CalDAV; the agenda, free time and changes."""

from core.schedule import agenda, changing, creating, export, files, free, hearing, syncing
from core.tools.registry import Registry

feature = Registry([each.feature for each in (hearing, agenda, free, creating, changing, files, syncing, export)])
