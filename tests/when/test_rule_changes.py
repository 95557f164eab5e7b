"""Repeats with a lead or with days left out, and stretches of days that begin today."""

from datetime import date, datetime, time, timedelta
from itertools import islice

import pytest

from core import when
from tests.when.test_everyday import WEDNESDAY


def rule(words):
    return when.read(words, WEDNESDAY).rule


def coming(rule, count=2):
    return [f"{each:%y-%m-%d %H:%M}" for each in islice(when.occurrences(rule, WEDNESDAY.now, WEDNESDAY.zone), count)]


@pytest.mark.parametrize(
    ("words", "hours", "times", "said"),
    [
        (
            "every month on the 1st at 9am",
            72,
            ["27-03-29 09:00", "27-04-28 09:00"],
            "every month on the 1st, 3 days before at 09:00",
        ),
        (
            "every month on the 1st at 1am",
            2,
            ["27-03-31 23:00", "27-04-30 23:00"],
            "every month on the 1st, the day before at 23:00",
        ),
        ("every monday at 9am", 25, ["27-03-14 08:00", "27-03-21 08:00"], "every Sunday at 08:00"),
        ("every other monday at 9am", 24, ["27-03-14 09:00", "27-03-28 09:00"], "every 2 weeks on Sunday at 09:00"),
        (
            "every day at 8am and 8pm",
            0.5,
            ["27-03-10 19:30", "27-03-11 07:30"],
            "every day at 08:00 and 20:00, 30 min before",
        ),
    ],
)
def test_a_repeat_comes_earlier(words, hours, times, said):
    early = when.earlier(rule(words), timedelta(hours=hours))
    assert coming(early) == times
    assert when.describe(early, "en", True) == said


def test_a_lunar_repeat_keeps_its_lead_at_another_time():
    early = when.at_time(when.earlier(rule("每年农历八月十五"), timedelta(days=3)), time(9))
    assert coming(early) == ["27-09-12 09:00", "28-09-30 09:00"]
    assert when.describe(early, "zh", True) == "每年农历八月十五，提前3天 09:00"


def test_days_are_left_out_and_past_stretches_dropped():
    gaps = when.skip(rule("every day at 8am"), date(2027, 3, 12), date(2027, 3, 13))
    gaps = when.skip(gaps, date(2027, 3, 14), date(2027, 3, 14))
    assert coming(gaps) == ["27-03-11 08:00", "27-03-15 08:00"]
    assert len(when.skipped(gaps)) == 1
    later = when.skip(gaps, date(2027, 6, 1), date(2027, 6, 1), today=date(2027, 5, 1))
    assert when.skipped(later) == ((datetime(2027, 6, 1), datetime(2027, 6, 1, 23, 59, 59)),)


def test_two_dates_a_year_are_not_crossed():
    assert coming(rule("every March 15 and September 30 at noon"), 3) == [
        "27-03-15 12:00",
        "27-09-30 12:00",
        "28-03-15 12:00",
    ]


def test_neighbouring_days_of_the_month_come_once():
    assert coming(rule("on the 18th and 19th at 9am"), 5) == ["27-03-18 09:00", "27-03-19 09:00"]


@pytest.mark.parametrize(
    ("words", "first", "last"),
    [
        ("the 18th", 18, 18),
        ("18号", 18, 18),
        ("this saturday", 13, 13),
        ("the rest of the week", 10, 14),
        ("the rest of the month", 10, 31),
        ("这周剩下的时间", 10, 14),
        ("这两天", 10, 11),
        ("明后天", 11, 12),
        ("from monday to wednesday", 15, 17),
    ],
)
def test_a_stretch_ahead(words, first, last):
    found = when.period(words, WEDNESDAY, ahead=True)
    assert (found.start.day, (found.end - timedelta(seconds=1)).day, found.rest) == (first, last, "")
