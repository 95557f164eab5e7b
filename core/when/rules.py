"""Recurrence rules: their stored form, and when they fall due. docs/time.md lists the extensions."""

import re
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
_END_OF_DAY = time(23, 59, 59)
_STAMP = "%Y%m%dT%H%M%S"
# If a rule has no occurrence in this many days for each of its intervals, it is taken to have none.
_SEARCH_DAYS = {"YEARLY": 3000, "MONTHLY": 800}


def _stamp(text: str) -> datetime:
    return datetime.fromisoformat(text)


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(int(number) for number in text.split(",") if number)


def _times(text: str) -> tuple[time, ...]:
    return tuple(time.fromisoformat(clock) for clock in text.split(",") if clock)


def _length(text: str) -> timedelta:
    parts = re.fullmatch(r"P(\d{1,4})DT(\d{1,5})S", text)
    if parts is None:
        raise ValueError(f"not a length of time: {text}")
    return timedelta(int(parts[1]), int(parts[2]))


def _stretches(text: str) -> tuple[tuple[datetime, datetime], ...]:
    pairs = (each.split("/") for each in text.split(",") if each)
    return tuple((_stamp(first), _stamp(last)) for first, last in pairs)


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
    # Days of the year, as 100 * month + day, where not every one of `month_days` goes with every month.
    dates: tuple[int, ...] = ()
    # `occurrences` applies these two: the rule falls due `lead` before its wall times, and never within `skips`.
    lead: timedelta = timedelta()
    skips: tuple[tuple[datetime, datetime], ...] = ()
    # Wall times that stand in for the pattern, where the dates come from elsewhere, such as a calendar.
    listed: tuple[datetime, ...] = ()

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
            "X-DATES": ",".join(f"{day:04}" for day in self.dates),
            "X-LEAD": self.lead and f"P{self.lead.days}DT{self.lead.seconds}S",
            "X-SKIP": ",".join(f"{first:{_STAMP}}/{last:{_STAMP}}" for first, last in self.skips),
            "X-AT": ",".join(f"{wall:{_STAMP}}" for wall in self.listed),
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
            dates=_numbers(parts.get("X-DATES", "")),
            lead=_length(parts.get("X-LEAD", "P0DT0S")),
            skips=_stretches(parts.get("X-SKIP", "")),
            listed=tuple(_stamp(each) for each in parts.get("X-AT", "").split(",") if each),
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
        if self.dates and day.month * 100 + day.day not in self.dates:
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
        if self.listed:
            return iter(self.listed)
        walls = islice(self._walls(date.min), self.count) if self.count else self._walls(since)
        return takewhile(lambda wall: self.until is None or wall <= self.until, walls)


def occurrences(rule: str, after: datetime, zone: tzinfo | str) -> Iterator[datetime]:
    """When a rule falls due, strictly after a moment, for a person in this zone."""
    parsed, home = Rule.parse(rule), as_zone(zone)
    clocks = as_zone(parsed.zone or home)
    local, latest = after.astimezone(clocks), after.timestamp()
    earliest = local.replace(tzinfo=None) - timedelta(hours=3)
    for wall in (each - parsed.lead for each in parsed.walls((local + parsed.lead).date() - DAY)):
        # In the hour that the clocks skip, two wall times can be one moment.
        if wall >= earliest and (moment := localise(wall, clocks)).timestamp() > latest:
            latest = moment.timestamp()
            due = moment.astimezone(home)
            if not any(first <= due.replace(tzinfo=None) <= last for first, last in parsed.skips):
                yield due


def at_time(rule: str, clock: time) -> str | None:
    """The same days at another time, or None for a rule that falls due several times a day."""
    parsed = Rule.parse(rule)
    if parsed.frequency in STEPS or len(parsed.times) > 1:
        return None
    parsed = replace(parsed, listed=tuple(dict.fromkeys(datetime.combine(it.date(), clock) for it in parsed.listed)))
    return str(replace(parsed, start=datetime.combine(parsed.start.date(), clock), has_time=True, times=(), zone=""))


def earlier(rule: str, length: timedelta) -> str:
    """The same repeat, that much earlier. One of whole days moves by whole days only."""
    parsed = Rule.parse(rule)
    if length < timedelta():
        raise ValueError("a lead cannot be negative")
    if parsed.frequency in STEPS or len(parsed.times) > 1:
        return str(replace(parsed, lead=parsed.lead + length))
    # The hours go into its time of day, so that the rule still says when it rings.
    start = parsed.start - (length if parsed.has_time else DAY * length.days)
    days, until = parsed.start.date() - start.date(), parsed.until
    if until:
        until = datetime.combine(until.date() - DAY * (until.time() < parsed.start.time()), _END_OF_DAY)
    moved = replace(parsed, times=(), skips=tuple((first - days, last - days) for first, last in parsed.skips))
    by_week = parsed.frequency in ("DAILY", "WEEKLY") and not (parsed.working or parsed.months)
    if by_week and (parsed.interval == 1 or len(parsed.weekdays) < 2):
        weekdays = tuple(sorted((day - days.days) % 7 for day in parsed.weekdays))
        return str(replace(moved, start=start, weekdays=weekdays, until=until and until - days))
    return str(replace(moved, start=start + days, until=until, lead=parsed.lead + days))


def _wall(edge: date, clock: time) -> datetime:
    return edge.replace(tzinfo=None, microsecond=0) if isinstance(edge, datetime) else datetime.combine(edge, clock)


def skip(rule: str, first: date, last: date, *, today: date = date.min) -> str:
    """Without these days, or these wall times, both included. Stretches that ended before `today` are dropped."""
    parsed = Rule.parse(rule)
    kept: list[tuple[datetime, datetime]] = []
    for opens, closes in sorted((*parsed.skips, (_wall(first, time()), _wall(last, _END_OF_DAY)))):
        if kept and opens - kept[-1][1] <= timedelta(minutes=1):
            kept[-1] = kept[-1][0], max(closes, kept[-1][1])
        elif closes.date() >= today:
            kept.append((opens, closes))
    return str(replace(parsed, skips=tuple(kept)))


def skipped(rule: str) -> tuple[tuple[datetime, datetime], ...]:
    """The stretches that a rule leaves out, in order, as wall times."""
    return Rule.parse(rule).skips


def without_skips(rule: str) -> str:
    return str(replace(Rule.parse(rule), skips=()))


def on_day(rule: str, day: date) -> str | None:
    """A rule of one day a week, month or year, moved to this day and starting on it. None for any other rule."""
    parsed = Rule.parse(rule)
    plain = not (parsed.position or parsed.lunar or parsed.working or parsed.lead or parsed.months[1:])
    if not plain or parsed.frequency == "DAILY" or len(parsed.weekdays + parsed.month_days) != 1:
        return None
    start = datetime.combine(day, parsed.start.time())
    if parsed.frequency == "WEEKLY":
        return str(replace(parsed, start=start, weekdays=(day.weekday(),)))
    months = (day.month,) if parsed.frequency == "YEARLY" else parsed.months
    return str(replace(parsed, start=start, month_days=(day.day,), months=months)) if parsed.month_days else None


def follows_person(rule: str) -> bool:
    """False where the rule names a zone of its own."""
    return not Rule.parse(rule).zone


def weekdays_of(rule: str) -> tuple[int, ...]:
    """From Monday as 0, for a rule that falls on the same days of every week. Otherwise none."""
    parsed = Rule.parse(rule)
    if (
        parsed.frequency not in ("DAILY", "WEEKLY")
        or parsed.interval > 1
        or parsed.count
        or parsed.until
        or parsed.lead
    ):
        return ()
    daily = tuple(range(5 if parsed.working else 7))
    return tuple(sorted(parsed.weekdays)) or (daily if parsed.frequency == "DAILY" else (parsed.start.weekday(),))
