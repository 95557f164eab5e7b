"""A feature written against release 0.1.0 still works. The names here are that release's: never update them."""

import importlib
import json
import pkgutil
import sys
import tomllib
from pathlib import Path

import pytest
from sqlmodel import SQLModel

from core import agent, locale
from core.attention import Busy
from core.llm.tool_choice import relevant
from core.people.identity import find_person
from core.tools import Context, Effect, Feature
from core.tools.events import Restoring
from tests.fakes.model import calls

PLANTS = Path(__file__).parent / "plants"
NAMES = {
    "core.agent": "FEATURES",
    "core.attention": "Busy Digesting Item notify nudge replan want_digest",
    "core.conversation.history": "ASIDE",
    "core.library.folders": "resolve",
    "core.locale": "hear say",
    "core.material": "SUFFIXES",
    "core.ports": "Channel",
    "core.projects": "Moving with_project",
    "core.search.entries": "add",
    "core.store.columns": "origin_key person_key",
    "core.tools": "Call Choice Context Effect Feature Note Outcome Problem Reply Result Runtime Tx",
    "core.tools.events": "Answered Decided Erasing Exporting Holding Joined Leaving Naming Reporting Restoring Seeking "
    "Spent Stopping ZoneChanged",
    "core.tools.registry": "Feature",
    "core.tools.typed": "ask_typed",
    "core.when": "Frame read",
}


@pytest.mark.parametrize("name", [f"{module}:{name}" for module, names in NAMES.items() for name in names.split()])
def test_a_name_that_the_manual_showed_imports_from_where_it_was(name):
    assert pkgutil.resolve_name(name) is not None


@pytest.fixture(scope="module")
def plants_module():
    """Its table is known only while these tests run, since others compare the tables with the migrations."""
    module = importlib.import_module("tests.kept.plants.feature")
    yield module
    SQLModel.metadata.remove(module.Plant.__table__)
    del sys.modules[module.__name__]


@pytest.fixture
async def plants(plants_module, world, monkeypatch):
    """The feature with its locale files, its table, its line in `FEATURES` and its part."""
    load = locale.load

    def with_plants(language, subject):
        path = PLANTS / language / f"{subject}.toml"
        return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else load(language, subject)

    monkeypatch.setattr(locale, "load", with_plants)
    agent.FEATURES.append(plants_module.feature)
    try:
        await world.restart()
        plants_module.Plant.__table__.create(world.agent.runtime.db.engine, checkfirst=True)
        greenhouse = world.agent.runtime.parts[plants_module.Greenhouse] = plants_module.Greenhouse()
        yield greenhouse
    finally:
        agent.FEATURES.remove(plants_module.feature)


async def context(world, name):
    runtime = world.agent.runtime
    return await runtime.db.read(lambda db: Context.of(runtime, db, find_person(db, f"local:{name}").id))


async def test_its_phrase_and_its_undo_work_in_both_languages(plants, ann, bob):
    added = await ann.says("I have a new plant called Fernando")
    assert added.text == "Added Fernando to your plants."
    assert (await bob.says("我养了一盆绿萝")).text == "已把绿萝加入你的植物。"
    assert (await ann.presses(added, "Undo")).text == "Removed Fernando."
    assert [(await each.export())["plants"] for each in (ann, bob)] == [[], ["绿萝"]]


async def test_a_model_is_offered_its_tool_by_its_topic(model, plants, ann):
    model.script = [calls(("add_plant", {"name": "Basil"})), "Enjoy."]
    assert (await ann.sends("the basil plant arrived, could you log it?"))[0].text == "Added Basil to your plants."


async def test_its_data_is_exported_restored_and_erased(plants, world, ann, bob):
    await ann.says("I have a new plant called Fernando")
    await bob.says("hello")
    document = json.loads(json.dumps({"plants": (await ann.export())["plants"]}))
    await (await context(world, "bob")).write(lambda tx: tx.emit(Restoring(document)))
    assert (await bob.export())["plants"] == ["Fernando"]

    await ann.says("remember that Fernando was a present from Mei")
    await ann.taps(await ann.says("/forget Fernando"), "Confirm")
    assert [(await each.export())["plants"] for each in (ann, bob)] == [[], ["Fernando"]]

    await bob.presses(await bob.says("I have a new plant called Ivy"), "Undo")
    assert len(plants.people) == 1
    await bob.taps(await bob.says("/erase"), "Confirm")
    assert plants.people == set() and (await bob.export())["plants"] == []


async def test_it_adds_to_the_digest_and_to_the_busy_hours(plants, world, ann):
    await ann.says("I have a new plant called Fernando")
    assert "Water Fernando" in (await ann.says("/today")).text
    since, until = world.time("11:00"), world.time("12:00")
    ctx = await context(world, "ann")
    assert await ctx.read(lambda tx: tx.emit(Busy(since, until)).spans) == [(since, until)]


def test_a_tool_of_the_schedule_topic_is_offered_for_calendar_words():
    feature = Feature()
    feature.tool(Effect.READ, name="rooms", topic="schedule")(lambda tx: None)
    topic = feature.tools["rooms"].topic
    for text, offered in (("any meetings on Friday?", [topic]), ("明天有什么会议", [topic]), ("hello", [])):
        assert relevant([topic], text) == offered
