import pytest

from core.messages import Button
from core.ports import Rejected

FILE = {"file_id": "f", "file_unique_id": "f"}
PLACE = {"latitude": 52.5, "longitude": 13.4}
STICKER = FILE | {"type": "regular", "width": 1, "height": 1, "is_animated": False, "is_video": False}
LINK = {"type": "text_link", "offset": 7, "length": 4, "url": "https://example.com/a"}


async def test_each_language_gets_its_menu_and_the_bot_runs_without_one(telegram):
    assert {language: menu["remind"] for language, menu in telegram.server.menus.items()} == {
        "": "Set a reminder",
        "zh": "设置提醒",
    }
    telegram.server.fail_next(404, 2, method="setMyCommands")
    assert await telegram.another().connect(telegram.commands) == "@cuecard_bot"


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({"text": "/start@cuecard_bot AB12"}, "/start AB12"),
        ({"text": "😀 see this now", "entities": [LINK]}, "😀 see this (https://example.com/a) now"),
        ({"sticker": STICKER | {"emoji": "👍"}}, "👍"),
        ({"location": PLACE}, "📍 52.5, 13.4"),
        ({"venue": {"location": PLACE, "title": "Café", "address": "1 Elm"}}, "Café\n1 Elm\n📍 52.5, 13.4"),
        ({"contact": {"first_name": "Priya", "phone_number": "+1555"}}, "Priya\n+1555"),
        ({"a_kind_yet_to_be_invented": {}}, ""),
        (
            {"text": "the SDK cannot parse this", "photo": [], "game": {}, "dice": {"x": 1}},
            "the SDK cannot parse this",
        ),
    ],
)
async def test_every_kind_of_message_gives_what_text_it_has(telegram, fields, text):
    await telegram.server.send("ann", **fields)
    assert [heard.text for heard in telegram.heard] == [text]


async def test_photos_come_in_their_largest_size_and_voice_as_voice(telegram):
    sizes = [FILE | {"file_id": f"p{side}", "width": side, "height": side} for side in (90, 1280, 320)]
    await telegram.server.send("ann", photo=sizes)
    await telegram.server.send("ann", voice=FILE | {"duration": 3})
    files = [(file.ref, file.kind) for heard in telegram.heard for file in heard.attachments]
    assert files == [("p1280", "photo"), ("f", "voice")]


async def test_a_reply_to_part_of_a_message_quotes_that_part(telegram):
    earlier = {"message_id": 1, "date": 1, "chat": {"id": 1, "type": "private"}, "text": "milk, eggs"}
    await telegram.server.send("ann", text="this", reply_to_message=earlier, quote={"text": "eggs", "position": 6})
    assert telegram.heard[0].quote.text == "eggs"


async def test_notices_and_broken_updates_hold_nothing_up(telegram):
    await telegram.server.send("ann", message_auto_delete_timer_changed={"message_auto_delete_time": 60})
    await telegram.server.deliver({"message": {"from": {"id": 1}, "chat": {"id": 1}}})
    await telegram.server.say("ann", "hello")
    assert [heard.text for heard in telegram.heard] == ["hello"]


async def test_a_press_is_answered_only_once_stored(telegram):
    await telegram.send("Sure?", buttons=((Button("yes", "Yes", "confirm"),),), silent=True)
    assert telegram.server.shown[0].silent
    telegram.disk_full = True
    await telegram.server.press("ann", "yes", wait=False)
    await telegram.refused(2)
    assert telegram.server.answered == []
    telegram.disk_full = False
    await telegram.server.until(lambda: telegram.server.answered)
    assert [heard.press for heard in telegram.heard] == ["yes"]


async def test_a_second_copy_of_the_bot_is_named_in_the_log(telegram, caplog):
    await telegram.stop()
    telegram.server.fail_next(409, method="getUpdates")
    await telegram.start()
    await telegram.server.say("ann", "hello")
    assert "another program is polling" in caplog.text


async def test_styles_are_placed_in_utf16_units(telegram):
    await telegram.send("😀 **好** [a](https://example.com) [b](notes.md)", markdown=True)
    [shown] = telegram.server.shown
    assert shown.text == "😀 好 a b (notes.md)"
    assert shown.request["entities"] == [
        {"type": "bold", "offset": 3, "length": 1},
        {"type": "text_link", "offset": 5, "length": 1, "url": "https://example.com"},
    ]


async def test_the_server_refuses_a_text_that_was_not_split(telegram):
    with pytest.raises(Rejected):
        await telegram.send("😀" * 2049)
    assert telegram.server.violations.pop() == "message is too long"


async def test_a_rich_message_gives_all_its_words_and_files(telegram):
    def paragraph(text):
        return {"type": "paragraph", "text": text}

    items = [
        {"label": "1.", "blocks": [paragraph({"type": "url", "text": "tickets", "url": "https://example.com"})]},
        {"label": "2.", "has_checkbox": True, "is_checked": True, "blocks": [paragraph("pack")]},
    ]
    photo = {"type": "photo", "photo": [FILE | {"width": 9, "height": 9}], "caption": {"text": "Bay", "credit": "Bo"}}
    blocks = [
        {"type": "heading", "size": 1, "text": ["Trip ", {"type": "custom_emoji", "alternative_text": "🚆"}]},
        {"type": "list", "items": items},
        {"type": "divider"},
        {"type": "table", "cells": [[{"text": "Day"}, {"text": "Cost"}], [{"text": "Mon"}, {}]], "caption": "Plan"},
        {"type": "details", "summary": "More", "blocks": [{"type": "mathematical_expression", "expression": "x^2"}]},
        {"type": "collage", "blocks": [photo]},
    ]
    await telegram.server.send("ann", rich_message={"blocks": blocks})
    [heard] = telegram.heard
    assert heard.text.split("\n\n") == [
        "Trip 🚆",
        "1. tickets (https://example.com)\n☑ pack",
        "Day | Cost\nMon | \nPlan",
        "More\nx^2",
        "Bay\n— Bo",
    ]
    assert [file.kind for file in heard.attachments] == ["photo"]


@pytest.mark.parametrize(
    ("markdown", "text", "styled"),
    [
        ("**注意：**明天", "注意：明天", ["注意："]),
        ("请看**“报价”**和~~（旧）~~的**A**、**B**。", "请看“报价”和（旧）的A、B。", ["“报价”", "（旧）", "A", "B"]),
        ("`**注意：**明天` 2 * 3 文件_名_", "**注意：**明天 2 * 3 文件_名_", ["**注意：**明天"]),
        ("| 城市 | 气温 |\n|---|---|\n| 上海 | 9 |", "城市 · 气温\n\n• 上海：9", ["城市 · 气温"]),
        (
            "So:\n| Plan | Cost | Seats |\n|:-|-:|-|\n| A | $5 | 2 |\n| B | | 9 |\n\nPick.",
            "So:\n\n• Plan: A\n   Cost: $5\n   Seats: 2\n• Plan: B\n   Seats: 9\n\nPick.",
            ["Plan: A", "Plan: B"],
        ),
        ("```\n|a|b|\n|-|-|\n```", "|a|b|\n|-|-|", ["|a|b|\n|-|-|"]),
    ],
)
async def test_chinese_emphasis_and_tables_can_be_read(telegram, markdown, text, styled):
    await telegram.send(markdown, markdown=True)
    [shown] = telegram.server.shown
    assert shown.text == text
    assert [text[each["offset"] :][: each["length"]] for each in shown.request["entities"]] == styled


async def test_every_row_of_a_long_table_keeps_its_headings(line):
    table = "| Day | Cost | Note |\n|-|-|-|\n" + "| Monday | 5 | by the early train |\n" * 200
    for part in line.channel.split(table, markdown=True):
        await line.send(part, markdown=True)
    seen = "\n".join(shown.text for shown in line.server.shown)
    assert (seen.count("Cost: 5"), seen.count("|")) == (200, 0)
