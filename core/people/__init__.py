"""People, their accounts, and who is allowed to use the bot."""

from core.people.identity import Account, Person

__all__ = ["Account", "Person"]
