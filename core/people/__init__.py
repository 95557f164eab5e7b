"""Who is who, and who is let in."""

from core.people.identity import Account, Person

__all__ = ["Account", "Person"]
