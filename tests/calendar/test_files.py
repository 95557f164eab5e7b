import json
from pathlib import Path

import pytest

from tests.peers import ics, meeting

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"

CUSTOM_ZONE = """BEGIN:VTIMEZONE\nTZID:Customized Time Zone\nBEGIN:STANDARD\nDTSTART:16010101T000000
TZOFFSETFROM:{0}\nTZOFFSETTO:{0}\nEND:STANDARD\nEND:VTIMEZONE"""


async def agenda(person, day):
    return (await person.says(f"/agenda {day}")).text.splitlines()[1:]


@pytest.mark.parametrize(
    ("file", "days"),
    [
        ("a/issue_18_cancel_status", {"2020-01-29": ["05:00–06:00 one is cancelled"], "2020-01-30": []}),
        ("a/recurring_events_moved", {"2019-03-09": ["10:00–11:00 New Event"]}),
        ("a/each_week_but_two_deleted", {"2019-03-11": [], "2019-04-01": ["06:30–07:00 test6"]}),
        ("b/Office-2012-owa", {"2020-10-28": ["10:30–12:00 TEST Syd"], "2020-10-29": ["01:30–03:00 TEST"]}),
        (
            "b/exchange_whole_day_moved_recurrence",
            {"2026-02-26": [], "2026-02-27": ["All day: Exchange Recurring Test"]},
        ),
    ],
)
async def test_real_exports_are_read_and_a_second_import_adds_nothing(ann, file, days):
    path = DATA / f"calendars-{file}.ics"
    if not path.exists():
        pytest.skip("the sample calendars are not beside the checkout")
    await ann.says("", file=path)
    assert "already there" in (await ann.says("", file=path)).text
    assert {day: await agenda(ann, day) for day in days} == days


async def test_every_way_of_naming_a_zone(ann, send_file):
    zones = {
        "TZID=Pacific Standard Time:20270714T180000": "09:00",
        'TZID="(UTC+01:00) Amsterdam, Berlin, Bern, Rome":20270715T040000': "10:00",
        "TZID=(GMT-06:00) Central Time (US & Canada):20270714T220000": "11:00",
        "TZID=/mozilla.org/20050126_1/Europe/London:20270715T050000": "12:00",
        "TZID=Customized Time Zone:20270715T080000": "13:00",
        "TZID=Nowhere:20270715T140000": "14:00",
        "TZID=GMT+05:30:20270715T123000": "15:00",
    }
    await send_file(ics(*(f"SUMMARY:x\nDTSTART;{each}" for each in zones), head=CUSTOM_ZONE.format("+0300")))
    other = "UID:other\nSUMMARY:x\nDTSTART;TZID=Customized Time Zone:20270715T030000"
    await send_file(ics(other, head=CUSTOM_ZONE.format("-0500")))
    assert await agenda(ann, "2027-07-15") == [f"{clock} x" for clock in (*zones.values(), "16:00")]


async def test_the_files_own_zone_keeps_a_series_at_its_hour_across_daylight_saving(ann, send_file):
    weekly = "SUMMARY:Call\nDTSTART:20270308T140000Z\nDURATION:PT30M\nRRULE:FREQ=WEEKLY;COUNT=3"
    await send_file(ics(weekly, head="X-WR-TIMEZONE:America/New_York"))
    assert await agenda(ann, "2027-03-08") == ["22:00–22:30 Call"]
    assert await agenda(ann, "2027-03-22") == ["21:00–21:30 Call"]
    assert await agenda(ann, "2027-03-29") == []


async def test_events_that_cross_or_touch_midnight(ann, send_file):
    trip = "SUMMARY:Trip\nDTSTART;VALUE=DATE:20270311\nDTEND;VALUE=DATE:20270313"
    await send_file(ics(trip, meeting("Flight", "11T2300", "12T0600"), meeting("Film", "12T2200", "13T0000")))
    assert await agenda(ann, "2027-03-12") == ["All day: Trip", "Until 06:00: Flight", "22:00–00:00 Film"]
    assert await agenda(ann, "2027-03-13") == []


async def test_what_real_programs_get_wrong_is_mended(ann, send_file):
    await send_file(
        ics(
            meeting("Until", "10T0900", "10T0930", "RRULE:FREQ=DAILY;UNTIL=20270312;COUNT=-1;X-END=soon;"),
            meeting("Junk", "12T1000", "12T1030", "PRIORITY:high\nBEGIN:VALARM\nTRIGGER:junk\nEND:VALARM"),
            "SUMMARY:Outlook\nDTSTART;TZID=Tokyo Standard Time:20270312T000000\nX-MICROSOFT-CDO-ALLDAYEVENT:TRUE",
        )
    )
    assert await agenda(ann, "2027-03-12") == ["All day: Outlook", "09:00–09:30 Until", "10:00–10:30 Junk"]
    assert await agenda(ann, "2027-03-13") == []


async def test_updates_and_cancellations_change_what_is_there_and_stale_ones_do_not(ann, send_file):
    series = ics(meeting("Sync", "11T0900", "11T0930", "RRULE:FREQ=DAILY;COUNT=3"))
    await send_file(series)
    one_day = "RECURRENCE-ID;TZID=Asia/Shanghai:20270312T090000\nSEQUENCE:1"
    update = ics(meeting("Sync", "12T1500", "12T1530", one_day), head="METHOD:REQUEST")
    assert "1 updated" in (await send_file(update)).text
    assert "already there" in (await send_file(update)).text
    await send_file(series)
    assert [await agenda(ann, f"2027-03-{day}") for day in (11, 12)] == [["09:00–09:30 Sync"], ["15:00–15:30 Sync"]]
    await send_file(ics(meeting("Sync", "11T0900", "11T0930", "SEQUENCE:2"), head="METHOD:CANCEL"))
    assert await agenda(ann, "this week") == []


async def test_a_broken_event_costs_only_itself(ann, send_file):
    bad = "SUMMARY:a\nDTSTART:soon", "SUMMARY:b", "SUMMARY:c\nDTSTART:19700101T000000Z\nRRULE:FREQ=SECONDLY"
    reply = await send_file(ics(meeting("季度评审会议", "11T0900", "11T1000"), *bad).encode("gb18030"))
    assert "1 event added, 3 events could not be read" in reply.text
    assert await agenda(ann, "tomorrow") == ["09:00–10:00 季度评审会议"]
    await ann.presses(reply, "Undo")
    assert await agenda(ann, "tomorrow") == []
    assert "isn't a calendar file" in (await send_file(b"\x89PNG\0\0\1")).text


async def test_an_export_holds_the_built_in_calendar_and_watches_and_restores_once(cuecard, ann, send_file, tmp_path):
    await send_file(ics(meeting("Board", "11T1000", "11T1100")))
    await ann.says("/watch events 5 minutes before")
    (tmp_path / "ann.json").write_text(json.dumps(await ann.export()))
    assert (await cuecard("import", "ann.json", "ann.json", "--user", "bob")).code == 0
    restored = await ann.world.person("bob").export()
    assert [each["title"] for each in restored["events"]] == ["Board"]
    assert [each["minutes"] for each in restored["watches"]] == [5]
