"""The external accounts that a person has connected. Tools that need one are hidden until it exists."""

from core.connections import export
from core.connections.credentials import values_of
from core.connections.models import (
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
    parts_of,
)
from core.connections.oauth import with_account
from core.connections.poll import AT_ONCE, poll
from core.tools import Feature

feature = Feature.of(export)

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
    "parts_of",
    "poll",
    "values_of",
    "with_account",
]
