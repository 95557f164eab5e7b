"""Recurrence rules: their stored form, and when they fall due. docs/time.md lists the extensions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from itertools import islice, takewhile

from core.when.calendars import DAY, days_of_month, lunar_month_of, monday_of, month_length, works_on
from core.when.clocks import since_midnight
from core.when.zones import as_zone, localise

WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
STEPS = {"MINUTELY": timedelta(minutes=1), "HOURLY": timedelta(hours=1)}
_STAMP = "%Y%m%dT%H%M%S"
# If a rule has no occurrence in this many days for each of its intervals, it is taken to have none.
_SEARCH_DAYS = {"YEARLY": 3000, "MONTHLY": 800}


def _stamp(text: str) -> datetime:
    return datetime.fromisoformat(text)


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(int(number) for number in text.split(",") if number)


def _times(text: str) -> tuple[time, ...]:
    return tuple(time.fromisoformat(clock) for clock in text.split(",") if clock)


@dataclass(frozen=True)
class Rule:
    start: datetime
    frequency: str
    interval: int = 1
    has_time: bool = True
    weekdays: tuple[int, ...] = ()
    month_days: tuple[int, ...] = ()
    months: tuple[int, ...] = ()
    position: int = 0
    lunar: bool = False
    # A country code; "-" stands for a person with no country, who works from Monday to Friday.
    working: str = ""
    times: tuple[time, ...] = ()
    window: tuple[time, ...] = ()
    count: int = 0
    until: datetime | None = None
    zone: str = ""

    def __str__(self) -> str:
        if self.has_time:
            start = (f";TZID={self.zone}" if self.zone else "") + f":{self.start:{_STAMP}}"
        else:
            start = f";VALUE=DATE:{self.start:%Y%m%d}"
        clamps = any(day > 28 for day in self.month_days)
        parts = {
            "RSCALE": "CHINESE" if self.lunar else clamps and "GREGORIAN",
            "FREQ": self.frequency,
            "INTERVAL": self.interval > 1 and self.interval,
            "BYMONTH": ",".join(map(str, self.months)),
            "BYMONTHDAY": ",".join(map(str, self.month_days)),
            "BYDAY": ",".join(WEEKDAYS[day] for day in self.weekdays),
            "BYSETPOS": self.position,
            "SKIP": clamps and "BACKWARD",
            "COUNT": self.count,
            "UNTIL": self.until and f"{self.until:{_STAMP}}",
            "X-WORKDAYS": self.working,
            "X-TIMES": ",".join(f"{clock:%H%M}" for clock in self.times),
            "X-WINDOW": ",".join(f"{clock:%H%M}" for clock in self.window),
        }
        return f"DTSTART{start}\nRRULE:" + ";".join(f"{name}={value}" for name, value in parts.items() if value)

    @staticmethod
    @lru_cache(maxsize=256)
    def parse(text: str) -> "Rule":
        head, body = text.split("\nRRULE:")
        options, start = head.rsplit(":", 1)
        parts = dict(part.split("=") for part in body.split(";"))
        return Rule(
            start=_stamp(start),
            frequency=parts["FREQ"],
            interval=int(parts.get("INTERVAL", 1)),
            has_time="VALUE=DATE" not in options,
            weekdays=tuple(WEEKDAYS.index(day) for day in parts.get("BYDAY", "").split(",") if day),
            month_days=_numbers(parts.get("BYMONTHDAY", "")),
            months=_numbers(parts.get("BYMONTH", "")),
            position=int(parts.get("BYSETPOS", 0)),
            lunar=parts.get("RSCALE") == "CHINESE",
            working=parts.get("X-WORKDAYS", ""),
            times=_times(parts.get("X-TIMES", "")),
            window=_times(parts.get("X-WINDOW", "")),
            count=int(parts.get("COUNT", 0)),
            until=_stamp(parts["UNTIL"]) if "UNTIL" in parts else None,
            zone=options.partition("TZID=")[2],
        )

    def _in_step(self, day: date) -> bool:
        first = self.start.date()
        months = (day.year - first.year) * 12 + day.month - first.month
        elapsed = {
            "DAILY": (day - first).days,
            "WEEKLY": (monday_of(day) - monday_of(first)).days // 7,
            "MONTHLY": months,
            "YEARLY": day.year - first.year,
        }
        return elapsed.get(self.frequency, 0) % self.interval == 0

    def _is_kind_of_day(self, day: date) -> bool:
        if self.weekdays and day.weekday() not in self.weekdays:
            return False
        return not self.working or works_on(day, self.working.strip("-"))

    def _falls_on(self, day: date) -> bool:
        if self.interval > 1 and not self._in_step(day):
            return False
        if self.lunar:
            month = lunar_month_of(day)
            if month is None or (self.months and (month.leap or month.number not in self.months)):
                return False
            return any(month.day(number) == day for number in self.month_days)
        if self.months and day.month not in self.months:
            return False
        if self.month_days:
            length = month_length(day.year, day.month)
            if all(day.day != (min(it, length) if it > 0 else length + 1 + it) for it in self.month_days):
                return False
        if not self._is_kind_of_day(day):
            return False
        if not self.position:
            return True
        alike = [each for each in days_of_month(day.year, day.month) if self._is_kind_of_day(each)]
        return self.position in (alike.index(day) + 1, alike.index(day) - len(alike))

    def _on(self, day: date) -> list[datetime]:
        if self.frequency not in STEPS:
            return [datetime.combine(day, clock) for clock in self.times or (self.start.time(),)]
        step, midnight = STEPS[self.frequency] * self.interval, datetime.combine(day, time())
        if self.window:
            first = midnight + since_midnight(self.window[0])
            length = (since_midnight(self.window[1]) - since_midnight(self.window[0])) % DAY
        else:
            first = midnight + (self.start - midnight) % step
            length = midnight + DAY - first - timedelta(seconds=1)
        return [first + step * index for index in range(length // step + 1)]

    def _walls(self, since: date) -> Iterator[datetime]:
        day = last = max(since, self.start.date() - DAY)
        patience = _SEARCH_DAYS.get(self.frequency, 400) * min(self.interval, 100)
        while (day - last).days < patience and day.year < 9999:
            if self.until and day > self.until.date():
                return
            if self._falls_on(day):
                last = day
                yield from (wall for wall in self._on(day) if wall >= self.start)
            day += DAY

    def walls(self, since: date) -> Iterator[datetime]:
        """Wall times in order, from this day or earlier. A rule with a count is walked from its start."""
        walls = islice(self._walls(date.min), self.count) if self.count else self._walls(since)
        return takewhile(lambda wall: self.until is None or wall <= self.until, walls)


def occurrences(rule: str, after: datetime, zone: tzinfo | str) -> Iterator[datetime]:
    """When a rule falls due, strictly after a moment, for a person in this zone."""
    parsed, home = Rule.parse(rule), as_zone(zone)
    clocks = as_zone(parsed.zone or home)
    local, latest = after.astimezone(clocks), after.timestamp()
    earliest = local.replace(tzinfo=None) - timedelta(hours=3)
    for wall in parsed.walls(local.date() - DAY):
        # In the hour that the clocks skip, two wall times can be one moment.
        if wall >= earliest and (moment := localise(wall, clocks)).timestamp() > latest:
            latest = moment.timestamp()
            yield moment.astimezone(home)


def at_time(rule: str, clock: time) -> str | None:
    """The same days at another time, or None for a rule that falls due several times a day."""
    parsed = Rule.parse(rule)
    if parsed.frequency in STEPS or len(parsed.times) > 1:
        return None
    return str(replace(parsed, start=datetime.combine(parsed.start.date(), clock), has_time=True, times=(), zone=""))


def follows_person(rule: str) -> bool:
    """False where the rule names a zone of its own."""
    return not Rule.parse(rule).zone


def weekdays_of(rule: str) -> tuple[int, ...]:
    """From Monday as 0, for a rule that falls on the same days of every week. Otherwise none."""
    parsed = Rule.parse(rule)
    if parsed.frequency not in ("DAILY", "WEEKLY") or parsed.interval > 1 or parsed.count or parsed.until:
        return ()
    daily = tuple(range(5 if parsed.working else 7))
    return tuple(sorted(parsed.weekdays)) or (daily if parsed.frequency == "DAILY" else (parsed.start.weekday(),))
