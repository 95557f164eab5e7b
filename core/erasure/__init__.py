"""Erasing forgotten text from messages, tool calls, exports and the database's files."""

from core.erasure import erase, jobs
from core.tools import Feature

feature = Feature.of(erase, jobs)
