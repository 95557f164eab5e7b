"""Each folder here is the data of a released version, and must open whole."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from tests.world import World


def as_far_as(old, new):
    """`new` without the keys that later versions have added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


@pytest.mark.parametrize("kept", sorted(Path(__file__).parent.glob("[0-9]*[0-9]")), ids=lambda path: path.name)
async def test_a_released_versions_data_opens_whole_and_carries_on(kept, tmp_path):
    about = json.loads((kept / "about.json").read_text(encoding="utf-8"))
    with closing(sqlite3.connect(tmp_path / "cuecard.db")) as db:
        db.executescript((kept / "cuecard.sql").read_bytes().decode())
    world = World(tmp_path)
    world.clock.set(datetime.fromisoformat(about["now"]))
    await world.start()
    try:
        for name, then in about["exports"].items():
            assert as_far_as(then, json.loads(json.dumps(await world.person(name).export()))) == then
        assert "花生" in (await world.person("bob").says("/memories 花生")).text
        await world.platform.press("ann", about["waiting_button"])
        await world.news()
        assert "spare key" not in str((await world.person("ann").export())["memories"])
        later = "\n".join(message.text for message in await world.run_until("04-02 10:00"))
        assert "renew the passport" in later and "交周报" in later
    finally:
        await world.stop()
