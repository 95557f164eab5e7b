"""Nagging, deadlines, repeats from completion, courses and home time."""

from datetime import timedelta

import pytest

from tests.direct import run
from tests.reminders.test_export import elsewhere, restore  # noqa: F401
from tests.reminders.test_tied import alerts, due, talk


async def times(world, until):
    return [at for at, _ in await alerts(world, until)]


@pytest.mark.parametrize(
    ("said", "text", "first", "minutes"),
    [
        ("remind me at 5pm to call Bo and keep reminding me every 10 minutes until I do it", "call Bo", "17:00", 10),
        ("keep at me every 15 minutes to submit the report", "submit the report", "10:33", 15),
        ("remind me every 20 minutes to move the car until it's done", "move the car", "10:38", 20),
        ("keep nagging me until I call mom", "call mom", "10:48", 30),
        ("/remind at 4pm to file taxes, then every half hour until done", "file taxes", "16:00", 30),
        ("下午五点提醒我交报告，没做完就每十分钟催我一次", "交报告", "17:00", 10),
        ("remind me to sign at 4pm and every 15 minutes after that until I mark it done", "sign", "16:00", 15),
        ("盯着我写周报，每半小时提醒一次", "写周报", "10:48", 30),
        ("每半小时提醒我一次喝水直到我完成", "喝水", "10:48", 30),
        ("一直催我交房租，每小时一次，直到我交了", "交房租", "11:18", 60),
        ("remind me at 6pm to stir the rice until it's done", "stir the rice until it's done", "18:00", 0),
        ("nag me every day at 8pm to floss", "floss", "20:00", 0),
    ],
)
async def test_the_words_for_nagging(ann, said, text, first, minutes):
    await ann.says(said)
    [row] = (await ann.export())["reminders"]
    assert (row["text"], row["due"][11:16], row["nag_seconds"]) == (text, first, minutes * 60)


async def test_nagging_waits_out_quiet_hours_and_focus_and_done_ends_it(world, ann):
    await ann.says("remind me at 9pm to lock up and nag me every 25 minutes until it's done")
    assert await times(world, "03-11 08:30") == [
        "03-10 21:00",
        "03-10 21:25",
        "03-10 21:50",
        "03-11 08:00",
        "03-11 08:25",
    ]
    await ann.says("/focus 2h")
    assert await alerts(world, "10:40") == [("03-11 10:30", "⏰ lock up (still open)")]
    await ann.says("snooze 1 hour")
    assert await times(world, "12:10") == ["03-11 11:40", "03-11 12:05"]
    await ann.says("done")
    assert await times(world, timedelta(days=2)) == []


async def test_nagging_is_added_to_what_has_rung_and_can_be_stopped(world, ann):
    await ann.says("remind me at 11am to call the bank")
    await world.run_until("11:05")
    await ann.says("keep at me every 10 minutes")
    assert await times(world, "11:30") == ["03-10 11:15", "03-10 11:25"]
    await ann.says("stop nagging me")
    assert (await times(world, "21:00"), await due(ann)) == ([], ["03-10 11:00"])


async def test_done_ends_the_nagging_of_one_dose_and_not_the_next(world, ann):
    await ann.says("remind me every day at 9am to take pills, nag me every 10 min until I take them")
    assert await times(world, "03-11 09:15") == ["03-11 09:00", "03-11 09:10"]
    await ann.says("done")
    assert await times(world, "03-12 09:15") == ["03-12 09:00", "03-12 09:10"]


async def test_nagging_for_a_day_begins_after_the_digest(world, ann):
    await ann.says("remind me tomorrow to pay the fine and keep at me every 2 hours")
    assert await times(world, "03-11 13:00") == ["03-11 10:00", "03-11 12:00"]


async def test_done_ends_a_daily_repeat_that_was_until_done(world, ann):
    await ann.says("remind me every day at 9am to pay the fine until I pay it")
    assert await times(world, "03-12 10:00") == ["03-11 09:00", "03-12 09:00"]
    await ann.says("done")
    assert await due(ann) == []


@pytest.mark.parametrize("said", ["remind me to buy milk before 6", "六点前提醒我买牛奶"])
@pytest.mark.parametrize("done", [False, True])
async def test_before_six_leaves_time_to_do_it(world, ann, said, done):
    await ann.says(said)
    [early] = await world.run_until("17:30")
    assert "18:00" in early.text
    if done:
        await ann.presses(early, early.labels[0])
    assert await times(world, "21:00") == ([] if done else ["03-10 18:00"])


@pytest.mark.parametrize(
    ("said", "text", "following"),
    [
        ("remind me to water the plants every 3 days after I do it", "water the plants", "06-23"),
        ("remind me at 7pm every 3 days after I last did it to feed the fish", "feed the fish", "06-23 19:00"),
        ("remind me to change the filter 3 months after I last changed it", "change the filter", "09-20"),
        ("remind me to take a painkiller every 6 hours after I take it", "take a painkiller", "06-20 18:00"),
        ("每3天提醒我浇花，从上次完成算起", "浇花", "06-23"),
        ("每次做完后隔五天提醒我换猫砂", "换猫砂", "06-25"),
    ],
)
async def test_a_repeat_from_completion_waits_for_done(world, ann, said, text, following):
    await ann.says(said)
    before = await due(ann)
    assert len(await alerts(world, "06-20 12:00")) == 1
    assert [each["text"] for each in (await ann.export())["reminders"]] == [text]
    await ann.says("/reminders")
    done = await ann.says("done 1")
    assert await due(ann) == [following]
    await ann.presses(done, done.labels[0])
    assert await due(ann) == before


async def test_a_model_turns_a_repeat_into_one_from_completion_whose_interval_can_change(world, ann):
    await ann.says("remind me every 3 days to water the ferns")
    id = (await run(ann, "list_reminders"))[0].data["reminders"][0]["id"]
    await run(ann, "change_repeat", id=id, how="after I do it")
    await ann.says("make it every 5 days")
    await world.run_until("03-14 12:00")
    await ann.says("watered the ferns")
    assert await due(ann) == ["03-19"]


@pytest.mark.parametrize(
    ("said", "doses"),
    [
        (["remind me to take antibiotics three times a day for 5 days"], 15),
        (["remind me to take antibiotics every 8 hours, 7 doses"], 7),
        (["每8小时提醒我吃药 一共吃六次"], 6),
        (["remind me every day at 9am to take iron", "stop the iron after Saturday"], 3),
        (["remind me every day at 9am to use the drops", "for 5 days"], 5),
        (["每天早上九点提醒我吃头孢", "头孢吃到周六为止"], 3),
    ],
)
async def test_a_course_ends_and_says_so(world, ann, said, doses):
    await talk(ann, *said)
    *rest, last = [text for _, text in await alerts(world, timedelta(days=12))]
    assert (len(rest) + 1, len(set(rest))) == (doses, 1)
    assert last in (f"{rest[0]} (the last one)", f"{rest[0]}（最后一次）")


@pytest.mark.parametrize(
    "said",
    [
        ["remind me every day at 8am to take pills, on home time", "/timezone Europe/London"],
        ["remind me every day at 8am to take pills", "/timezone Europe/London", "keep my pills on home time"],
        ["每天早上八点提醒我吃药", "/timezone Europe/London", "吃药提醒按北京时间"],
        ["每天早上八点提醒我吃药", "出差期间吃药还是按家里的时间", "/timezone Europe/London"],
    ],
)
async def test_a_repeat_stays_on_home_time(world, ann, said):
    await talk(ann, *said)
    assert await times(world, "03-12 12:00") == ["03-11 08:00", "03-12 08:00"]
    await ann.says("switch it to local time")
    assert await times(world, "03-13 20:00") == ["03-13 16:00"], "the dose of the 12th comes only once"


async def test_all_of_it_outlives_an_export(world, ann, elsewhere):  # noqa: F811
    await talk(
        ann, "/timezone Asia/Shanghai", "keep at me every 15 minutes to submit the report", "/focus every weekday 2-4pm"
    )
    await ann.says("remind me to water the plants every 3 days after I do it")
    await world.run_until("10:40")
    elsewhere.clock.set(world.clock.now())
    await restore(elsewhere, await ann.export())
    assert (await times(elsewhere, "16:10"))[-2:] == ["03-10 13:48", "03-10 16:00"]
    await elsewhere.person("ann").says("watered the plants")
    assert await due(elsewhere.person("ann")) == ["03-10 10:33", "03-13"]
