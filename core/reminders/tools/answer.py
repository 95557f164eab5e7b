"""A reminder's notice, and the tools that answer it: done, cancel, snooze, skip and pause."""

from datetime import UTC, date, datetime, time, timedelta

from core import attention, when
from core.attention import Notice, Priority
from core.attention.policy import Schedule
from core.locale.dates import at_night
from core.reminders import schedule
from core.reminders.models import (
    Again,
    Reminder,
    ReminderEnded,
    ReminderStatus,
    Sort,
    give_time,
    note_done,
    own_reminder,
)
from core.reminders.render import alert_text, next_time, title
from core.reminders.tools.original import original_button, original_of
from core.reminders.tools.undo import several, undo_for
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_HOUR = timedelta(hours=1)


def _end(tx: Tx, reminder: Reminder, status: ReminderStatus) -> None:
    reminder.status = status
    schedule.disarm(tx, reminder)


def _pass_over(tx: Tx, reminder: Reminder, until: datetime | None = None) -> str:
    """Skip the next occurrence, or all before `until`. Returns a sentence on when it is next due."""
    after = until - timedelta(seconds=1) if until else reminder.start(tx.zone)
    reminder.paused = False
    if schedule.advance(tx, reminder, after or tx.now):
        return tx.t("reminders.next", when=next_time(tx, reminder))
    _end(tx, reminder, ReminderStatus.DONE)
    return tx.t("reminders.was_last")


def _start_over(tx: Tx, reminder: Reminder, done: datetime) -> str:
    """For one that repeats from completion. Returns a sentence on when it is next due."""
    give_time(reminder, schedule.next_after_done(tx, reminder, done))
    reminder.status = ReminderStatus.OPEN
    arm(tx, reminder)
    return tx.t("reminders.next", when=next_time(tx, reminder))


def _nearer(tx: Tx, reminder: Reminder) -> bool:
    """Whether the last delivered occurrence is nearer than the next, and so is the one that "done" means."""
    start = reminder.start(tx.zone)
    return bool(start and reminder.fired_at and tx.now - reminder.fired_at < start - tx.now)


@feature.tool(Effect.REVERSIBLE, topic="reminders")
def complete_reminder(tx: Tx, id: str, *, told: bool = False) -> Result:
    """Mark a reminder done. A repeating one goes on."""
    reminder = own_reminder(tx, id)
    undo, lines = undo_for(tx, [reminder]), [tx.t("reminders.done", text=reminder.text)]
    attention.answered(tx, reminder.ref, "done")
    note_done(tx, reminder)
    if reminder.after_done:
        lines.append(_start_over(tx, reminder, tx.now))
    elif not reminder.rule or reminder.until_done:
        _end(tx, reminder, ReminderStatus.DONE)
    else:
        # Done on a delivered alert keeps the next occurrence. Done ahead of today's occurrence skips it.
        today = tx.now.date()
        days = [
            each.astimezone(tx.zone).date() if each else None for each in (reminder.start(tx.zone), reminder.fired_at)
        ]
        just_told = told or (reminder.unanswered and (days[1] == today or (days[0] != today and _nearer(tx, reminder))))
        schedule.silence(tx, reminder)
        if reminder.armed and not just_told and (days[0] == today or reminder.deadline):
            lines.append(_pass_over(tx, reminder))
        elif reminder.armed:
            lines.append(tx.t("reminders.next", when=next_time(tx, reminder)))
    tx.emit(ReminderEnded(reminder.id, ReminderStatus.DONE))
    return Result(Reply("\n".join(lines), [[undo]], [reminder.ref]))


@feature.tool(Effect.REVERSIBLE, topic="reminders", attests={"deleted"})
def cancel_reminder(tx: Tx, id: str) -> Result:
    """Cancel a reminder, with all its repeats."""
    return cancel_reminders(tx, [id])


@feature.tool(Effect.REVERSIBLE)
def cancel_reminders(tx: Tx, ids: list[str]) -> Result:
    return _end_all(tx, ids, ReminderStatus.CANCELLED)


@feature.tool(Effect.REVERSIBLE)
def complete_reminders(tx: Tx, ids: list[str]) -> Result:
    return _end_all(tx, ids, ReminderStatus.DONE)


def _end_all(tx: Tx, ids: list[str], status: ReminderStatus) -> Result:
    reminders = [own_reminder(tx, each) for each in ids]
    undo = undo_for(tx, reminders)
    for reminder in reminders:
        if reminder.unanswered:
            attention.answered(tx, reminder.ref, "done" if status == ReminderStatus.DONE else "cancelled")
        if status == ReminderStatus.DONE:
            note_done(tx, reminder)
        if reminder.after_done and status == ReminderStatus.DONE:
            _start_over(tx, reminder, tx.now)
        elif reminder.rule and not reminder.until_done and status == ReminderStatus.DONE:
            schedule.silence(tx, reminder)
        else:
            _end(tx, reminder, status)
        tx.emit(ReminderEnded(reminder.id, status))
    text = several(tx, status, [each.text for each in reminders])
    return Result(Reply(text, [[undo]], [each.ref for each in reminders]))


@feature.tool(Effect.REVERSIBLE)
def acknowledge_reminder(tx: Tx, id: str) -> Result:
    """Mark an urgent reminder as seen. It stays open, but stops alerting."""
    reminder = own_reminder(tx, id)
    schedule.cancel_alerts(tx, reminder)
    attention.answered(tx, reminder.ref, "done")
    return Result(Reply(tx.t("reminders.acknowledged", text=reminder.text), about=[reminder.ref]))


def read_time(tx: Tx, words: str) -> tuple[when.Reading, datetime]:
    """Parse a future time, or a duration from now."""
    length = when.duration(words) if when.clock_time(words) is None else None
    reading = when.Reading(tx.frame.now.astimezone(UTC) + length, True) if length else when.read(words, tx.frame)
    if reading.start is None:
        raise Problem(tx.t(f"reminders.time_{reading.problem}", words=words), retryable=True)
    return reading, reading.start.astimezone(UTC)


@feature.tool(Effect.REVERSIBLE, topic="reminders", attests={"reminded"})
def snooze_reminder(tx: Tx, id: str, until: str = "in 10 minutes") -> Result:
    """Put off this occurrence, until the user's own time words."""
    reminder = own_reminder(tx, id)
    reading, moment = read_time(tx, until)
    if not reminder.rule and reminder.armed and reminder.due and reminder.due > moment and reading.has_time:
        # Snoozing what has not rung yet must not bring it forward.
        moment = reminder.due + (moment - tx.frame.now) if reading.relative or when.duration(until) else moment
    undo = undo_for(tx, [reminder])
    attention.answered(tx, reminder.ref, "snoozed")
    named_moment = reminder.due is not None and reminder.priority == Priority.P0
    if reminder.due and named_moment and not reading.has_time:
        moment = schedule.at(tx, moment.astimezone(tx.zone).date(), reminder.due.astimezone(tx.zone).time())
    exact = reading.has_time or named_moment
    if exact and moment <= tx.frame.now:
        raise Problem(tx.t("reminders.time_past", words=tx.moment(moment)))
    _put_off(tx, reminder, moment if exact else moment.astimezone(tx.zone).date(), named_moment=named_moment)
    lines = [tx.t("reminders.snoozed", text=reminder.text, until=tx.moment(moment) if exact else tx.day(moment))]
    if exact and attention.schedule_of(tx).is_quiet(moment):
        lines.append(tx.t("reminders.on_time_quiet"))
    others = [
        Choice(tx.moment(other.start), "alternative", Call.of(snooze_reminder, id=id, until=_exactly(other.start)))
        for other in reading.alternatives
        if other.start and other.has_time and not at_night(other.start)
    ]
    return Result(Reply("\n".join(lines), [others, [undo]], [reminder.ref]))


def _exactly(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d} {moment.hour % 12 or 12}:{moment:%M}{'pm' if moment.hour >= 12 else 'am'}"


def _put_off(tx: Tx, reminder: Reminder, until: date | datetime, *, named_moment: bool) -> None:
    reminder.status = ReminderStatus.OPEN
    if not reminder.rule and not isinstance(until, datetime):
        reminder.due, reminder.day, reminder.deadline = None, until, False
        arm(tx, reminder)
    elif not reminder.rule and named_moment and isinstance(until, datetime):
        reminder.due, reminder.deadline = until, False
        arm(tx, reminder)
    else:
        # Its own day and priority stay, so that a later "tomorrow" is a day again, and not this hour of the night.
        start = reminder.start(tx.zone)
        moment = until if isinstance(until, datetime) else schedule.at(tx, until)
        overtaken = not reminder.rule and start is not None and start <= moment
        (schedule.disarm if overtaken else schedule.silence)(tx, reminder)
        schedule.alert_again(tx, reminder, Again.SNOOZED if isinstance(until, datetime) else Again.MORNING, moment)


@feature.tool(Effect.REVERSIBLE, topic="reminders", attests={"deleted"})
def skip_reminder(tx: Tx, id: str, until: str = "", day: str = "") -> Result | Call:
    """Skip a repeat's next occurrence or a `day`, or pause it `until`: the user's time words."""
    reminder = own_reminder(tx, id)
    if day:
        if (days := when.period(day, tx.frame, ahead=True)) is None:
            raise Problem(tx.t("reminders.time_unknown", words=day), retryable=True)
        last = days.end - timedelta(seconds=1)
        return Call("skip_days", {"id": id, "first": days.start.isoformat(), "last": last.isoformat()})
    if reminder.after_done and not until:
        undo, first = (
            undo_for(tx, [reminder]),
            tx.t("reminders.skipped", text=reminder.text, when=next_time(tx, reminder)),
        )
        following = _start_over(tx, reminder, max(tx.now, reminder.start(tx.zone) or tx.now))
        return Result(Reply(f"{first}\n{following}", [[undo]], [reminder.ref]))
    if not reminder.rule:
        if until:
            return snooze_reminder(tx, id, until)
        raise Problem(tx.t("reminders.no_repeat", text=reminder.text))
    moment = read_time(tx, until)[1] if until else None
    undo = undo_for(tx, [reminder])
    if moment:
        first = tx.t("reminders.paused", text=reminder.text)
        schedule.silence(tx, reminder)
    else:
        first = tx.t("reminders.skipped", text=reminder.text, when=next_time(tx, reminder))
    return Result(Reply(f"{first}\n{_pass_over(tx, reminder, moment)}", [[undo]], [reminder.ref]))


@feature.tool(Effect.REVERSIBLE)
def pause_reminder(tx: Tx, id: str) -> Result:
    reminder = own_reminder(tx, id)
    if reminder.sort == Sort.TIMER and not reminder.rule:
        if not (reminder.armed or reminder.paused):
            raise Problem(tx.t("reminders.no_timer"))
        return run_timer(tx, reminder, time_left(tx, reminder), paused=True)
    if not reminder.rule:
        raise Problem(tx.t("reminders.no_repeat", text=reminder.text))
    undo = undo_for(tx, [reminder])
    schedule.disarm(tx, reminder)
    reminder.paused = True
    text = f"{tx.t('reminders.paused', text=reminder.text)}\n{tx.t('reminders.how_to_resume')}"
    return Result(Reply(text, [[undo]], [reminder.ref]))


@feature.tool(Effect.REVERSIBLE)
def resume_reminder(tx: Tx, id: str) -> Result:
    reminder = own_reminder(tx, id)
    if reminder.sort == Sort.TIMER and not reminder.rule:
        if not (reminder.armed or reminder.paused):
            raise Problem(tx.t("reminders.no_timer"))
        return run_timer(tx, reminder, time_left(tx, reminder), paused=False)
    if not reminder.rule:
        raise Problem(tx.t("reminders.no_repeat", text=reminder.text))
    undo = undo_for(tx, [reminder])
    reminder.rule = when.without_skips(reminder.rule)
    text = f"{tx.t('reminders.resumed', text=reminder.text)}\n{_pass_over(tx, reminder, tx.now + timedelta(seconds=1))}"
    return Result(Reply(text, [[undo]], [reminder.ref]))


def time_left(tx: Tx, timer: Reminder) -> timedelta:
    if timer.frozen:
        return timedelta(seconds=timer.seconds_left)
    return max((timer.due or tx.now).astimezone(UTC) - tx.now.astimezone(UTC), timedelta())


def run_timer(tx: Tx, timer: Reminder, left: timedelta, *, paused: bool) -> Result:
    """Give a timer this much time from now, running or standing still."""
    undo = undo_for(tx, [timer])
    if timer.unanswered:
        attention.answered(tx, timer.ref, "snoozed")
    timer.status, timer.due = ReminderStatus.OPEN, tx.now.astimezone(UTC) + left
    (schedule.disarm if paused else arm)(tx, timer)
    timer.paused, timer.seconds_left = paused, round(left.total_seconds()) if paused else 0
    key = "reminders.timer_paused" if paused else "reminders.timer_runs"
    text = tx.t(key, text=title(tx, timer), left=tx.span(left), at=tx.clock(timer.due))
    return Result(Reply(text, [[undo]], [timer.ref]))


def arm(tx: Tx, reminder: Reminder) -> None:
    """Cancel the reminder's scheduled delivery and schedule it again."""
    schedule.disarm(tx, reminder)
    reminder.spent_rule, reminder.paused = "", reminder.paused and not reminder.frozen
    plan(tx, reminder)


def plan(tx: Tx, reminder: Reminder) -> None:
    """Like `arm`, for a reminder that has nothing scheduled yet."""
    now, start = tx.runtime.clock.now(), reminder.start(tx.zone)
    if start is None and reminder.priority == Priority.P3:
        attention.post(tx, notice_for(tx, reminder, now, undated=True))
        schedule.alert_again(tx, reminder, Again.UNDATED, now + 7 * schedule.DAY)
    elif start is None:
        schedule.alert_again(tx, reminder, Again.AFTERNOON, _in_a_while(tx, reminder))
    elif reminder.day and schedule.digest_time(tx, start) < now:
        # That morning's digest is out already.
        if reminder.priority == Priority.P3:
            attention.post(tx, notice_for(tx, reminder, now))
        elif reminder.nag_seconds:
            schedule.alert_again(tx, reminder, Again.NAG, schedule.next_nag(tx, reminder, now))
        else:
            later = _in_a_while(tx, reminder)
            afternoon = later if reminder.urgent else schedule.at(tx, reminder.day, schedule.AFTERNOON_BEGINS)
            schedule.alert_again(tx, reminder, Again.AFTERNOON, max(later, afternoon))
        if reminder.rule:
            schedule.advance(tx, reminder, now)
    else:
        reminder.armed = True
        schedule.schedule(tx, reminder)


def _in_a_while(tx: Tx, reminder: Reminder) -> datetime:
    now = tx.runtime.clock.now()
    if reminder.priority == Priority.P2:
        return now + timedelta(minutes=1)
    return now + (schedule.SOON if reminder.urgent or attention.schedule_of(tx).is_quiet(now + _HOUR) else _HOUR)


def schedule_restored(tx: Tx, reminder: Reminder, untold_since: datetime | None) -> None:
    """Schedule a restored reminder. `untold_since` is when it fell due, if it has not been delivered yet."""
    if not reminder.answerable or reminder.paused:
        return
    start = reminder.start(tx.zone)
    # An export may have been edited by hand.
    reminder.armed |= bool(start and start > tx.now and reminder.fired_at is None and not reminder.again_at)
    schedule.schedule(tx, reminder)
    if untold_since:
        local = untold_since.astimezone(tx.zone)
        whole_day = reminder.day is not None and local.time() == time()
        attention.post(tx, notice_for(tx, reminder, untold_since, whole_day=whole_day, undated=start is None))


def next_delivery(tx: Tx, reminder: Reminder, day: Schedule) -> datetime:
    """When the reminder will next be delivered, not counting a deadline's advance notices."""
    now, start = tx.runtime.clock.now(), reminder.start(tx.zone)
    if reminder.again_at and reminder.again != Again.UNDATED:
        notice = _plain_notice(reminder, reminder.again_at)
    elif not (reminder.armed and start):
        notice = _plain_notice(reminder, now, undated=start is None)
    else:
        notice = _plain_notice(reminder, start, whole_day=bool(reminder.day))
    return attention.release_time(notice, day)


def _plain_notice(reminder: Reminder, due: datetime, *, whole_day: bool = False, undated: bool = False) -> Notice:
    """With only what decides when it is sent."""
    person_id, priority = reminder.person_id, reminder.priority
    return Notice(
        person_id=person_id, ref="", kind="", text="", priority=priority, due=due, whole_day=whole_day, undated=undated
    )


def _kind(reminder: Reminder) -> str:
    if reminder.sort != Sort.REMINDER:
        return "reminders.kind_alarm"
    return "reminders.kind_moment" if reminder.due else schedule.DAY_KIND if reminder.day else "reminders.kind_undated"


def notice_for(tx: Tx, reminder: Reminder, due: datetime, *, whole_day: bool = False, undated: bool = False) -> Notice:
    done = Choice(tx.t("reminders.done_button"), "done", Call.of(complete_reminder, id=reminder.id, told=True))
    snoozes = [
        Choice(tx.t(f"reminders.snooze_{name}"), "snooze", Call.of(snooze_reminder, id=reminder.id, until=until))
        for name, until in (("short", "in 10 minutes"), ("hour", "in 1 hour"), ("day", "tomorrow"))
    ]
    fixed = reminder.day is None or reminder.priority_named
    original = [original_button(tx, reminder.origin_id)] if reminder.origin_id and original_of(tx, reminder) else []
    return Notice(
        person_id=reminder.person_id,
        ref=reminder.ref,
        kind=_kind(reminder),
        priority=reminder.priority,
        text=f"{alert_text(tx, reminder, due)}\n{reminder.link}".strip(),
        due=due,
        whole_day=whole_day,
        undated=undated,
        fixed=fixed,
        account_id=reminder.account_id,
        project=reminder.project,
        untrusted=reminder.untrusted,
        origin_id=reminder.origin_id,
        buttons=attention.stored_rows(
            [[done] if fixed else [done, attention.mute_button(tx, schedule.DAY_KIND, reminder.ref)], snoozes, original]
        ),
    )
