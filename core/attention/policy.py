"""Computes when a notice is delivered, as pure functions of its priority and the person's hours."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from core.attention.models import EVERY_DAY, AttentionHours, Notice, Priority, hours_of
from core.tools import Tx
from core.tools.events import ANSWERS, Query

_HOUR = timedelta(hours=1)
_LONGEST_HOLD = timedelta(days=21)
_LOOK_AHEAD = timedelta(days=2)

Span = tuple[datetime, datetime]


@dataclass
class Busy(Query[Span]):
    """Each feature adds the (start, end) spans in which the person is busy. P1 notices wait for a gap.

    Leave out all-day events, and call `replan` when the spans change.
    """

    since: datetime
    until: datetime
    spans = ANSWERS


@dataclass(frozen=True)
class Schedule:
    """A person's quiet, focus and busy times. Results are in UTC, which is safe across daylight saving."""

    zone: ZoneInfo
    rhythm: AttentionHours
    busy_from: Callable[[datetime], Sequence[Span]] = lambda moment: ()

    def is_quiet(self, moment: datetime) -> bool:
        start, end, clock = self.rhythm.quiet_from, self.rhythm.quiet_until, moment.astimezone(self.zone).time()
        return start <= clock < end if start <= end else (clock >= start or clock < end)

    def in_focus(self, moment: datetime) -> bool:
        return self.end_of_focus(moment) is not None

    def end_of_focus(self, moment: datetime) -> datetime | None:
        """The end of the stretch that holds this moment, if one does."""
        moment, start, end = moment.astimezone(UTC), self.rhythm.focus_from, self.rhythm.focus_until
        if start and end and start <= moment < end:
            return end
        return self.end_of_repeating_focus(moment)

    def end_of_repeating_focus(self, moment: datetime) -> datetime | None:
        if self.rhythm.focus_paused_until and moment < self.rhythm.focus_paused_until:
            return None
        local = moment.astimezone(self.zone)
        for each in self.rhythm.focus_repeats:
            start, end, clock = time.fromisoformat(each["start"]), time.fromisoformat(each["end"]), local.time()
            within = start <= clock < end if start < end else (clock >= start or clock < end)
            began = local.date() - timedelta(days=clock < start)
            if within and str(began.weekday()) in each["days"]:
                return self._next(end, moment.astimezone(UTC) + timedelta(microseconds=1))
        return None

    def holds(self, moment: datetime) -> bool:
        return self.is_quiet(moment) or self.in_focus(moment)

    def end_of_hold(self, moment: datetime) -> datetime:
        """The first moment that is in neither quiet hours nor focus."""
        moment = moment.astimezone(UTC)
        # Quiet hours and repeating focus may come to cover the whole week between them.
        latest = moment + _LONGEST_HOLD
        while self.holds(moment) and moment < latest:
            moment = self.end_of_focus(moment) or self._next(
                self.rhythm.quiet_until, moment + timedelta(microseconds=1)
            )
        return moment

    def end_of_events(self, moment: datetime) -> datetime:
        moment = moment.astimezone(UTC)
        for start, end in sorted(self.busy_from(moment)):
            if start <= moment < end:
                moment = end.astimezone(UTC)
        return moment

    def next_free_slot(self, moment: datetime) -> datetime:
        return self.end_of_hold(self.end_of_events(moment))

    def next_batch(self, moment: datetime) -> datetime:
        hour = moment.astimezone(self.zone).replace(minute=0, second=0, microsecond=0).astimezone(UTC)
        batch = hour if hour == moment.astimezone(UTC) else hour + _HOUR
        return self.end_of_hold(max(batch, self.rhythm.last_batch + _HOUR) if self.rhythm.last_batch else batch)

    def next_digest(self, moment: datetime, *, any_day: bool = False) -> datetime:
        days = EVERY_DAY if any_day else self.rhythm.digest_days
        return self.end_of_hold(self._next(self.rhythm.digest_at, moment, days))

    def _next(self, clock: time, moment: datetime, weekdays: str = EVERY_DAY) -> datetime:
        moment, today = moment.astimezone(UTC), moment.astimezone(self.zone).date()
        # An hour that the clocks repeat comes twice.
        candidates = (
            datetime.combine(day, clock.replace(fold=fold), self.zone).astimezone(UTC)
            for day in (today + timedelta(days=days) for days in range(9))
            if str(day.weekday()) in weekdays
            for fold in (0, 1)
        )
        return next(each for each in candidates if each >= moment)


def schedule_of(tx: Tx) -> Schedule:
    @cache
    def busy_from(moment: datetime) -> list[Span]:
        return tx.gather(Busy(moment, moment + _LOOK_AHEAD))

    return Schedule(tx.zone, hours_of(tx), busy_from)


def release_time(notice: Notice, day: Schedule) -> datetime:
    if notice.whole_day:
        # A notice for a specific day comes that morning, even on a weekday with no digest, unless it is P3.
        return day.next_digest(notice.due, any_day=notice.priority != Priority.P3)
    if notice.undated:
        return day.next_digest(notice.due)
    if notice.priority == Priority.P0:
        return notice.due.astimezone(UTC)
    if notice.held or day.holds(notice.due):
        return day.end_of_hold(notice.due)
    if notice.priority == Priority.P1:
        return day.next_free_slot(notice.due)
    return day.next_batch(notice.due) if notice.priority == Priority.P2 else day.next_digest(notice.due)
