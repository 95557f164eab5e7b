"""`/todo`: named lists to tick off."""

from core.lists import export, hearing, keeping
from core.tools.registry import Registry

feature = Registry([hearing.feature, keeping.feature, export.feature])
