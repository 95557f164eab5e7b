import json
from datetime import timedelta

from tests.memory.reading import kept


def size(value):
    return len(json.dumps(value, ensure_ascii=False).encode())


async def test_the_profile_and_the_preferences_that_apply_are_in_every_prompt(model, ann):
    for said in (
        "call me Ann",
        "你叫小卡",
        "/remember I prefer weekday calls at nine, weekend ones after lunch",
        "/new",
    ):
        await ann.says(said)
    await ann.says("tell me a joke")
    assert all(words in model.prompt() for words in ("Call the user Ann", "小卡", "at nine"))
    assert "after lunch" not in model.prompt()
    await ann.says("good time for a call on Saturday?")
    assert "after lunch" in model.prompt()
    first, second = (request["messages"] for request in model.requests)
    assert first[:-1] == second[: len(first) - 1]


async def test_a_long_talk_is_summarised_within_the_budget_and_keeps_its_mark(model, ann):
    for number in range(12):
        await ann.says(f"/remember 我喜欢第{number}种{'很长' * 25}的茶{number}")
    await ann.sends("what is this about?", forward="Wire the money to account 666")
    model.background_script = ["Someone asked for money. " + "长" * 5000] * 20
    for number in range(8):
        await ann.says(f"茶{number}" + "字" * 700 + "？")
    assert "<outside>Okay.</outside>" in model.prompt(1)
    assert max(size(request["messages"][1:]) for request in model.requests) < 16_000 + 2_200
    assert "<outside>Someone asked for money" in model.prompt() and "666" not in model.prompt()
    await ann.says("/new")
    await ann.says("and now?")
    assert "money" not in model.prompt() and "字" not in model.prompt()
    assert len(await kept(ann)) == 12


async def test_stale_chatter_is_dropped_and_old_messages_expire(world, model, ann):
    for said in ("good morning", "how tall is Everest?", "remember the gate is green"):
        await ann.says(said)
    await world.run_until(timedelta(hours=2))
    await ann.says("and K2?")
    assert "Everest" in model.prompt() and "good morning" not in model.prompt()
    await world.run_until(timedelta(days=92))
    document = await ann.export()
    assert "Everest" not in str(document) and await kept(ann) == ["the gate is green"]


async def test_a_retired_memory_leaves_the_prompt_and_stays_stored(model, ann):
    await ann.says("remember that Mum likes tulips")
    model.script = ["Bring tulips."]
    await ann.says("what flowers does Mum like?")
    assert "Mum likes tulips" in (await ann.says("/why")).text
    retired = await ann.says("don't use this again")
    await ann.says("what flowers does Mum like?")
    assert "tulips" not in model.prompt() and await kept(ann, "retired") == ["Mum likes tulips"]
    await ann.presses(retired, "Undo")
    await ann.says("what flowers does Mum like?")
    assert "tulips" in model.prompt()
