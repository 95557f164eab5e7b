"""What a request may ask beyond a subject and a time: a tie, nagging, and how a repeat goes on or ends."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime, time, timedelta
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from sqlmodel import select

from core import when
from core.reminders import links
from core.reminders.anchors import anchor_of
from core.reminders.leads import Lead
from core.reminders.models import Reminder
from core.tools import Problem, Tx
from core.when.rules import STEPS, Rule

HOME, LOCAL = "home", "local"
MOST_TIMES = 1000


@dataclass(frozen=True)
class Options:
    anchor: str = ""
    lead: int = 0
    clock: str = ""
    """With `anchor` and `lead`, which is in seconds: as in "the day before at 9"."""
    nag: int | None = None
    """Seconds between alerts until it is done. 0 ends that."""
    after_done: bool = False
    until_done: bool = False
    zone: str = ""
    """An IANA name, `HOME`, or `LOCAL` for wherever the person is."""
    count: int = 0
    until: str = ""
    """The wall time at which a repeat ends."""

    @property
    def as_lead(self) -> Lead:
        return Lead(timedelta(seconds=self.lead), time.fromisoformat(self.clock) if self.clock else None)

    @property
    def args(self) -> dict[str, Any]:
        plain = asdict(Options())
        return {name: value for name, value in asdict(self).items() if value != plain[name]}


def tied_to(ref: str, lead: Lead) -> Options:
    return Options(ref, round(lead.length.total_seconds()), f"{lead.clock:%H:%M}" if lead.clock else "")


def _home(tx: Tx, reminder: Reminder) -> str:
    """Where it was set if the person has left there since, and else where they set most of their reminders."""
    if reminder.set_in not in ("", tx.zone.key):
        return reminder.set_in
    others = select(Reminder.set_in).where(Reminder.person_id == tx.person.id, Reminder.id != reminder.id)
    return next((zone for zone, _ in Counter(tx.db.exec(others)).most_common() if zone), tx.zone.key)


def _in_zone(tx: Tx, reminder: Reminder, rule: Rule, zone: str) -> Rule:
    if rule.frequency in STEPS and not rule.window:
        # It keeps its gaps in any zone.
        return rule
    if not rule.has_time:
        raise Problem(tx.t("alerts.zone_needs_time", text=reminder.text))
    return replace(rule, zone="" if zone == LOCAL else _home(tx, reminder) if zone == HOME else zone)


def _change_rule(tx: Tx, reminder: Reminder, options: Options) -> None:
    if not reminder.rule or (rule := Rule.parse(reminder.rule)).listed:
        raise Problem(tx.t("alerts.needs_repeat", text=reminder.text))
    start = (reminder.start(tx.zone) or tx.now).astimezone(tx.zone)
    since = start - timedelta(seconds=1)
    if options.count:
        counted = list(_next(str(replace(rule, count=0, until=None)), since, tx, min(options.count, MOST_TIMES)))
        is_new = reminder.fired_at is None and not rule.skips and rule.start == start.replace(tzinfo=None)
        rule = replace(rule, count=len(counted), until=None) if is_new else _ending(rule, counted[-1])
    if options.until:
        rule = replace(rule, count=0, until=datetime.fromisoformat(options.until))
    if options.zone:
        before, rule = rule, _in_zone(tx, reminder, rule, options.zone)
        since = since if rule.zone == before.zone or not reminder.due else _same_wall_time(tx, start, before, rule)
    first = next(when.occurrences(str(rule), since, tx.zone), None)
    if first is None:
        raise Problem(tx.t("alerts.ends_too_soon", text=reminder.text))
    reminder.rule = str(rule)
    reminder.due = first.astimezone(UTC) if reminder.due else None


def _next(rule: str, since: datetime, tx: Tx, count: int) -> Iterator[datetime]:
    return islice(when.occurrences(rule, since, tx.zone), count)


def _ending(rule: Rule, last: datetime) -> Rule:
    wall = last.astimezone(ZoneInfo(rule.zone)) if rule.zone else last
    return replace(rule, count=0, until=wall.replace(tzinfo=None) + rule.lead)


def _same_wall_time(tx: Tx, start: datetime, before: Rule, after: Rule) -> datetime:
    """From where to go on in another zone: with the dose that was next, so that none comes twice."""
    old, new = (ZoneInfo(each.zone) if each.zone else tx.zone for each in (before, after))
    is_first = start.astimezone(old).replace(tzinfo=None) == before.start
    moment = start.astimezone(old).replace(tzinfo=new) - timedelta(seconds=1)
    return tx.now if is_first else max(moment, tx.now)


def apply_options(tx: Tx, reminder: Reminder, options: Options) -> None:
    """For a reminder that has been given its time. The caller schedules it."""
    if options.count or options.until or options.zone:
        _change_rule(tx, reminder, options)
    if options.after_done:
        if not reminder.rule or Rule.parse(reminder.rule).listed:
            raise Problem(tx.t("alerts.needs_interval", text=reminder.text))
        reminder.after_done, reminder.rule = reminder.rule, ""
    if options.nag is not None:
        reminder.nag_seconds = options.nag
    reminder.until_done |= options.until_done
    if options.anchor:
        if (anchor := anchor_of(tx, options.anchor)) is None:
            raise Problem(tx.t("alerts.thing_gone"))
        links.tie(tx, reminder, anchor, options.as_lead)
