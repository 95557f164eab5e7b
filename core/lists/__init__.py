"""`/todo`: named lists to tick off."""

from core.lists import export, phrases, tools
from core.tools import Feature

feature = Feature.of(export, phrases, tools)
