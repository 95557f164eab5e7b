import json

import pytest

from tests.fakes.model import calls
from tests.household.steps import agree, to
from tests.household.test_shared_lists import restore
from tests.world import World


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("remind Bob to get milk at 6pm", "get milk"),
        ("can you remind bob at 6pm to get milk?", "get milk"),
        ("at 6pm remind Bob about the bins", "the bins"),
        ("remind bob at 6pm to call Sam and fix the tap", "call Sam and fix the tap"),
        ("提醒bob下午六点买牛奶", "买牛奶"),
        ("下午六点提醒一下 Bob 买牛奶", "买牛奶"),
    ],
)
async def test_it_waits_for_confirm_rings_for_the_other_and_done_is_reported(world, ann, bob, words, text):
    [card] = to(bob, await ann.sends(words))
    assert [each.action for each in card.buttons] == ["confirm", "reject"]
    assert text not in json.dumps(await bob.export(), ensure_ascii=False)
    await bob.taps(card, "Confirm")
    assert await world.run_until("17:59") == []
    [alert] = await world.run_until("18:00")
    assert (alert.user, f"{text} (from ann)" in alert.text) == ("bob", True)
    [heard] = to(ann, await bob.taps(alert, "Done"))
    assert heard.text.startswith("✓ bob")
    assert heard.text.endswith(text)
    assert (await ann.export())["reminders"] == []


async def test_the_receivers_zone_and_quiet_hours_hold_even_if_urgent(world, ann, bob):
    await bob.says("/timezone Asia/Tokyo")
    await agree(ann, bob, "remind bob to get milk at 6pm")
    assert "get milk" in (await world.run_until("17:00"))[0].text
    news = await ann.sends("remind bob urgently to lock up at 11pm")
    assert "23:00 their time" in news[0].text
    assert "07:00" in to(ann, news)[1].text
    assert await world.run_until("06:59") == []
    assert "lock up" in to(bob, await world.run_until("07:00"))[0].text


async def test_a_no_offers_a_reminder_to_tell_them(world, ann, bob):
    [card] = to(bob, await ann.sends("remind bob to get milk at 6pm"))
    [refusal] = to(ann, await bob.taps(card, "Decline"))
    await ann.taps(refusal, "Remind me: get milk")
    assert [(each.user, "bob: get milk" in each.text) for each in await world.run_until("18:00")] == [("ann", True)]


async def test_taking_back_declining_and_ending(world, ann, bob):
    await agree(ann, bob, "remind bob to get milk at 6pm")
    assert "took back" in to(bob, await ann.sends("cancel the reminder for Bob"))[0].text
    [told] = to(bob, await ann.sends("remind bob to get tea at 6pm"))
    assert "cancelled" in to(ann, await bob.taps(told, "Decline"))[0].text
    assert await world.run_until("18:30") == []
    assert "Confirm" in to(ann, await bob.sends("remind ann to rest at 9pm"))[0].labels
    await bob.sends("stop reminders from ann")
    [card] = to(bob, await ann.sends("remind bob to get jam at 8pm"))
    assert "Confirm" in card.labels


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("remind my wife to get the kids at 3pm", "remind my wife: get the kids"),
        ("remind Zed at 3pm to pay", "remind Zed: pay"),
        ("提醒我老婆下午三点接孩子", "提醒老婆接孩子"),
        ("提醒我下午三点给bob打电话", "给bob打电话"),
        ("remind me at 3pm to remind bob about tea", "remind bob about tea"),
    ],
)
async def test_a_reminder_that_is_for_nobody_on_the_bot_is_ones_own(ann, words, text):
    await ann.says(words)
    assert [each["text"] for each in (await ann.export())["reminders"]] == [text]


async def test_after_both_move_to_a_new_installation_done_is_still_reported(tmp_path, ann, bob):
    await agree(ann, bob, "remind bob to get milk at 6pm")
    new = World(tmp_path / "new")
    await new.start()
    try:
        for person in (ann, bob):
            await new.person(person.name).says("/todo")
            await restore(new.person(person.name), await person.export())
        [alert] = await new.run_until("18:00")
        assert "has done it" in to(ann, await new.person("bob").taps(alert, "Done"))[0].text
    finally:
        await new.stop()


async def test_a_model_reminds_too_and_needs_a_button_beside_anothers_words(model, ann, bob):
    model.script = [calls(("remind_person", {"person": "bob", "text": "get milk", "when": "6pm"})), "Asked."]
    [card] = to(bob, await ann.sends("our household is thirsty, and Bob should know by the evening, I suppose"))
    await bob.taps(card, "Confirm")
    model.script = [calls(("share_list", {"name": "groceries", "person": "ann"})), "Asked."]
    news = await bob.sends("is there anything that our household could do better?")
    assert to(ann, news) == []
    assert "Confirm" in news[0].labels


@pytest.mark.parametrize(
    "words", ["remind bob and me to leave at 5pm", "remind me and Bob at 5pm to leave", "提醒bob和我下午五点出发"]
)
async def test_one_request_reminds_both(world, ann, bob, words):
    await agree(ann, bob, words)
    assert sorted(each.user for each in await world.run_until("17:00")) == ["ann", "bob"]


async def test_offers_made_at_night_wait_and_can_be_answered_in_the_morning(world, ann, bob):
    await bob.says("remind me tomorrow to water the plants")
    await world.run_until("23:00")
    assert (
        to(bob, await ann.sends("/share groceries with bob") + await ann.sends("remind bob to get milk at 6pm")) == []
    )
    cards = [each for each in to(bob, await world.run_until("08:00")) if "Confirm" in each.labels]
    assert len(cards) == 2
    for card in cards:
        await bob.taps(card, "Confirm")
    assert [each["status"] for each in (await ann.export())["shares"]] == ["active", "active"]
