"""When the person hears of a thing: priorities, quiet hours, focus and the digest. It imports no feature."""

from core.attention import days, delivery, digest, export, focus, hours, learning, pages, stats
from core.attention.days import day_setting
from core.attention.delivery import post, put_back, replan, waiting_for, want_digest, withdraw
from core.attention.digest import Digesting, LookingAhead
from core.attention.feedback import answered, kept_to_digest
from core.attention.notices import Notice, Priority, rhythm_of, stored_rows
from core.attention.nudges import mute_button, notify, nudge
from core.attention.pages import Item, rows_of
from core.attention.policy import Busy, release_time, schedule_of
from core.attention.unsent import retract, untold
from core.tools.registry import Registry

feature = Registry(module.feature for module in (digest, pages, hours, focus, days, delivery, learning, stats, export))

__all__ = [
    "Busy",
    "Digesting",
    "Item",
    "LookingAhead",
    "Notice",
    "Priority",
    "answered",
    "day_setting",
    "feature",
    "kept_to_digest",
    "mute_button",
    "notify",
    "nudge",
    "post",
    "put_back",
    "release_time",
    "replan",
    "retract",
    "rhythm_of",
    "rows_of",
    "schedule_of",
    "stored_rows",
    "untold",
    "waiting_for",
    "want_digest",
    "withdraw",
]
