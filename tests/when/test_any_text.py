"""Whatever people type, nothing raises, and what is read holds together."""

import random
import re
from datetime import datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import pytest

from core import locale, when

ZONES = ("Asia/Shanghai", "America/New_York", "Europe/London", "Australia/Lord_Howe", "UTC")
NOISE = [
    "0",
    "1",
    "3",
    "12",
    "31",
    "99",
    "2027",
    "999999",
    "9" * 5000,
    "1.5",
    "\0",
    "\ud800",
    "İ",
    "²",
    "٣",
    "🙂",
]


def phrase(chance, grammar, symbol, depth=0):
    """A random walk through the grammar, so that the text is nearly a time."""
    rules = [rule for rule in re.split(r"\n| ; ", grammar.get(symbol, "")) if rule.strip()]
    if not rules or depth > 8:
        return chance.choice(NOISE[:8] if chance.random() < 0.9 else NOISE)
    words = []
    for step in chance.choice(rules).partition("=>")[0].split():
        if step == "^" or (step[-1] in "?*" and chance.random() < 0.5):
            continue
        inner = re.match(r"<(\w+)", step)
        spelling = chance.choice(step.rstrip("?").split("|")).replace("_", " ")
        words.append(phrase(chance, grammar, inner[1], depth + 1) if inner else spelling)
    return " ".join(words)


def check(text, frame):
    for ask in (when.duration, when.clock_time, when.clock_range, when.zone_named):
        ask(text)
    if stretch := when.period(text, frame):
        assert stretch.start < stretch.end
    if found := when.find(text, frame):
        assert when.read(found.words, frame) == found.reading
    when.read(text, frame, base=frame.now + timedelta(days=2))
    reading = when.read(text, frame)
    assert (reading.start is None) == bool(reading.problem)
    assert len(reading.alternatives) <= 2
    assert when.Reading.from_json(reading.to_json()).to_json() == reading.to_json()
    if reading.start and reading.has_time:
        assert reading.start.timestamp() >= frame.now.timestamp()
    elif reading.start:
        assert reading.start.date() >= frame.now.date()
    if reading.rule:
        stamps = [at.timestamp() for at in islice(when.occurrences(reading.rule, frame.now, frame.zone), 3)]
        assert stamps == sorted(set(stamps))
        assert not reading.has_time or stamps[0] == reading.start.timestamp()
        assert when.describe(reading.rule, "en", False) and when.describe(reading.rule, "zh", True)


def near_times(seed, count):
    chance, grammar = random.Random(seed), {}
    for language in locale.LANGUAGES:
        for symbol, rules in locale.load(language, "when")["grammar"].items():
            grammar[symbol] = f"{grammar.get(symbol, '')}\n{rules}"
    for _ in range(count):
        symbols = chance.choices(["led_part", "repeat", "date", "moment", "period_part"], k=chance.randint(1, 3))
        now = datetime(2027, 1, 1) + timedelta(minutes=chance.randrange(600_000))
        frame = when.Frame(now.replace(tzinfo=ZoneInfo(chance.choice(ZONES))))
        yield " ".join(phrase(chance, grammar, symbol) for symbol in symbols), frame


def test_near_times_never_raise_or_lie_in_the_past():
    for text, frame in near_times(seed=1, count=600):
        check(text, frame)


@pytest.mark.parametrize("unit", ["", " ", "1 ", "1,", "一", "每周一", "at 5 ", "every ", *NOISE[10:]], ids=ascii)
def test_long_and_odd_text(unit):
    check(unit * 100, when.Frame(datetime(2027, 3, 10, 10, 18, tzinfo=ZoneInfo("Asia/Shanghai"))))
