"""A person's account: the greeting, help, settings, linked accounts, export and erasure."""

from core.account import export, intents, jobs, phrases
from core.account.tools import erase, link, settings
from core.tools import Feature

feature = Feature.of(export, intents, jobs, phrases, erase, link, settings)
