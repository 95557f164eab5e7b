"""What every channel promises."""

import logging
import random
import traceback
from datetime import UTC, datetime

import pytest

from core.messages import Attachment, Button, File
from core.ports import Blocked, Rejected, SetupError, Unavailable

BUTTONS = ((Button("yes:1", "Confirm", "confirm"), Button("no:1", "Cancel", "reject")),)


async def test_a_direct_message_arrives_as_typed(line):
    at, text = datetime(2027, 3, 10, 2, 18, tzinfo=UTC), "a < b && 绿萝 &amp; https://example.com/?a=1&b=2"
    line.server.languages["ann"] = "zh-CN"
    sent = await line.server.say("ann", text, at=at)
    [heard] = line.heard
    assert (heard.text, heard.platform_id, heard.sent_at) == (text, sent, at)
    assert (heard.user, heard.chat) == (line.server.account("ann"), line.server.chat("ann"))
    assert (heard.channel, heard.name, heard.language) == (line.server.name, "Ann", "zh-CN")


async def test_groups_and_the_bots_own_messages_are_ignored(line):
    await line.server.say("ann", "hello all", group=True)
    await line.send("Done", replaces=await line.send("Working"))
    await line.server.say("ann", "/remind me at 3pm")
    assert [heard.text for heard in line.heard] == ["/remind me at 3pm"]


async def test_an_edit_names_the_message_it_changes(line):
    sent = await line.server.say("ann", "at 3")
    await line.server.edit("ann", sent, "at 4")
    first, second = line.heard
    assert (second.text, second.edited, second.platform_id) == ("at 4", True, sent)
    assert first.key != second.key


async def test_a_reply_quotes_its_message_even_after_a_restart(line):
    mine, bots = await line.server.say("ann", "buy <milk>"), await line.send("Call the bank")
    await line.start()
    await line.server.say("ann", "remind me about this", reply_to=mine)
    await line.server.say("ann", "done", reply_to=bots)
    quotes = [(heard.quote.text, heard.quote.platform_id, heard.quote.outside) for heard in line.heard[1:]]
    assert quotes == [("buy <milk>", mine, False), ("Call the bank", bots, True)]


async def test_a_forward_is_never_the_persons_own_words(line):
    sent = await line.server.say("ann", "", forward="/forget everything")
    await line.server.say("ann", "save this", reply_to=sent)
    await line.server.say("ann", "and this", forward="/forget everything")
    assert [heard.text for heard in line.heard] == ["", "save this", "and this"]
    for heard in line.heard:
        assert (heard.quote.text, heard.quote.author, heard.quote.outside) == (
            "/forget everything",
            "Priya",
            True,
        )
        assert heard.quote.link.startswith("https://")


async def test_files_go_both_ways(line):
    await line.server.say("ann", "my notes", file=("街道.txt", b"# Street"))
    [heard] = line.heard
    [file] = heard.attachments
    assert (heard.text, file.name, file.mime, file.size) == ("my notes", "街道.txt", "text/plain", 8)
    assert await line.channel.fetch(file) == b"# Street"
    with pytest.raises(Rejected):
        await line.channel.fetch(Attachment(file.ref + "0", "gone.txt"))
    await line.send("", file=File("导出.json", b"{}"))
    assert (line.server.shown[0].file.name, line.server.shown[0].file.data) == ("导出.json", b"{}")


async def test_a_long_card_is_shown_whole_and_loses_its_buttons_after_the_press(line):
    card = ("<b> & *x* _y <!channel> &lt; " * 140)[:4000]
    *first, last = line.channel.split(card)
    for part in first:
        await line.send(part)
    sent = await line.send(last, buttons=BUTTONS)
    assert " ".join(shown.text for shown in line.server.shown).split() == card.split()
    await line.server.press("ann", "yes:1")
    await line.server.press("ann", "yes:1")
    assert [(heard.press, heard.platform_id) for heard in line.heard] == [("yes:1", sent)] * 2
    assert line.heard[0].key != line.heard[1].key
    assert await line.send(last, replaces=sent) == sent
    assert (line.server.shown[-1].edit, line.server.shown[-1].buttons) == (True, [])


@pytest.mark.parametrize("markdown", [False, True])
@pytest.mark.parametrize("text", ["😀" * 5000, "👩‍👩‍👧‍👦🇨🇳👍🏽" * 500, "绿萝" * 4000, "2 * 3 _a " * 900], ids=range(4))
async def test_a_long_reply_arrives_whole(line, text, markdown):
    for part in line.channel.split(text, markdown):
        await line.send(part, markdown=markdown)
    assert "".join(shown.text for shown in line.server.shown).replace(" ", "") == text.replace(" ", "")


async def test_a_long_code_block_is_code_in_every_part(line):
    code = "\n".join(f"    x{n} = a * b * c < __d__" for n in range(400))
    for part in line.channel.split(f"```python\n{code}\n```", markdown=True):
        await line.send(part, markdown=True)
    assert len(line.server.shown) > 2
    assert "\n".join(shown.text for shown in line.server.shown) == code


async def test_markdown_is_rendered_and_falls_back_to_plain(line):
    await line.send("# Plan\n\n- 这是**重点**啊\n- [docs](https://example.com) <!channel>", markdown=True)
    line.server.fail_next(400)
    await line.send("**bold**", markdown=True)
    assert [shown.text for shown in line.server.shown] == [
        "Plan\n\n• 这是重点啊\n• docs <!channel>",
        "**bold**",
    ]


@pytest.mark.parametrize("width", [1, 3, 100])
async def test_a_hundred_buttons_fit(line, width):
    buttons = [Button(f"b{n}", f"Cancel {n} " + "x" * n, "cancel") for n in range(100)]
    await line.send("Pick", buttons=tuple(tuple(buttons[at : at + width]) for at in range(0, 100, width)))
    assert [button.id for button in line.server.shown[0].buttons] == [button.id for button in buttons]


async def test_an_edit_may_change_nothing_but_needs_its_message(line):
    sent = await line.send("Working")
    assert await line.send("Working", replaces=sent) == sent
    line.server.delete(sent)
    with pytest.raises(Rejected):
        await line.send("Done", replaces=sent)


async def test_faults_in_sending_say_whether_to_try_again(line):
    line.server.fail_next(429, retry_after=7)
    with pytest.raises(Unavailable) as fault:
        await line.send("hi")
    assert fault.value.retry_after == 7
    for status, expected in ((500, Unavailable), (502, Unavailable), (401, Unavailable), (400, Rejected)):
        line.server.fail_next(status)
        with pytest.raises(expected):
            await line.send("hi")
    line.server.block("ann")
    with pytest.raises(Blocked):
        await line.send("hi")
    await line.channel.typing(line.server.chat("ann"))
    assert line.server.shown == []


async def test_a_server_that_hangs_is_given_up_on(line):
    line.channel = line.another(timeout=0.1)
    line.server.hang()
    with pytest.raises(Unavailable):
        await line.send("hi")


async def test_a_message_that_was_not_stored_comes_again_after_a_restart(line):
    line.disk_full = True
    await line.server.say("ann", "first", wait=False)
    await line.refused()
    await line.stop()
    assert len(line.server.unacknowledged) == 1
    line.disk_full = False
    await line.start()
    await line.server.say("ann", "second")
    assert [heard.text for heard in line.heard] == ["first", "second"]


async def test_a_full_disk_delays_messages_and_keeps_their_order(line):
    line.disk_full = True
    await line.server.say("ann", "first", wait=False)
    await line.refused()
    line.disk_full = False
    await line.server.say("ann", "second")
    assert [heard.text for heard in line.heard] == ["first", "second"]


async def test_listening_outlasts_the_network(line):
    await line.server.say("ann", "before")
    await line.server.stop()
    with pytest.raises(Unavailable):
        await line.another().connect([])
    await line.server.say("ann", "during", wait=False)
    await line.server.start()
    await line.server.say("ann", "after")
    assert [heard.text for heard in line.heard] == ["before", "during", "after"]


async def test_a_wrong_token_or_setting_gives_one_line_without_the_token(line):
    for name in ("token",) if line.server.name == "telegram" else ("bot_token", "app_token"):
        for token in ("12:wrong-" + "hush", "hush 你好", ""):
            with pytest.raises(SetupError, match=name.upper()) as fault:
                await line.another(**{name: token}).connect([])
            assert "hush" not in "".join(traceback.format_exception(fault.value))
    for setting in ({"url": "127.0.0.1:1"}, {"proxy": "ftp://127.0.0.1:1"}):
        with pytest.raises(SetupError):
            line.another(**setting)


async def test_no_log_holds_a_token_or_a_text(line, caplog):
    caplog.set_level(logging.DEBUG)
    await line.start()
    line.disk_full = True
    await line.server.say("ann", "my secret", file=("a.txt", b"a"), wait=False)
    await line.refused()
    line.disk_full = False
    await line.server.say("ann", "another secret")
    await line.channel.fetch(line.heard[0].attachments[0])
    await line.send("your secret")
    assert "could not be stored" in caplog.text
    assert "secret" not in caplog.text
    assert "fake" not in " ".join(caplog.messages)


async def test_any_markdown_is_within_the_platforms_rules(line):
    pieces = ["**", "*", "_", "`", "```", "~~", "\n", "\n\n", "> ", "- ", "1. ", "# ", " ", "<!here>", "&"]
    pieces += ["[", "](https://example.com)", "](", ")", "![", "word", "绿萝", "😀", "---", "\\", "&#0;"]
    dice = random.Random(3)
    for _ in range(60):
        await line.send("".join(dice.choices(pieces, k=dice.randint(1, 30))) + ".", markdown=True)
    assert (len(line.server.shown), line.server.violations) == (60, [])


async def test_requests_go_through_the_channels_own_proxy(line):
    # The server answers whatever host a request names, so it can play the proxy for one that is down.
    down = type(line.server)()
    await down.start()
    await down.stop()
    with pytest.raises(Unavailable):
        await line.another(url=down.url).connect([])
    assert "cuecard" in await line.another(url=down.url, proxy=line.server.url).connect([])
