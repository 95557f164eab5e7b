"""Lengths of time. Days and months move the calendar; hours and minutes are time that really passes."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from core.when.calendars import DAY, add_months, add_working_days
from core.when.grammar import Fields
from core.when.types import UnreadableTime
from core.when.zones import localise

SECONDS = {"second": 1, "minute": 60, "hour": 3600}
DAYS = {"day": 1, "week": 7, "fortnight": 14}
MONTHS = {"month": 1, "quarter": 3, "year": 12}


class Span(NamedTuple):
    months: int = 0
    days: int = 0
    seconds: int = 0
    working_days: int = 0

    @classmethod
    def of(cls, fields: Fields, sign: int = 1) -> "Span":
        months = days = seconds = working_days = 0.0
        for piece in fields["pieces"]:
            amount, unit = piece["amount"] + piece.get("extra", 0), piece["unit"]
            months += amount * MONTHS.get(unit, 0)
            days += amount * DAYS.get(unit, 0)
            seconds += amount * SECONDS.get(unit, 0)
            working_days += amount * (unit == "workday")
            if unit == "day":
                days, seconds = days // 1, seconds + amount % 1 * 86400
        if working_days > 1000:
            raise UnreadableTime("impossible")
        days += months % 1 * 30
        return cls(*(sign * int(amount) for amount in (months, days, round(seconds), working_days)))

    @property
    def whole_days(self) -> bool:
        return not self.seconds and any(self)

    @property
    def roughly(self) -> timedelta:
        return timedelta(days=self.months * 30 + self.days + self.working_days, seconds=self.seconds)

    def after(self, moment: datetime, region: str = "") -> datetime:
        zone = moment.tzinfo or UTC
        if self.months or self.days or self.working_days:
            wall = add_months(moment, self.months) + DAY * self.days
            day = add_working_days(wall.date(), self.working_days, region)
            moment = localise(datetime.combine(day, wall.time()), zone)
        return (moment.astimezone(UTC) + timedelta(seconds=self.seconds)).astimezone(zone)
