"""`Message.extra` is typed, and is stored as release 0.1.0 stored it."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from core.store.extra import Extra


def test_the_released_versions_messages_are_stored_again_as_they_were():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript((Path(__file__).parents[1] / "kept/0.1.0/cuecard.sql").read_bytes().decode())
        stored = [json.loads(extra) for (extra,) in db.execute("SELECT extra FROM message")]
    assert any("choices" in each for each in stored)
    for each in stored:
        extra = Extra.from_json(each)
        assert extra.unknown == {}
        assert extra.to_json() == {key: value for key, value in each.items() if value or key == "recalled"}


def test_an_unknown_key_survives_a_change_but_not_erasure():
    extra = replace(Extra.from_json({"language": "zh", "mood": "secret", "unknown": 0}), kept=True)
    assert extra.to_json() == {"language": "zh", "mood": "secret", "unknown": 0, "kept": True}
    assert extra.words()["mood"] == "secret"
    assert extra.without_words().to_json() == {"language": "zh"}


def test_a_search_that_found_nothing_differs_from_no_search():
    assert Extra.from_json(Extra(recalled=[]).to_json()).recalled == []
    assert Extra.from_json(Extra().to_json()).recalled is None
