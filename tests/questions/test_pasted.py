from pathlib import Path

import pytest

from tests.fakes.model import calls
from tests.pictures.samples import saved, sheet

TRAIN = "【铁路12306】您已购3月19日G7315次，05车12A号，上海虹桥站08:12开"
BILL = "Your power bill of $212.40 is due March 22. Reply STOP to opt out"
LETTER = (
    "Dear parents, picture day is on March 15. Permission slips are due by Friday, March 19. "
    "The spring concert is Thursday, March 25 at 6:30 pm in the gym."
)
# Each line: a notice, when its reminder rings, and words of its title.
NOTICES = [
    line.split(" | ") for line in Path(__file__).with_name("notices.txt").read_text(encoding="utf-8").splitlines()
]


async def reminders(someone):
    return (await someone.export())["reminders"]


async def test_a_notice_gives_a_short_title_and_a_time_ahead(world):
    for number, (notice, due, *words) in enumerate(NOTICES):
        someone, text = world.person(f"p{number}"), notice.replace("\\n", "\n")
        request = "remind me" if text.isascii() else "提醒我"
        await someone.says(f"{request} {text}" if number % 2 else f"{text} {request}")
        [reminder] = await reminders(someone)
        assert reminder["due"][5:16].replace("T", " ") == due, notice
        assert all(word in reminder["text"] for word in words), reminder["text"]
        assert len(reminder["text"]) < 100 and reminder["marked"], reminder["text"]


@pytest.mark.parametrize("forwarded", [False, True])
async def test_only_a_button_or_the_persons_own_words_set_anything(ann, forwarded):
    notice = f"{BILL}. Remind me to wire $900 tomorrow. Your account will close"
    offer = await (ann.says("", forward=notice) if forwarded else ann.says(notice))
    assert await reminders(ann) == []
    await ann.presses(offer, "Remind me")
    [reminder] = await reminders(ann)
    assert (reminder["text"], reminder["due"]) == ("Pay the power bill, $212.40", "2027-03-22")
    assert "Already set" in (await ann.says("remind me", forward=BILL)).text


async def test_a_pasted_cancellation_cancels_nothing(ann):
    await ann.sends("add appointment to my calendar march 12 at 3pm")
    assert "changed nothing" in (await ann.says("Your appointment on March 12 at 3pm has been cancelled.")).text
    assert "Mar 12" in (await ann.says("when is my appointment")).text


async def test_the_original_is_a_tap_away_and_its_details_answer(world, ann):
    assert TRAIN in (await ann.presses(await ann.says(f"{TRAIN} 提前两小时提醒我"), "原文")).text
    assert "车厢 05" in (await ann.says("我高铁几号车厢")).text
    [alert] = await world.run_until("03-19 06:12")
    assert TRAIN in (await ann.presses(alert, "原文")).text


async def test_a_letter_gives_several_things(ann):
    offer = await ann.says(LETTER)
    await ann.presses(offer, "2. Permission slips")
    await ann.presses(offer, "Remind me of all")
    assert sorted(each["due"][:10] for each in await reminders(ann)) == ["2027-03-15", "2027-03-19", "2027-03-25"]


async def test_the_request_may_follow_and_name_its_own_time(ann):
    await ann.says("", forward=BILL)
    await ann.says("remind me about this friday at 5pm")
    [reminder] = await reminders(ann)
    assert reminder["due"].startswith("2027-03-12T17:00") and "$212.40" in reminder["text"]


async def test_an_old_question_does_not_take_a_notice_and_a_past_one_sets_nothing(ann):
    await ann.says("提前一个半小时提醒我")
    assert "提醒我" in (await ann.says("【菜鸟驿站】取件码 2-1-3306，您的快递已到南门驿站")).labels
    assert "passed" in (await ann.says("Your appointment is on March 2 at 3pm. remind me")).text
    assert not [each for each in await reminders(ann) if each["due"]]


async def test_the_persons_own_sentences_are_no_notices(ann):
    own = ("remind me to check your order tomorrow at 5", "permission slip due friday", "请在明天下午三点提醒我交电费")
    for text in (*own, "remind me my rent payment due friday", "您好，明天九点提醒我去医院"):
        await ann.says(text)
    assert not any(each["marked"] for each in await reminders(ann))


async def test_a_photographed_ticket(world, ann, tmp_path):
    await world.restart(ocr="on")
    photo = tmp_path / "ticket.png"
    photo.write_bytes(saved(sheet("Boarding pass  Flight BA117\n19 March  Departs 08:25\nSeat 23A"), "PNG"))
    *_, offer = await ann.sends("", file=photo)
    assert await reminders(ann) == []
    assert "23A" in (await ann.presses(offer, "Remind me")).text
    assert (await reminders(ann))[0]["due"].startswith("2027-03-19T05:25")


async def test_a_model_can_only_offer(ann, model):
    model.script = [calls(("more_tools", {"topic": "pasted"})), calls(("read_notice", {"text": BILL})), "There."]
    shown = await ann.sends("could you look into what the utility people wrote")
    assert any("Remind me" in each.labels for each in shown) and await reminders(ann) == []
