"""Questions about a person's own things: reminders, events, lists, and what they said in passing."""

from core.questions import answers
from core.tools import Feature

feature = Feature.of(answers)
