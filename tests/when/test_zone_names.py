from datetime import datetime
from zoneinfo import ZoneInfo, available_timezones

from core import when


def test_every_zone_is_known_by_its_own_name():
    regions = ("Africa/", "America/", "Asia/", "Australia/", "Europe/", "Indian/", "Pacific/", "US/")
    names = sorted(name for name in available_timezones() if name.startswith(regions))
    assert [name for name in names if when.zone_named(name) is None] == []


def test_a_city_that_begins_like_another_word_is_still_a_zone():
    frame = when.Frame(datetime(2027, 3, 10, 10, 18, tzinfo=ZoneInfo("Asia/Shanghai")))
    assert when.zone_named("New York") == "America/New_York"
    assert when.read("9am New York time", frame).start.hour == 22
