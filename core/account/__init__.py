"""The person's own set-up: the greeting, help, settings and export."""

from core.account import export, jobs, phrases
from core.account.tools import erase, link, settings
from core.tools import Feature

feature = Feature.of(export, jobs, phrases, erase, link, settings)
