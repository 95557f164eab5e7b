"""The table of a person's events. Those from other servers are local copies, refreshed by a job."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta

from sqlalchemy import Index
from sqlmodel import SQLModel, col, or_, select

from core import attention, connections
from core.calendar.ports import Calendars, EventSeries, HostedCalendars, Ics, Occurrence, RepeatUnsupported
from core.connections import Connection
from core.ports import Rejected, SetupError, Unavailable
from core.store.columns import person_key, random_key, untrusted_column
from core.tools import Context, Problem, Tx

HOSTED = "calendar"
"""The kind of connection of a Google or Microsoft calendar."""
REMOTE = ("caldav", "subscription", HOSTED)


class EventRow(SQLModel, table=True):
    __tablename__ = "calendar_entry"
    __table_args__ = (Index(None, "person_id", "last"),)

    id: str = random_key()
    person_id: str = person_key()
    calendar: str = ""
    """A connection's id. Empty for the built-in calendar."""
    uid: str
    title: str
    ics: str
    first: datetime
    last: datetime | None = None
    version: int = 0
    href: str = ""
    etag: str = ""
    untrusted: bool = untrusted_column("marked")
    invited_from: str = ""
    """The mail connection through which the person invited others to it."""


@dataclass
class CalendarChanged:
    pass


@dataclass(frozen=True)
class Event:
    """One occurrence of an entry."""

    entry: EventRow
    at: Occurrence

    @property
    def id(self) -> str:
        return f"{self.entry.id}-{int(self.at.start.timestamp())}"

    @property
    def busy(self) -> bool:
        return not (self.at.all_day or self.at.free)


def between(tx: Tx, start: datetime, end: datetime) -> list[Event]:
    """All-day events first, then by time. One that is in two calendars counts once."""
    near = select(EventRow).where(
        EventRow.person_id == tx.person.id,
        col(EventRow.first) < end,
        or_(col(EventRow.last).is_(None), col(EventRow.last) > start),
    )
    start, end = start.astimezone(tx.zone), end.astimezone(tx.zone)
    found = {
        (entry.uid, at.instance, at.start): Event(entry, at)
        for entry in tx.db.exec(near.order_by(EventRow.calendar))
        for at in tx.use(Ics).between(entry.ics, start, end)
    }
    return sorted(found.values(), key=lambda each: (each.at.start, not each.at.all_day, each.at.end, each.at.title))


def by_id(tx: Tx, event_id: str) -> Event | None:
    entry_id, _, stamp = event_id.partition("-")
    if not (stamp.isascii() and stamp.isdigit() and len(stamp) < 12):
        return None
    start = datetime.fromtimestamp(int(stamp), UTC)
    events = between(tx, start, start + timedelta(seconds=1))
    return next((each for each in events if each.id == f"{entry_id}-{stamp}"), None)


def in_calendar(tx: Tx, calendar: str) -> dict[str, EventRow]:
    own = select(EventRow).where(EventRow.person_id == tx.person.id, EventRow.calendar == calendar)
    return {entry.uid: entry for entry in tx.db.exec(own.order_by(col(EventRow.first)))}


def by_uid(tx: Tx, calendar: str, uid: str) -> EventRow | None:
    own = select(EventRow).where(EventRow.person_id == tx.person.id, EventRow.calendar == calendar, EventRow.uid == uid)
    return tx.db.exec(own).first()


def store(tx: Tx, calendar: str, series: EventSeries, old: EventRow | None, *, untrusted: bool) -> EventRow:
    """Insert or update an event. Call `changed` afterwards."""
    entry = old or EventRow(person_id=tx.person.id, calendar=calendar, uid=series.uid, title="", ics="", first=tx.now)
    for name in ("title", "ics", "first", "last", "version", "href", "etag"):
        setattr(entry, name, getattr(series, name))
    entry.untrusted = entry.untrusted or untrusted
    tx.db.add(entry)
    return entry


def changed(tx: Tx) -> None:
    tx.db.flush()
    attention.replan(tx)
    tx.emit(CalendarChanged())


def same_text(one: str, other: str) -> bool:
    """Compare two iCalendar texts, ignoring the timestamps that change with every export."""

    def lines(text: str) -> Iterable[str]:
        return sorted(line for line in text.splitlines() if not line.startswith("DTSTAMP"))

    return lines(one) == lines(other)


def _is_writable(connection: Connection) -> bool:
    return connection.kind == "caldav" or connection.settings.get("role") in ("primary", "writer")


def writable(tx: Tx, name: str = "") -> str:
    """The calendar of that name. With none, the first connected one that can be written, or else the built-in one."""
    own = [each for each in connections.connected(tx, *REMOTE) if _is_writable(each)]
    own.sort(key=lambda each: each.settings.get("role") == "writer")
    if not own or name.casefold() in ("built-in", "builtin", "cuecard"):
        return ""
    for each in own:
        names = ("", each.id, each.name, each.name.rpartition(" (")[0], each.settings.get("provider", ""))
        if name.casefold() in map(str.casefold, names):
            return each.id
    listed = tx.t("common.list_gap").join(each.name for each in own)
    raise Problem(tx.t("connections.unknown", name=name, names=listed), retryable=True)


def can_restore(tx: Tx, calendar: str) -> bool:
    """Whether Undo can bring back a cancelled event. Our copy of a hosted one lacks its rule, files and alerts."""
    connection = tx.db.get(Connection, calendar) if calendar else None
    return connection is None or connection.kind != HOSTED


def series_of(row: EventRow) -> EventSeries:
    return EventSeries(row.uid, row.ics, row.title, row.first, row.last, row.version, href=row.href, etag=row.etag)


def name_of(tx: Tx, calendar: str) -> str:
    connection = tx.db.get(Connection, calendar) if calendar else None
    return tx.t("calendar.named_calendar", name=connection.name) if connection else tx.t("calendar.built_in")


async def push(ctx: Context, calendar: str, uid: str, series: EventSeries | None) -> EventSeries | None:
    """Write to the calendar's server, if it has one; None deletes. Pass the answer to `settle`."""
    if not calendar:
        return series
    connection, old = await ctx.read(lambda tx: (tx.db.get(Connection, calendar), by_uid(tx, calendar, uid)))
    if connection is None or connection.person_id != ctx.person.id:
        raise Problem(ctx.t("calendar.gone"))
    if not _is_writable(connection):
        raise Problem(ctx.t("calendar.read_only", name=connection.name))

    async def to_caldav(account: Mapping[str, str]) -> EventSeries | None:
        server = ctx.use(Calendars)
        if series:
            return await server.put(account, replace(series, href=old.href, etag=old.etag) if old else series)
        if old:
            await server.delete(account, old.href, old.etag)
        return None

    async def to_hosted(account: Mapping[str, str]) -> EventSeries | None:
        server, now = ctx.use(HostedCalendars), ctx.now.astimezone(ctx.zone)
        if series:
            return await server.put(account, series, series_of(old) if old else None, now)
        if old:
            await server.delete(account, series_of(old), now)
        return None

    try:
        return await connections.with_account(ctx, connection, to_hosted if connection.kind == HOSTED else to_caldav)
    except RepeatUnsupported:
        raise Problem(ctx.t("connections.no_such_repeat", name=connection.name)) from None
    except (SetupError, Unavailable, Rejected) as fault:
        raise Problem(ctx.t("calendar.not_written", name=connection.name, fault=fault)) from None


def settle(tx: Tx, calendar: str, uid: str, series: EventSeries | None) -> EventRow | None:
    entry = by_uid(tx, calendar, uid)
    if series:
        entry = store(tx, calendar, series, entry, untrusted=tx.untrusted)
    elif entry:
        tx.db.delete(entry)
    changed(tx)
    return entry if series else None


def tags(tx: Tx, calendar: str) -> set[tuple[str, str]]:
    own = select(EventRow.uid, EventRow.etag).where(EventRow.person_id == tx.person.id, EventRow.calendar == calendar)
    return {(uid, etag) for uid, etag in tx.db.exec(own)}


class Workday(SQLModel, table=True):
    person_id: str = person_key(primary=True)
    opens: time = time(9)
    closes: time = time(18)
