"""Decides when unprompted messages are sent: priorities, quiet hours, focus and the digest. It imports no feature."""

from core.attention import delivery, digest, digest_pages, export, jobs, outlook, phrases
from core.attention.delivery import post, put_back, replan, waiting_for, want_digest, withdraw
from core.attention.digest import Digesting, LookingAhead
from core.attention.digest_pages import Item, rows_of
from core.attention.models import Notice, Priority, answered, hours_of, kept_to_digest, stored_rows
from core.attention.nudges import mute_button, notify, nudge
from core.attention.outlook import EventsAhead
from core.attention.policy import Busy, release_time, schedule_of
from core.attention.tools import focus_repeats, hours, stats
from core.attention.tools.hours import day_setting
from core.attention.unsent import retract, undelivered
from core.tools import Feature

feature = Feature.of(delivery, digest, digest_pages, export, jobs, outlook, phrases, hours, stats, focus_repeats)

__all__ = [
    "Busy",
    "Digesting",
    "EventsAhead",
    "Item",
    "LookingAhead",
    "Notice",
    "Priority",
    "answered",
    "day_setting",
    "feature",
    "hours_of",
    "kept_to_digest",
    "mute_button",
    "notify",
    "nudge",
    "post",
    "put_back",
    "release_time",
    "replan",
    "retract",
    "rows_of",
    "schedule_of",
    "stored_rows",
    "undelivered",
    "waiting_for",
    "want_digest",
    "withdraw",
]
