"""Buttons, approvals, routines and jobs that a released version stored name these, so none of them may change.

To rename a tool's function, keep its stored name with `feature.tool(..., name=)`.
"""

import json
from pathlib import Path

import pytest

from core.agent import FEATURES
from core.calls import TYPED
from core.runtime.registry import Registry
from core.tools import Call, Effect, Feature, Reply, Result
from core.tools.gate import DECIDE

RELEASES = sorted(Path(__file__).parent.glob("*/names.json"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.parent.name)
def released(request):
    return json.loads(request.param.read_text(encoding="utf-8"))


def test_every_stored_call_still_fits_its_tool(released):
    tools = Registry(FEATURES).tools
    assert released["tools"].keys() - tools.keys() == set()
    for name, stored in released["tools"].items():
        fields = tools[name].arguments.model_fields
        assert {each.rstrip("?") for each in stored.split()} <= fields.keys(), f"{name} lost an argument"
        required = {each for each, field in fields.items() if field.is_required()}
        assert required <= set(stored.split()), f"{name} needs an argument that a stored call may lack"


def test_every_stored_job_can_still_run(released):
    assert set(released["jobs"]) - Registry(FEATURES).jobs.keys() == set()


def test_the_buttons_that_name_no_tool_keep_their_names():
    assert (DECIDE, TYPED) == ("decide", "typed")


async def test_a_stored_name_outlives_a_rename(world, ann):
    feature = Feature()

    @feature.tool(Effect.READ, name="old_name")
    def new_name(tx):
        return Result(Reply("Still here."))

    feature.command("old", "account.export_help")(lambda tx, words: Call("old_name"))
    world.agent.runtime.registry = Registry([*FEATURES, feature])
    assert (await ann.says("/old")).text == "Still here."
    assert feature.tools["old_name"].schema["function"]["name"] == "old_name"
