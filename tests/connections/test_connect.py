"""`cuecard connect`, and the client meeting, in real processes."""

import asyncio
import json
import signal

import pytest

from core.ports import SetupError
from tests.fakes.model import FakeModel, calls
from tests.peers import PASSWORD, ics, meeting


def options(**given):
    return [part for key, value in given.items() for part in ("--set", f"{key}={value}")]


async def test_a_mailbox_is_tested_stored_for_its_owner_alone_and_checked_by_doctor(cuecard, mail_settings, relay):
    answers = [*mail_settings.values(), "", "Ann Lee"]
    assert "refused the user name or password" in (await cuecard("connect", "mail", lines=[*answers, "typo"])).complaint
    connected = await cuecard("connect", "mail", lines=[*answers, PASSWORD])
    assert "IMAP and SMTP both answer" in connected.out
    data = cuecard.folder / "data"
    [holder] = [each for each in data.rglob("*") if each.is_file() and b"correct horse" in each.read_bytes()]
    assert (holder.parent.name, holder.stat().st_mode & 0o777) == ("credentials", 0o600)

    holder.write_text('{"password": "expired"}')
    doctor = await cuecard("doctor")
    assert f"FAIL  Connections      mail {mail_settings['address']}: 127.0.0.1 refused" in doctor.out
    assert "expired" not in doctor.out + doctor.err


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


async def test_the_client_meeting_killed_during_the_send_invites_once(cuecard, mail_settings, relay, calendar):
    calendar.put("board", ics(meeting("Board", "11T0900", "11T1400")))
    account = options(url=calendar.server, username=calendar.user)
    for arguments in (["mail", *options(**mail_settings)], ["caldav", *account]):
        assert (await cuecard("connect", *arguments, lines=[PASSWORD])).code == 0
    model = FakeModel()
    await model.start()
    invitation = {"title": "Renewal", "when": "tomorrow 2-3pm", "attendees": ["Dana"], "notes": "Offer: 12% off"}
    model.script = [
        calls(("find_free_time", {"when": "tomorrow", "minutes": 60}), ("find_contact", {"name": "Dana"})),
        calls(("recall", {"query": "renewal offer"})),
        calls(("send_invitation", invitation)),
    ]
    cuecard.settings |= {"CUECARD_MODEL": "scripted", "OPENAI_BASE_URL": model.url}
    chat = ("chat", "--json", "--clock", "2027-03-10T10:18:00+08:00")
    running = await cuecard.start(*chat)

    async def line(**fields):
        running.process.stdin.write(json.dumps(fields).encode() + b"\n")
        return json.loads(await running.prints('"messages"'))["messages"]

    await line(text="remember Dana's email is dana@client.example")
    await line(text="remember the renewal offer is 12% off")
    shown = await line(text="find a slot for the renewal meeting with Dana, email her an invitation and remind me")
    assert all(fact in model.prompt() for fact in ("free 14:00–18:00", "dana@client.example", "12% off"))
    [confirm] = [button["id"] for each in shown for button in each["buttons"] if button["action"] == "confirm"]
    assert relay.mails == []

    async def kill(server):
        running.process.send_signal(signal.SIGKILL)
        await asyncio.sleep(0.2)

    relay.after_data = kill
    running.process.stdin.write(json.dumps({"press": confirm}).encode() + b"\n")
    assert await running.process.wait() == -signal.SIGKILL
    relay.after_data = None

    model.script = [calls(("create_reminder", {"text": "renewal meeting", "when": "tomorrow at 1:45pm"}))]
    lines = [{"press": confirm}, {"text": "/reminders"}]
    again, reminders = (await cuecard(*chat, lines=lines)).lines
    await model.stop()
    assert any("won't send it again" in each["text"] for each in again["messages"])
    assert [each.rcpt_tos for each in relay.envelopes] == [["dana@client.example"]]
    assert calendar.text.count("SUMMARY:Renewal") == 1
    assert "renewal meeting" in reminders["messages"][0]["text"]
