"""Skipping, pausing and moving, by direct calls. It is Wednesday 10 March, 10:18."""

import pytest

from tests.direct import run, shown


@pytest.fixture
async def remind(ann):
    await ann.says("/reminders")

    async def remind(text, when, sort="reminder"):
        return (await run(ann, "set_reminder", text=text, when=when, sort=sort))[0].data["id"]

    return remind


async def rung(world, until, text):
    return sum(text in each.text.splitlines()[0] for each in await world.run_until(until))


async def test_skipping_a_day_keeps_the_repeat_and_cancels_the_one_off(ann, world, remind):
    ids = [
        await remind("pills", "every day at 8pm"),
        await remind("bank", "friday 3pm"),
        await remind("gym", "sat 9am"),
    ]
    before = (await ann.export())["reminders"]
    days = {"first": "2027-03-12T00:00:00+08:00", "last": "2027-03-12T23:59:59+08:00"}
    reply = await shown(ann, "skip_days", ids=ids, **days)
    assert reply.text == (
        "Skipping Fri, Mar 12 only:\n• pills · back Sat, Mar 13 at 20:00\n\n"
        "Cancelled:\n• bank\n\nUnchanged:\n• gym · Sat, Mar 13 at 09:00"
    )
    await ann.presses(reply, "Undo")
    assert (await ann.export())["reminders"] == before
    await shown(ann, "skip_reminder", id=ids[0], day="friday")
    assert "except Fri, Mar 12" in (await ann.says("/reminders")).text
    assert [await rung(world, f"03-{day} 21:00", "pills") for day in (10, 11, 12, 13)] == [1, 1, 0, 1]


async def test_a_pause_ends_by_itself_or_when_resumed(ann, remind):
    id = await remind("pills", "every day at 8pm")
    reply = await shown(ann, "pause_reminders", id=id, first="2027-03-10", last="2027-03-14")
    assert "back Mon, Mar 15 at 20:00" in reply.text
    assert "next Wed, Mar 10 at 20:00" in (await shown(ann, "resume_reminders", ids=[id])).text
    await shown(ann, "pause_reminders", ids=[id])
    assert (await ann.export())["reminders"][0]["paused"]


async def test_each_keeps_its_time_of_day_when_moved_to_a_day(ann, remind):
    ids = [await remind("bank", "3pm"), await remind("gym", "6pm")]
    reply = await shown(ann, "move_reminders", ids=ids, when="friday")
    assert reply.text == "Moved:\n• bank · Fri, Mar 12 at 15:00\n• gym · Fri, Mar 12 at 18:00"
    assert "Sat, Mar 13 at 18:00" in (await shown(ann, "snooze_reminders", ids=ids, until="saturday")).text


async def test_a_later_day_of_a_repeat_moves_alone(ann, world, remind):
    id = await remind("pills", "every day at 8pm")
    await ann.presses(await shown(ann, "move_reminders", id=id, day="2027-03-12", when="6pm"), "Undo")
    assert "1 open reminder" in (await ann.says("/reminders")).text
    await shown(ann, "move_reminders", id=id, day="2027-03-12", when="5pm")
    times = ("03-10 21:00", "03-11 21:00", "03-12 17:01", "03-12 21:00", "03-13 21:00")
    assert [await rung(world, each, "pills") for each in times] == [1, 1, 1, 0, 1]


async def test_many_move_in_slices_with_one_undo(ann, remind):
    item = {"when": "", "reading": '{"start":"2027-03-11T09:00:00+08:00","has_time":true}', "priority": None}
    result, _ = await run(
        ann, "set_reminders", items=[item | {"text": f"t{n}", "sort": "reminder"} for n in range(101)]
    )
    reply = await shown(ann, "move_reminders", ids=[ref.partition(":")[2] for ref in result.about], shift=3600)
    assert {each["due"][11:16] for each in (await ann.export())["reminders"]} == {"10:00"}
    await ann.presses(reply, "Undo")
    assert {each["due"][11:16] for each in (await ann.export())["reminders"]} == {"09:00"}


async def test_a_timer_stands_still_and_changes_length(ann, world, remind):
    id = await remind("tea", "in 10 minutes", "timer")
    await world.run_until("10:22")
    assert "paused, 6 min left" in (await shown(ann, "pause_reminder", id=id)).text
    assert await rung(world, "11:00", "tea") == 0
    assert "8 min left" in (await shown(ann, "move_reminder", id=id, shift=120)).text
    assert (await shown(ann, "resume_reminder", id=id)).text == "tea: 8 min left, until 11:08."
    assert "only 8 min left" in (await shown(ann, "move_reminder", id=id, shift=-600)).text
    assert await rung(world, "11:08", "tea") == 1


@pytest.mark.parametrize(
    ("first", "then", "expected"),
    [
        ("every month on the 25th at 9am", "the 27th", "every month on the 27th at 09:00; next Sat, Mar 27"),
        ("every tuesday at 9am", "thursday", "every Thursday at 09:00; next Thu, Mar 1"),
        ("every tuesday at 9am", "周四", "every Thursday at 09:00"),
        ("March 25 at 9am", "every month", "every month on the 25th at 09:00; next Thu, Mar 25"),
        ("every tuesday at 9am", "tomorrow", "this time only"),
        ("every tuesday at 9am", "", "When should “rent” be"),
    ],
)
async def test_a_new_repeat_is_corrected(ann, remind, first, then, expected):
    assert expected in (await shown(ann, "move_reminder", id=await remind("rent", first), when=then)).text


async def test_a_repeat_set_on_its_own_day_is_confirmed_with_one_date(ann, remind):
    reply = await shown(ann, "set_reminder", text="file", when="every Wednesday")
    assert reply.text == "⏰ file · every Wednesday; next Wed, Mar 10"


async def test_the_time_of_an_anchor_is_asked_for(ann, remind):
    result, reply = await run(ann, "ask_anchor_time", text="pack", anchor="the flight", lead=3600, clock="")
    assert (reply.text, result.reply.asks.args["lead"]) == ("When is the flight?", 3600)
