"""Triggers: the person's rules first, then a model for what they leave undecided, then the attention queue."""

from core.tools import Feature
from core.watches import export, jobs, mail, phrases, tools, webhooks
from core.watches.models import Watch
from core.watches.notices import WatchFired

feature = Feature.of(export, jobs, mail, phrases, tools, webhooks)

__all__ = ["Watch", "WatchFired", "feature"]
