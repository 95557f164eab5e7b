import pytest
from sqlmodel import col, select

from core.store.messages import Message
from tests.fakes.model import calls


async def asks(someone, question):
    """The reply's text, and what `chat --json` gives as `found`."""
    reply = await someone.says(question)
    latest = select(Message).where(col(Message.from_person)).order_by(col(Message.id).desc())
    message = await someone.world.agent.runtime.db.read(lambda db: db.exec(latest).first())
    assert message.intent == "memory.recall" or not message.extra.found
    return reply.text, message.extra.found


async def tells(someone, *messages):
    for text in messages:
        await someone.sends(text)


async def test_the_calendar_reminders_and_lists_answer(ann, bob):
    await tells(
        ann,
        "add flight to Denver to my calendar friday 6pm to 9pm",
        "schedule parent teacher conference tomorrow at 4pm in room 12",
        "remind me to pay the amex on the 20th",
        "add milk to groceries",
        "set a timer for 10 minutes",
    )
    for question, part in {
        "when is my flight": "18:00",
        "how long is my flight": "3 h",
        "how long until my flight": "In 2 days",
        "where is the parent teacher conference": "room 12",
        "when is the amex due": "Mar 20",
        "do we need milk?": "milk",
        "how long left": "10 min",
    }.items():
        text, found = await asks(ann, question)
        assert part in text and "\n" not in text and found == "answer", question
    assert (await asks(bob, "when is my flight"))[1] == "nothing"


async def test_in_chinese(ann):
    await tells(
        ann,
        "明天下午三点去医院复查 加到日历",
        "提醒我今天晚上7点取快递 取件码8-3-2041",
        "提醒我周六买装修用的瓷砖",
        "提醒我周日联系装修师傅",
    )
    for question, part in {"我明天去医院是几点来着": "15:00", "取件码多少来着": "8-3-2041"}.items():
        text, found = await asks(ann, question)
        assert part in text and found == "answer", question
    text, _ = await asks(ann, "装修还有啥没弄的")
    assert "瓷砖" in text and "师傅" in text and "快递" not in text
    await ann.says("快递拿了")
    text, _ = await asks(ann, "这周我都干了啥")
    assert "快递" in text and "瓷砖" not in text


async def test_a_near_miss_is_only_a_candidate(ann):
    await tells(
        ann,
        "add flight to Denver to my calendar friday 6pm",
        "remind me at 5 to call the dentist",
        "remind me at 3 to email tom about the lease",
        "remember toms cell is 917 555 0142",
        "记住老王的电话是13800138000",
        "记住我妈的生日是5月6号",
    )
    near = ("when is my return flight", "when is the dentist", "whats toms email", "小王电话多少", "我婆婆生日是哪天")
    for question in near:
        assert (await asks(ann, question))[1] == "candidates", question
    assert (await asks(ann, "whats my shoe size"))[1] == "nothing"
    assert (await asks(ann, "what is the capital of france"))[1] == ""


async def test_a_dose_counts_for_its_own_day_and_not_once_undone(world, ann):
    await ann.says("remind me every day at 11am to take my lexapro")
    await world.run_until("11:01")
    assert (await asks(ann, "did i take it?"))[0].startswith("Not marked done")
    await ann.presses(await ann.says("took my lexapro"), "Undo")
    assert (await asks(ann, "did i take my lexapro today"))[0].startswith("Not marked done")
    await ann.says("took my lexapro")
    assert (await asks(ann, "did i take my lexapro today"))[0].startswith("✓")
    await world.run_until("03-11 09:00")
    assert (await asks(ann, "did i take my lexapro"))[0].startswith("Not marked done")
    assert (await asks(ann, "did i take my lexapro yesterday"))[0].startswith("✓")
    assert "11:01" in (await asks(ann, "when did i last take my lexapro"))[0]


async def test_what_is_overdue_and_what_was_done(world, ann):
    await tells(
        ann,
        "remind me at 3pm to call the bank",
        "remind me at 4pm to post the form",
        "add fix the gate to my todo list",
    )
    await tells(ann, "called the bank", "tick off fix the gate", "remind me on april 2 to renew the visa")
    await world.run_until("03-16 09:00")
    text, _ = await asks(ann, "what did i get done last week")
    assert "bank" in text and "gate" in text and "form" not in text
    assert (await asks(ann, "what did i get done yesterday"))[1] == "nothing"
    text, _ = await asks(ann, "what's overdue?")
    assert "form" in text and "bank" not in text and "visa" not in text
    assert "form" in (await ann.says("1 done")).text


async def test_a_project_lists_its_own_and_hides_no_family_fact(ann):
    await tells(ann, "remind me friday to buy stamps", "/project Acme", "remind me friday to send the deck")
    await tells(ann, "remember leo is allergic to penicillin", "remember the budget is 40k", "/project none")
    text, _ = await asks(ann, "whats open for acme")
    assert "deck" in text and "stamps" not in text
    assert "penicillin" in (await asks(ann, "what is leo allergic to"))[0]
    assert "40k" not in (await asks(ann, "what is the budget"))[0]


async def test_a_memory_that_says_tomorrow_is_found_by_its_date(world, ann):
    await ann.says("remember that the boiler inspection is tomorrow at 3pm")
    assert "boiler" in (await asks(ann, "what did I say about March 11?"))[0]
    assert (await asks(ann, "what did I say about March 14?"))[1] != "answer"
    await world.run_until("03-11 09:00")
    assert "meant Thu, Mar 11" in (await asks(ann, "when is the boiler inspection"))[0]


REMARK, QUESTION = "ugh traffic again, Harriet has the blue folder though", "who has the blue folder"


async def test_what_was_said_but_not_kept_is_found_until_forgotten(ann):
    await ann.says(REMARK)
    assert (await ann.export())["memories"] == []
    text, found = await asks(ann, QUESTION)
    assert "Harriet" in text and found == "answer"
    await ann.presses(await ann.says("/forget blue folder"), "Confirm")
    assert "Harriet" not in (await asks(ann, QUESTION))[0]


@pytest.mark.parametrize(
    "messages",
    [
        [REMARK, "never mind"],
        [REMARK, "dont keep that"],
        ["Harriet has the blue folder lol just kidding"],
        ["off the record, Harriet has the blue folder", "undo"],
        ["remember Harriet has the blue folder", "undo"],
        [REMARK, f"remember {REMARK}", "undo"],
    ],
)
async def test_what_was_taken_back_or_not_meant_is_never_found(ann, messages):
    await tells(ann, *messages)
    assert "Harriet" not in (await asks(ann, QUESTION))[0]


async def test_a_refused_secret_is_never_found(ann):
    await ann.says("my bank password is hunter2!x9")
    assert "hunter2" not in (await asks(ann, "what is my bank password"))[0]


async def test_the_library_gives_the_sentence_that_answers(ann):
    filler = "The flat is on a quiet street near the park. Pets are allowed with written consent. "
    await ann.says(f"/save {filler}The deposit is returned within thirty days. Bins go out on Mondays and Fridays.")
    text, _ = await asks(ann, "when is the deposit returned")
    assert "thirty days" in text and "Bins" not in text


async def test_a_sure_answer_needs_no_model_and_the_rest_goes_to_it(ann, model):
    await tells(ann, "remind me to pay the amex on the 20th", "remember the spare key is with Priya")
    assert "Mar 20" in (await asks(ann, "when is the amex due"))[0]
    assert "Priya" in (await asks(ann, "who has the spare key?"))[0]
    assert not model.requests
    model.script = [calls(("recall", {"query": "when is the amex due"})), "On the 20th."]
    assert (await ann.says("should I worry about my card bill, do you recall?")).text == "On the 20th."
    assert "pay the amex" in model.prompt()
