"""Turns the news that a watch matched into notices, and groups them when there are many."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlmodel import select

from core import attention
from core.attention import Notice, Priority
from core.store.columns import new_id
from core.tools import Call, Choice, Tx
from core.watches.models import On, Tally, Undecided, Watch
from core.watches.tools import stop_watch

_ONE_BY_ONE = 10
"""The most separate notices from one watch in an hour. Further ones are grouped."""
_NAMED = 5
JOB = "judge_news"
_A_DAY = 20


@dataclass(frozen=True)
class News:
    text: str
    """Untrusted text, short enough for one notice."""
    choices: Sequence[Choice] = ()
    detail: str = ""
    """A longer excerpt, for a model or a routine."""


@dataclass
class WatchFired:
    """Emitted once for each news item that a watch matched, whether or not a notice is sent now."""

    watch: Watch
    news: News


def take_quota(tx: Tx, name: str, wanted: int, limit: int, period: timedelta) -> int:
    """Take up to `wanted` from a quota of `limit` for each period. Returns how many were granted."""
    tally, now = tx.db.get(Tally, tx.person.id) or Tally(person_id=tx.person.id), tx.now.timestamp()
    live = {key: value for key, value in tally.counts.items() if value[0] > now}
    ends, used = live.get(name, (now + period.total_seconds(), 0))
    granted = max(min(wanted, limit - used), 0)
    tally.counts = live | {name: [ends, used + granted]}
    tx.db.add(tally)
    return granted


def gather(tx: Tx, ref: str, kind: str, reason: str, priority: Priority, news: Sequence[News]) -> None:
    """Send one notice that names the first few items and counts the rest. Later news joins it while it waits."""
    earlier = tx.db.exec(select(Notice).where(Notice.person_id == tx.person.id, Notice.ref == ref)).first()
    tally = tx.db.get(Tally, tx.person.id) or Tally(person_id=tx.person.id)
    count = (tally.counts.get(ref, (0, 0))[1] if earlier else 0) + len(news)
    lines = [
        *(earlier.text.splitlines()[1:] if earlier else ()),
        *(f"• {' '.join(each.text.split())}" for each in news),
    ]
    tally.counts = tally.counts | {ref: [(tx.now + timedelta(days=30)).timestamp(), count]}
    tx.db.add(tally)
    text = "\n".join(
        [tx.t("watches.gathered" if count <= _NAMED else "watches.gathered_more", count=count), *lines[:_NAMED]]
    )
    attention.notify(tx, kind=kind, ref=ref, text=text, reason=reason, priority=priority, untrusted=True)


def send_notices(
    tx: Tx, rule: str, kind: str, reason: str, priority: Priority, news: Sequence[News], stop: Sequence[Choice] = ()
) -> None:
    single = take_quota(tx, rule, len(news), _ONE_BY_ONE, timedelta(hours=1)) if priority != Priority.P3 else 0
    for each in news[:single]:
        row = [*each.choices, *stop]
        attention.notify(
            tx,
            kind=kind,
            ref=f"{rule}:{new_id()}",
            text=each.text,
            reason=reason,
            priority=priority,
            choices=[row] if row else (),
            untrusted=True,
        )
    if news[single:]:
        gather(tx, f"{rule}:more", kind, reason, max(priority, Priority.P2), news[single:])


def fire(tx: Tx, watch: Watch, news: Sequence[News], *, told_already: Sequence[News] = ()) -> None:
    """Send the news and emit `WatchFired`. `told_already` matched an earlier watch too, so it is only emitted."""
    stop = Choice(tx.t("watches.stop"), "stop", Call.of(stop_watch, id=watch.id), keep=True)
    reason = tx.t("watches.reason", watch=watch.described(tx))
    if news:
        buttons = [] if watch.on == On.REPLY else [stop]
        send_notices(tx, watch.ref, f"watches.kind_{watch.on}", reason, Priority(watch.priority), news, buttons)
    for each in (*news, *told_already):
        tx.emit(WatchFired(watch, each))


def for_digest(tx: Tx, news: Sequence[News]) -> None:
    if news:
        gather(tx, "news:other", "watches.kind_other", tx.t("watches.reason_other"), Priority.P3, news)


def undecided(tx: Tx, news: Sequence[News]) -> None:
    count = take_quota(tx, "judged", len(news), _A_DAY, timedelta(days=1)) if news and tx.runtime.model else 0
    for each in news[:count]:
        tx.db.add(Undecided(person_id=tx.person.id, text=each.text, detail=each.detail))
    if count:
        tx.schedule(JOB, "", tx.now)
    for_digest(tx, news[count:])
