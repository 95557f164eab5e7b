from datetime import timedelta


async def test_a_named_moment_comes_even_in_quiet_hours_and_says_so(world, ann):
    assert "quiet hours" in (await ann.says("remind me at 23:00 to lock up, important")).text
    [reminder] = await world.run_until("23:00")
    assert "lock up" in reminder.text


async def test_what_quiet_hours_held_arrives_as_one_digest(world, ann):
    assert "Thu, Mar 11 at 08:00" in (await ann.says("remind me at 23:00 to water the fern, no rush")).text
    await ann.says("remind me at 23:30 to check the parcel, fyi")
    await ann.says("remind me tomorrow to pay rent")
    assert await world.run_until("03-11 07:59") == []
    [digest] = await world.run_until("03-11 08:00")
    assert all(words in digest.text for words in ("water the fern", "check the parcel", "pay rent"))


async def test_a_reminder_for_a_day_comes_once_more_in_the_afternoon(world, ann):
    await ann.says("remind me tomorrow to pay rent")
    await world.run_until("03-11 13:59")
    [again] = await world.run_until("03-11 23:00")
    assert again.text == "⏰ pay rent"


async def test_fyi_reminders_share_one_silent_message(world, ann):
    await ann.says("remind me at 11:10 to look at the report, fyi")
    await ann.says("remind me at 11:40 to look at the chart, fyi")
    [batch] = await world.run_until("12:30")
    assert "the report" in batch.text and "the chart" in batch.text
    assert batch.silent or world.channel == "slack"  # which has no silent messages


async def test_changing_quiet_hours_releases_what_is_held_once_at_the_new_end(world, ann):
    await ann.says("remind me at 23:00 to water the fern, no rush")
    await world.run_until("23:30")
    assert "23:15–06:30" in (await ann.says("/quiet 23:15-06:30")).text
    assert await world.run_until("06:29") == []
    [digest] = await world.run_until("06:30")
    assert "water the fern" in digest.text
    assert await world.run_until("20:00") == []


async def test_an_empty_digest_is_not_sent(world, ann):
    await ann.says("/help")
    assert await world.run_until(timedelta(days=7)) == []


async def test_today_and_digest_show_the_day(world, ann):
    await ann.says("remind me at 3pm to call the bank")
    await ann.says("remind me to fix the shelf")
    assert "15:00 call the bank" in (await ann.says("/today")).text
    assert "fix the shelf" in (await ann.says("/digest")).text


async def test_days_of_downtime_make_one_digest(world, ann):
    await ann.says("remind me tomorrow to pay rent, no rush")
    await ann.says("remind me on Friday to book the van, no rush")
    await world.run_until("03-11 01:00")
    [digest] = await world.restart(at="03-13 12:00")
    assert "pay rent (late" in digest.text and "book the van (late" in digest.text


async def test_stats_show_the_week_with_a_chart_where_there_are_pictures(world, ann):
    await ann.says("remind me at 3pm to call the bank")
    [reminder] = await world.run_until("15:00")
    await ann.presses(reminder, "Done")
    shown = await ann.sends("/stats")
    assert any("Reminders for a set time: 1 (1 done)" in each.text for each in shown)
    assert any(each.file for each in shown) == (world.channel != "local")
