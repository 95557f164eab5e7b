"""Reminders, alarms and timers: set, list, move, snooze, complete and cancel."""

from core.reminders import (
    answering,
    bulk,
    changing,
    clocks,
    creating,
    export,
    firing,
    hearing,
    listing,
    managing,
    undoing,
)
from core.tools.registry import Registry

_MODULES = (hearing, managing, creating, changing, listing, answering, undoing, bulk, firing, clocks, export)
feature = Registry(module.feature for module in _MODULES)
