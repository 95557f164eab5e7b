"""School letters, medicine and appointments, with offers and alerts left unanswered."""

import pytest

LETTER = (
    "Dear parents, Year 3 will visit the Science Museum on Thursday 18 March. The coach leaves at 8:30am. "
    "Please return the consent form and pay £12 by Monday 15 March."
)
PARCEL = "Your parcel is ready to collect from locker 14 at Elm Street. Pickup code 882913. Collect by 14 March."
CHINESE_PARCEL = "【菜鸟驿站】您的包裹已到阳光小区驿站，取件码8-2-2913，请于3月14日前领取。"


async def test_a_sentence_that_ends_in_a_time_stays_out_of_the_next_title(ann):
    last = (await ann.says(LETTER)).text.splitlines()[-1]
    assert "consent form and pay £12" in last
    assert "8:30" not in last


async def test_a_title_names_the_locker_once(ann):
    assert (await ann.says(PARCEL)).text.count("locker 14") == 1


@pytest.mark.parametrize(
    ("notice", "question", "answer"),
    [
        (PARCEL, "what's the code for the parcel?", "882913"),
        (LETTER, "when is the museum trip?", "Mar 18 at 08:30"),
        (CHINESE_PARCEL, "取件码是多少？", "8-2-2913"),
    ],
)
async def test_a_notice_answers_though_its_offer_was_ignored(ann, bob, notice, question, answer):
    await ann.says(notice)
    reply = await ann.says(question)
    assert answer in reply.text
    assert answer not in (await bob.says(question)).text
    assert (await ann.export())["reminders"] == []

    await ann.presses(reply, reply.labels[0])
    [reminder] = (await ann.export())["reminders"]
    assert answer in reminder["text"]


@pytest.mark.parametrize(
    ("errand", "done", "question"),
    [
        ("提醒我下午三点接乐乐", "完成", "我给乐乐喂药了吗？"),
        ("remind me at 3pm to call Leo", "Done", "did I give Leo his antibiotics?"),
    ],
)
async def test_another_deed_for_the_same_child_is_not_taken_as_done(world, ann, errand, done, question):
    await ann.says(errand)
    [alert] = await world.run_until("15:00")
    await ann.presses(alert, done)
    assert not (await ann.says(question)).text.startswith("✓")


async def test_the_day_lists_an_appointment_once_with_its_alert(ann):
    await ann.says("remind me about the dentist today at 4pm")
    await ann.says("remind me an hour before the dentist")
    assert len((await ann.export())["reminders"]) == 2
    today = (await ann.says("/today")).text
    assert today.count("dentist") == 1
    assert "16:00" in today


async def test_a_repeat_from_completion_keeps_the_request_out_of_its_title(ann):
    await ann.says("提醒我给鱼缸换水，每次换完隔五天再提醒")
    assert [each["text"] for each in (await ann.export())["reminders"]] == ["给鱼缸换水"]


async def test_overdue_and_not_done_is_overdue(ann):
    assert (await ann.says("有什么过期没做的？")).text == "没有过期的事。"


async def test_a_title_does_not_say_its_repeat_again(ann):
    await ann.says("Mia's swimming is every Saturday at 9am")
    assert [each["text"] for each in (await ann.export())["reminders"]] == ["Mia's swimming"]


async def test_a_fact_about_the_school_does_not_answer_for_its_trip(ann):
    await ann.says("the school gate code is 4471")
    assert "you said" not in (await ann.says("how much is the school trip?")).text
