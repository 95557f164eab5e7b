"""Resolves the fields of a phrase that repeats."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import islice

from core import limits
from core.when.calendars import DAY, add_months, lunar_month_of, month_length, working_days_known
from core.when.clocks import CLOCK_FIELDS, as_time, clock_list, clock_offsets, clock_window
from core.when.days import DATE_FIELDS, spelled_out
from core.when.grammar import Fields
from core.when.moments import resolve_moment, zone_meant
from core.when.rules import STEPS, Rule, occurrences
from core.when.spans import Span
from core.when.types import Frame, Reading, UnreadableTime
from core.when.zones import region_of

_FREQUENCIES = {
    "minute": ("MINUTELY", 1),
    "hour": ("HOURLY", 1),
    "day": ("DAILY", 1),
    "workday": ("DAILY", 1),
    "week": ("WEEKLY", 1),
    "fortnight": ("WEEKLY", 2),
    "month": ("MONTHLY", 1),
    "quarter": ("MONTHLY", 3),
    "year": ("YEARLY", 1),
}
_MOST_TIMES = 1000
_LONGEST_INTERVAL = {"YEARLY": 20, "MONTHLY": 120, "MINUTELY": 10_000}
_CLOCK_DETAILS = CLOCK_FIELDS | {"minute", "second", "short", "half", "strict"}


def _pace(fields: Fields) -> tuple[str, int]:
    if "pace" in fields:
        span = Span.of(fields["pace"])
        if fields.get("every", "day") not in ("day", "workday"):
            raise UnreadableTime("unknown")
        if not span.whole_days:
            minutes, seconds = divmod(int(span.roughly.total_seconds()), 60)
            if seconds or span.roughly < limits.SHORTEST_REPEAT:
                raise UnreadableTime("too_often")
            return ("MINUTELY", minutes) if minutes % 60 else ("HOURLY", minutes // 60)
        if span.working_days or (span.months and span.days):
            raise UnreadableTime("unknown")
        if span.months:
            return ("MONTHLY", span.months) if span.months % 12 else ("YEARLY", span.months // 12)
        return ("DAILY", span.days) if span.days % 7 else ("WEEKLY", span.days // 7)
    unit = fields.get("every", "week")
    if unit not in _FREQUENCIES:
        raise UnreadableTime("impossible")
    frequency, interval = _FREQUENCIES[unit]
    return frequency, interval * fields.get("interval", 1)


def _weekdays(fields: Fields) -> tuple[int, ...]:
    def listed(items: tuple[int | Fields, ...]) -> set[int]:
        days = set()
        for item in items:
            first, last = (item, item) if isinstance(item, int) else (item["first"], item["last"])
            days |= {(first + step) % 7 for step in range((last - first) % 7 + 1)}
        return days

    days = listed(fields.get("weekdays", ())) | ({fields["weekday"]} if "weekday" in fields else set())
    if "except" in fields:
        days = (days or set(range(7))) - listed(fields["except"]["weekdays"])
        if not days:
            raise UnreadableTime("impossible")
    return tuple(sorted(days))


def _day_of(fields: Fields, frame: Frame) -> Reading:
    reading = resolve_moment(fields, frame)
    # An alternative that is today is the likelier start or end of a series: "from Friday", on a Friday.
    return min((reading, *reading.alternatives[:1]), key=lambda it: it.start != _midnight(frame.now))


def _midnight(moment: datetime) -> datetime:
    return moment.replace(hour=0, minute=0, second=0, microsecond=0)


def _pattern(fields: Fields, frame: Frame, first: datetime) -> Rule:
    """Which days the rule falls on. What the phrase leaves open is taken from the first day."""
    frequency, interval = _pace(fields)
    if interval > _LONGEST_INTERVAL.get(frequency, 1000):
        raise UnreadableTime("impossible")
    weekdays, position, lunar = _weekdays(fields), fields.get("nth", 0), "lunar" in fields
    month_days = fields.get("month_days", (fields["day"],) if "day" in fields else ())
    months = (fields["month"],) if "month" in fields else ()
    dates = sorted({(each["month"], each["day"]) for each in fields.get("dates", ())})
    if dates:
        if months or month_days:
            raise UnreadableTime("unknown")
        if any(not (0 < month < 13 and 0 < day <= month_length(2028, month)) for month, day in dates):
            raise UnreadableTime("impossible")
        months, month_days = tuple(sorted({it[0] for it in dates})), tuple(sorted({it[1] for it in dates}))
    working = fields.get("every") == "workday" or "working" in fields or (position and not weekdays)
    if "easter" in fields or fields.keys() & {"term", "leap", "days_on", "toward"} or (lunar and interval > 1):
        raise UnreadableTime("unknown")
    if frequency == "WEEKLY" and position and "pace" not in fields:
        frequency = "MONTHLY"
    if months and (month_days or position) and frequency != "YEARLY":
        raise UnreadableTime("unknown")
    if frequency == "WEEKLY":
        weekdays = weekdays or (first.weekday(),)
    if frequency in ("MONTHLY", "YEARLY") and not position:
        if weekdays:
            raise UnreadableTime("unknown")
        month = lunar_month_of(first.date()) if lunar else None
        month_days = month_days or ((first.date() - month.first).days + 1 if month else 1 if months else first.day,)
        if frequency == "YEARLY":
            months = months or (month.number if month else first.month,)
    elif month_days:
        raise UnreadableTime("unknown")
    longest = 30 if lunar else month_length(2028, months[0]) if len(months) == 1 and 0 < months[0] < 13 else 31
    if any(not 0 < abs(day) <= longest for day in month_days) or any(not 0 < it < 13 for it in months):
        raise UnreadableTime("impossible")
    return Rule(
        first,
        frequency,
        interval,
        weekdays=weekdays,
        month_days=tuple(dict.fromkeys(month_days)),
        months=months,
        position=position,
        lunar=lunar,
        working=(region_of(frame) or "-") if working else "",
        dates=tuple(month * 100 + day for month, day in dates) if months[1:] and month_days[1:] else (),
    )


def _with_times(rule: Rule, fields: Fields, frame: Frame, now: datetime) -> list[Rule]:
    """The rule once for each way to read its time of day."""
    midnight = _midnight(rule.start)
    offsets = clock_offsets(fields, frame.day_parts)
    if rule.frequency in STEPS:
        if "times" in fields:
            raise UnreadableTime("unknown")
        if "closes" in fields:
            return [replace(rule, start=midnight, window=tuple(map(as_time, clock_window(fields, frame.day_parts))))]
        if "past_hour" in fields:
            return [replace(rule, start=midnight + timedelta(minutes=fields["past_hour"]))]
        if offsets:
            return [replace(rule, start=midnight + offsets[0])]
        return [replace(rule, start=datetime.combine(midnight, now.time().replace(second=0, microsecond=0)))]
    if "spread" in fields and "times" not in fields:
        if offsets:
            raise UnreadableTime("unknown")
        # "Three times a day" is spread from morning to night.
        first, last = (clock_offsets({"part": part}, frame.day_parts)[0] for part in ("morning", "night"))
        hours = (first + (last - first) * index / (fields["spread"] - 1) for index in range(fields["spread"]))
        times = tuple(sorted({as_time(hour).replace(second=0) for hour in hours}))
        return [replace(rule, start=midnight, times=times)]
    if "times" in fields:
        times = tuple(sorted({as_time(offset) for offset in clock_list(fields, frame.day_parts)}))
        return [replace(rule, start=datetime.combine(midnight, times[0]), times=times if times[1:] else ())]
    if "same_time" in fields:
        offsets = [timedelta(hours=now.hour, minutes=now.minute)]
    rules = []
    for offset in offsets:
        # Friday night's 1 o'clock is on Saturday.
        weekdays = tuple(sorted((day + offset.days) % 7 for day in rule.weekdays))
        rules.append(replace(rule, start=midnight + offset % DAY, weekdays=weekdays))
    return rules or [replace(rule, start=midnight, has_time=False)]


def _begin(rule: Rule, fields: Fields, now: datetime) -> Rule:
    """The rule with its first real occurrence as its start, from which intervals are counted."""
    wall = now.replace(tzinfo=None)
    named = not fields.keys().isdisjoint({"weekday", "weekdays", "day", "month_days", "nth", "month", "dates"})
    probe = rule if rule.frequency in STEPS or not (named or rule.frequency == "DAILY") else replace(rule, interval=1)
    if fields.get("every") == "quarter" and named:
        month = add_months(rule.start.replace(day=1), -((rule.start.month - 1) % 3))
        probe = replace(rule, start=add_months(month, 2 if min(rule.month_days or (rule.position,)) < 0 else 0))
    for first in probe.walls(wall.date() - DAY):
        today_counts = not rule.has_time and first.date() == wall.date() and ("from" in fields or named)
        if first >= rule.start and (first > wall or today_counts):
            return replace(rule, start=first)
    raise UnreadableTime("impossible")


def _end(rule: Rule, fields: Fields, frame: Frame) -> Rule:
    if not 0 < fields.get("count", 1) <= _MOST_TIMES:
        raise UnreadableTime("impossible")
    until = None
    if "until" in fields:
        ending = fields["until"]
        # "From Monday until Friday" ends on the Friday after that Monday.
        loose = ending.keys().isdisjoint({"days", "weeks", "months", "years", "which", "after"})
        since = max(frame.now, _midnight(rule.start).replace(tzinfo=frame.zone)) if loose else frame.now
        last = _day_of(ending, replace(frame, now=since))
        until = (last.start or frame.now).replace(tzinfo=None)
        if not last.has_time:
            until = datetime.combine(until, time(23, 59, 59))
    elif "lasting" in fields:
        span = Span.of(fields["lasting"])
        if rule.frequency not in STEPS and not span.whole_days:
            raise UnreadableTime("unknown")
        first = rule.start.replace(tzinfo=frame.zone)
        if (
            "spread" in fields
            and rule.frequency == "DAILY"
            and not (rule.weekdays or rule.working or "count" in fields)
        ):
            # "Three times a day for five days" is fifteen doses, even where the first day's morning is over.
            doses = len(rule.times) * -(-(span.after(first).date() - first.date()).days // rule.interval)
            if doses <= _MOST_TIMES:
                return replace(rule, count=doses)
        first = _midnight(first) if span.whole_days and (rule.window or rule.frequency not in STEPS) else first
        until = span.after(first, region_of(frame)).replace(tzinfo=None) - timedelta(seconds=1)
    if until and until < rule.start:
        raise UnreadableTime("impossible")
    rule = replace(rule, count=fields.get("count", 0), until=until)
    if rule.count and until:
        # RRULE takes a count or an end, never both.
        rule = replace(rule, count=len(list(islice(rule.walls(date.min), rule.count))), until=None)
    return rule


def _bounded(fields: Fields) -> Fields:
    """Turns the days and times that are only the edges of a series into its `from` and `until`."""
    fields = dict(fields)
    if "after" in fields and "from" not in fields:
        fields["from"] = {"after": fields.pop("after")}
    if "weeks" in fields and fields.keys().isdisjoint({"from", "until"}):
        week = {"weeks": fields.pop("weeks"), "stretch": 1}
        fields |= {"from": week, "until": week | {"weekday": 6}}
    if "months" in fields and fields.keys().isdisjoint({"from", "until"}):
        month = {"months": fields.pop("months")}
        fields |= {"from": month if month["months"] else {"days": 0}, "until": month | {"day": -1}}
    if "days" in fields and "from" not in fields:
        fields["from"] = {"days": fields.pop("days")}
        if _pace(fields)[0] in STEPS:
            fields.setdefault("until", fields["from"])
    if fields.keys() & {"days", "weeks", "months", "year", "years", "after", "now", "workdays", "quarters"}:
        raise UnreadableTime("unknown")
    edge = fields.get("from", {})
    if fields.keys().isdisjoint(CLOCK_FIELDS):
        fields |= {name: edge[name] for name in edge.keys() & _CLOCK_DETAILS}
    elif not edge.keys().isdisjoint(CLOCK_FIELDS):
        raise UnreadableTime("unknown")
    return fields


def _lead(rule: Rule, fields: Fields) -> Rule:
    span = Span.of(fields["shift"], fields["sign"])
    start = rule.start + span.roughly
    days = (start.date() - rule.start.date()).days
    if span.months or span.working_days or rule.times or (not rule.has_time and span.seconds):
        raise UnreadableTime("unknown")
    month_days = tuple(day + days if day + days or day < 0 else -1 for day in rule.month_days)
    crosses = any(day > 0 >= day + days or day < 0 <= day + days for day in rule.month_days)
    if days and (rule.position or rule.working or (crosses and (rule.months or days < -1 or days > 0))):
        raise UnreadableTime("unknown")
    weekdays = tuple(sorted((day + days) % 7 for day in rule.weekdays))
    start = datetime.combine(rule.start, start.time())
    return replace(rule, start=start, weekdays=weekdays, month_days=month_days)


def resolve_repeat(fields: Fields, frame: Frame) -> Reading:
    fields = _bounded(fields)
    zone = zone_meant(fields, frame)
    now = first = frame.now.astimezone(zone)
    if not fields.get("from", {}).keys().isdisjoint(DATE_FIELDS | {"after"}):
        first = _day_of(fields["from"], replace(frame, now=now)).start or now
    readings = []
    for way in spelled_out(fields, frame):
        for rule in _with_times(_pattern(way, frame, first.replace(tzinfo=None)), way, frame, now):
            rule = _end(_begin(_lead(rule, way) if "shift" in way else rule, way, now), way, frame)
            if zone is not frame.zone and rule.has_time:
                rule = replace(rule, zone=str(zone))
            start = next(occurrences(str(rule), now - 2 * DAY, frame.zone))
            known = not rule.working or working_days_known(rule.working.strip("-"), start.year)
            notes = () if known else ("when.working_days_unknown",)
            readings.append(Reading(start, rule.has_time, rule=str(rule), has_date=True, notes=notes))
    return replace(readings[0], alternatives=tuple(readings[1:3]))
