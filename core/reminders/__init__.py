"""Reminders, alarms and timers: set, list, move, snooze, complete and cancel."""

from core.reminders import anchors, clocks, export, jobs, links, lookup, phrases
from core.reminders.tools import alerts, answer, browse, bulk, change, create, original, several, undo
from core.tools import Feature

feature = Feature.of(
    create,
    change,
    browse,
    answer,
    clocks,
    export,
    jobs,
    lookup,
    phrases,
    bulk,
    several,
    undo,
    alerts,
    anchors,
    links,
    original,
)
