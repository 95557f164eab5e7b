"""Sentences that newcomers type, where reminders meet the other features."""

import pytest

from tests import direct


@pytest.mark.parametrize(
    ("text", "subject", "priority"),
    [
        ("remind me at 11:00 to look at the report, P1", "look at the report", "P1"),
        ("remind me at 11:00 to look at the report, priority P2", "look at the report", "P2"),
        ("remind me at 11:00 to look at the report, important", "look at the report", "P0"),
        ("remind me at 11:00 to fix the P1", "fix the P1", "P0"),
        ("remind me at 11:00 to fix the P3", "fix the P3", "P0"),
        ("十一点提醒我看报告，P1", "看报告", "P1"),
        ("十一点提醒我看报告，优先级P3", "看报告", "P3"),
    ],
)
async def test_a_priority_can_be_named(ann, text, subject, priority):
    await ann.says(text)
    [reminder] = (await ann.export())["reminders"]
    assert (reminder["text"], reminder["priority"]) == (subject, priority)


async def test_the_reminder_just_set_can_be_corrected(ann):
    await ann.says("明天下午3点提醒我开会")
    assert "3月11日 周四 16:00" in (await ann.says("不对，是4点")).text
    assert "17:00" in (await ann.says("actually 5")).text
    await ann.says("改成P2")
    assert [each["priority"] for each in (await ann.export())["reminders"]] == ["P2"]


async def test_asking_about_a_day_shows_its_reminders(ann):
    await ann.says("remind me tomorrow at 3pm to call the bank")
    await ann.says("remind me every weekday at 9am to stretch")
    await ann.says("remind me on Saturday to buy stamps")
    for question in ("what do I have tomorrow", "what's on my plate tomorrow?", "明天有什么安排", "我明天要干嘛"):
        text = (await ann.says(question)).text
        assert text.index("stretch") < text.index("call the bank")
        assert "stamps" not in text
    assert "buy stamps · Sat, Mar 13" in (await ann.says("what's due this week")).text
    next_week = (await ann.says("/agenda next week")).text
    assert next_week.endswith("Reminders\n• stretch · every weekday at 09:00")
    assert "stretch" in (await ann.says("下周有什么事")).text


async def test_today_is_asked_for_in_many_ways(ann):
    await ann.says("remind me at 3pm to call the bank")
    for question in ("what's on my plate today?", "what do I need to do today", "今天还有什么没做", "我今天要干嘛"):
        assert "1. 15:00 call the bank" in (await ann.says(question)).text


async def test_a_timer_rings_in_the_language_of_its_buttons(world, ann):
    await ann.says("set a timer for 5 minutes")
    await ann.says("你好")
    [rung] = await world.run_until("10:23")
    assert (rung.text, rung.labels[0]) == ("⏰ 计时器", "完成")


async def test_other_readings_say_what_they_are_for(ann):
    assert (await ann.says("wake me up at 6:45")).labels == ["Undo"]
    assert (await ann.says("remind me every weekday at 9 to stretch")).labels[0] == "every weekday at 21:00"
    both = await ann.says("remind me at 5 to call mum and at 7 to feed the cat")
    assert both.labels == ["feed the cat → Thu, Mar 11 at 07:00", "Undo"]


@pytest.mark.parametrize("text", ["the rent is due on Friday", "我妈生日是六月五号", "我明天早上六点的飞机"])
async def test_the_remind_me_button_keeps_a_sentence_whole(ann, text):
    await ann.says("/help")
    await direct.run(ann, "create_reminder", text=text)
    [reminder] = (await ann.export())["reminders"]
    assert reminder["text"] == text
    assert reminder["due"]


async def test_a_remembered_appointment_offers_a_reminder(ann):
    kept = await ann.says("remember that I have a dentist appointment on Friday at 3pm")
    assert "Fri, Mar 12 at 15:00" in (await ann.presses(kept, "Remind me")).text
    assert (await ann.says("remember that the spare key is with Priya")).labels == ["Undo"]


@pytest.mark.parametrize("text", ["digest only on weekdays", "don't send the digest on weekends", "周末不要发摘要"])
async def test_the_digest_can_rest_at_weekends(ann, text):
    await ann.says(text)
    assert (await ann.export())["hours"]["digest_days"] == "01234"


@pytest.mark.parametrize(
    ("text", "request_"),
    [("set this evening to 19:30", "remind me this evening to stretch"), ("把晚上设为七点半", "今晚提醒我拉伸")],
)
async def test_a_day_part_can_be_set(ann, text, request_):
    await ann.says(text)
    assert "19:30" in (await ann.says(request_)).text


async def test_correcting_a_memory_moves_no_reminder(ann):
    await ann.says("remind me at 11am to look at the report")
    await ann.says("remember the dentist is on Friday at 3pm")
    await ann.says("no, Thursday at 4pm")
    assert [each["due"] for each in (await ann.export())["reminders"]] == ["2027-03-10T11:00:00+08:00"]


async def test_typing_all_done_spares_what_is_still_to_come(world, ann):
    await ann.says("remind me tomorrow to buy stamps")
    await ann.says("remind me tomorrow at 3pm to leave for the airport")
    await world.run_until("03-11 08:00")
    assert "buy stamps" in (await ann.says("all done")).text
    assert [each.text for each in await world.run_until("15:00")] == ["⏰ leave for the airport"]
