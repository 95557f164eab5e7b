"""What newcomers say around the features, with no model."""

import re

import pytest


async def test_typing_undo_presses_the_last_undo_once(ann):
    kept = await ann.says("remember that the spare key is with Priya")
    await ann.says("undo")
    assert (await ann.export())["memories"] == []
    assert "already" in (await ann.presses(kept, "Undo")).text
    await ann.says("晚上11点到早上7点别打扰我")
    assert "22:00–08:00" in (await ann.says("撤销")).text


async def test_help_lists_every_command_once_under_a_heading(world, ann):
    first = await ann.says("/help")
    assert len(first.text.splitlines()) <= 8 and "/" not in first.text
    text = "\n".join([(await ann.presses(await ann.says("/help"), label)).text for label in first.labels])
    names = [command.name for command in world.agent.runtime.registry.menu()]
    assert sorted(re.findall(r"^/(\w+) –", text, re.MULTILINE)) == sorted(names)
    assert "🧠 Memory\n/remember" in text


async def test_naming_the_agent_does_not_question_the_persons_name(ann):
    assert "Cuecard" in (await ann.says("你叫什么名字")).text
    await ann.says("叫我小安")
    assert (await ann.says("以后你叫小助手")).labels == ["撤销"]
    assert (await ann.says("你叫什么")).text == "我叫小助手。"


@pytest.mark.parametrize(
    ("fact", "question"),
    [
        ("remember that Sam said the budget is 40k", "remind me what Sam said"),
        ("记住小王说预算是40k", "提醒我一下小王说了什么"),
        ("don't forget my budget is 40k", "what did I say about my budget?"),
    ],
)
async def test_what_was_said_is_an_answer_and_not_a_guess(ann, fact, question):
    await ann.says(fact)
    assert re.match("(On .* you said|你说过).*40k$", (await ann.says(question)).text)


@pytest.mark.parametrize("text", ["don't remember that", "别记这个", "delete my tea memory"])
async def test_a_memory_just_made_can_be_refused(ann, text):
    await ann.says("I like tea")
    card = await ann.says(text)
    await ann.taps(card, card.labels[0])
    assert (await ann.export())["memories"] == []


async def test_a_traveller_is_offered_the_time_zone(ann):
    assert "10:18" in (await ann.says("what time is it?")).text
    assert (await ann.says("我到家了")).labels == []
    assert "America/New_York" in (await ann.says("我现在在纽约")).text
    await ann.presses(await ann.says("I'm in Tokyo now"), "Change")
    assert "11:18" in (await ann.says("现在几点")).text


@pytest.mark.parametrize("text", ["oops undo that", "算了恢复吧"])
async def test_undo_may_come_with_a_word_of_regret(ann, text):
    await ann.says("remember that the spare key is with Priya")
    await ann.says(text)
    assert (await ann.export())["memories"] == []


@pytest.mark.parametrize(
    ("text", "start"), [("don't disturb me after 10:30", "22:30:00"), ("晚上十一点以后别吵我", "23:00:00")]
)
async def test_quiet_after_a_time_moves_the_start_of_the_night(ann, text, start):
    await ann.says(text)
    hours = (await ann.export())["hours"]
    assert (hours["quiet_from"], hours["quiet_until"]) == (start, "08:00:00")


@pytest.mark.parametrize(("asked", "then"), [("/agenda tomorrow", "and Friday?"), ("明天有什么日程", "后天呢")])
async def test_another_day_is_asked_about_in_short(ann, asked, then):
    await ann.sends("put dentist on Friday at 3pm in my calendar")
    assert "dentist" not in (await ann.says(asked)).text
    assert "dentist" in (await ann.says(then)).text


async def test_a_digit_for_to_is_no_part_of_the_subject(world, ann):
    await ann.says("remind me 2 call mum at 3pm")
    [due] = await world.run_until("15:00")
    assert due.text.split(maxsplit=1)[1] == "call mum"


async def test_a_list_may_be_named_before_its_items(ann):
    await ann.says("把买菜清单加上西红柿和鸡蛋")
    assert "西红柿" in (await ann.says("/todo 买菜")).text


@pytest.mark.parametrize("opener", ["hmm,", "wait,", "on second thought"])
async def test_a_change_of_mind_may_begin_with_a_hesitation(ann, opener):
    await ann.says("remind me Thursday lunchtime to renew the permit")
    assert "Thu, Mar 11 at 13:30" in (await ann.says(f"{opener} make it half past one instead")).text


async def test_what_is_coming_up_is_the_week_ahead(ann):
    await ann.says("remind me on Monday at 9am to renew the permit")
    assert "renew the permit" in (await ann.says("what have I got coming up?")).text
