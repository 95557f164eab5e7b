"""The outside accounts that a person has connected. A family of tools is off until one of its kind exists."""

from core.connections.accounts import (
    Connected,
    Connection,
    Disconnected,
    connect,
    connected,
    disconnect,
    has,
    how_to_connect,
    kinds_of,
    named,
)
from core.connections.credentials import values_of
from core.connections.export import feature
from core.connections.polling import AT_ONCE, poll

__all__ = [
    "AT_ONCE",
    "Connected",
    "Connection",
    "Disconnected",
    "connect",
    "connected",
    "disconnect",
    "feature",
    "has",
    "how_to_connect",
    "kinds_of",
    "named",
    "poll",
    "values_of",
]
