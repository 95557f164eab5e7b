"""Reminders: set, list, snooze, complete and cancel."""

from core.reminders import answering, creating, export, firing, hearing, listing
from core.tools.registry import Registry

feature = Registry(
    [hearing.feature, creating.feature, listing.feature, answering.feature, firing.feature, export.feature]
)
