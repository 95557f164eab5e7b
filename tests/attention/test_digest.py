import re
from datetime import timedelta

from core import attention
from core.people.identity import find_person
from core.tools import Call, Choice, Context

KIND = "reminders.kind_undated"


async def as_a_feature(world, work):
    runtime = world.agent.runtime
    ctx = await runtime.db.read(lambda db: Context.of(runtime, db, find_person(db, "local:ann").id))
    return await ctx.write(work)


def nudging(ref, *, asked_for=True):
    return lambda tx: attention.nudge(tx, kind=KIND, ref=ref, text=ref, reason="You asked.", asked_for=asked_for)


def listen(world, event, listener):
    world.agent.runtime.registry.listeners[event].append(listener)


async def test_a_timed_reminder_alone_causes_no_digest(world, ann):
    await ann.says("remind me tomorrow at 9am to stand up")
    assert await world.run_until("03-11 08:59") == []


async def test_what_was_not_answered_is_brought_up_once(world, ann):
    await ann.says("remind me at 3pm to call the bank")
    await ann.says("remind me to fix the shelf")
    await world.run_until("15:00")
    morning, week_later = await world.run_until(timedelta(days=90))
    assert "Still open\n1. call the bank" in morning.text and "fix the shelf" in morning.text
    assert "fix the shelf" in week_later.text


async def test_several_buttons_of_one_digest_work_one_after_another(world, ann):
    for name in ("rent", "gas", "water"):
        await ann.says(f"remind me tomorrow to pay the {name}")
    [digest] = await world.run_until("03-11 08:00")
    await ann.presses(digest, "✓ 1")
    await ann.presses(digest, "→ 2")
    edited = await ann.presses(digest, "✓ 3")
    assert edited.edit and re.findall(r"\d\. (.)", edited.text) == ["✓", "→", "✓"]
    assert sorted(each["status"] for each in (await ann.export())["reminders"]) == ["done", "done", "open"]


async def test_a_hundred_items_are_all_reachable_and_done_and_undone_at_once(world, ann):
    def many(tx):
        for number in range(100):
            tx.runtime.registry.tools["create_reminder"].run(tx, f"chore-{number}", "tomorrow")

    await ann.says("/help")
    await as_a_feature(world, many)
    [digest] = await world.run_until("03-11 08:00")
    page, seen = digest, digest.text
    while "More ›" in page.labels:
        assert len(page.text) < 3000 and len(page.buttons) <= 25
        page = await ann.presses(page, "More ›")
        seen += page.text
    assert len(set(re.findall(r"chore-\d+", seen))) == 100
    done = await ann.presses(digest, "All done")
    assert {each["status"] for each in (await ann.export())["reminders"]} == {"done"}
    await ann.presses(done, "Undo")
    assert {each["status"] for each in (await ann.export())["reminders"]} == {"open"}


async def test_a_clock_that_steps_back_repeats_no_digest(world, ann):
    await ann.says("remind me tomorrow to pay rent, no rush")
    assert len(await world.run_until("03-11 08:05")) == 1
    assert await world.restart(at="03-11 07:30") == []
    assert await world.run_until("03-11 12:00") == []


async def test_the_digests_days_can_be_chosen(world, ann):
    assert "Mon, Fri" in (await ann.says("send my digest on Mondays and Fridays")).text
    await ann.says("remind me to fix the shelf")
    assert await world.run_until("03-12 07:59") == []
    assert len(await world.run_until("03-12 08:00")) == 1


async def test_focus_holds_all_but_a_named_moment_until_it_ends(world, ann):
    await ann.says("remind me at 10:40 to look at the chart, fyi")
    await ann.says("remind me at 10:50 to call the bank")
    assert "11:48" in (await ann.says("I need to focus for 90 minutes")).text
    assert await as_a_feature(world, nudging("a:1"))
    assert [each.text for each in await world.run_until("11:47")] == ["⏰ call the bank"]
    [digest] = await world.run_until("11:48")
    assert "the chart" in digest.text and "a:1" in digest.text


async def test_ending_focus_early_releases_what_it_held(world, ann):
    await ann.says("remind me at 10:40 to look at the chart, fyi")
    await ann.says("专注两小时")
    await world.run_until("11:00")
    _, digest = await ann.sends("结束专注")
    assert "the chart" in digest.text


async def test_p1_waits_for_a_gap_between_events(world, ann):
    spans = [
        (world.time(f"03-11 {start}"), world.time(f"03-11 {end}"))
        for start, end in (("13:30", "15:00"), ("15:00", "15:45"))
    ]
    listen(world, attention.Busy, lambda tx, event: event.spans.extend(spans))
    await ann.says("remind me tomorrow to pay rent")
    assert len(await world.run_until("03-11 15:44")) == 1
    assert [each.text for each in await world.run_until("03-11 15:45")] == ["⏰ pay rent"]


async def test_a_feature_can_cause_a_digest_with_buttons_of_its_own(world, ann):
    item = attention.Item(
        "attention.today", "plant:1", "repot the fern", choices=[Choice("Look", "look", Call("show_quiet_hours"))]
    )
    listen(world, attention.Digesting, lambda tx, event: event.items.append(item))
    await ann.says("/help")
    await as_a_feature(world, lambda tx: attention.want_digest(tx, "plant:"))
    [digest] = await world.run_until(timedelta(days=3))
    assert not (await ann.presses(digest, "Look 1")).edit


async def test_the_limits_on_nudges_and_mute(world, ann):
    await ann.says("/help")
    assert not await as_a_feature(world, nudging("a:0", asked_for=False))
    assert await as_a_feature(world, nudging("a:1"))
    [nudge] = await world.news()
    assert nudge.text == "a:1\nYou asked."
    assert not await as_a_feature(world, nudging("a:2"))
    assert "only in your digest" in (await ann.presses(nudge, "Mute")).text
    await world.run_until("03-11 12:00")
    assert await as_a_feature(world, nudging("a:3"))
    assert await world.run_until("03-12 07:59") == []
    digest, report = await world.run_until("03-18 12:00")
    assert "a:3" in digest.text
    assert "before: 1 sent separately, 0 in digests" in report.text and "after: 0 sent separately, 1 in" in report.text


async def test_a_kind_that_is_ignored_is_offered_for_demotion_but_never_a_named_moment(world, ann):
    await ann.says("remind me every day to water the fern")
    await ann.says("remind me every day at 9am to take my pills")
    [proposal] = [each for each in await world.run_until("03-18 23:00") if "Digest only" in each.labels]
    assert proposal.text.startswith("Reminders for a day")
    assert re.search(r"Reminders for a set time: 7 \(6 ignored, 1 waiting\)", (await ann.says("/stats")).text)
    demoted = await ann.presses(proposal, "Digest only")
    digest, pills = await world.run_until("03-19 23:00")
    assert "water the fern" in digest.text and pills.text == "⏰ take my pills"
    await ann.presses(demoted, "Undo")
    assert (await world.run_until("03-20 23:00"))[-1].text == "⏰ water the fern"
