"""Tools that create, list and stop watches."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field
from sqlmodel import col, delete

from core import connections
from core import when as times
from core.attention import Notice, Priority
from core.library import folders
from core.mail.models import MAIL, addresses_of, has_mail, one_line
from core.reminders.tools.create import create_reminder
from core.store.columns import storable
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx
from core.watches.models import On, Watch, end, watches

feature = Feature()

_MOST = 100
_USUAL_LEAD = 10
RULE_FIELDS = {"on", "source", "words", "minutes", "due", "priority"}

Words = Annotated[str, Field(max_length=300)]
MOST_FILES = 2000


def _deadline(tx: Tx, words: str) -> datetime:
    """Parse a reply's deadline. A day without a time means the end of its working hours."""
    reading = times.read(words, tx.frame)
    if reading.start is None or reading.rule:
        raise Problem(tx.t("calendar.time_past" if reading.problem == "past" else "calendar.time_unread", words=words))
    if reading.has_time:
        return reading.start.astimezone(UTC)
    closes = time.fromisoformat({**times.DAY_PARTS, **tx.frame.day_parts}["end_of_day"])
    ends = (datetime.combine(reading.start.date(), clock, tx.zone) for clock in (closes, time(23, 59)))
    return next((each for each in ends if each > tx.now), tx.now).astimezone(UTC)


@feature.tool(Effect.REVERSIBLE, topic="watches", attests={"reminded"})
def create_watch(
    tx: Tx,
    on: Literal["mail", "reply", "event", "file", "webhook"],
    source: Words = "",
    words: Words = "",
    when: str = "",
    priority: Literal["P1", "P2", "P3"] | None = None,
) -> Call | Result:
    """Tell the user of new mail, a missing reply, a near event, a changed file or a webhook. `source`: sender,
    path or webhook. `words`: keywords. `when`: the reply's deadline, or how long before events."""
    source, rule = one_line(source), dict[str, Any]()
    if on in ("reply", "file") and not source:
        raise Problem(tx.t(f"watches.which_{on}"), retryable=True)
    if on == "reply":
        rule["due"], words = _deadline(tx, when).isoformat(), ""
        if not has_mail(tx):
            return _offer_a_reminder(tx, source, datetime.fromisoformat(rule["due"]))
    elif on == "mail":
        connections.named(tx, MAIL)
    elif on == "webhook":
        source = connections.named(tx, on, source).name
    elif on == "file":
        source, words = folders.resolve(tx, source).as_posix(), ""
    else:
        lead = times.duration(when) if when else timedelta(minutes=_USUAL_LEAD)
        if lead is None or not timedelta(minutes=1) <= lead <= timedelta(days=30):
            raise Problem(tx.t("watches.lead_unread", words=when), retryable=True)
        rule["minutes"], source = int(lead.total_seconds() // 60), ""
    # A notice that waited for a gap in the calendar would come after the event.
    usual = Priority.P0 if on == "event" else Priority.P1
    rule |= {"on": on, "source": source, "words": one_line(words), "priority": priority or usual}
    return Call.of(start_watch, rule=rule)


def _offer_a_reminder(tx: Tx, who: str, due: datetime) -> Result:
    text = f"{tx.t('watches.cannot_see', who=who)}\n{connections.how_to_connect(tx, MAIL)}"
    args = {"text": tx.t("watches.check_yourself", who=who), "when": f"{due.astimezone(tx.zone):%Y-%m-%d %H:%M}"}
    offer = Choice(tx.t("watches.remind_instead"), "remind", Call.unchecked(create_reminder, **args))
    return Result(Reply(text, [[offer]]), error=text)


def watch_from(tx: Tx, rule: dict[str, Any]) -> Watch:
    return Watch.model_validate(
        {name: rule[name] for name in RULE_FIELDS & rule.keys()} | {"person_id": tx.person.id, "created_at": tx.now}
    )


def _card(tx: Tx, rule: dict[str, Any]) -> Reply:
    return Reply(tx.t("watches.card", watch=watch_from(tx, rule).described(tx)))


def arm(tx: Tx, watch: Watch) -> None:
    tx.db.add(watch)
    if watch.on in (On.REPLY, On.EVENT, On.FILE):
        tx.schedule(watch.job, watch.id, watch.due or tx.now)


def twin_of(tx: Tx, watch: Watch) -> Watch | None:
    names = RULE_FIELDS - {"priority"}
    return next((each for each in watches(tx) if all(getattr(each, n) == getattr(watch, n) for n in names)), None)


@feature.tool(Effect.REVERSIBLE, guarded=True, card=_card, attests={"reminded"})
def start_watch(tx: Tx, rule: dict[str, Any]) -> Result:
    wanted = watch_from(tx, rule)
    watch = twin_of(tx, wanted) or wanted
    if watch is wanted and len(watches(tx)) >= _MOST:
        raise Problem(tx.t("watches.too_many", count=_MOST))
    watch.priority, watch.untrusted = wanted.priority, tx.untrusted
    watch.origin_id = tx.message.id if tx.message else None
    lines = [tx.t("watches.started", watch=watch.described(tx)), tx.t(f"watches.comes_{watch.priority.lower()}")]
    if watch.on == On.REPLY:
        lines[1] = tx.t("watches.ends_on_reply", who=watch.source)
    if watch.on in (On.MAIL, On.REPLY) and watch.source and "." not in watch.source:
        known = ", ".join(addresses_of(tx, watch.source))
        lines.append(tx.t("watches.by_address" if known else "watches.by_name", who=watch.source, address=known))
    if watch.on == On.FILE:
        watch.state = {"files": stamps(folders.resolve(tx, watch.source))}
        if len(watch.state["files"]) > MOST_FILES:
            raise Problem(tx.t("watches.folder_large", count=MOST_FILES))
        lines += [] if watch.state["files"] else [tx.t("watches.nothing_there")]
    arm(tx, watch)
    undo = Choice(tx.t("common.undo"), "undo", Call.of(stop_watch, id=watch.id))
    return Result(Reply("\n".join(lines), [[undo]], [watch.ref]), {"id": watch.id, "shown": lines})


@feature.tool(Effect.READ, topic="watches")
def list_watches(tx: Tx) -> Result:
    """The user's watches."""
    own = watches(tx)
    if not own:
        return Result(Reply(f"{tx.t('watches.none')}\n{tx.t('watches.usage')}"))
    lines = [f"{number}. {each.described(tx)}" for number, each in enumerate(own, 1)]
    buttons = [
        Choice(f"✕ {number}", "stop", Call.of(stop_watch, id=each.id), keep=True)
        for number, each in enumerate(own[:20], 1)
    ]
    rows = [buttons[start : start + 5] for start in range(0, len(buttons), 5)]
    reply = Reply("\n".join([tx.t("watches.heading"), *lines]), rows, [each.ref for each in own], numbered_from=1)
    return Result(reply, {each.id: each.described(tx) for each in own}, untrusted=any(each.untrusted for each in own))


def _own(tx: Tx, id: str) -> Watch:
    watch = tx.db.get(Watch, id)
    if watch is None or watch.person_id != tx.person.id:
        raise Problem(tx.t("watches.gone"))
    return watch


def _stop_card(tx: Tx, id: str) -> Reply:
    return Reply(tx.t("watches.stop_card", watch=_own(tx, id).described(tx)))


@feature.tool(Effect.REVERSIBLE, topic="watches", guarded=True, card=_stop_card, attests={"deleted"})
def stop_watch(tx: Tx, id: str) -> Result:
    """End a watch."""
    watch = _own(tx, id)
    end(tx, watch)
    tx.db.exec(delete(Notice).where(col(Notice.person_id) == tx.person.id, col(Notice.ref).startswith(watch.ref)))
    undo = Choice(
        tx.t("common.undo"), "undo", Call.of(start_watch, rule=watch.model_dump(mode="json", include=RULE_FIELDS))
    )
    return Result(Reply(tx.t("watches.stopped", watch=watch.described(tx)), [[undo]]), untrusted=watch.untrusted)


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    for folder, below, names in os.walk(path):
        below[:] = sorted(each for each in below if not each.startswith("."))
        # Editors keep their lock and backup files beside the real one.
        yield from (Path(folder, name) for name in sorted(names) if name[0] not in ".~" and name[-1] != "~")


def stamps(path: Path) -> dict[str, str]:
    """Each file's time and size, for up to `MOST_FILES` + 1 files, so that the caller can detect too many."""
    found = {}
    for file in islice(_files(path), MOST_FILES + 1):
        with suppress(OSError):
            stat = file.lstat()
            found[storable(file.relative_to(path.parent).as_posix())] = f"{stat.st_mtime_ns}-{stat.st_size}"
    return found
