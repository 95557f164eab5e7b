"""Signing in to Google and Microsoft, their tokens, and their mail."""

import asyncio
import os
import subprocess
import sys
from datetime import timedelta
from urllib.parse import parse_qsl

import httpx
import pytest
from aiohttp import web

from bot.commands.doctor import CHECKS
from bot.connectors.browser import browser
from bot.settings import Settings
from core import connections
from core.people.identity import find_person
from core.ports import SetupError
from core.tools import Context
from tests.fakes.google import AUTH, FakeGoogle
from tests.fakes.microsoft import GRAPH, FakeMicrosoft

google = pytest.mark.parametrize("provider", [FakeGoogle], indirect=True)
microsoft = pytest.mark.parametrize("provider", [FakeMicrosoft], indirect=True)


def sent(provider, relay):
    return relay.mails + getattr(provider, "sent", [])


async def test_one_sign_in_gives_mail_and_calendars_and_removing_it_leaves_nothing(
    world, ann, provider, sign_in, connect, inbox, relay
):
    assert "its mail answers; 2 calendars; left out, unless named in --set calendars=: Holidays" in await sign_in()
    inbox.receives("Dana <dana@client.example>", "Contract", "Can you sign?")
    assert "Contract" in (await ann.says("check my mail")).text
    assert (await ann.presses(await ann.says("reply: Yes"), "Confirm")).text.startswith("Sent.")
    [mail] = sent(provider, relay)
    assert (mail["From"], mail["To"], mail["Subject"]) == (inbox.address, "dana@client.example", "Re: Contract")
    assert "2 calendars" in await CHECKS["Connections"](Settings(_env_file=None, **world.settings))

    secrets = [each.encode() for each in (*provider.refresh, *provider.access)]
    files = [each for each in world.folder.rglob("*") if each.is_file()]
    [holder] = [each for each in files if any(secret in each.read_bytes() for secret in secrets)]
    assert (holder.parent.name, holder.stat().st_mode & 0o777) == ("credentials", 0o600)
    await connect(provider.KIND, remove=True)
    assert (await ann.export())["connections"] == [] and list(holder.parent.iterdir()) == []


async def test_only_the_scopes_of_what_is_used_are_asked_for(provider, sign_in):
    await sign_in(use="calendar")
    assert provider.consented - {"openid", "profile", "offline_access", f"{AUTH}userinfo.email"} in (
        {f"{AUTH}calendar.events", f"{AUTH}calendar.calendarlist.readonly"},
        {f"{GRAPH}Calendars.ReadWrite"},
    )


async def test_a_token_is_kept_until_it_expires_or_is_refused(world, ann, provider, sign_in, relay):
    await sign_in(use="mail")
    before = provider.refreshes
    assert "No unread" in (await ann.says("check my mail")).text and provider.refreshes == before
    world.clock.set(world.time(timedelta(hours=1)))
    assert "No unread" in (await ann.says("check my mail")).text and provider.refreshes == before + 1
    for _ in range(2):
        card = await ann.says("email bo@example.com: hello")
        provider.expire()
        assert (await ann.presses(card, "Confirm")).text.startswith("Sent.")
    assert len(sent(provider, relay)) == 2


async def test_workers_that_need_a_token_at_once_refresh_it_once(world, provider, sign_in):
    await sign_in(use="calendar")
    world.clock.set(world.time(timedelta(hours=1)))
    runtime, before = world.agent.runtime, provider.refreshes
    ctx = await runtime.db.read(lambda db: Context.of(runtime, db, find_person(db, "local:ann").id))
    calendar, _ = await ctx.read(lambda tx: connections.connected(tx, "calendar"))

    async def token(account):
        return account["token"]

    tokens = await asyncio.gather(*(connections.with_account(ctx, calendar, token) for _ in range(5)))
    assert (len(set(tokens)), provider.refreshes) == (1, before + 1)


async def test_a_lapsed_grant_is_reported_once_and_signing_in_again_misses_no_mail(
    world, ann, provider, sign_in, inbox
):
    await sign_in()
    await ann.says("/watch mail from dana@client.example")
    provider.revoke()
    inbox.receives("dana@client.example", "Meanwhile")
    [notice] = await world.run_until("12:30")
    assert f"cuecard connect {provider.KIND} --user local:ann --name {inbox.address}" in notice.text
    assert "登录已失效" in (await ann.says("有新邮件吗")).text
    await sign_in(name=inbox.address)
    assert any("Meanwhile" in message.text for _, message in world.platform.channel.sent)
    assert len((await ann.export())["connections"]) == 4


@pytest.mark.parametrize("status", [429, 503, 200])
async def test_an_outage_of_the_token_service_is_no_lapse(ann, provider, sign_in, status):
    await sign_in(use="mail")
    provider.expire()
    provider.token_faults = [web.Response(status=status)]
    reply = await ann.says("check my mail")
    assert reply.text.startswith("I can't reach") and "\n" not in reply.text and "sign-in" not in reply.text
    assert "No unread" in (await ann.says("check my mail")).text


@google
@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"client_id": "my-project"}, "ends in .apps.googleusercontent.com"),
        ({"secret": "typo"}, "does not know that client id and secret"),
        ({"use": "drive"}, "give mail, calendar"),
        ({"calendars": "Work"}, "some of: Family, Holidays"),
        ({"paste": lambda url: ""}, "No address with a code"),
        ({"paste": lambda url: url.replace("state=", "state=x")}, "another sign-in"),
        ({"paste": lambda url: url + "0"}, "already used"),
        ({"paste": lambda url: "http://127.0.0.1/?error=access_denied"}, "test users"),
    ],
)
async def test_a_sign_in_that_fails_says_why_and_stores_nothing(ann, sign_in, given, words):
    with pytest.raises(SetupError, match=words):
        await sign_in(**given)
    assert (await ann.export())["connections"] == []


@google
async def test_a_box_left_unticked_is_named(provider, sign_in):
    provider.unticked = [provider.MAIL_SCOPE]
    with pytest.raises(SetupError, match="Access to mail was not ticked"):
        await sign_in()


@microsoft
async def test_microsoft_signs_in_by_code_or_by_browser_and_can_send_by_smtp(
    ann, provider, sign_in, relay, mail_settings
):
    provider.public_client = False
    with pytest.raises(SetupError, match="Allow public client flows"):
        await sign_in()
    provider.public_client = True
    assert "enter the code ABCD1234" in await sign_in(use="calendar")
    assert "second consent" in await sign_in(flow="browser", smtp=mail_settings["smtp"])
    await ann.presses(await ann.says("email bo@example.com: hello"), "Confirm")
    assert (len(relay.mails), provider.sent) == (1, [])


@microsoft
async def test_graph_is_asked_again_after_a_429_but_never_after_a_lost_answer(ann, provider, sign_in):
    await sign_in(use="mail")
    provider.faults = [provider.too_fast()]
    assert (await ann.presses(await ann.says("email bo@example.com: one"), "Confirm")).text.startswith("Sent.")
    provider.faults = [web.Response(status=504)]
    assert "can't tell whether" in (await ann.presses(await ann.says("email bo@example.com: two"), "Confirm")).text
    assert [each["Subject"] for each in provider.sent] == ["one"]


@pytest.mark.parametrize("pasted", [False, True])
async def test_at_a_terminal_the_answer_is_caught_or_pasted(monkeypatch, pasted):
    keyboard, terminal = os.openpty()
    with os.fdopen(terminal) as stdin, os.fdopen(keyboard, "wb", 0) as keys:
        monkeypatch.setattr("sys.stdin", stdin)
        async with browser() as person, httpx.AsyncClient(trust_env=False, verify=False) as client:
            answer = asyncio.create_task(asyncio.to_thread(person.visit, "http://127.0.0.1:9/"))
            await client.get(f"{person.redirect}/favicon.ico")
            if pasted:
                keys.write(f"oops\n{person.redirect}/?code=4%2F1&state=s\n".encode())
            else:
                await client.get(f"{person.redirect}/?code=4%2F1&state=s")
            assert await answer == dict(parse_qsl("code=4/1&state=s"))


def test_no_sign_in_library_is_loaded_before_it_is_used():
    code = "import sys, bot.commands.connect, adapters.mail, adapters.calendar.hosted\n"
    code += "print(sys.modules.keys() & {'msal', 'google.auth', 'oauthlib'})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
