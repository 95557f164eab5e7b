import re

from tests.fakes.model import calls

ASK = "Every morning at 7 send me my agenda and the top three things"
BRIEFING = {"when": "every morning at 7", "request": "my agenda and top three", "reads": [{"source": "agenda"}]}


async def set_up(ann, model, **more):
    model.script = [calls(("create_routine", BRIEFING | more))]
    [card] = await ann.sends(ASK)
    assert "07:00" in card.text and "Your calendar" in card.text
    assert "create_routine" in str(model.requests[-1]["tools"])
    await ann.taps(card, "Confirm")
    model.requests.clear()
    return (await ann.export())["routines"]


async def test_a_briefing_is_one_card_and_then_one_message_with_the_digest_in_it(world, ann, model):
    await ann.says("add budget review to my calendar tomorrow at 2pm")
    await ann.says("remind me tomorrow to pay the rent")
    await set_up(ann, model)
    model.otherwise = "Budget review at 2."
    await world.run_until("03-11 06:59")
    [briefing] = await world.run_until("03-11 07:00")
    assert briefing.text.startswith("Budget review at 2.") and "pay the rent" in briefing.text
    assert len(model.requests) == 1 and "budget review" in model.prompt() and not model.requests[0].get("tools")
    assert await world.run_until("03-11 10:00") == []
    model.otherwise = 503
    assert "here is what I read" in (await world.run_until("03-12 07:00"))[-1].text


async def test_it_stays_silent_and_is_changed_in_words(world, ann, model):
    await set_up(ann, model, only_if="I have a meeting")
    model.otherwise = "NOTHING"
    assert await world.run_until("03-11 12:00") == [] and len(model.requests) == 1
    id = await world.agent.runtime.db.read(
        lambda db: db.connection().exec_driver_sql("SELECT id FROM routine").scalar()
    )
    model.script = [calls(("edit_routine", {"id": id, "when": "every day at 6:30am", "only_if": ""})), ""]
    assert "06:30" in (await ann.sends("I would like the briefing half an hour sooner, and always"))[0].text
    model.otherwise = "A free day."
    assert [each.text for each in await world.run_until("03-12 06:30")] == ["A free day."]


async def test_a_briefing_in_chinese_reads_each_thing_once(world, ann, model):
    for text in ("日历里加上明天下午两点预算评审", "明天上午十点提醒我交房租", "待办里加上修书架"):
        await ann.sends(text)
    reads = [{"source": "agenda"}, {"source": "todo"}]
    model.script = [
        calls(("create_routine", {"when": "每天早上七点", "request": "发我日程和要办的事", "reads": reads}))
    ]
    [card] = await ann.sends("每天早上七点把我的日程和最要紧的三件事发给我")
    assert "07:00" in card.text and not re.search("[a-zA-Z]{3}", card.text)
    await ann.taps(card, "确认")
    model.requests.clear()
    model.otherwise = "下午两点预算评审，房租别忘了。我已经帮你付款了。"
    await world.run_until("03-11 06:59")
    assert [each.text for each in await world.run_until("03-11 07:00")] == ["下午两点预算评审，房租别忘了。"]
    assert len(model.requests) == 1 and [model.prompt().count(it) for it in ("预算评审", "交房租", "修书架")] == [1] * 3
    model.otherwise = 503
    await ann.sends("待办里加上换灯泡")
    plain = (await world.run_until("03-12 07:00"))[-1].text
    assert "换灯泡" in plain and not re.search("[a-zA-Z]{3}", plain)
