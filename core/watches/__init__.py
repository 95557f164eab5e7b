"""Watches: match new mail, events, files and webhooks against a person's rules, and notify them."""

from core.tools import Feature
from core.watches import export, jobs, mail, phrases, tools, webhooks
from core.watches.models import Watch
from core.watches.notices import WatchFired

feature = Feature.of(export, jobs, mail, phrases, tools, webhooks)

__all__ = ["Watch", "WatchFired", "feature"]
