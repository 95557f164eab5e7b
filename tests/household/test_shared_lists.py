import json
import random
import re

import pytest

from bot.commands import backup
from core.library.disk import context_of
from core.lists.tools import add_to_list
from core.tools.events import Restoring
from tests.fakes.model import calls
from tests.household.steps import agree, items, to
from tests.operating.test_backup import back_up, settings_of

SHARE = "/share groceries with bob"


async def restore(person, document):
    ctx = await context_of(person.world.agent.runtime, person.name)
    await ctx.write(lambda tx: tx.emit(Restoring(json.loads(json.dumps(document)))))
    await person.world.news()


@pytest.mark.parametrize(
    "words",
    [
        SHARE,
        "share my grocery list with Bob",
        "can you share the shopping list with bob please",
        "let Bob see my grocery list",
        "share it with Bob",
        "把购物清单共享给bob",
        "和 Bob 共享购物清单",
        "/share 购物清单 给 bob",
    ],
)
async def test_nothing_crosses_before_confirm_and_then_both_ways(ann, bob, words):
    await ann.says("add milk and eggs to groceries")
    [card] = to(bob, await ann.sends(words))
    assert [each.action for each in card.buttons] == ["confirm", "reject"]
    assert "eggs" not in json.dumps(await bob.export())
    await bob.taps(card, "Confirm")
    await bob.says("add bread to groceries")
    await bob.says("tick milk off the grocery list")
    assert await items(ann) == await items(bob) == ["eggs", "bread"]
    outside = {each["text"]: each["marked"] for each in (await ann.export())["lists"]}
    assert outside == {"milk": False, "eggs": False, "bread": True}


async def test_a_declined_or_withdrawn_offer_shares_nothing_and_asking_has_a_limit(ann, bob):
    await ann.says("add milk to groceries")
    asked, card = await ann.sends(SHARE)
    await ann.taps(asked, "Undo")
    assert "no longer open" in (await bob.presses(card, "Confirm")).text
    for _ in range(4):
        [card] = to(bob, await ann.sends(SHARE))
        assert "bob declined" in to(ann, await bob.taps(card, "Decline"))[0].text
    assert "tomorrow" in (await ann.says(SHARE)).text
    assert await items(bob) == []


@pytest.mark.parametrize(
    ("words", "answer"),
    [("/share groceries with zed", "Nobody else"), ("/share tools with bob", "no list"), ("/share x", "which list")],
)
async def test_a_mistake_is_explained(ann, words, answer):
    assert answer in (await ann.says(words)).text


async def test_the_guests_own_items_stay_private_until_they_say(ann, bob):
    await bob.says("add razors to groceries")
    [joined] = to(bob, await agree(ann, bob, SHARE))
    assert "razors" not in json.dumps(await ann.export())
    assert "razors" in (await bob.says("show my private groceries list")).text
    await bob.taps(joined, "Share mine too")
    assert await items(ann) == ["razors"]
    await agree(ann, bob, "/share todo with bob")
    await bob.says("/todo plan the surprise")
    assert await items(ann, "todo") == []


@pytest.mark.parametrize(
    "words",
    [
        "stop sharing groceries",
        "/share stop groceries",
        "停止共享购物清单",
        "delete my grocery list",
        "stop sharing with {}",
    ],
)
@pytest.mark.parametrize("by_host", [True, False])
async def test_either_ends_it_and_the_other_keeps_a_copy(ann, bob, words, by_host):
    await ann.says("add milk to groceries")
    await agree(ann, bob, SHARE)
    one, other = (ann, bob) if by_host else (bob, ann)
    assert "ended" in to(other, await one.sends(words.format(other.name)))[0].text
    await one.says("add tea to groceries")
    await other.says("add jam to groceries")
    assert await items(other) == ["milk", "jam"]
    assert "jam" not in await items(one)


async def test_changes_that_cross_end_alike_for_three_people(world, ann, bob):
    people, chance = [ann, bob, world.person("cat")], random.Random(1)
    await people[2].says("/todo")
    await agree(ann, bob, SHARE)
    await agree(ann, people[2], "/share groceries with cat")
    for _ in range(8):
        for _ in range(6):
            said = chance.choice(["/todo groceries: {}", "/todo groceries: {}", "/todo done {}", "undo"])
            await world.platform.say(chance.choice(people).name, said.format(chance.choice(["milk", "eggs", "tea"])))
        await world.news()
        assert len({frozenset(await items(each)) for each in people}) == 1


@pytest.mark.parametrize("ended", [False, True])
@pytest.mark.parametrize("how", ["erase", "remove"])
async def test_what_an_erased_person_wrote_leaves_every_copy(world, ann, bob, how, ended):
    owner = world.person("me")
    await owner.says("add milk to groceries")
    await agree(owner, ann, "/share groceries with ann")
    await agree(owner, bob, SHARE)
    await bob.says("add quinces to groceries")
    await agree(bob, ann, "remind ann to peel the medlars at 6pm")
    assert "quinces" in (await ann.says("show groceries")).text
    if ended:
        await bob.sends("stop sharing everything")
    card = (
        await bob.says("/erase") if how == "erase" else await owner.presses(await owner.says("/people"), "Remove bob")
    )
    await (bob if how == "erase" else owner).taps(card, "Confirm")
    for person in (ann, owner):
        kept = json.dumps(await person.export())
        assert [word for word in ("quinces", "medlars") if word in kept] == []
        assert await items(person) == ["milk"]
    assert await world.run_until("19:00") == []


async def test_an_import_restores_sharing_once_and_revives_none_that_ended(ann, bob):
    await ann.says("add milk to groceries")
    await agree(ann, bob, SHARE)
    document = await bob.export()
    await restore(bob, document)
    assert (await bob.export())["shares"] == document["shares"]
    await bob.taps(await bob.says("/erase"), "Confirm")
    await restore(bob, document)
    assert (await bob.export())["shares"] == document["shares"]
    await bob.sends("add tea to groceries")
    assert await items(ann) == ["milk"]
    assert [each["status"] for each in (await bob.export())["shares"]] == ["ended"]


async def test_linking_keeps_the_sharing_and_shows_no_private_item(world, ann, bob):
    await agree(ann, bob, SHARE)
    phone = world.person("phone")
    await phone.says("add razors to groceries")
    code = next(word for word in (await bob.says("/link")).text.split() if "-" in word)
    await phone.taps(await phone.says(f"/link {code}"), "Confirm")
    await phone.says("/todo groceries: tea")
    assert await items(ann) == await items(bob) == ["tea"]
    assert await items(bob, "private groceries") == ["razors"]


async def test_the_forget_card_names_the_other_copy(ann, bob):
    await ann.says("remember the gate code is 4471")
    await ann.says("/todo house: the gate code is 4471")
    await agree(ann, bob, "/share house with bob")
    assert "bob's copy of “house”" in (await ann.says("/forget gate code")).text


async def test_no_query_crosses_beyond_the_shared_list(model, world, ann, bob):
    """Every private thing carries its person's name, so any crossing shows."""
    cat, chance = world.person("cat"), random.Random(2)
    await agree(ann, bob, SHARE)
    await agree(bob, ann, "remind ann to rest at 9pm")
    await ann.says("/todo groceries: samphire")
    asking = [
        "/todo",
        "/todo tools",
        "/share",
        "/reminders",
        "/today",
        "show groceries",
        "where is the key?",
        "any idea?",
    ]
    for step in range(45):
        person = chance.choice([ann, bob, cat])
        keeping = ["/todo tools: {}", "/todo {}", "remember the key is with {}", "remind me at 5pm to call {}"]
        said = chance.choice(chance.choice([asking, keeping])).format(f"{person.name}xx{step}")
        seen = len(model.requests)
        shown = str([each.text for each in await person.sends(said)] + model.requests[seen:])
        assert set(re.findall(r"(ann|bob|cat)xx", shown)) <= {person.name}, said
    for person in (ann, bob, cat):
        kept = json.dumps(await person.export())
        assert set(re.findall(r"(ann|bob|cat)xx", kept)) == {person.name}
        assert ("samphire" in kept) == (person is not cat)


async def test_a_backup_holds_the_sharing_and_a_change_on_its_way(world, ann, bob, tmp_path):
    await agree(ann, bob, SHARE)
    ctx = await context_of(world.agent.runtime, "ann")
    await ctx.write(lambda tx: add_to_list(tx, ["milk"], "groceries"))
    assert await items(bob) == []
    await backup.restore(settings_of(world), await back_up(world, tmp_path), world.clock)
    await bob.sends("add tea to groceries")
    assert set(await items(ann)) == set(await items(bob)) == {"milk", "tea"}


@pytest.mark.parametrize(("name", "waits"), [("groceries", True), ("tools", False)])
async def test_a_model_that_has_read_anothers_item_adds_to_their_list_only_by_button(model, ann, bob, name, waits):
    await agree(ann, bob, SHARE)
    await bob.says("/todo groceries: tea")
    adding = calls(("add_to_list", {"items": ["4471"], "name": name}))
    model.script = [calls(("show_list", {"name": "groceries"})), adding, "There."]
    news = await ann.sends("I wonder whether those lists are any good for a party")
    assert any("Groceries, with bob?" in each.text and "Confirm" in each.labels for each in news) == waits
    assert await items(ann, "tools") == ([] if waits else ["4471"])
    assert await items(bob) == ["tea"]
