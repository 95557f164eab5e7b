import asyncio
import json
import os
import pty
import re
import subprocess
import sys

import pytest

START = "2027-03-10T10:18:00+08:00"


async def test_a_script_sets_a_reminder_moves_the_clock_and_survives_bad_lines(cuecard):
    bad = ["not json", "[1]", "", {"user": "ann"}, {"text": 5}, {"file": "absent.md"}, {"clock": "soon"}]
    bad.append({"clock": "2020-01-01T00:00:00+08:00"})
    script = [
        {"user": "ann", "text": "remind me at 3pm to call the bank"},
        *bad,
        {"user": "bo", "text": "明天上午9点提醒我交房租"},
        {"clock": "2027-03-10T16:00:00+08:00"},
    ]
    created, *errors, chinese, due = (await cuecard("chat", "--json", "--clock", START, lines=script)).lines

    assert (created["intent"], created["model_calls"]) == ("reminder.create", 0)
    [reply] = created["messages"]
    assert (reply["user"], reply["kind"], reply["at"], reply["silent"]) == ("ann", "reply", START, False)
    assert "undo" in [button["action"] for button in reply["buttons"]]
    assert [list(error) for error in errors] == [["error"]] * len(bad)
    assert "交房租" in chinese["messages"][0]["text"]
    [reminder] = due["messages"]
    assert (reminder["kind"], reminder["at"]) == ("reminder", "2027-03-10T15:00:00+08:00")

    # The button outlives the process, and what fell due meanwhile comes with the first line.
    [done] = [button["id"] for button in reminder["buttons"] if button["action"] == "done"]
    later = "2027-03-11T12:00:00+08:00"
    [first] = (await cuecard("chat", "--json", "--clock", later, lines=[{"user": "ann", "press": done}])).lines
    [late] = [message for message in first["messages"] if message["user"] == "bo"]
    assert late["kind"] == "reminder" and "交房租" in late["text"]

    [exported] = json.loads((await cuecard("export", "--user", "ann")).out)["reminders"]
    assert (exported["text"], exported["due"]) == ("call the bank", "2027-03-10T15:00:00+08:00")
    assert (exported["priority"], exported["status"]) == ("P0", "done")
    assert "no such person" in (await cuecard("export", "--user", "cy")).complaint


async def test_each_line_is_answered_before_the_next_is_read(cuecard):
    chat = await cuecard.start("chat", "--json")
    for text, intent in [("remind me in 2 hours to stretch", "reminder.create"), ("/reminders", "reminder.list")]:
        chat.process.stdin.write(json.dumps({"user": "ann", "text": text}).encode() + b"\n")
        assert json.loads(await chat.prints("stretch"))["intent"] == intent


async def test_when_reads_phrases(cuecard):
    frame = {"now": "2027-03-10T10:18:00", "tz": "Asia/Shanghai"}
    lines = [frame | {"text": text} for text in ("tomorrow at 5", "每周五下午3点", "a banana")]
    lines.append({"text": "at 5", "tz": "Mars/Olympus"})
    once, weekly, nothing, bad = (await cuecard("when", "--json", lines=lines)).lines
    assert once == {
        "start": "2027-03-11T17:00:00+08:00",
        "has_time": True,
        "alternatives": ["2027-03-11T05:00:00+08:00"],
        "next": [],
    }
    assert weekly["next"] == [f"2027-03-{day}T15:00:00+08:00" for day in (12, 19, 26)]
    assert nothing["start"] is None
    assert "Mars/Olympus" in bad["error"]


async def test_with_no_channel_the_terminal_chat_opens_and_answers_piped_lines(cuecard):
    odd = ["@~nobody-at-all/x", "@" + "long " * 100, "half \udce4 a character"]
    chat = await cuecard(lines=[*odd, "remind me in 2 hours to water the fern", "a"], PYTHONIOENCODING="utf-8:strict")
    assert chat.code == 0
    assert chat.out.count("[a] Remember") == 2 and "Saved: @long" in chat.out
    assert chat.out.count("⏰") == chat.out.count("Undone") == 1


async def test_a_line_of_the_log_gives_the_prompt_back(cuecard, nowhere):
    ours, theirs = pty.openpty()
    settings = cuecard.settings | {"CUECARD_REDIS_URL": nowhere.replace("http", "redis")}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen(
        [sys.executable, "-m", "bot"], cwd=cuecard.folder, env=os.environ | settings, **streams
    ) as chat:
        os.close(theirs)
        try:
            shown = b""
            while not re.search(rb"\r\x1b\[K[^\n]*Redis is not answering[^\n]*\s+> ", shown):
                shown += await asyncio.wait_for(asyncio.to_thread(os.read, ours, 4096), 30)
            os.write(ours, b"/quit\n")
            assert await asyncio.to_thread(chat.wait, 30) == 0
        finally:
            chat.kill()
            os.close(ours)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CUECARD_TZ", "Mars/Olympus"),
        ("CUECARD_TELEGRAM_PROXY", "http://ann:hunter2"),
        ("CUECARD_DATABASE_URL", "hunter2"),
        ("CUECARD_REDIS_URL", "hunter2"),
    ],
)
async def test_a_wrong_setting_is_named_in_one_line_without_its_value(cuecard, name, value):
    complaint = (await cuecard("chat", **{name: value})).complaint
    assert name in complaint and "hunter2" not in complaint


async def test_a_script_replies_to_a_message_and_forwards_one(cuecard):
    both = [{"text": "remind me at 3pm to call the bank"}, {"text": "remind me at 4pm to feed the cat"}]
    bank, _ = (await cuecard("chat", "--json", "--clock", START, lines=both)).lines
    script = [
        {"text": "cancel it", "reply_to": bank["messages"][0]["id"]},
        {"text": "cancel it", "reply_to": "nothing"},
        {"forwarded": "dentist tuesday 3pm"},
    ]
    cancelled, unknown, forwarded = (await cuecard("chat", "--json", "--clock", START, lines=script)).lines
    assert cancelled["intent"] == "reminder.cancel" and "call the bank" in cancelled["messages"][0]["text"]
    assert "reply_to" in unknown["error"]
    assert forwarded["intent"] != "reminder.create"


async def test_route_shows_how_a_message_is_read_and_changes_nothing(cuecard):
    [read] = (await cuecard("route", "--json", "remind me at 3 no 4 to call Sam and add milk to groceries")).lines
    assert read["clauses"] == ["remind me at 4 to call Sam", "add milk to groceries"]
    assert {(each["clause"], each["intent"]) for each in read["candidates"]} >= {
        (0, "reminder.create"),
        (1, "list.add"),
    }
    assert (read["decision"]["action"], read["decision"]["intent"]) == ("act", "reminder.create")
    [listed] = (await cuecard("chat", "--json", lines=[{"text": "/reminders"}])).lines
    assert "Sam" not in listed["messages"][0]["text"]
