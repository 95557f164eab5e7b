import json
import random
import re

import pytest

from core.people.identity import find_person
from core.tools import Context
from core.tools.events import Restoring


async def projects_of(person):
    return {each["content"]: each["project"] for each in (await person.export())["memories"]}


async def test_naming_a_project_routes_one_message_and_move_mends_a_slip(ann):
    for said in ("/project Apollo", "新建项目装修", "/project work", "/project none"):
        await ann.says(said)
    assert "Project: Apollo" in (await ann.says("in project apollo, remember the budget is 40k")).text
    await ann.says("记住装修的预算是二十万")
    await ann.says("remember the lift does not work")
    slip = await ann.says("remember the launch is on Friday")
    await ann.presses(await ann.presses(slip, "Move"), "Apollo")
    await ann.says("Apollo: call me Ann")
    await ann.presses(await ann.says("Apollo: fuel comes by barge"), "Remember")
    assert await projects_of(ann) == {
        "the budget is 40k": "Apollo",
        "装修的预算是二十万": "装修",
        "the lift does not work": None,
        "the launch is on Friday": "Apollo",
        "call me Ann": None,
        "fuel comes by barge": "Apollo",
    }
    assert "you said: the budget is 40k" in (await ann.says("what did I say about the Apollo budget?")).text
    nothing = await ann.says("what did I say about the launch?")
    assert "Friday" not in nothing.text
    assert "Friday" in (await ann.presses(nothing, "Look in other projects")).text


async def test_reminders_are_routed_and_span_all_projects(model, ann):
    await ann.says("/project Apollo")
    await ann.says("/project Zeus")
    assert "Project: Apollo" in (await ann.says("Apollo: remind me at 3pm to order the fuel")).text
    assert "order the fuel" in (await ann.says("/reminders")).text
    await ann.says("what should I do next?")
    assert "fuel" not in model.prompt()


@pytest.mark.parametrize("seed", range(2))
async def test_no_query_crosses_people_or_projects_unasked(model, ann, bob, seed):
    """Every fact carries the names of its person and project, so any crossing shows."""
    chance = random.Random(seed)
    places = {"ann": "none", "bob": "none"}
    for step in range(60):
        person, thing = chance.choice([ann, bob]), chance.choice(["key", "budget", "钥匙"])
        if chance.random() < 0.2:
            places[person.name] = chance.choice(["Apollo", "Zeus", "none"])
            await person.says(f"/project {places[person.name]}")
            continue
        tag = f"{person.name}x{places[person.name].lower()}x{step}"
        said = chance.choice(
            [
                f"remember the {thing} is with {tag}",
                f"/remember actually the {thing} is with {tag}",
                f"/remember I prefer the {thing} in {tag}",
                f"is {tag} any good for the {thing}?",
                f"what did I say about the {thing}?",
                f"where was the {thing} before?",
                f"/memories {thing}' OR 1=1 --",
                f"/forget {thing}",
                "/memories",
                "/memories history",
                "/why",
                "/review",
            ]
        )
        seen = len(model.requests)
        shown = [each.text for each in await person.sends(said)] + [str(each) for each in model.requests[seen:]]
        for owner, place in re.findall(r"(ann|bob)x([a-z]+)x\d", " ".join(shown)):
            assert (owner, place) in ((person.name, places[person.name].lower()), (person.name, "none")), (step, said)


async def test_everything_comes_back_from_an_export_and_only_once(world, ann, bob):
    for said in (
        "/timezone Berlin",
        "/settings 12",
        "I live in Paris",
        "I moved to Berlin",
        "Dana's email is dana@example.com",
        "I prefer weekday meetings in the morning, weekend ones after lunch",
        "/new",
        "/project Apollo",
        "remember the budget is 40k",
        "don't use this again",
        "thanks",
        "thanks",
    ):
        await ann.says(said)
    await bob.says("hello")
    document = json.loads(json.dumps(await ann.export()))
    runtime = world.agent.runtime

    def restore(db):
        person = find_person(db, "bob")
        Context.of(runtime, db, person.id).within(db, person).emit(Restoring(document))

    for _ in range(2):
        await runtime.db.write(restore)
    copy = await bob.export()
    assert copy["messages"][2:] == document["messages"]
    for key in ("person", "profile", "contacts", "discussions"):
        assert copy[key] == document[key] and copy[key]
    no_ids = {"id": "", "superseded_by": ""}
    assert [each | no_ids for each in copy["memories"]] == [each | no_ids for each in document["memories"]]
    assert re.search("Paris.*Berlin", (await bob.says("where did I live before?")).text, re.DOTALL)
