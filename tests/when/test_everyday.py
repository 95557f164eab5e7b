"""Phrases and sentences as people type them. The tables are model-labelled."""

from datetime import date, datetime, time, timedelta
from itertools import islice
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from core import locale, when


def frame(now="2027-03-10 10:18", zone="Asia/Shanghai", **settings):
    return when.Frame(datetime.fromisoformat(now).replace(tzinfo=ZoneInfo(zone)), **settings)


WEDNESDAY = frame()


def table(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line.split(" → ", 1) for line in lines]


def shown(reading):
    if reading.problem:
        return reading.problem
    start = reading.start.strftime("%y-%m-%d %H:%M" if reading.has_time else "%y-%m-%d")
    rule = f" {when.describe(reading.rule, 'en', True)}" if reading.rule else ""
    return start + " by" * reading.deadline + rule


def coming(text, at, count, after=None, zone=None):
    moments = when.occurrences(when.read(text, at).rule, (after or at).now, zone or at.zone)
    return [f"{moment:%y-%m-%d %H:%M}" for moment in islice(moments, count)]


@pytest.mark.parametrize(("text", "expected"), table("phrases.txt"))
def test_a_phrase(text, expected):
    assert shown(when.read(text, WEDNESDAY)) == expected


@pytest.mark.parametrize(("text", "expected"), table("sentences.txt"))
def test_a_sentence(text, expected):
    found = when.find(text, WEDNESDAY)
    assert (f"{shown(found.reading)} → {found.rest}" if found else "none") == expected


@pytest.mark.parametrize(
    ("text", "now", "expected"),
    [
        ("at 5", "2027-03-10 10:18", ["27-03-10 17:00", "27-03-11 05:00"]),
        ("at 5", "2027-03-10 18:00", ["27-03-11 17:00", "27-03-11 05:00"]),
        ("at 7", "2027-03-10 23:00", ["27-03-11 07:00", "27-03-11 19:00"]),
        ("next Friday", "2027-03-10 10:18", ["27-03-19", "27-03-12"]),
        ("Wednesday", "2027-03-10 10:18", ["27-03-17", "27-03-10"]),
        ("Wednesday 9am", "2027-03-10 10:18", ["27-03-17 09:00"]),
        ("Friday March 13", "2027-03-10 10:18", ["27-03-13", "27-03-12"]),
        ("明早", "2027-03-10 01:10", ["27-03-10 09:00", "27-03-11 09:00"]),
        ("tomorrow 3pm", "2027-03-10 01:10", ["27-03-11 15:00", "27-03-10 15:00"]),
        ("tonight at 2", "2027-03-10 01:10", ["27-03-10 02:00"]),
        ("tonight", "2027-03-10 21:10", ["27-03-10 22:00"]),
        ("end of the day", "2027-03-10 18:00", ["27-03-10 23:59", "27-03-11 17:00"]),
    ],
)
def test_the_likelier_reading_comes_first(text, now, expected):
    reading = when.read(text, frame(now))
    assert [shown(each) for each in (reading, *reading.alternatives)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4pm", "27-03-12 16:00"),
        ("tomorrow", "27-03-11 15:00"),
        ("改到明天", "27-03-11 15:00"),
        ("an hour later", "27-03-12 16:00"),
        ("提前半小时", "27-03-12 14:30"),
        ("in 10 min", "27-03-10 10:28"),
        ("a week earlier", "past"),
    ],
)
def test_moving_keeps_what_is_not_said(text, expected):
    assert shown(when.read(text, WEDNESDAY, base=frame("2027-03-12 15:00").now)) == expected


def test_settings_change_the_reading():
    assert shown(when.read("this evening", frame(day_parts={"evening": "19:30"}))) == "27-03-10 19:30"
    assert shown(when.read("4/5", frame(date_order="dmy"))) == "27-05-04"
    assert shown(when.read("Thanksgiving", frame(region="CA"))) == "27-10-11"


def test_hours_really_pass_when_the_clocks_change():
    spring = frame("2027-03-14 01:30", "America/New_York")
    assert shown(when.read("in an hour", spring)) == "27-03-14 03:30"
    skipped = when.read("today at 2:30am", spring)
    assert shown(skipped) == "27-03-14 03:30"
    assert "clocks go forward" in locale.say("en", skipped.notes[0])
    autumn = when.read("in an hour", frame("2027-11-07 01:30", "America/New_York"))
    assert when.Reading.from_json(autumn.to_json()).start.isoformat() == "2027-11-07T01:30:00-05:00"


def test_a_series_keeps_its_wall_time_unless_a_zone_was_named():
    berlin = ZoneInfo("Europe/Berlin")
    assert coming("every day at 9am", WEDNESDAY, 1, zone=berlin) == ["27-03-11 09:00"]
    later = frame("2027-03-13 12:00")
    assert coming("every day at 9am ET", WEDNESDAY, 2, later, berlin) == ["27-03-13 15:00", "27-03-14 14:00"]


def test_a_series_ends_and_can_be_asked_years_later():
    assert coming("every Monday at 9am, 2 times", WEDNESDAY, 9) == ["27-03-15 09:00", "27-03-22 09:00"]
    assert coming("每天七点到周五", WEDNESDAY, 9) == ["27-03-11 07:00", "27-03-12 07:00"]
    assert coming("every other Friday 4pm", WEDNESDAY, 1, frame("2037-03-01")) == ["37-03-13 16:00"]
    assert coming("每年农历八月十五", WEDNESDAY, 2) == ["27-09-15 00:00", "28-10-03 00:00"]


def test_working_days_follow_the_region_and_say_when_they_cannot():
    before = frame("2025-09-27 10:00")
    days = [moment[3:8] for moment in coming("每个工作日早上九点", before, 4)]
    assert days == ["09-28", "09-29", "09-30", "10-09"]
    assert when.previous_working_day(date(2025, 10, 9), before) == date(2025, 9, 30)
    assert not when.is_working_day(date(2027, 7, 5), frame(zone="America/New_York"))
    assert when.read("每个工作日早上九点", before).notes == ()
    assert when.read("每个工作日早上九点", frame("2060-03-01")).notes == ("when.working_days_unknown",)


@pytest.mark.parametrize(
    ("text", "language", "clock24", "expected"),
    [
        ("每周一三五晚上八点", "zh", True, "每周一、三、五 20:00"),
        ("每年农历八月十五", "zh", True, "每年农历八月十五"),
        ("每月最后一个工作日下午五点", "zh", False, "每月最后一个工作日 下午5:00"),
        ("every weekday at 9", "en", False, "every weekday at 9:00 am"),
    ],
)
def test_a_rule_in_words(text, language, clock24, expected):
    assert when.describe(when.read(text, WEDNESDAY).rule, language, clock24) == expected


@pytest.mark.parametrize(
    ("text", "start", "end", "rest"),
    [
        ("what did I say last week", "2027-03-01", "2027-03-08", "what did I say"),
        ("trips in March 2023", "2023-03-01", "2023-04-01", "trips"),
        ("yesterday's notes", "2027-03-09", "2027-03-10", "notes"),
        ("calls since Monday", "2027-03-08", "2027-03-11", "calls"),
        ("what is on next week", "2027-03-15", "2027-03-22", "what is"),
        ("上个月的账单", "2027-02-01", "2027-03-01", "账单"),
        ("去年夏天去哪了", "2026-06-01", "2026-09-01", "去哪了"),
    ],
)
def test_a_stretch_of_time_in_a_question(text, start, end, rest):
    found = when.period(text, WEDNESDAY)
    assert (found.start, found.end, found.rest) == (frame(start).now, frame(end).now, rest)


def test_values_for_settings():
    assert when.duration("90m") == when.duration("an hour and a half") == timedelta(minutes=90)
    assert when.duration("十分钟") == timedelta(minutes=10)
    for text in ("22:00-07:00", "10pm to 7am", "晚上十点到早上七点", "10-7"):
        assert when.clock_range(text) == (time(22), time(7))
    assert [when.clock_time(text) for text in ("7:30", "晚上八点", "25:00")] == [time(7, 30), time(20), None]
    zones = {"berlin": "Europe/Berlin", "UTC+8": "Etc/GMT-8", "纽约": "America/New_York", "Atlantis": None}
    assert {text: when.zone_named(text) for text in zones} == zones
    assert when.period("what did May say", WEDNESDAY) is None
