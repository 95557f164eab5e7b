"""Lets a polling loop skip its query while nothing has been committed, which keeps an idle bot's processor time low."""

import time

from core.store.database import Database


class Changes:
    def __init__(self, db: Database, longest: float = 5) -> None:
        """A look is due after `longest` seconds in any case, since a lease can expire with no commit."""
        self._db, self._longest = db, longest
        self._seen: int | None = None
        self._look_at = 0.0

    def worth_a_look(self) -> bool:
        """Whether any process may have committed since this last said yes. Ask before the query, not after it."""
        version, now = self._db.version(), time.monotonic()
        if version is not None and version == self._seen and now < self._look_at:
            return False
        self._seen, self._look_at = version, now + self._longest
        return True
