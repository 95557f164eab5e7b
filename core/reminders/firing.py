"""Handing a reminder to attention when it falls due."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta

from core import attention, when
from core.attention import Notice, Priority
from core.attention.policy import Schedule
from core.reminders.reminder import Again, Reminder, Sort, Status
from core.reminders.wording import title, when_it_is
from core.tools import Call, Choice, Feature, Tx

feature = Feature()

DAY_KIND = "reminders.kind_day"
_DUE = "reminder"
_AGAIN = "reminder.again"
_HEADS_UP = "reminder.heads_up"
_AFTERNOON_BEGINS = time(14)
_MOST_ALERTS = 3
_SOON = timedelta(minutes=10)
_HOUR = timedelta(hours=1)
_DAY = timedelta(days=1)
_RARE = timedelta(days=4)
"""A repeat that comes back sooner than this needs no digest to recall it."""


def at(tx: Tx, day: date, clock: time = time()) -> datetime:
    return datetime.combine(day, clock, tx.zone).astimezone(UTC)


def arm(tx: Tx, reminder: Reminder) -> None:
    """Plan its delivery afresh."""
    disarm(tx, reminder)
    reminder.spent_rule = ""
    plan(tx, reminder)


def plan(tx: Tx, reminder: Reminder) -> None:
    """As `arm`, for one that has no plan yet."""
    now, start = tx.runtime.clock.now(), reminder.start(tx.zone)
    if start is None and reminder.priority == Priority.P3:
        attention.post(tx, _notice(tx, reminder, now, undated=True))
        tell_again(tx, reminder, Again.UNDATED, now + 7 * _DAY)
    elif start is None:
        tell_again(tx, reminder, Again.AFTERNOON, _in_a_while(tx, reminder))
    elif reminder.day and _morning(tx, start) < now:
        # That morning's digest is out already.
        if reminder.priority == Priority.P3:
            attention.post(tx, _notice(tx, reminder, now))
        else:
            later = _in_a_while(tx, reminder)
            afternoon = later if reminder.urgent else at(tx, reminder.day, _AFTERNOON_BEGINS)
            tell_again(tx, reminder, Again.AFTERNOON, max(later, afternoon))
        if reminder.rule:
            advance(tx, reminder, now)
    else:
        reminder.armed = True
        schedule(tx, reminder)


def _in_a_while(tx: Tx, reminder: Reminder) -> datetime:
    now = tx.runtime.clock.now()
    if reminder.priority == Priority.P2:
        return now + timedelta(minutes=1)
    return now + (_SOON if reminder.urgent or attention.schedule_of(tx).is_quiet(now + _HOUR) else _HOUR)


def _morning(tx: Tx, midnight: datetime) -> datetime:
    return attention.schedule_of(tx).next_digest(midnight, any_day=True)


def schedule(tx: Tx, reminder: Reminder) -> None:
    """Make the jobs that its row calls for."""
    if reminder.armed and (start := reminder.start(tx.zone)):
        tx.schedule(_DUE, reminder.id, start)
        if first := next(heads_ups(tx, reminder), None):
            tx.schedule(_HEADS_UP, reminder.id, first)
    if reminder.again_at:
        tx.schedule(_AGAIN, reminder.id, reminder.again_at)


def carry_on(tx: Tx, reminder: Reminder, untold_since: datetime | None) -> None:
    """Go on from where an export left it. `untold_since` is when it fell due, if the person has yet to hear."""
    if not reminder.answerable or reminder.paused:
        return
    start = reminder.start(tx.zone)
    # An export may have been edited by hand.
    reminder.armed |= bool(start and start > tx.now and reminder.fired_at is None and not reminder.again_at)
    schedule(tx, reminder)
    if untold_since:
        local = untold_since.astimezone(tx.zone)
        whole_day = reminder.day is not None and local.time() == time()
        attention.post(tx, _notice(tx, reminder, untold_since, whole_day=whole_day, undated=start is None))


def heads_ups(tx: Tx, reminder: Reminder) -> Iterator[datetime]:
    """The starts of the days whose digests are still to announce a deadline, a whole day's own digest aside."""
    start = reminder.start(tx.zone)
    if not (reminder.deadline and start):
        return
    day = start.astimezone(tx.zone).date()
    eve = when.previous_working_day(day, tx.frame)
    if reminder.rule and eve <= tx.now.date():
        return
    for midnight in (at(tx, eve), at(tx, day)):
        if tx.now < _morning(tx, midnight) < start:
            yield midnight


def first_heard(tx: Tx, reminder: Reminder, day: Schedule) -> datetime:
    """When the person will next hear of it, a deadline's earlier announcements aside."""
    now, start = tx.runtime.clock.now(), reminder.start(tx.zone)
    if reminder.again_at and reminder.again != Again.UNDATED:
        notice = _notice(tx, reminder, reminder.again_at)
    elif not (reminder.armed and start):
        notice = _notice(tx, reminder, now, undated=start is None)
    else:
        notice = _notice(tx, reminder, start, whole_day=bool(reminder.day))
    return attention.release_time(notice, day)


def disarm(tx: Tx, reminder: Reminder) -> None:
    if reminder.armed:
        tx.unschedule(_DUE, reminder.id)
        tx.unschedule(_HEADS_UP, reminder.id)
    reminder.armed = False
    hush(tx, reminder)


def hush(tx: Tx, reminder: Reminder) -> None:
    """Say no more about this occurrence."""
    not_again(tx, reminder)
    if reminder.unanswered:
        attention.retract(tx, reminder.ref)
    reminder.unanswered = False
    attention.withdraw(tx, reminder.ref)


def not_again(tx: Tx, reminder: Reminder) -> None:
    if reminder.again_at:
        tx.unschedule(_AGAIN, reminder.id)
    reminder.again, reminder.again_at, reminder.alerts = "", None, 0


def tell_again(tx: Tx, reminder: Reminder, why: Again, moment: datetime) -> None:
    reminder.again, reminder.again_at = why, moment.astimezone(UTC)
    tx.schedule(_AGAIN, reminder.id, reminder.again_at)


def advance(tx: Tx, reminder: Reminder, after: datetime) -> bool:
    """On to its first occurrence after a moment. Where there is none, it is a repeat no longer."""
    following = next(when.occurrences(reminder.rule, after, tx.zone), None)
    tx.unschedule(_HEADS_UP, reminder.id)
    if following is None:
        tx.unschedule(_DUE, reminder.id)
        reminder.spent_rule, reminder.rule, reminder.armed = reminder.rule, "", False
        return False
    if reminder.day:
        reminder.day = following.date()
    else:
        reminder.due = following.astimezone(UTC)
    reminder.armed = True
    schedule(tx, reminder)
    return True


def _kind(reminder: Reminder) -> str:
    if reminder.sort != Sort.REMINDER:
        return "reminders.kind_alarm"
    return "reminders.kind_moment" if reminder.due else DAY_KIND if reminder.day else "reminders.kind_undated"


def _notice(tx: Tx, reminder: Reminder, due: datetime, *, whole_day: bool = False, undated: bool = False) -> Notice:
    this = {"id": reminder.id}
    done = Choice(tx.t("reminders.done_button"), "done", Call("complete_reminder", this | {"told": True}))
    snoozes = [
        Choice(tx.t(f"reminders.snooze_{name}"), "snooze", Call("snooze_reminder", this | {"until": until}))
        for name, until in (("short", "in 10 minutes"), ("hour", "in 1 hour"), ("day", "tomorrow"))
    ]
    fixed = reminder.day is None or reminder.priority_named
    return Notice(
        person_id=reminder.person_id,
        ref=reminder.ref,
        kind=_kind(reminder),
        priority=reminder.priority,
        text=f"{title(tx, reminder)}\n{reminder.link}".strip(),
        due=due,
        whole_day=whole_day,
        undated=undated,
        fixed=fixed,
        account_id=reminder.account_id,
        project=reminder.project,
        marked=reminder.marked,
        origin_id=reminder.origin_id,
        buttons=attention.stored_rows(
            [[done] if fixed else [done, attention.mute_button(tx, DAY_KIND, reminder.ref)], snoozes]
        ),
    )


def _tell(tx: Tx, reminder: Reminder, notice: Notice) -> None:
    now = tx.runtime.clock.now()
    notice.late = reminder.unanswered and attention.retract(tx, reminder.ref)
    reminder.fired_at, reminder.unanswered = now, True
    if reminder.urgent:
        reminder.alerts += 1
        if reminder.alerts > 1:
            notice.kind = ""
            notice.text = tx.t("reminders.urgent_again", text=notice.text, count=reminder.alerts, most=_MOST_ALERTS)
        if reminder.alerts < _MOST_ALERTS:
            tell_again(tx, reminder, Again.URGENT, now + _SOON)
    attention.post(tx, notice)
    start = reminder.start(tx.zone)
    if reminder.sort != Sort.REMINDER:
        reminder.status = reminder.status if reminder.rule else Status.DONE
    elif reminder.priority in (Priority.P0, Priority.P1) and start and (not reminder.rule or start - now > _RARE):
        attention.want_digest(tx, reminder.ref, at(tx, tx.now.date() + _DAY))


def _tell_day(tx: Tx, reminder: Reminder, midnight: datetime) -> None:
    morning = _morning(tx, midnight)
    if reminder.urgent:
        return tell_again(tx, reminder, Again.URGENT, morning)
    _tell(tx, reminder, _notice(tx, reminder, midnight, whole_day=True))
    afternoon = at(tx, midnight.astimezone(tx.zone).date(), _AFTERNOON_BEGINS)
    if reminder.priority != Priority.P3 and afternoon > max(tx.runtime.clock.now(), morning):
        tell_again(tx, reminder, Again.AFTERNOON, afternoon)
    return None


def _live(tx: Tx, reminder_id: str) -> Reminder | None:
    reminder = tx.db.get(Reminder, reminder_id)
    return reminder if reminder and reminder.answerable else None


@feature.job(_DUE, punctual=True)
def fall_due(tx: Tx, reminder_id: str) -> None:
    if (reminder := _live(tx, reminder_id)) is None:
        return
    now = tx.runtime.clock.now()
    due = reminder.start(tx.zone) or now
    reminder.armed = False
    not_again(tx, reminder)
    if reminder.rule:
        # After downtime, only the last of the occurrences that were missed is told.
        for occurrence in when.occurrences(reminder.rule, due, tx.zone):
            if occurrence > now:
                break
            due = occurrence.astimezone(UTC)
        reminder.due, reminder.day = (None, due.astimezone(tx.zone).date()) if reminder.day else (due, None)
        advance(tx, reminder, now)
    if reminder.day:
        _tell_day(tx, reminder, due)
    else:
        _tell(tx, reminder, _notice(tx, reminder, due))


@feature.job(_AGAIN, punctual=True)
def once_more(tx: Tx, reminder_id: str) -> None:
    if (reminder := _live(tx, reminder_id)) is None or (due := reminder.again_at) is None:
        return None
    why, reminder.again, reminder.again_at = reminder.again, "", None
    if why == Again.MORNING:
        return _tell_day(tx, reminder, due)
    notice = _notice(tx, reminder, due, undated=why == Again.UNDATED)
    if why == Again.SNOOZED:
        # The person named this moment.
        notice.priority, notice.fixed = Priority.P0, True
    elif why == Again.AFTERNOON and reminder.unanswered:
        # After downtime, the morning's notice is itself still waiting.
        untold = any(each["text"] for each in attention.waiting_for(tx, reminder.ref))
        if untold or (not notice.fixed and attention.kept_to_digest(tx, DAY_KIND)):
            return None
    return _tell(tx, reminder, notice)


@feature.job(_HEADS_UP)
def announce_deadline(tx: Tx, reminder_id: str) -> None:
    reminder = _live(tx, reminder_id)
    if reminder is None or (start := reminder.start(tx.zone)) is None or start <= tx.now:
        return
    today = at(tx, tx.now.date())
    notice = _notice(tx, reminder, today, whole_day=True)
    notice.text = f"{notice.text} · {when_it_is(tx, reminder)}"
    notice.buttons = attention.stored_rows(
        [[Choice(tx.t("reminders.done_button"), "done", Call("complete_reminder", {"id": reminder.id}))]]
    )
    attention.post(tx, notice)
    if following := next((each for each in heads_ups(tx, reminder) if each > today), None):
        tx.schedule(_HEADS_UP, reminder.id, following)
