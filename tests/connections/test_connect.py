"""`cuecard connect`, and the client meeting."""

import asyncio
import json
import os
import signal
from functools import partial

import pytest

from bot.commands.doctor import CHECKS
from bot.settings import Settings
from core.ports import SetupError
from tests.peers import PASSWORD, ics, meeting
from tests.tasks.office import Planner
from tests.world import START


async def test_a_mailbox_is_stored_for_its_owner_alone_and_checked_by_doctor(world, cuecard, connect, mail_settings):
    with pytest.raises(SetupError, match="refused the user name or password"):
        await connect("mail", "typo", **mail_settings)
    connected = await cuecard("connect", "mail", lines=[*mail_settings.values(), "", "Ann Lee", PASSWORD])
    assert "IMAP and SMTP both answer" in connected.out
    [holder] = [each for each in world.folder.rglob("*") if each.is_file() and b"correct horse" in each.read_bytes()]
    assert (holder.parent.name, holder.stat().st_mode & 0o777) == ("credentials", 0o600)

    check = partial(CHECKS["Connections"], Settings(_env_file=None, **world.settings))
    assert "both answer" in await check()
    holder.write_text('{"password": "expired"}')
    with pytest.raises(SetupError, match=f"mail {mail_settings['address']}: 127.0.0.1 refused"):
        await check()


@pytest.mark.parametrize(
    ("kind", "given", "words"),
    [
        ("mail", {"address": "ann@outlook.com"}, "only OAuth"),
        ("mail", {"address": "ann"}, "must look like"),
        ("mail", {"password": "secret"}, "Secrets are asked for"),
        ("fax", {}, "Name one of these kinds: mail"),
    ],
)
async def test_what_cannot_be_connected_says_why(connect, kind, given, words):
    with pytest.raises(SetupError, match=words):
        await connect(kind, **given)


INVITATION = {"title": "Renewal", "when": "tomorrow 2-3pm", "attendees": ["Dana"], "notes": "Offer: 12% off"}
MEETING = {
    "Find a slot": ("schedule", {"Look at tomorrow": [("find_free_time", {"when": "tomorrow", "minutes": 60})]}),
    "Prepare": (
        "lead",
        {"Look up Dana": [("find_contact", {"name": "Dana"})], "Gather": [("recall", {"query": "renewal offer"})]},
    ),
    "Invite": ("schedule", {"Send the invitation": [("send_invitation", INVITATION)]}),
    "Remind": ("schedule", {"Set it": [("create_reminder", {"text": "call Dana", "when": "tomorrow at 1:45pm"})]}),
}


@pytest.mark.parametrize("killed", [False, True])
async def test_the_client_meeting_sends_one_invitation(
    world, model, ann, mail, connect, relay, calendar, cuecard, killed
):
    calendar.put("board", ics(meeting("Board", "11T0900", "11T1400")))
    await connect("caldav", url=calendar.server, username=calendar.user)
    await ann.says("remember the renewal offer is 12% off")
    model.otherwise = Planner(MEETING)
    shown = await ann.sends("/tasks new arrange the renewal meeting with Dana")
    learnt = "".join(model.prompt(index) for index in range(len(model.requests)))
    assert all(fact in learnt for fact in ("free 14:00–18:00", "dana@client.example", "renewal offer is 12% off"))
    card = next(each for each in shown if "Confirm" in each.labels)
    assert "To: Dana <dana@client.example>" in card.text and "Thu, Mar 11, 14:00–15:00" in card.text
    assert relay.mails == []

    if killed:
        await world.stop()
        running = await cuecard.start("chat", "--json", "--clock", START.isoformat())

        async def kill(server):
            os.kill(running.process.pid, signal.SIGKILL)
            await asyncio.sleep(0.2)

        relay.after_data = kill
        running.process.stdin.write(json.dumps({"user": "ann", "press": card.buttons[0].id}).encode() + b"\n")
        assert await running.process.wait() == -signal.SIGKILL
        relay.after_data = None
        assert any("won't send it again" in each.text for each in await world.restart())
    await ann.taps(card, "Confirm")

    assert [each.rcpt_tos for each in relay.envelopes] == [["dana@client.example"]]
    assert calendar.text.count("SUMMARY:Renewal") == 1
    assert [each["text"] for each in (await ann.export())["reminders"]] == ["call Dana"]
