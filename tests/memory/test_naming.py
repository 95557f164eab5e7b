import pytest


@pytest.mark.parametrize(
    ("naming", "request_", "delivered"),
    [
        ("your name is Olly", "Olly, remind me at 3pm to call Bo", "call Bo"),
        ("your name is Olly", "hey olly remind me at 3pm to call Olly's mum", "call Olly's mum"),
        ("你叫小卡", "小卡下午三点提醒我交报告", "交报告"),
    ],
)
async def test_its_name_is_no_part_of_a_request(world, ann, naming, request_, delivered):
    await ann.says(naming)
    await ann.says(request_)
    [due] = await world.run_until("15:00")
    assert due.text.split(maxsplit=1)[1] == delivered


async def test_the_name_over_and_over_is_answered(world, ann):
    await ann.says("your name is Olly")
    await ann.says("Olly " * 790)
    assert world.agent.runtime.counts["messages_set_aside"] == 0


async def test_a_question_by_name_is_searched(ann):
    await ann.says("your name is Olly")
    await ann.says("remember that the spare key is with Priya")
    assert "Priya" in (await ann.says("Olly, who has the spare key?")).text
