"""When the person hears of a thing: priorities, quiet hours and the digest. It imports no feature."""

from core.attention import delivery, digest, hours
from core.attention.delivery import post, withdraw
from core.attention.digest import Digesting, Item
from core.attention.notices import Notice, Priority, rhythm_of
from core.attention.policy import release_time, schedule_of
from core.tools.registry import Registry

feature = Registry([digest.feature, hours.feature, delivery.feature])

__all__ = [
    "Digesting",
    "Item",
    "Notice",
    "Priority",
    "feature",
    "post",
    "release_time",
    "rhythm_of",
    "schedule_of",
    "withdraw",
]
