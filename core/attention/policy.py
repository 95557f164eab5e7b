"""When a notice is told, as pure functions of the person's hours."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from core.attention.notices import Notice, Priority, Rhythm, rhythm_of
from core.tools import Tx

_HOUR = timedelta(hours=1)


@dataclass(frozen=True)
class Schedule:
    """Its answers are in UTC, where adding and comparing are safe across daylight saving."""

    zone: ZoneInfo
    rhythm: Rhythm

    def is_quiet(self, moment: datetime) -> bool:
        start, end, clock = self.rhythm.quiet_from, self.rhythm.quiet_until, moment.astimezone(self.zone).time()
        return start <= clock < end if start <= end else (clock >= start or clock < end)

    def next_free_slot(self, moment: datetime) -> datetime:
        return self._next(self.rhythm.quiet_until, moment) if self.is_quiet(moment) else moment.astimezone(UTC)

    def next_batch(self, moment: datetime) -> datetime:
        local = moment.astimezone(self.zone)
        hour = local.replace(minute=0, second=0, microsecond=0).astimezone(UTC)
        batch = hour if hour == moment.astimezone(UTC) else hour + _HOUR
        return self.next_free_slot(max(batch, self.rhythm.last_batch + _HOUR) if self.rhythm.last_batch else batch)

    def next_digest(self, moment: datetime) -> datetime:
        return self.next_free_slot(self._next(self.rhythm.digest_at, moment))

    def _next(self, clock: time, moment: datetime) -> datetime:
        moment, day = moment.astimezone(UTC), moment.astimezone(self.zone).date()
        # An hour that the clocks repeat comes twice.
        candidates = (
            datetime.combine(day + timedelta(days=days), clock.replace(fold=fold), self.zone).astimezone(UTC)
            for days in (0, 1, 2)
            for fold in (0, 1)
        )
        return next(each for each in candidates if each >= moment)


def schedule_of(tx: Tx) -> Schedule:
    return Schedule(tx.zone, rhythm_of(tx))


def release_time(notice: Notice, day: Schedule) -> datetime:
    if notice.whole_day:
        return day.next_digest(notice.due)
    if notice.priority == Priority.P0:
        return notice.due.astimezone(UTC)
    if notice.held or notice.priority == Priority.P1 or day.is_quiet(notice.due):
        return day.next_free_slot(notice.due)
    return day.next_batch(notice.due) if notice.priority == Priority.P2 else day.next_digest(notice.due)
