"""Resolves the fields of a phrase that names one moment or one day."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from core.when.calendars import DAY, add_months, monday_of, month_length, working_days_known
from core.when.clocks import CLOCK_FIELDS, HOUR, clock_offsets, since_midnight
from core.when.days import DATE_FIELDS, days_meant, moved_on
from core.when.grammar import Fields
from core.when.spans import Span
from core.when.types import Frame, Reading, UnreadableTime
from core.when.zones import localise, offset_zone, region_of

# Until this hour, someone who is still up speaks as if it were the evening before.
_NIGHT_ENDS = 4
_PART_ENDS = {"dawn": 8, "morning": 12, "noon": 13, "afternoon": 18, "evening": 24, "night": 24, "bedtime": 24}


def zone_name(fields: Fields) -> str | None:
    if "utc_sign" not in fields:
        return fields.get("zone")
    return offset_zone(fields["utc_sign"] * (fields["utc_hours"] * 60 + fields.get("utc_minutes", 0)))


def zone_meant(fields: Fields, frame: Frame) -> tzinfo:
    name = zone_name(fields)
    if name is None and "utc_sign" in fields:
        raise UnreadableTime("impossible")
    if fields.get("home") and fields["home"] == region_of(frame):
        # CST in China and IST in Ireland are the person's own time.
        return frame.zone
    return ZoneInfo(name) if name else frame.zone


def _at(day: date, offset: timedelta, zone: tzinfo) -> datetime:
    return localise(datetime.combine(day, time()) + offset, zone)


def _is_later(moment: datetime, now: datetime) -> bool:
    # Within one zone Python compares wall times, which is wrong in the hour that the clocks repeat.
    return moment.timestamp() > now.timestamp()


def _next_times(offsets: list[timedelta], now: datetime, zone: tzinfo) -> list[datetime]:
    """A clock time with no day is its next coming, though nobody means 3 in the night by "at 3"."""
    days = [now.date() + DAY * step for step in (-1, 0, 1, 2)]
    moments = [next(at for day in days if _is_later(at := _at(day, offset, zone), now)) for offset in offsets]
    return sorted(moments, key=lambda at: (at.hour < 6 and at - now > 3 * HOUR, at))


def _still_in_part(fields: Fields, now: datetime) -> datetime | None:
    """Resolve a part of the day whose default hour has passed: "tonight", said at 22:00, is a little later."""
    if "hour" in fields or "compact" in fields or now.hour >= _PART_ENDS.get(fields.get("part", ""), 0):
        return None
    soon = now.replace(minute=now.minute // 30 * 30, second=0, microsecond=0) + HOUR
    return localise(soon, now.tzinfo) if now.tzinfo else soon


def _on_days(
    fields: Fields, ways: list[list[date]], offsets: list[timedelta], now: datetime, zone: tzinfo
) -> list[datetime]:
    today = now.date()
    weekly = "weekday" in fields and fields.keys().isdisjoint({"day", "numbers", "nth"})
    moments = []
    for index, days in enumerate(ways):
        days = [day for day in days if day >= today]
        if not offsets:
            if weekly and len(days) > 1 and "stretch" not in fields and "which" not in fields:
                # "On Friday", said on a Friday, is more likely a week away; a deadline is not.
                return [_at(day, timedelta(), zone) for day in days[:: 1 if "deadline" in fields else -1]]
            found = [_at(day, timedelta(), zone) for day in days[:1]]
        else:
            found = []
            for day in days[: 2 if weekly else 1]:
                found = [at for offset in offsets if _is_later(at := _at(day, offset, zone), now)]
                if not found and day == today and not weekly and (soon := _still_in_part(fields, now)):
                    found = [soon]
                if found:
                    break
        if not found and not index:
            raise UnreadableTime("past")
        moments.append(found)
    # Doubt about the day comes before doubt about the hour.
    return [found[0] for found in moments if found] + moments[0][1:]


def _in_the_night(fields: Fields, offsets: list[timedelta], now: datetime, zone: tzinfo) -> list[datetime]:
    """What "tomorrow" and "tonight" mean just after midnight; nothing where they mean the usual."""
    today = now.date()
    if fields["days"] == 0:
        tonight = [_at(today - DAY, offset, zone) for offset in offsets if offset >= DAY]
        return [at for at in tonight[:1] if _is_later(at, now)]
    offset = offsets[0] if offsets else timedelta()
    coming, next_day = _at(today, offset, zone), _at(today + DAY, offset, zone)
    if offsets and not _is_later(coming, now):
        return []
    others = [_at(today + DAY, other, zone) for other in offsets[1:]]
    return [coming, next_day] if offsets and offset < 12 * HOUR else [next_day, coming, *others]


def _from_now(fields: Fields, span: Span, frame: Frame) -> Reading | Fields:
    """A length of time from now: a moment already, or the day on which the rest of the phrase falls."""
    moment = span.after(frame.now, region_of(frame))
    if not span.whole_days:
        if not fields.keys().isdisjoint(CLOCK_FIELDS | DATE_FIELDS - {"days"}) or fields.get("days"):
            raise UnreadableTime("unknown")
        if not _is_later(moment, frame.now):
            raise UnreadableTime("past")
        return Reading(moment, has_time=True, relative=True)
    day = moment.date()
    if "weekday" in fields and "weeks" not in fields:
        day = monday_of(day) + DAY * fields["weekday"]
    elif "day" in fields and span.months and "month" not in fields:
        return fields | {"months": span.months}
    elif not fields.keys().isdisjoint(DATE_FIELDS):
        raise UnreadableTime("unknown")
    return fields | {"days": (day - frame.now.date()).days, "counted": 1}


def _shifted(fields: Fields, frame: Frame, base: Reading | None) -> Reading:
    """A lead time or a delay, counted from the rest of the phrase, the reminder being moved, or now."""
    span = Span.of(fields["shift"], fields["sign"])
    rest = {name: value for name, value in fields.items() if name != "shift"}
    has_date, has_clock = (not rest.keys().isdisjoint(names) for names in (DATE_FIELDS, CLOCK_FIELDS))
    if has_date or "now" in rest or "after" in rest or (has_clock and not span.whole_days):
        anchor = resolve_moment(rest, frame, base)
    elif base and base.start:
        anchor = resolve_moment(rest, frame, base) if has_clock else base
    elif fields["sign"] > 0:
        return resolve_moment(rest | {"after": fields["shift"]}, frame)
    else:
        raise UnreadableTime("vague")
    if not anchor.has_time and not span.whole_days:
        raise UnreadableTime("vague")
    readings = []
    for each in (anchor, *anchor.alternatives):
        start = span.after(each.start or frame.now, region_of(frame))
        if _is_later(start, frame.now) if each.has_time else start.date() >= frame.now.date():
            readings.append(replace(each, start=start, alternatives=()))
        elif each is anchor:
            raise UnreadableTime("past")
    return replace(readings[0], alternatives=tuple(readings[1:]))


def _notes(fields: Fields, frame: Frame, start: datetime, offsets: list[timedelta]) -> tuple[str, ...]:
    notes = []
    pieces = fields.get("after", {}).get("pieces", ())
    working = "workdays" in fields or ("nth" in fields and "weekday" not in fields)
    if (working or any(piece["unit"] == "workday" for piece in pieces)) and not working_days_known(
        region_of(frame), start.year
    ):
        notes.append("when.working_days_unknown")
    if "hour" in fields and all(since_midnight(start.time()).seconds != each.seconds for each in offsets):
        notes.append("when.clocks_skip")
    day = (start - offsets[0] // DAY * DAY if offsets else start).date()
    if "weekday" in fields and day.weekday() != fields["weekday"] and fields.keys() & {"day", "numbers"}:
        notes.append("when.weekday_differs")
    if "closes" in fields:
        notes.append("when.start_of_range")
    return tuple(notes)


def _on_the_same_day(fields: Fields, like: date, today: date) -> Fields:
    """Next week starts on its Monday, but "this time next week" is on today's weekday."""
    named = fields.keys() & DATE_FIELDS
    if named == {"weeks"}:
        return fields | {"weekday": like.weekday()}
    if named == {"months"}:
        month = add_months(today, fields["months"])
        return fields | {"day": min(like.day, month_length(month.year, month.month))}
    if named == {"years"}:
        return fields | {
            "month": like.month,
            "day": min(like.day, month_length(today.year + fields["years"], like.month)),
        }
    return fields


def _past_the_hour(minute: int, now: datetime) -> Reading:
    # Counted in UTC, where no hour comes twice.
    wait = timedelta(minutes=(minute - now.minute - 1) % 60 + 1)
    return Reading((now.replace(second=0, microsecond=0).astimezone(UTC) + wait).astimezone(now.tzinfo), has_time=True)


def resolve_moment(fields: Fields, frame: Frame, base: Reading | None = None) -> Reading:
    if "shift" in fields:
        return _shifted(fields, frame, base)
    if "past_hour" in fields:
        return _past_the_hour(fields["past_hour"], frame.now)
    if "after" in fields:
        counted = _from_now(fields, Span.of(fields["after"], fields.get("direction", 1)), frame)
        if isinstance(counted, Reading):
            return counted
        fields = {name: value for name, value in counted.items() if name != "weekday"}
    zone = zone_meant(fields, frame)
    now = frame.now.astimezone(zone)
    today, has_date = now.date(), not fields.keys().isdisjoint(DATE_FIELDS)
    offsets = clock_offsets(fields, frame.day_parts)
    kept = base.start.astimezone(zone) if base and base.start else None
    if kept and kept.hour >= 12 and len(offsets) == 2 and "hour" in fields:
        # What is at 7 in the evening and moves "to 8" stays in the evening.
        offsets.sort(key=lambda each: (each < 6 * HOUR, abs(each - since_midnight(kept.time()))))
    if "same_time" in fields or "same_day" in fields:
        fields = _on_the_same_day(fields, kept.date() if kept and fields.get("same_time") == "same" else today, today)
    if "now" in fields or "same_time" in fields:
        if offsets:
            raise UnreadableTime("unknown")
        if not has_date:
            return Reading(frame.now, has_time=True, relative=True)
        like = kept if kept and base and base.has_time and fields.get("same_time") == "same" else now
        offsets = [since_midnight(like.time().replace(second=0))]
    elif kept and base and base.has_time and has_date and not offsets:
        offsets = [since_midnight(kept.time())]
        if fields.get("days") == 0 and kept.time() <= now.time():
            offsets = []

    if has_date:
        if "hour" in fields and fields.keys() & DATE_FIELDS == {"month"}:
            raise UnreadableTime("unknown")
        ways = [[moved_on(day, fields) for day in days] for days in days_meant(fields, frame, today)]
        if kept and "weekday" in fields and fields.keys().isdisjoint({"which", "weeks", "stretch", "deadline"}):
            # What is "moved to Wednesday" on a Wednesday is moved to the next one.
            ways = [[day for day in days if day != today] or days for days in ways]
        night = now.hour < _NIGHT_ENDS and fields.get("days") in (0, 1) and "counted" not in fields
        night = night and fields.keys().isdisjoint(DATE_FIELDS - {"days"} | {"days_on", "toward"})
        moments = _in_the_night(fields, offsets, now, zone) if night else []
        moments = moments or _on_days(fields, ways, offsets, now, zone)
    elif not offsets or "days_on" in fields:
        raise UnreadableTime("unknown")
    elif kept and kept.date() > today:
        moments = _on_days(fields, [[kept.date()]], offsets, now, zone)
    else:
        moments = _next_times(offsets, now, zone)
        if moments[0].date() > today and fields.get("part") != "morning" and (soon := _still_in_part(fields, now)):
            moments = [soon, *moments]

    notes = _notes(fields, frame, moments[0], offsets)
    if "when.weekday_differs" in notes:
        moments.insert(1, moments[0] + DAY * ((fields["weekday"] - moments[0].weekday() + 3) % 7 - 3))
        moments = [at for at in moments if at is moments[0] or _is_later(at, now)]
    first, *others = (
        Reading(
            at.astimezone(frame.zone) if offsets else _at(at.date(), timedelta(), frame.zone),
            has_time=bool(offsets),
            has_date=has_date,
            relative="counted" in fields and not offsets,
        )
        for at in dict.fromkeys(moments)
    )
    return replace(first, alternatives=tuple(others[:2]), notes=notes)
