"""`/todo`: named lists to tick off."""

from core.lists import hearing, items, keeping
from core.tools.registry import Registry

feature = Registry([hearing.feature, keeping.feature, items.feature])
