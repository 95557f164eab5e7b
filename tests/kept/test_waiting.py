"""Buttons, questions, approvals and routines that a released version left waiting still do their jobs."""

import json
from pathlib import Path

import pytest

from tests.kept.waiting_world import opened

KEPT = sorted(Path(__file__).parent.glob("*-waiting"))
ROUNDS = [
    pytest.param(kept, answers, id=f"{kept.name}-{number}")
    for kept in KEPT
    for number, answers in enumerate(json.loads((kept / "about.json").read_text(encoding="utf-8"))["rounds"])
]


@pytest.mark.parametrize(("kept", "answers"), ROUNDS)
async def test_each_answer_does_all_that_it_did_in_its_release(kept, answers, tmp_path):
    faults = []
    async with opened(kept, tmp_path / "data") as data:
        for answer in answers:
            if lacking := set(answer["effect"]) - set(await data.effect_of(answer)):
                what = answer.get("label") or answer["typed"]
                faults.append(f"{answer['person']}, {what}: lacks {sorted(lacking)}, and replied {data.text!r}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.name)
async def test_routines_run_at_their_time(kept, tmp_path):
    async with opened(kept, tmp_path / "data") as data:
        shown = await data.world.run_until("09:00")
    said = {name: "\n".join(each.text for each in shown if each.user == name) for name in {m.user for m in shown}}
    assert "lunch with Sam" in said["routine-saved"]
    assert "north bed" in said["routine-find"]
    assert "eggs" in said["routine-list-shown"]
    assert "routine-deleted" not in said
