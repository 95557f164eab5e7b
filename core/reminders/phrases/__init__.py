"""What people say about reminders: requests, changes, and commands and answers."""

from core.reminders.phrases import answers, change, create
from core.tools import Feature

feature = Feature.of(create, change, answers)
