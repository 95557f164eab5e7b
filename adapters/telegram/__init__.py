"""Telegram direct messages, by long polling."""

from adapters.telegram.channel import TelegramChannel

__all__ = ["TelegramChannel"]
