"""Reminders that come so long before an event, a due date or a remembered date."""

from datetime import timedelta

import pytest

from tests.direct import shown
from tests.reminders.test_export import elsewhere, restore  # noqa: F401

DENTIST = "add dentist to my calendar friday at 10am"


async def due(person):
    rows = (await person.export())["reminders"]
    return sorted(each["due"][5:16].replace("T", " ") for each in rows if each["status"] == "open")


async def alerts(world, until):
    seen = len(world.platform.channel.sent)
    await world.run_until(until)
    sent = [each for _, each in world.platform.channel.sent[seen:] if each.kind == "reminder"]
    return [(f"{each.at.astimezone(world.time('00:00').tzinfo):%m-%d %H:%M}", each.text) for each in sent]


async def talk(person, *texts):
    return [(await person.sends(text))[0] for text in texts][-1]


@pytest.mark.parametrize(
    ("said", "times"),
    [
        (["remind me an hour before the dentist"], ["03-12 09:00"]),
        (["remind me an hour before"], ["03-12 09:00"]),
        (["remind me an hour before the dentist on friday"], ["03-12 09:00"]),
        (["remind me the night before the dentist to print the forms"], ["03-11 20:00"]),
        (["remind me a day and an hour before the dentist"], ["03-11 10:00", "03-12 09:00"]),
        (["/remind 1 day before and 15 minutes before the dentist"], ["03-11 10:00", "03-12 09:45"]),
        (["remind me 1 hour and 30 minutes before the dentist"], ["03-12 08:30"]),
        (["remind me 2 hours before the dentist", "also 10 minutes before"], ["03-12 08:00", "03-12 09:50"]),
        (["remind me an hour before the dentist", "make it 2 hours before"], ["03-12 08:00"]),
        (["提前半小时提醒我", "改成提前一天"], ["03-11 10:00"]),
        (["dentist提前一天和一小时各提醒一次"], ["03-11 10:00", "03-12 09:00"]),
        (["提前半小时提醒我", "再提前十分钟也提醒一次"], ["03-12 09:30", "03-12 09:50"]),
    ],
)
async def test_alerts_move_with_an_event_go_with_it_and_come_back(ann, said, times):
    await talk(ann, DENTIST, *said)
    assert await due(ann) == times
    await talk(ann, "move the dentist to saturday 10am")
    later = [f"03-{int(each[3:5]) + 1}{each[5:]}" for each in times]
    assert await due(ann) == later
    cancelled = await talk(ann, "cancel the dentist")
    assert (await due(ann), cancelled.text.endswith("cancelled too.")) == ([], True)
    await ann.taps(cancelled, "Undo")
    assert await due(ann) == later


async def test_an_alert_says_when_the_thing_is_and_rings_again_if_that_is_put_off(world, ann):
    await talk(ann, DENTIST, "remind me an hour before the dentist")
    assert await alerts(world, "03-12 09:05") == [("03-12 09:00", "⏰ dentist · 10:00")]
    await talk(ann, "done", "move the dentist to 4pm")
    assert await alerts(world, "03-12 20:00") == [("03-12 15:00", "⏰ dentist · 16:00")]


async def test_a_thing_brought_too_near_rings_at_once(ann):
    await talk(ann, DENTIST, "remind me 2 hours before the dentist")
    assert (await ann.sends("move the dentist to today 11am"))[-1].text == "⏰ dentist · 11:00"


async def test_an_alert_that_the_person_cancelled_stays_cancelled(ann):
    await talk(ann, DENTIST, "remind me an hour before the dentist", "cancel the dentist reminder")
    await talk(ann, "move the dentist to saturday 10am")
    assert await due(ann) == []


async def test_each_time_of_a_series_has_its_alert_for_months(world, ann):
    await talk(ann, "add yoga to my calendar every monday at 7pm", "remind me 30 minutes before yoga")
    await talk(ann, "move yoga to tuesday 6pm")
    rung = [at for at, _ in await alerts(world, "07-31 00:00")]
    assert rung[:2] == ["03-16 17:30", "03-22 18:30"]
    assert (len(rung), rung[-1]) == (20, "07-26 18:30")


async def test_an_alert_follows_a_due_date(ann):
    await talk(ann, "remind me to pay rent by March 25", "alert me 3 days before rent is due")
    await talk(ann, "move pay rent to March 28")
    assert await due(ann) == ["03-25", "03-28"]
    done = await talk(ann, "paid the rent")
    assert await due(ann) == []
    await ann.taps(done, "Undo")
    assert await due(ann) == ["03-25", "03-28"]


async def test_an_alert_skips_the_day_that_its_repeat_skips(world, ann):
    await talk(ann, "remind me every day at 5pm to fetch Maya", "remind me 20 minutes before fetch Maya to leave")
    await talk(ann, "skip fetch Maya tomorrow")
    rung = [at for at, _ in await alerts(world, "03-12 23:00")]
    assert rung == ["03-10 16:40", "03-10 17:00", "03-12 16:40", "03-12 17:00"]


@pytest.mark.parametrize(
    ("fact", "request_", "first", "second"),
    [
        ("remember mom's birthday is June 3", "remind me a week before mom's birthday", "2027-05-27", "2028-05-27"),
        ("remember Leo was born on 4 May 2019", "remind me 2 days before Leo's birthday", "2027-05-02", "2028-05-02"),
        ("记住我妈的生日是农历八月十二", "我妈生日提前三天提醒我买礼物", "2027-09-09", "2028-09-27"),
        ("remember Nan's birthday is lunar 8/12", "remind me 3 days before nans birthday", "2027-09-09", "2028-09-27"),
    ],
)
async def test_a_remembered_birthday_comes_every_year(world, ann, fact, request_, first, second):
    await talk(ann, fact, request_)
    assert (await ann.export())["reminders"][0]["due"] == first
    await world.run_until(f"{first[5:]} 23:00")
    assert (await ann.export())["reminders"][0]["due"] == second


@pytest.mark.parametrize(
    ("fact", "request_"),
    [
        ("记住我老婆生日是5月6号", "我婆婆生日提前三天提醒我买礼物"),
        ("remember Tom's mom's birthday is June 3", "remind me a week before mom's birthday"),
    ],
)
async def test_another_persons_birthday_is_not_taken_for_it(ann, fact, request_):
    assert (await talk(ann, fact, request_)).text[-1] in "?？"
    assert await due(ann) == []


async def test_a_birthday_offers_its_reminder_once_which_follows_a_correction_and_goes_when_forgotten(ann):
    offer = await talk(ann, "remember mom's birthday is June 3")
    await ann.presses(offer, "Remind me every year")
    assert "set already" in (await ann.presses(offer, "Remind me every year")).text
    assert await due(ann) == ["05-31", "06-03"]
    replaced = await ann.presses(await talk(ann, "remember mom's birthday is June 5"), "Replace")
    assert "Remind me every year" not in replaced.labels
    assert await due(ann) == ["06-02", "06-05"]
    card = await talk(ann, "/forget mom's birthday")
    await ann.taps(card, card.labels[0])
    assert await due(ann) == []


@pytest.mark.parametrize(
    ("fact", "label", "day"),
    [
        ("remember my passport expires on 1 Nov", "Remind me 30 days before", "10-02"),
        ("记住签证3月25日到期", "提前7天提醒我", "03-18"),
    ],
)
async def test_an_expiry_offers_its_reminder(ann, fact, label, day):
    await ann.presses(await talk(ann, fact), label)
    assert await due(ann) == [day]


def calendar(version, start):
    return (
        f"BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:a\nSEQUENCE:{version}\nSUMMARY:Flight\nDTSTART:{start}\n"
        "BEGIN:VALARM\nACTION:DISPLAY\nTRIGGER:-PT3H\nEND:VALARM\nBEGIN:VALARM\nACTION:NONE\nTRIGGER:-PT1H\nEND:VALARM\n"
        "END:VEVENT\nBEGIN:VEVENT\nUID:b\nSUMMARY:Fair\nDTSTART;VALUE=DATE:20270401\n"
        "BEGIN:VALARM\nACTION:DISPLAY\nTRIGGER:-PT15H\nEND:VALARM\nEND:VEVENT\nEND:VCALENDAR\n"
    )


async def test_an_imported_events_alarms_are_offered_and_follow_its_update(ann, tmp_path):
    (file := tmp_path / "trip.ics").write_text(calendar(0, "20270320T100000Z"))
    offer = await ann.says("", file=file)
    assert await due(ann) == []
    await ann.presses(offer, "Use the 2 alarms")
    assert await due(ann) == ["03-20 15:00", "03-31 09:00"]
    assert all(each["marked"] for each in (await ann.export())["reminders"])
    file.write_text(calendar(1, "20270321T100000Z"))
    await ann.says("", file=file)
    assert await due(ann) == ["03-21 15:00", "03-31 09:00"]


async def test_ties_outlive_an_export(ann, elsewhere):  # noqa: F811
    await talk(ann, "/timezone Asia/Shanghai")
    await talk(ann, DENTIST, "remind me an hour before the dentist", "remind me to pay rent by March 25")
    await talk(ann, "remind me 3 days before rent is due", "remember mom's birthday is June 3")
    await talk(ann, "remind me a day before mom's birthday")
    there, document = elsewhere.person("ann"), await ann.export()
    for _ in range(2):
        await restore(elsewhere, document)
    assert await due(there) == await due(ann) == ["03-12 09:00", "03-22", "03-25", "06-02"]
    await talk(there, "move the dentist to saturday 10am", "move pay rent to March 28")
    await there.presses(await talk(there, "remember mom's birthday is June 5"), "Replace")
    assert await due(there) == ["03-13 09:00", "03-25", "03-28", "06-04"]


async def test_an_imported_alert_whose_calendar_is_not_connected_still_rings(ann, elsewhere):  # noqa: F811
    await talk(ann, DENTIST, "remind me an hour before the dentist")
    await restore(elsewhere, await ann.export() | {"events": []})
    assert await alerts(elsewhere, timedelta(days=3)) == [("03-12 09:00", "⏰ dentist")]


@pytest.mark.parametrize(
    ("when", "times", "nag"),
    [
        ("an hour before the dentist", ["03-12 09:00"], 0),
        ("a day and an hour before the dentist", ["03-11 10:00", "03-12 09:00"], 0),
        ("an hour before the dentist, then every 10 minutes until done", ["03-12 09:00"], 600),
    ],
)
async def test_a_model_ties_an_alert_in_one_call(world, ann, when, times, nag):
    await talk(ann, DENTIST)
    await shown(ann, "create_reminder", text="leave", when=when)
    assert await due(ann) == times
    assert {each["nag_seconds"] for each in (await ann.export())["reminders"]} == {nag}
    await talk(ann, "cancel the dentist")
    assert await due(ann) == []
