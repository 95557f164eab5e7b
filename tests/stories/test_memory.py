async def test_remember_ask_and_forget(ann):
    await ann.says("remember that the spare key is with Priya")
    assert "with Priya" in (await ann.says("what did I say about the spare key?")).text
    assert "1. the spare key" in (await ann.says("/memories")).text
    done = await ann.presses(await ann.says("/forget 1"), "Confirm")
    assert done.edit and not done.buttons
    assert "没有找到" in (await ann.says("我说过备用钥匙在哪")).text


async def test_a_fact_with_a_time_can_become_a_reminder(ann):
    await ann.presses(await ann.says("remember the plumber comes tomorrow at 3pm"), "Remind me")
    [reminder] = (await ann.export())["reminders"]
    assert "plumber" in reminder["text"] and reminder["due"].startswith("2027-03-11T15:00")
