"""Describes a recurrence rule in words."""

from collections.abc import Iterable
from datetime import time

from core import locale
from core.locale.dates import span
from core.when.rules import STEPS, Rule


class _Wording:
    def __init__(self, language: str, clock24: bool) -> None:
        self.language = language if locale.load(language, "when") else locale.DEFAULT
        self.clock24 = clock24

    def say(self, key: str, **values: object) -> str:
        return locale.say(self.language, f"when.{key}", **values)

    def name(self, names: str, index: int) -> str:
        return str(locale.load(self.language, "when")["names"][names].split()[index])

    def join(self, items: Iterable[str]) -> str:
        *others, last = items
        return self.say("list_end", others=self.say("list_comma").join(others), last=last) if others else last

    def clock(self, clock: time) -> str:
        if self.clock24:
            return f"{clock:%H:%M}"
        half = self.name("hours", clock.hour)
        return self.say("clock12", half=half, hour=clock.hour % 12 or 12, minute=f"{clock.minute:02}")

    def month_day(self, day: int, lunar: bool) -> str:
        if day < 0:
            return self.say("last_day" if day == -1 else "day_from_end", count=-day - 1, place=-day)
        return self.name("lunar_days" if lunar else "month_days", day - 1)

    def days(self, rule: Rule) -> str:
        every = self.say(rule.frequency.lower(), count=rule.interval)
        weekdays = self.join(self.name("weekdays", day) for day in rule.weekdays) if rule.weekdays else ""
        month = self.name("lunar_months" if rule.lunar else "months", rule.months[0] - 1) if rule.months else ""
        if rule.position:
            kind = self.say("weekday", days=weekdays) if weekdays else self.say("working_day")
            kind = self.say("any_weekday") if len(rule.weekdays) == 5 else kind
            place = self.name("places", rule.position - (rule.position > 0))
            return self.say("nth_of_year" if month else "nth", every=every, place=place, kind=kind, month=month)
        if len(rule.months) > 1:
            pairs = [divmod(day, 100) for day in rule.dates] or [(it, rule.month_days[0]) for it in rule.months]
            dates = (
                self.say("date", month=self.name("months", it - 1), day=self.month_day(day, False)) for it, day in pairs
            )
            return self.say("on_dates", every=every, dates=self.join(dates))
        if rule.month_days:
            days = self.join(self.month_day(day, rule.lunar) for day in rule.month_days)
            key = ("lunar_" if rule.lunar else "") + ("of_year" if month else "of_month")
            return self.say(key, every=every, days=days, month=month)
        plain = rule.interval == 1 and rule.frequency not in STEPS
        if rule.working:
            every = self.say("every_working_day") if plain else self.say("on_working_days", every=every)
        if rule.weekdays == (0, 1, 2, 3, 4) and not rule.working:
            every = self.say("every_weekday") if plain else self.say("on_weekdays", every=every)
        elif weekdays:
            key = "every_named_day" if plain and not rule.working else "on_days"
            every = self.say(key, every=every, days=weekdays)
        return self.say("in_month", every=every, month=month) if month else every

    def rule(self, rule: Rule) -> str:
        if rule.listed:
            return self.say("listed")
        text = self.days(rule)
        if rule.lead and not rule.lead.seconds:
            text = self.say("days_early", rule=text, count=rule.lead.days)
        if rule.window:
            text = self.say("between", rule=text, opens=self.clock(rule.window[0]), closes=self.clock(rule.window[1]))
        elif rule.has_time and rule.frequency not in STEPS:
            text = self.say("at", rule=text, times=self.join(map(self.clock, rule.times or (rule.start.time(),))))
        if rule.lead.seconds:
            text = self.say("early", rule=text, length=span(self.language, rule.lead))
        if rule.zone:
            text = self.say("in_zone", rule=text, zone=rule.zone)
        if rule.count:
            text = self.say("counted", rule=text, count=rule.count)
        if until := rule.until:
            month = self.name("months", until.month - 1)
            text = self.say("until", rule=text, year=until.year, month=month, day=until.day)
            if until.second != 59:
                text += f" {self.clock(until.time())}"
        return text


def describe(rule: str, language: str, clock24: bool) -> str:
    return _Wording(language, clock24).rule(Rule.parse(rule))
