"""Slack direct messages, over Socket Mode."""

from adapters.slack.app_manifest import manifest
from adapters.slack.channel import SlackChannel

__all__ = ["SlackChannel", "manifest"]
