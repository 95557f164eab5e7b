"""Searching the web, and reading a page without saving it."""

from core.tools import Feature
from core.web import phrases, tools

feature = Feature.of(tools, phrases)
