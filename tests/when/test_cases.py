"""Every row of time-phrases.jsonl, whose values are model-labelled."""

import json
from datetime import datetime
from itertools import islice
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from core.when import Frame, Reading, occurrences, read

LINES = Path(__file__).with_name("time-phrases.jsonl").read_text(encoding="utf-8").splitlines()


def shown(reading):
    return reading.start and reading.start.strftime("%Y-%m-%dT%H:%M" if reading.has_time else "%Y-%m-%d")


@pytest.mark.parametrize("row", [json.loads(line) for line in LINES], ids=lambda row: row["text"])
def test_a_phrase_is_read_as_labelled(row):
    zone = ZoneInfo(row["tz"])
    now = datetime.fromisoformat(row["now"]).replace(tzinfo=zone)
    reading = read(row["text"], Frame(now))

    assert shown(reading) == row["start"]
    assert bool(reading.problem) == (row["start"] is None)
    assert Reading.from_json(reading.to_json()) == reading
    if "alternatives" in row:
        assert [shown(other) for other in reading.alternatives] == row["alternatives"]
    coming = islice(occurrences(reading.rule, now, zone), 3) if reading.rule else ()
    assert [f"{moment:%Y-%m-%dT%H:%M}" for moment in coming] == row.get("next", [])
