"""Reminders tied to an event of a synced calendar."""

from datetime import timedelta

from tests.peers import ics, meeting
from tests.reminders.test_tied import due


async def test_an_alert_follows_changes_made_on_the_server(world, ann, connect, calendar):
    calendar.put("board", ics(meeting("Board", "11T1000", "11T1100")))
    await connect("caldav", url=calendar.url, username=calendar.user)
    await ann.says("/agenda tomorrow")
    await ann.says("remind me an hour before the board meeting")
    assert await due(ann) == ["03-11 09:00"]
    calendar.put("board", ics(meeting("Board", "11T1400", "11T1500")))
    await world.run_until(timedelta(minutes=11))
    assert await due(ann) == ["03-11 13:00"]
    calendar.put("board", ics(meeting("Board", "11T1400", "11T1500", "STATUS:CANCELLED")))
    await world.run_until(timedelta(minutes=11))
    assert await due(ann) == []
