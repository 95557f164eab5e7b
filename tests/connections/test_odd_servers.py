"""Providers that bend the standards: a real server behind a relay that adds one provider's habit."""

import asyncio
import hashlib
import re
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from urllib.request import parse_http_list, parse_keqv_list

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from adapters import mail
from adapters.calendar import remote
from adapters.mcp.connection import Line
from core.mail.ports import MailQuery, OutgoingMail
from core.ports import SetupError, Unavailable
from tests.peers import PASSWORD, ics, meeting


@pytest.fixture(params=[b"ALL", b"NOT ALL", b"UNHEARD-OF"], ids=["qq", "163", "refusing"])
async def account(request, inbox):
    """Its server takes every search for a text as a search for something else."""

    async def relay(client, to_client):
        server, to_server = await asyncio.open_connection("127.0.0.1", inbox.port)

        async def answers():
            while data := await server.read(2**16):
                to_client.write(data)

        answering = asyncio.create_task(answers())
        while line := await client.readline():
            if re.search(rb"UID SEARCH .*\}\r\n", line):
                to_client.write(b"+ OK\r\n")
                await client.readline()
                line = b"%s UID SEARCH %s\r\n" % (line.split()[0], request.param)
            to_server.write(line)
        answering.cancel()
        to_server.close()
        to_client.close()

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        imap = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield {"imap": imap, "address": inbox.address, "username": inbox.address, "password": PASSWORD}


async def test_a_search_that_the_server_ignores_is_made_here(account, inbox):
    inbox.receives("王芳 <fang@example.cn>", "发票", "第三季度")
    inbox.receives("Dana <dana@client.example>", "Contract", "Can you sign?")
    for query, subjects in (
        (MailQuery(["季度"]), ["发票"]),
        (MailQuery(["SIGN"], ["dana", "bo"]), ["Contract"]),
        (MailQuery(["sign"], ["王芳"]), []),
    ):
        found, count = await mail.search(account, query, 5)
        assert ([each.subject for each in found], count) == (subjects, len(subjects))


async def test_only_its_own_header_shows_that_a_mail_was_kept_or_sent(account, inbox):
    one, two = (OutgoingMail(f"<{n}@example.com>", datetime.now(UTC), ["bo@example.com"], "Hi", "Hi") for n in "12")
    for draft in (one, two, two):
        await mail.keep(account, draft, "Drafts")
    assert inbox.count(folder="Drafts") == 2
    await mail.keep(account, one, "Sent")
    assert [await mail.was_sent(account, each.message_id) for each in (one, two)] == [True, False]


@asynccontextmanager
async def before(calendar, habit):
    """Gives an account. `habit` answers a request itself, or gives None to let it through."""
    calendar.put("board", ics(meeting("Board", "11T1000", "11T1100")))

    async def serve(request):
        body = await request.read()
        if (answer := habit(request, body)) is not None:
            return answer
        headers = {name: request.headers[name] for name in ("Depth", "Content-Type") if name in request.headers}
        real = calendar.client.request(request.method, calendar.server + request.path, content=body, headers=headers)
        return web.Response(status=real.status_code, body=real.content)

    async with RawTestServer(serve) as server:
        url = str(server.make_url(f"/{calendar.user}/work/"))
        yield {"url": url, "collection": url, "username": calendar.user, "password": PASSWORD}


async def has_the_board_meeting(account, kind="caldav"):
    [series] = (await remote.fetch(kind, account)).series
    return "Board" in series.ics


@pytest.mark.parametrize("answer", ["nothing", "names", "refusal"])
async def test_a_server_that_gives_events_only_by_name(calendar, answer):
    def feishu(request, body):
        named = f"<response><href>{request.path}board.ics</href></response>" * (answer == "names")
        if b"calendar-query" in body or request.method == "GET":
            status = 403 if answer == "refusal" else 207
            return web.Response(status=status, text=f'<multistatus xmlns="DAV:">{named}</multistatus>')
        return None

    async with before(calendar, feishu) as account:
        assert await has_the_board_meeting(account)


async def test_a_digest_login(calendar):
    def md5(*parts):
        return hashlib.md5(":".join(parts).encode()).hexdigest()

    def baikal(request, body):
        scheme, _, rest = request.headers.get("Authorization", "").partition(" ")
        if scheme == "Digest":
            given = parse_keqv_list(parse_http_list(rest))
            secret, asked = md5(calendar.user, "BaikalDAV", PASSWORD), md5(request.method, request.path)
            if given["response"] == md5(secret, "n1", given["nc"], given["cnonce"], "auth", asked):
                return None
        return web.Response(status=401, headers={"WWW-Authenticate": 'Digest realm="BaikalDAV",qop="auth",nonce="n1"'})

    async with before(calendar, baikal) as account:
        assert list(await remote.discover(account)) == ["Work"]
        assert await has_the_board_meeting(account)
        with pytest.raises(SetupError, match="refused the user name or password"):
            await remote.discover(account | {"password": "wrong"})


async def test_a_feed_that_only_browsers_may_read(calendar):
    def outlook(request, body):
        return None if "Chrome/" in request.headers["User-Agent"] else web.Response(status=500)

    async with before(calendar, outlook) as account:
        assert await has_the_board_meeting(account, "subscription")


@pytest.mark.parametrize(
    ("own", "other", "signs_in"),
    [
        ("caldav.icloud.com.cn", "p203-caldav.icloud.com.cn", True),
        ("caldav.icloud.com", "p203-caldav.icloud.com.cn", True),
        ("dav.example.co.uk", "shard.example.co.uk", True),
        ("caldav.icloud.com.cn", "example.com.cn", False),
        ("example.com.cn", "other.com.cn", False),
        ("dav.example.com", "p1.icloud.com", False),
    ],
)
def test_the_password_goes_to_its_own_sites_shards_alone(own, other, signs_in):
    assert remote._may_sign_in({"url": f"https://{own}/"}, f"https://{other}/") is signs_in


@pytest.mark.parametrize("kind", ["http", "sse"])
async def test_an_mcp_server_is_asked_through_the_proxy_unless_it_is_on_this_machine(monkeypatch, kind):
    asked = []

    async def refuse(request):
        asked.append(request.method)
        return web.Response(status=403)

    async with RawTestServer(refuse) as proxy:
        for name in ("https_proxy", "HTTPS_PROXY"):
            monkeypatch.setenv(name, str(proxy.make_url("")))
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        for host, proxied in (("tools.localhost", True), ("127.0.0.1", False)):
            asked.clear()
            with pytest.raises(Unavailable):
                await Line({"type": kind, "url": f"https://{host}:{proxy.port}/mcp", "headers": {}}).open()
            assert ("CONNECT" in asked) is proxied
