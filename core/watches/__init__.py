"""Triggers: the person's rules first, then a model for what they leave undecided, then the attention queue."""

from core.tools.registry import Registry
from core.watches import export, hearing, inbox, judging, keeping, nearing, paths, webhooks
from core.watches.telling import WatchFired
from core.watches.watch import Watch

feature = Registry([each.feature for each in (hearing, keeping, inbox, judging, nearing, paths, webhooks, export)])

__all__ = ["Watch", "WatchFired", "feature"]
