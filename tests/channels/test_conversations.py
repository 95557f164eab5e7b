"""What one platform's own habits mean for the whole product."""

import asyncio

import pytest

from core import locale
from core.conversation import pieces
from core.people.pairing import pairing_code
from tests.world import World

LINES = [f"Line {number} of the minutes records what the board said about the harbour." for number in range(130)]


@pytest.fixture
async def on(tmp_path, monkeypatch):
    monkeypatch.setattr(pieces, "QUIET_SECONDS", 0.3)
    worlds = []

    async def start(channel, **settings):
        worlds.append(world := World(tmp_path / channel, channel))
        await world.start(**settings)
        return world, world.person("ann")

    yield start
    for world in worlds:
        await world.stop()


@pytest.fixture
def gate(monkeypatch):
    """Holds an open message's turn until it is set, however slowly the pieces come."""
    opened, complete = asyncio.Event(), pieces.complete

    async def held(ctx, message):
        await opened.wait()
        await complete(ctx, message)

    monkeypatch.setattr(pieces, "complete", held)
    return opened


async def kept(person):
    return [version["text"] for source in (await person.export())["sources"] for version in source["versions"]]


async def test_a_forwarded_rich_message_is_saved_with_its_text(on):
    world, _ = await on("telegram")
    origin = {"type": "hidden_user", "sender_user_name": "Priya", "date": 1}
    rich = {"blocks": [{"type": "paragraph", "text": ["The launch is in ", {"type": "bold", "text": "May"}]}]}
    await world.platform.send("ann", rich_message=rich, forward_origin=origin)
    assert [each.text for each in await world.news()] == ["Saved, from Priya: The launch is in May"]


async def test_an_edit_that_changes_nothing_gets_no_answer(on):
    world, ann = await on("telegram")
    await ann.says("remind me at 3pm to call Bo")
    for text, answers in (("3pm", 0), ("4pm", 1), ("4pm", 0), ("3pm", 1)):
        await world.platform.edit("ann", ann.last_id, f"remind me at {text} to call Bo")
        assert len(await world.news()) == answers


async def test_a_reaction_that_comes_again_undoes_no_later_edit(on):
    world, ann = await on("telegram")
    await ann.says("remind me at 3pm to call Bo")
    reaction = {"edited_message": dict(world.platform._messages[ann.last_id])}
    await world.run_until("10:20")
    await ann.edits(ann.last_id, "remind me at 4pm to call Bo")
    await world.platform.deliver(reaction)
    assert await world.news() == []


async def test_an_album_gets_one_receipt_and_every_photo_its_caption(on, gate):
    world, ann = await on("telegram")
    for number in range(7):
        caption = {"caption": "Whiteboard in Lisbon"} if number == 1 else {}
        await world.platform.photo("ann", b"\xff\xd8%d" % number, media_group_id="77", **caption)
    gate.set()
    [receipt] = await world.news()
    assert receipt.text == "Saved: an album of 7 photos\n“Whiteboard in Lisbon”"
    assert await kept(ann) == ["Whiteboard in Lisbon"] * 7
    await ann.presses(receipt, "Undo")
    assert (await ann.export())["sources"] == []


async def test_a_cut_paste_is_one_note_through_a_restart_and_a_second_delivery(on, gate):
    world, ann = await on("telegram")
    first, second, third = ("\n".join(LINES[at : at + 55]) for at in (0, 55, 110))
    await world.platform.say("ann", first)
    middle = await world.platform.say("ann", second)
    await world.agent.lanes.close(0)
    await world.stop()
    await world.start()
    await world.platform.deliver_again(middle)
    await world.platform.say("ann", third)
    gate.set()
    assert len(await world.news()) == 1
    await world.platform.deliver_again(middle)
    await world.platform.edit("ann", middle, second)
    assert await world.news() == []
    assert await kept(ann) == ["\n".join(LINES)]


@pytest.mark.parametrize("after", ["remind me at 3pm to call Bo", "/save " + "x" * 900])
async def test_what_would_have_fitted_or_is_a_command_is_no_piece(on, gate, after):
    world, _ = await on("telegram")
    await world.platform.say("ann", "\n".join(LINES[:50]))
    await world.platform.say("ann", after)
    gate.set()
    assert len(await world.news()) == 2


async def test_an_ordinary_message_waits_for_no_piece(on, monkeypatch):
    monkeypatch.setattr(pieces, "QUIET_SECONDS", 3600)
    _, ann = await on("telegram")
    async with asyncio.timeout(20):
        await ann.says("\n".join(LINES[:30]))
        await ann.says("", file=("one.jpg", b"\xff\xd8"))


async def test_a_thread_is_answered_in_the_thread(on):
    world, ann = await on("slack")
    top = await ann.says("hello")
    asked = await ann.says("remind me to call Bo", reply_to=top.id)
    made = await ann.says("at 3pm", reply_to=top.id)
    file = (await ann.sends("/cue export", reply_to=top.id))[-1]
    assert "call Bo" in made.text and file.file
    assert [each.request.get("thread_ts") for each in (top, asked, made, file)] == [None, top.id, top.id, top.id]
    [rung] = await world.run_until("15:00")
    assert "thread_ts" not in rung.request


async def test_an_answer_whose_thread_is_gone_comes_in_the_chat(slack):
    await slack.send("Done", thread="1.1")
    assert [(each.text, each.request.get("thread_ts")) for each in slack.server.shown] == [("Done", None)]


@pytest.mark.parametrize("spelling", ["`{}`", "*{}*", "```{}```", "`/cue start {}`"])
async def test_a_pairing_code_may_keep_the_style_it_was_copied_with(on, spelling):
    world, ann = await on("slack", allow="")
    code = await world.agent.runtime.db.write(pairing_code)
    await ann.sends(spelling.format(code))
    assert "call Bo" in (await ann.sends("remind me at 3pm to call Bo"))[0].text


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("明日の会議を思い出させて", "en"),
        ("東京駅で午後三時に会議", "en"),
        ("会議の目的は完了しました", "en"),
        ("내일 3시에 會議 알려줘", "en"),
        ("안녕하세요", "en"),
        ("提醒我明天买ポカリスエット", "zh"),
        ("周末去看《となりのトトロ》", "zh"),
        ("下午去奈雪の茶", None),
        ("好的 ヽ(ツ)ノ", "zh"),
        ("我喜欢방탄소년단", "zh"),
    ],
)
def test_japanese_and_korean_are_not_taken_for_chinese(text, language):
    assert locale.detect(text) == language
