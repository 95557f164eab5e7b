"""Skipping, pausing, resuming, snoozing and moving any number of reminders, with one Undo."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from core import when as times
from core.reminders import occurrences, schedule
from core.reminders.models import Reminder, ReminderStatus, Sort, give_time, own_reminder
from core.reminders.render import line, stretch, title
from core.reminders.tools import answer
from core.reminders.tools.undo import restore_reminders, several, undo_for
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx
from core.tools.slices import FEW, go_on_with, in_slices

feature = Feature()

States = list[dict[str, Any]]
_Change = Callable[[Reminder], tuple[str, str]]
"""Changes one reminder, and gives the heading that it goes under in the reply, and its line there."""

_NAMED = 10
_UNCHANGED = "unchanged"
_TIMING = {"due", "day", "rule", "status", "paused", "again_at"}


def _each(tx: Tx, call: Call, states: States | None, change: _Change, **values: str) -> Result:
    """`states` are those of the reminders before the first was changed, where this is a replay."""
    ids = list(dict.fromkeys(filter(None, [*(call.args["ids"] or ()), call.args["id"]])))
    if not ids:
        raise Problem(tx.t("reminders.nothing_to_change"))
    replay = states is not None
    if states is None:
        rows = ([own_reminder(tx, id) for id in some] for some in in_slices(tx, ids))
        states = [state for some in rows for state in undo_for(tx, some).call.args["states"]]
        if len(ids) > FEW:
            go_on_with(tx, replace(call, args=call.args | {"states": states}))
    groups: dict[str, list[str]] = defaultdict(list)
    changed, about = [], []
    for some in in_slices(tx, states):
        for state in some:
            reminder = own_reminder(tx, state["id"], must_be_open=False)
            timing = reminder.model_dump(mode="json", include=_TIMING)
            if replay and any(state[name] != value for name, value in timing.items()):
                heading, text = "changed", line(tx, reminder)
            else:
                heading, text = change(reminder)
            groups[heading].append(text)
            about.append(reminder.ref)
            changed += [state] if heading != _UNCHANGED else []
    parts = []
    for heading in sorted(groups, key=lambda each: each == _UNCHANGED):
        texts = groups[heading]
        more = [tx.t("reminders.and_more", count=len(texts) - _NAMED)] if len(texts) > _NAMED else []
        lines = [tx.t(f"reminders.group_{heading}", **values), *(f"• {it}" for it in texts[:_NAMED]), *more]
        parts.append("\n".join(lines))
    ids = [occurrences.copy_id(tx, state["id"], state["rule"]) for state in changed if state["rule"]]
    copies = [id for some in in_slices(tx, ids) for id in some if tx.db.get(Reminder, id)]
    undo = Choice(tx.t("common.undo"), "undo", Call.of(restore_several_reminders, states=changed, copies=copies))
    return Result(Reply("\n\n".join(parts), [[undo]] if changed else [], about[:FEW]))


@feature.tool(Effect.REVERSIBLE)
def restore_several_reminders(tx: Tx, states: States, copies: list[str]) -> Result:
    """`copies` were made for moved occurrences."""
    if len(states) > FEW:  # Its button is spent, so only this lets it be finished if its message is set aside.
        go_on_with(tx, Call.unchecked(restore_several_reminders, states=states, copies=copies))
    for ids in in_slices(tx, copies):
        for copy in (own_reminder(tx, id, must_be_open=False) for id in ids):
            copy.status = ReminderStatus.CANCELLED
            schedule.disarm(tx, copy)
    texts = []
    for some in in_slices(tx, states, 10):
        restore_reminders(tx, list(some))
        texts += [line(tx, own_reminder(tx, state["id"], must_be_open=False)) for state in some]
    return Result(Reply(several(tx, "restored", texts), about=[f"reminder:{it['id']}" for it in states[:_NAMED]]))


def _edge(tx: Tx, text: str, clock: time) -> datetime:
    try:
        moment = datetime.fromisoformat(text) if text[10:] else datetime.combine(date.fromisoformat(text), clock)
    except ValueError:
        raise Problem(tx.t("reminders.time_unknown", words=text), retryable=True) from None
    return moment.astimezone(tx.zone) if moment.tzinfo else moment.replace(tzinfo=tx.zone)


def _leave_out(tx: Tx, call: Call, states: States | None, heading: str) -> Result:
    first = _edge(tx, call.args["first"] or tx.now.date().isoformat(), time())
    last = _edge(tx, call.args["last"], time(23, 59, 59))
    days = stretch(tx, first, last)
    if last < first:
        raise Problem(tx.t("reminders.time_impossible", words=days), retryable=True)

    def change(reminder: Reminder) -> tuple[str, str]:
        if reminder.rule and occurrences.leave_out(tx, reminder, first, last):
            if not (reminder.rule and (start := reminder.start(tx.zone))):
                return heading, tx.t("reminders.no_more", text=title(tx, reminder))
            back = next(times.occurrences(reminder.rule, max(last, start - timedelta(seconds=1)), tx.zone), None)
            if back is None or reminder.paused:
                return heading, title(tx, reminder)
            shown = tx.moment(back) if reminder.due else tx.day(back)
            return heading, tx.t("reminders.back_on", text=title(tx, reminder), when=shown)
        start = reminder.snoozed_until or reminder.start(tx.zone)
        if heading == "skipped" and not reminder.rule and start and first <= start <= last:
            answer.cancel_reminder(tx, reminder.id)
            return "cancelled", title(tx, reminder)
        return _UNCHANGED, line(tx, reminder)

    return _each(tx, call, states, change, days=days)


@feature.tool(Effect.REVERSIBLE)
def skip_days(
    tx: Tx, first: str, last: str, ids: list[str] | None = None, id: str = "", states: States | None = None
) -> Result:
    """A repeat loses only what falls from `first` to `last`. A one-off in that stretch is cancelled."""
    return _leave_out(tx, Call.of(skip_days, first=first, last=last, ids=ids, id=id), states, "skipped")


@feature.tool(Effect.REVERSIBLE)
def pause_reminders(
    tx: Tx, first: str = "", last: str = "", ids: list[str] | None = None, id: str = "", states: States | None = None
) -> Result:
    """From `first` to `last`, or until they are resumed. One-offs stay."""
    call = Call.of(pause_reminders, first=first, last=last, ids=ids, id=id)
    if last:
        return _leave_out(tx, call, states, "paused_for")
    if first and _edge(tx, first, time()) > tx.now:
        raise Problem(tx.t("reminders.pause_needs_end"), retryable=True)

    def change(reminder: Reminder) -> tuple[str, str]:
        if not (reminder.rule or (reminder.sort == Sort.TIMER and reminder.armed)):
            return _UNCHANGED, line(tx, reminder)
        answer.pause_reminder(tx, reminder.id)
        return "paused", title(tx, reminder)

    return _each(tx, call, states, change)


@feature.tool(Effect.REVERSIBLE)
def resume_reminders(tx: Tx, ids: list[str] | None = None, id: str = "", states: States | None = None) -> Result:
    def change(reminder: Reminder) -> tuple[str, str]:
        gaps = times.skipped(reminder.rule) if reminder.rule else ()
        if not (reminder.paused or any(last.date() >= tx.now.date() for _, last in gaps)):
            return _UNCHANGED, line(tx, reminder)
        answer.resume_reminder(tx, reminder.id)
        return "resumed", line(tx, reminder)

    return _each(tx, Call.of(resume_reminders, ids=ids, id=id), states, change)


@feature.tool(Effect.REVERSIBLE)
def snooze_reminders(
    tx: Tx, until: str = "in 10 minutes", ids: list[str] | None = None, id: str = "", states: States | None = None
) -> Result:
    answer.read_time(tx, until)

    def change(reminder: Reminder) -> tuple[str, str]:
        answer.snooze_reminder(tx, reminder.id, until)
        return "snoozed", line(tx, reminder)

    return _each(tx, Call.of(snooze_reminders, until=until, ids=ids, id=id), states, change)


def _occurrence(tx: Tx, reminder: Reminder, day: date | None) -> datetime | None:
    """The one that moves."""
    if not reminder.rule:
        return reminder.snoozed_until or reminder.start(tx.zone)
    if reminder.paused:
        return None
    told = occurrences.pending(reminder)
    if day is None:
        return told or reminder.start(tx.zone)
    first, last = occurrences.whole_day(tx, day)
    return told if told and first <= told <= last else occurrences.first_within(tx, reminder, first, last)


def _moved(tx: Tx, old: datetime | None, has_time: bool, words: str, shift: timedelta) -> times.Reading:
    base = old.astimezone(tx.zone) if old else None
    if base and not has_time:
        base = datetime.combine(base.date(), time(), tx.zone)
    if shift % schedule.DAY:
        since = max(base, tx.now) if base and has_time else tx.now
        return times.Reading(since.astimezone(UTC) + shift, has_time=True)
    if base and base.date() < tx.now.date():
        # Of an overdue one, only the time of day is worth keeping.
        base = datetime.combine(tx.now.date(), base.time(), tx.zone)
    if shift:
        return times.Reading((base or tx.now) + shift, has_time)
    reading = times.read(words, tx.frame, base=base, base_has_time=has_time)
    return times.read(words, tx.frame) if reading.problem == "past" else reading


@feature.tool(Effect.REVERSIBLE)
def move_reminders(
    tx: Tx,
    when: str = "",
    shift: float = 0,
    day: str = "",
    ids: list[str] | None = None,
    id: str = "",
    states: States | None = None,
) -> Result:
    """Each keeps its time of day where only a day is named. Of a repeat, one occurrence moves."""
    call = Call.of(move_reminders, when=when, shift=shift, day=day, ids=ids, id=id)
    if not (when or shift):
        question = tx.t("reminders.move_several_to_when")
        return Result(Reply(question, asks=call), error=question, retryable=True)
    on = _edge(tx, day, time()).date() if day else None
    if not shift and (problem := times.read(when, tx.frame, base=tx.now + 400 * schedule.DAY).problem):
        raise Problem(tx.t(f"reminders.time_{problem}", words=when), retryable=True)

    def change(reminder: Reminder) -> tuple[str, str]:
        old = _occurrence(tx, reminder, on)
        if reminder.rule and old is None:
            return _UNCHANGED, line(tx, reminder)
        new = _moved(tx, old, reminder.due is not None, when, timedelta(seconds=shift))
        if new.start is None or (new.start < tx.now if new.has_time else new.start.date() < tx.now.date()):
            return _UNCHANGED, line(tx, reminder)
        if reminder.rule and old and not new.rule:
            if copy := occurrences.move_one(tx, reminder, old, new):
                answer.plan(tx, copy)
            shown = tx.moment(new.start) if new.has_time else tx.day(new.start)
            return "moved_once", f"{title(tx, reminder)} · {shown}"
        give_time(reminder, replace(new, deadline=new.deadline or reminder.deadline))
        reminder.status = ReminderStatus.OPEN
        answer.arm(tx, reminder)
        return "moved", line(tx, reminder)

    return _each(tx, call, states, change)
