"""A forecast as a few short lines."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from core import when
from core.locale import dates
from core.tools import BaseContext, Problem
from core.weather.ports import Conditions, Forecast, Place

_SKIES = {
    "clear": (0,),
    "mostly_clear": (1,),
    "partly_cloudy": (2,),
    "overcast": (3,),
    "fog": (45, 48),
    "drizzle": (51, 53, 55),
    "freezing_rain": (56, 57, 66, 67),
    "light_rain": (61,),
    "rain": (63,),
    "heavy_rain": (65, 82),
    "showers": (80, 81),
    "light_snow": (71, 77, 85),
    "snow": (73,),
    "heavy_snow": (75, 86),
    "thunder": (95,),
    "hail": (96, 99),
}
_HOUR, _DAY = timedelta(hours=1), timedelta(days=1)
_KM_A_MILE = 1.609


def label(ctx: BaseContext, place: Place) -> str:
    parts = dict.fromkeys(filter(None, (place.name, place.region or place.country)))
    return ctx.t("weather.comma").join(parts)


def describe(ctx: BaseContext, conditions: Conditions, unit: str, *, brief: bool = False) -> str:
    low, high = (round(each * 1.8 + 32 if unit == "F" else each) for each in (conditions.low, conditions.high))
    parts = [ctx.t(f"weather.{sky}") for sky, codes in _SKIES.items() if conditions.code in codes]
    parts.append(f"{low}°{unit}" if low == high else ctx.t("weather.range", low=low, high=high, unit=unit))
    if conditions.rain_chance is not None and (conditions.rain_chance >= 20 or not brief):
        key = "weather.chance" if conditions.low <= 2 else "weather.rain_chance"
        parts.append(ctx.t(key, percent=round(conditions.rain_chance)))
    if conditions.humidity is not None and not brief:
        parts.append(ctx.t("weather.humidity", percent=round(conditions.humidity)))
    if conditions.wind is not None and not brief:
        key, speed = ("mph", conditions.wind / _KM_A_MILE) if unit == "F" else ("kmh", conditions.wind)
        parts.append(ctx.t(f"weather.wind_{key}", speed=round(speed)))
    if conditions.uv is not None and not brief:
        parts.append(ctx.t("weather.uv", index=round(conditions.uv)))
    return ctx.t("weather.comma").join(parts)


def _over(hours: Sequence[Conditions]) -> Conditions:
    """Higher codes stand for worse weather."""
    return Conditions(
        max(each.code for each in hours),
        min(each.low for each in hours),
        max(each.high for each in hours),
        max((each.rain_chance for each in hours if each.rain_chance is not None), default=None),
        max((each.wind for each in hours if each.wind is not None), default=None),
    )


def _names_clock(words: str) -> bool:
    return any(each.isdigit() or each in "点點" for each in words)


def _span(ctx: BaseContext, words: str, frame: when.Frame) -> tuple[datetime, datetime]:
    """In the place's own time, without a zone."""
    moment, period = when.read(words, frame), when.period(words, frame, ahead=True)
    if moment.start and moment.has_time and (not period or period.end - period.start == _DAY or _names_clock(words)):
        start = moment.start.astimezone(frame.zone).replace(minute=0, second=0, microsecond=0, tzinfo=None)
        names_the_hour = moment.relative or _names_clock(words)
        return (start, start + _HOUR) if names_the_hour else (start - 3 * _HOUR, start + 3 * _HOUR)
    if period:
        return period.start.replace(tzinfo=None), period.end.replace(tzinfo=None)
    if moment.start:
        start = datetime.combine(moment.start.date(), datetime.min.time())
        return start, start + _DAY
    raise Problem(ctx.t("weather.bad_time", words=words), retryable=True)


def report(ctx: BaseContext, place: Place, forecast: Forecast, words: str, unit: str) -> str:
    """`words` name the time, and count from the place's own today. With none: now, today and tomorrow."""
    frame = replace(ctx.frame, now=ctx.frame.now.astimezone(ZoneInfo(forecast.zone)))
    today, now = frame.now.date(), frame.now.replace(tzinfo=None)

    def day_name(day: date) -> str:
        if day in (today, today + _DAY):
            return ctx.t("weather.today" if day == today else "weather.tomorrow")
        return dates.day(ctx.language, day, today=today, day_first=when.date_order_of(ctx.frame) == "dmy")

    def line(name: str, conditions: Conditions, *, brief: bool = False) -> str:
        return ctx.t(
            "weather.line", time=name[:1].upper() + name[1:], text=describe(ctx, conditions, unit, brief=brief)
        )

    midnight = datetime.combine(today, datetime.min.time())
    start, end = _span(ctx, words, frame) if words else (midnight, midnight + 2 * _DAY)
    if end <= now:
        raise Problem(ctx.t("weather.past"))
    if end - start < _DAY:
        hours = {at: each for at, each in forecast.hours.items() if max(start, now - _HOUR) <= at < end}
        clocks = [
            ctx.clock(each.time()) for each in ([start] if end - start == _HOUR else [min(hours, default=start), end])
        ]
        name = ctx.t("weather.moment", day=day_name(start.date()), time="–".join(clocks))
        lines = [line(name, _over(list(hours.values())))] if hours else []
    else:
        days = {day: each for day, each in forecast.days.items() if max(start.date(), today) <= day < end.date()}
        in_full = min(days, default=None) if len(days) <= 2 else None
        lines = [line(day_name(day), each, brief=day != in_full) for day, each in days.items()]
        if forecast.now and in_full == today:
            lines.insert(0, line(ctx.t("weather.now"), forecast.now))
    if not lines:
        raise Problem(ctx.t("weather.too_far", day=day_name(max(forecast.days))))
    return "\n".join([ctx.t("weather.heading", place=label(ctx, place)), *lines])
