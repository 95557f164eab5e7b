"""What people say about reminders: requests, changes, and commands and answers."""

from core.reminders.phrases import answers, change, create, options
from core.tools import Feature

feature = Feature.of(create, change, answers, options)
