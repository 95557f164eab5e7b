"""Reminders, alarms and timers: set, list, move, snooze, complete and cancel."""

from core.reminders import answering, bulk, changing, creating, export, firing, hearing, listing, managing, undoing
from core.tools.registry import Registry

feature = Registry(
    module.feature
    for module in (hearing, managing, creating, changing, listing, answering, undoing, bulk, firing, export)
)
