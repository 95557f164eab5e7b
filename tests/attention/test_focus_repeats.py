"""Focus that comes back each week."""

import pytest


@pytest.mark.parametrize(
    ("said", "days"),
    [
        ("/focus every weekday 2-4pm", "01234"),
        ("don't disturb me from 2 to 4 every Friday", "4"),
        ("focus time mondays and thursdays from 2pm to 4pm", "03"),
        ("每天下午2点到4点专注", "0123456"),
        ("工作日下午两点到四点别打扰我", "01234"),
    ],
)
async def test_the_words_for_it(ann, said, days):
    await ann.says(said)
    assert (await ann.export())["focus_repeats"] == [{"days": days, "start": "14:00:00", "end": "16:00:00"}]


async def test_it_holds_notices_on_its_days_and_ending_one_stretch_leaves_the_next(world, ann):
    await ann.says("/focus every weekday 2-4pm")
    for day in (10, 11, 13):
        await ann.says(f"remind me on March {day} at 2:30pm to read part {day}, P1")
    assert await world.run_until("14:45") == []
    assert "part 10" in (await ann.sends("/focus off"))[-1].text
    await world.run_until("03-11 13:00")
    assert await world.run_until("15:59") == []
    assert "part 11" in (await world.run_until("16:00"))[0].text
    assert (await world.run_until("03-13 14:30"))[-1].text == "⏰ read part 13"
    await ann.presses(await ann.says("/focus"), "Stop repeating")
    assert (await ann.export())["focus_repeats"] == []


async def test_focus_and_quiet_hours_must_leave_a_gap(ann):
    assert "no time to tell you" in (await ann.says("/focus every day 8am-10pm")).text
    await ann.says("/focus every day 9am-10pm")
    assert "no time to tell you" in (await ann.says("/quiet 22:00-09:00")).text
