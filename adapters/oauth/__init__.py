"""The `Tokens` port. Each provider's library is imported only for an account of that provider."""

from importlib import import_module

from adapters.threads import in_network_thread
from core.connections.oauth import Account, Token


async def refresh(grant: Account, service: str) -> Token:
    def ask() -> Token:
        token: Token = import_module(f"adapters.oauth.{grant['provider']}").refresh(grant, service)
        return token

    return await in_network_thread(ask)
