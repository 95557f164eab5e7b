import importlib
import pkgutil
from datetime import date

import pytest

import core
from core.agent import FEATURES
from core.runtime.registry import Registry
from core.tools import Call, Effect, Feature, Result, Tx

plants = Feature()


@plants.tool(Effect.REVERSIBLE, name="water_plant")
def water(tx: Tx, id: str, on: date | None = None) -> Result:
    return Result()


def test_a_call_by_reference_stores_the_tools_name_and_json():
    stored = Call("water_plant", {"id": "fern", "on": "2026-03-01"})
    assert Call.of(water, id="fern", on=date(2026, 3, 1)) == stored
    assert Call.of(water, "fern", date(2026, 3, 1)) == stored
    assert Call.unchecked(water).with_intent("plant.water") == Call("water_plant", {}, "plant.water")


def test_a_function_that_is_no_tool_is_refused():
    with pytest.raises(TypeError, match="not a tool"):
        Call.of(lambda tx: Result())


def test_every_module_that_registers_something_is_listed_by_its_feature():
    everything = Registry(FEATURES)
    for found in pkgutil.walk_packages(core.__path__, "core."):
        feature = getattr(importlib.import_module(found.name), "feature", Feature())
        for part in ("tools", "commands", "jobs", "routes"):
            assert getattr(feature, part).keys() <= getattr(everything, part).keys(), found.name
        for event, listeners in feature.listeners.items():
            assert set(listeners) <= set(everything.listeners[event]), found.name
