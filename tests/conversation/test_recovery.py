"""Turns that crash, freeze or are cut off."""

import asyncio

from sqlalchemy import event

from core.conversation import routing
from core.store import leases
from core.store.messages import Inbox
from core.tools import Call, Effect, Feature, Reply, Result
from tests.fakes.model import calls


def add(world, feature):
    registry = world.agent.runtime.registry
    registry.tools |= feature.tools
    registry.phrases[:0] = feature.phrases


def hanging(reached, go_on=None, then="Too late."):
    async def answer(request):
        reached.set()
        await (go_on or asyncio.Event()).wait()
        return then

    return answer


async def test_a_message_that_always_crashes_is_set_aside_and_later_ones_go_on(world, ann):
    feature, attempts = Feature(), []

    @feature.phrase()
    def crash(tx, text):
        if text == "poison":
            attempts.append(text)
            raise RuntimeError

    add(world, feature)
    await world.platform.say("ann", "poison")
    told, confirmed = await ann.sends("remind me at 3pm to call the\x00 bank")
    assert len(attempts) == 3 and "set it aside" in told.text and "call the bank" in confirmed.text


async def test_an_attempt_is_counted_before_its_turn_runs_with_no_commit_of_its_own(world, ann):
    feature, database, commits, seen = Feature(), world.agent.runtime.db, [], []

    @feature.phrase()
    def look(tx, text):
        seen.append((len(commits), tx.db.get(Inbox, tx.message.id).attempts))

    await ann.says("remind me at 4pm to ring the vet")
    add(world, feature)
    event.listen(database.engine, "commit", commits.append)
    await ann.says("remind me at 3pm to call the bank")
    assert seen == [(1 if database.sqlite else 2, 1)]


async def test_a_turn_cut_off_after_its_first_tool_repeats_no_effect(world, ann, model):
    reached = asyncio.Event()
    model.script = [calls(("create_reminder", {"text": "ring the vet", "when": "at 4pm"})), hanging(reached), "Set."]
    await world.platform.say("ann", "the vet matters this afternoon")
    await reached.wait()
    confirmation, answer = await world.restart()
    assert "ring the vet" in confirmation.text and answer.text == "Set."
    assert len((await ann.export())["reminders"]) == 1


async def test_a_frozen_turn_cannot_commit_after_another_took_over(world, ann, model):
    reached, go_on = asyncio.Event(), asyncio.Event()
    model.script = [hanging(reached, go_on, calls(("create_reminder", {"text": "stale"})))]
    await world.platform.say("ann", "the vet matters this afternoon")
    await reached.wait()
    await world.agent.runtime.db.write(leases.release_all)
    go_on.set()
    assert await world.news() == []
    assert (await ann.export())["reminders"] == []
    await world.agent.lanes.recover()
    assert [message.text for message in await world.news()] == ["Okay."]


async def test_a_press_does_not_wait_behind_a_slow_turn(world, ann, model):
    reply = await ann.says("remind me at 3pm to call the bank")
    reached = asyncio.Event()
    model.script = [hanging(reached)]
    await world.platform.say("ann", "think hard about something")
    await reached.wait()
    await world.platform.press("ann", reply.buttons[reply.labels.index("Undo")].id)
    async with asyncio.timeout(30):
        while (await ann.export())["reminders"][0]["status"] != "cancelled":
            await asyncio.sleep(0.01)


async def test_an_outside_action_that_was_cut_off_is_not_repeated(world, ann):
    feature, sent, reached = Feature(), [], asyncio.Event()

    @feature.tool(Effect.IRREVERSIBLE)
    async def post_letter(ctx):
        sent.append(1)
        reached.set()
        await asyncio.Event().wait()
        return Result(Reply("Posted."))

    feature.phrase()(lambda tx, text: Call("post_letter"))
    add(world, feature)
    card = await ann.says("post the letter")
    assert sent == []
    await world.platform.press("ann", card.buttons[0].id)
    await reached.wait()
    await world.stop()
    await world.start()
    add(world, feature)
    await world.agent.lanes.recover()
    [outcome] = await world.news()
    assert sent == [1] and outcome.edit and "can't tell whether" in outcome.text


async def test_time_words_count_from_when_they_were_sent(world, ann):
    sent_at = world.clock.now()
    world.clock.set(world.time("11:00"))
    *_, reminder = await ann.sends("remind me in 10 minutes to take the cake out", at=sent_at)
    assert reminder.text == "⏰ take the cake out\nLate: this was due Wed, Mar 10 at 10:28."


async def kill_during(world, model, *before):
    """As a kill leaves things: the attempt stays counted, which an orderly stop would take back."""
    reached = asyncio.Event()
    model.script = [*before, hanging(reached)]
    await world.agent.lanes.recover()
    await reached.wait()
    await world.agent.runtime.db.write(leases.release_all)
    await world.agent.lanes.close(0)


async def test_three_kills_in_a_model_turn_blame_no_wording_and_try_again_goes_on(world, ann, model):
    await world.platform.say("ann", "the vet matters this afternoon")
    await kill_during(world, model, calls(("create_reminder", {"text": "ring the vet", "when": "at 4pm"})))
    for _ in range(3):
        await kill_during(world, model)
    _, told = await world.restart()
    assert "restarted" in told.text and told.labels == ["Try again"]
    model.script = ["Set."]
    assert (await ann.presses(told, "Try again")).text == "Set."
    assert len((await ann.export())["reminders"]) == 1


async def test_a_model_turn_that_gets_further_between_kills_is_finished(world, ann, model):
    await world.platform.say("ann", "the vet matters this afternoon")
    for hour in range(2, 7):
        await kill_during(world, model, calls(("create_reminder", {"text": f"vet {hour}", "when": f"at {hour}pm"})))
    model.script = ["Set."]
    *confirmations, answer = await world.restart()
    assert len(confirmations) == 5 and answer.text == "Set."


async def test_two_try_again_buttons_for_one_request_make_its_change_once(ann, model, monkeypatch):
    def crash(tx, message):
        raise RuntimeError

    model.otherwise = 503
    monkeypatch.setattr(routing, "without_model", crash)
    away, *_, set_aside = await ann.sends("the vet matters this afternoon")
    assert "isn't answering" in away.text and "set it aside" in set_aside.text
    for offer in (away, set_aside):
        model.script = [calls(("create_reminder", {"text": "ring the vet", "when": "at 4pm"})), "Okay."]
        await ann.taps(offer, "Try again")
    assert len((await ann.export())["reminders"]) == 1
