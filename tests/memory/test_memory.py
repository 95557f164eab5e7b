import pytest
from sqlalchemy import text as sql
from sqlmodel import SQLModel


async def memories(person):
    return [memory["content"] for memory in (await person.export())["memories"]]


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("Remember that the spare key is with Priya.", "the spare key is with Priya"),
        ("please remember my locker is 42, thanks", "my locker is 42"),
        ("can you remember that Tom owes me 40 euros?", "Tom owes me 40 euros"),
        ("remember: the band is called Wham!", "the band is called Wham!"),
        ("remember Tom's birthday is 14 June", "Tom's birthday is 14 June"),
        ("I parked on level 3, remember that", "I parked on level 3"),
        ("/remember to be kind", "to be kind"),
        ("记住备用钥匙在小王那里", "备用钥匙在小王那里"),
        ("帮我记一下：我常去的是巷口那家酒吧", "我常去的是巷口那家酒吧"),
        ("车位是B2-118，记一下", "车位是B2-118"),
        ("你要记得我不吃香菜", "我不吃香菜"),
        ("请记住，我对花生过敏。", "我对花生过敏"),
    ],
)
async def test_the_persons_own_words_are_kept(ann, said, kept):
    assert kept in (await ann.says(said)).text
    assert await memories(ann) == [kept]


async def test_reminders_questions_and_chatter_are_not_memories(ann):
    for said in (
        "remember to call the bank tomorrow",
        "记得明天给绿萝浇水",
        "remember when we went to Rome",
        "remember my birthday?",
        "can you remember the recipe",
        "记住了吗",
        "记住了",
        "记得我的生日是哪天",
        "记下午三点开会",
    ):
        await ann.sends(said)
    assert await memories(ann) == []


async def test_saying_it_twice_makes_one_and_undo_takes_it_back(ann):
    first = await ann.says("remember that the spare key is with Priya")
    again = await ann.says("Remember the  Spare key is with priya.")
    assert "already" in again.text and not again.buttons
    await ann.says("remember the freezer is set to -5")
    await ann.says("remember the freezer is set to 5")
    await ann.presses(first, "Undo")
    assert await memories(ann) == ["the freezer is set to -5", "the freezer is set to 5"]
    assert "found nothing" in (await ann.says("what did I say about the spare key?")).text


async def test_an_answer_is_the_persons_words_with_their_date_and_nobody_elses(ann, bob):
    await ann.says("remember that the spare key is with Priya")
    await ann.says("记住备用钥匙在小王那里")
    for question in (
        "what did I say about the spare key?",
        "where are the spare keys",
        "who has my spare key?",
    ):
        answer = (await ann.says(question)).text
        assert "with Priya" in answer and "10" in answer
    for question in ("我说过备用钥匙在哪", "你还记得钥匙在哪吗", "备用钥匙在哪里？"):
        assert "你说过" in (answer := (await ann.says(question)).text) and "小王" in answer
    assert "nothing that clearly matches" in (await ann.says("what did I say about the car key?")).text
    assert "Priya" not in (await bob.says("what did I say about the spare key?")).text
    assert (await ann.export())["memories"][0]["access_count"] == 3


async def test_a_bare_command_asks_what_to_remember(ann):
    await ann.says("/remember")
    await ann.says("never mind")
    await ann.says("/remember")
    await ann.says("the gate code is 4711")
    assert await memories(ann) == ["the gate code is 4711"]


async def test_a_forwarded_message_is_kept_as_someone_elses(ann):
    await ann.says("/remember", forward="The boiler man comes on Friday")
    [memory] = (await ann.export())["memories"]
    assert (memory["author"], memory["outside"]) == ("Priya", True)
    answer = (await ann.says("what did I save about the boiler?")).text
    assert "Priya" in answer and "you said" not in answer


async def test_the_list_pages_and_its_numbers_can_be_forgotten(ann):
    for number in range(12):
        await ann.says(f"remember that box {'abcdefghijkl'[number]} is full")
    second = await ann.presses(await ann.says("/memories"), "More ›")
    assert "12. box a is full" in second.text
    await ann.says("remember that the gate code is 4711")
    card = await ann.says("/forget 11-12")
    assert card.text.count("•") == 2 and "box a" in card.text and "box b" in card.text
    await ann.presses(card, "Confirm")
    assert len(await memories(ann)) == 11
    assert "already forgotten" in (await ann.says("/forget 12")).text
    assert "didn't show that number" in (await ann.says("/forget 40")).text
    assert "gate code" in (await ann.says("/forget 4711")).text


@pytest.mark.parametrize(
    ("asked", "listed"),
    [
        ("/forget spare key", ["spare key"]),
        ("forget what I said about the key", ["spare key", "car key"]),
        ("please forget that the spare key is with Priya", ["spare key"]),
        ("forget that", ["备用钥匙"]),
        ("忘掉备用钥匙", ["备用钥匙"]),
        ("把钥匙的事忘了吧", ["备用钥匙"]),
        ("/forget everything", ["spare key", "car key", "备用钥匙"]),
        ("/forget boiler", []),
        ("forget it", []),
        ("忘记带钥匙了", []),
    ],
)
async def test_the_card_lists_exactly_what_goes(ann, asked, listed):
    facts = ["the spare key is with Priya", "the car key is in the bowl", "备用钥匙在小王那里"]
    for fact in facts:
        await ann.says(f"/remember {fact}")
    card = await ann.says(asked)
    going = [fact for fact in facts if any(words in fact for words in listed)]
    assert [fact for fact in facts if f"• {fact}" in card.text] == going
    assert await memories(ann) == facts
    if going:
        await ann.presses(card, card.labels[0])
        assert await memories(ann) == [fact for fact in facts if fact not in going]


async def test_the_card_survives_a_restart_runs_once_and_obeys_only_its_owner(world, ann, bob):
    await ann.says("remember that the spare key is with Priya")
    await ann.presses(await ann.says("/forget spare key"), "Cancel")
    card = await ann.says("/forget spare key")
    await ann.says("remember that the spare key opens the shed")
    await world.restart()
    await bob.presses(card, "Confirm")
    assert len(await memories(ann)) == 2
    assert (await ann.presses(card, "Confirm")).text == "Forgotten."
    await ann.says("remember that the spare key is with Priya")
    await ann.presses(card, "Confirm")
    assert await memories(ann) == ["the spare key opens the shed", "the spare key is with Priya"]


async def test_forgotten_text_is_in_no_row(world, ann):
    await ann.says("the spare key is with Priya")
    await ann.says("remember that the spare key is with Priya")
    await ann.says("/memories")
    await ann.says("what does Priya have?")
    await ann.presses(await ann.says("/forget key"), "Cancel")
    await ann.presses(await ann.says("/forget Priya"), "Confirm")

    def dump(db):
        return str([db.exec(sql(f'SELECT * FROM "{name}"')).all() for name in SQLModel.metadata.tables])

    assert "priya" not in (await world.agent.runtime.db.read(dump)).lower()


async def test_without_a_model_there_is_no_dead_end(ann):
    assert "need a chat model" in (await ann.says("what is the capital of France?")).text
    assert not (await ann.says("thanks")).buttons
    assert (await ann.says("护照放进蓝色抽屉了")).labels == ["撤销"]
    assert await memories(ann) == ["护照放进蓝色抽屉了"]
