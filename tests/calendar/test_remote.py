import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from core.ports import SetupError
from tests.peers import ics, meeting


async def test_a_caldav_calendar_is_found_read_and_written(ann, bob, connect, calendar):
    calendar.put("board", ics(meeting("Board", "11T1000", "11T1100")))
    await connect("caldav", url=calendar.server, username=calendar.user)
    added = await ann.says("add lunch with Sam to my calendar tomorrow 12-1")
    assert "Added to the calendar “Work”" in added.text
    assert "SUMMARY:lunch with Sam" in calendar.text

    calendar.put("board", ics(meeting("Board", "11T1400", "11T1500")))
    assert (await ann.says("/agenda tomorrow")).text.endswith("12:00–13:00 lunch with Sam\n14:00–15:00 Board")
    assert "Nothing" in (await bob.says("/agenda tomorrow")).text
    await ann.says("move the board meeting to 4pm")
    assert "20270311T160000" in calendar.text
    cancelled = await ann.says("cancel lunch with Sam")
    assert "lunch" not in calendar.text
    await ann.presses(cancelled, "Undo")
    assert "lunch" in calendar.text

    await connect("caldav", remove=True)
    assert "Nothing" in (await ann.says("/agenda tomorrow")).text
    assert not list((ann.world.folder / "credentials").iterdir())


async def test_an_event_with_guests_is_changed_only_after_a_card(ann, connect, calendar):
    guests = "ORGANIZER:mailto:ann@example.com\nATTENDEE:mailto:dana@client.example"
    calendar.put("kickoff", ics(meeting("Kickoff", "11T1000", "11T1100", guests)))
    await connect("caldav", url=calendar.url, username=calendar.user)
    card = await ann.says("cancel the kickoff")
    assert "dana@client.example" in card.text
    assert "Kickoff" in calendar.text
    await ann.presses(card, "Confirm")
    assert "Kickoff" not in calendar.text


async def test_a_wrong_password_connects_nothing(ann, connect, calendar):
    with pytest.raises(SetupError, match="refused the user name or password"):
        await connect("caldav", "wrong", url=calendar.server, username=calendar.user)
    await ann.says("/start")
    assert (await ann.export())["connections"] == []


async def test_a_subscription_is_renewed_never_written_and_says_when_it_is_stale(world, ann, connect):
    feed = {"text": ics(meeting("Match", "13T1500", "13T1700"), head="X-WR-CALNAME:Fixtures")}

    async def serve(request):
        return web.Response(**feed)

    app = web.Application()
    app.router.add_get("/private-4f9a/basic.ics", serve)
    async with Server(app) as server:
        await connect("subscription", str(server.make_url("/private-4f9a/basic.ics")))
        assert "which I can only read" in (await ann.says("cancel the match")).text
        feed["text"] = ics(meeting("Match", "13T1800", "13T2000"))
        await world.run_until("11:30")
        assert "18:00–20:00 Match" in (await ann.says("/agenda Saturday")).text

        feed["status"] = 503
        [warning] = await world.run_until("21:00")
        stale = await ann.says("/agenda Saturday")
    assert "I can't reach Fixtures" in warning.text
    assert "Match" in stale.text and "as of Wed, Mar 10 at 11:18" in stale.text
    assert "4f9a" not in warning.text + stale.text + str(await ann.export())
