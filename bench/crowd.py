"""Many people, reminders and messages, written straight into a data folder."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, insert
from sqlmodel import SQLModel

from bot.folder import open_database
from bot.presence import Use
from bot.settings import Settings
from core.attention import Notice
from core.people import Account, Person
from core.reminders.models import Reminder
from core.store.jobs import Job
from core.store.messages import Message

FIRST_CHAT = 1000


class Crowd:
    """Person number N has the id `pN` and the account `aN`, whose user and chat are `FIRST_CHAT` + N."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._now = datetime.now(UTC)

    def people(self, count: int, channel: str) -> None:
        """They live where it is between 08:00 and 09:00 now."""
        zone = f"Etc/GMT{(self._now.hour - 8 + 12) % 24 - 12:+d}"
        alike = {"created_at": self._now, "timezone": zone, "timezone_confirmed": True, "day_parts": {}, "projects": []}
        self._add(Person, (alike | {"id": f"p{n}", "last_account_id": f"a{n}"} for n in range(count)))
        chats = ({"user": str(FIRST_CHAT + n), "chat": str(FIRST_CHAT + n), "channel": channel} for n in range(count))
        self._add(Account, (chat | {"id": f"a{n}", "person_id": f"p{n}"} for n, chat in enumerate(chats)))

    def reminders(self, wanted: Iterable[tuple[int, str, datetime]]) -> None:
        """Each is a person, a text that no other has, and a moment. Those of the past are done."""
        alike = {"priority": "P0", "created_at": self._now}
        rows = [
            alike
            | {"id": text, "text": text, "person_id": f"p{n}", "account_id": f"a{n}", "due": due}
            | {"armed": due > self._now, "status": "open" if due > self._now else "done"}
            for n, text, due in wanted
        ]
        self._add(Reminder, rows)
        jobs = ({"person_id": row["person_id"], "key": row["id"], "due": row["due"]} for row in rows if row["armed"])
        self._add(Job, (job | {"kind": "reminder"} for job in jobs))

    def digests(self, people: range, due: datetime) -> None:
        """Three things that were held overnight, for each."""
        held = {"kind": "reminders.kind_moment", "priority": "P3", "due": due - timedelta(hours=5), "buttons": []}
        notices = [
            held | {"id": f"{n}.{k}", "person_id": f"p{n}", "ref": f"reminder:{n}.{k}", "text": f"water plant {k}"}
            for n in people
            for k in range(3)
        ]
        self._add(Notice, (notice | {"release_at": due} for notice in notices))
        self._add(Job, ({"person_id": f"p{n}", "kind": "release", "key": "8", "due": due} for n in people))

    def messages(self, people: Iterable[int]) -> None:
        """One old message for each number, from the person and to them in turns."""
        alike = {"text": "Name another good novel about the sea.", "at": self._now - timedelta(days=2)}
        rows = (
            alike | {"person_id": f"p{n}", "account_id": f"a{n}", "from_person": place % 2 == 0, "key": f"old{place}"}
            for place, n in enumerate(people)
        )
        self._add(Message, rows)

    def _add(self, table: type[SQLModel], rows: Iterable[dict[str, Any]]) -> None:
        if listed := list(rows):
            self._connection.execute(insert(table), listed)


@contextmanager
def crowd(data: Path) -> Iterator[Crowd]:
    with open_database(Settings(_env_file=None, data=data), Use.BESIDE) as database, database.engine.begin() as writing:
        yield Crowd(writing)
