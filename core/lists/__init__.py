"""`/todo`: named lists to tick off."""

from core.lists import export, lookup, phrases, tools
from core.tools import Feature

feature = Feature.of(export, lookup, phrases, tools)
