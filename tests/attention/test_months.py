"""Months of random reminders, zones, quiet hours, focus and restarts, and of all that can go wrong on the way."""

import os
import random
import re
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from core.ports import Blocked, Rejected
from tests.reminders.test_export import restore

ZONES = ["Asia/Shanghai", "America/New_York", "Europe/Berlin", "Australia/Lord_Howe", "Asia/Kolkata"]
SEEDS = range(int(os.environ.get("CUECARD_TEST_SEEDS", "1")))
PRIORITIES = {"P0": "", "P2": ", fyi", "P3": ", no rush"}
MINUTE = timedelta(minutes=1)


class Diary:
    """What the person asked for, worked out apart from the product."""

    def __init__(self):
        self.zone, self.quiet, self.focus = ZoneInfo(ZONES[0]), (22, 8), None
        self.moments, self.days, self.first_seen, self.alerts = {}, {}, {}, []
        self.downtimes = []

    def holds(self, moment):
        (start, end), hour = self.quiet, moment.astimezone(self.zone).hour
        quiet = start <= hour < end if start <= end else hour >= start or hour < end
        return quiet or (self.focus is not None and moment < self.focus)

    def check(self, sent):
        for _, message in sent:
            if message.kind not in ("reminder", "digest"):
                continue
            names = [name for name in (*self.moments, *self.days) if name in message.text]
            named_moment = message.kind == "reminder" and all(self.moments.get(it, (0, ""))[1] == "P0" for it in names)
            assert named_moment or not self.holds(message.at), f"in quiet hours or focus: {message}"
            for name in names:
                due = self.moments[name][0] if name in self.moments else None
                if message.kind == "reminder":
                    self.alerts.append((name, message.at))
                    assert due is None or message.at >= due, f"early: {message}"
                # A digest also lists what is still to come today.
                if due is None or message.at >= due:
                    self.first_seen.setdefault(name, (message.at, message.at.astimezone(self.zone).date()))


@pytest.mark.parametrize("seed", SEEDS)
async def test_nothing_is_lost_doubled_or_early_and_only_p0_breaks_the_quiet(world, ann, seed):
    dice, diary, sent = random.Random(seed), Diary(), world.platform.channel.sent

    async def step(action):
        seen = len(sent)
        await action
        diary.check(sent[seen:])

    for number in range(70):
        now, roll, name = world.clock.now(), dice.random(), f"task-{number}-x"
        local = now.astimezone(diary.zone)
        if roll < 0.45:
            priority, minutes = dice.choice(list(PRIORITIES)), dice.randrange(1, 4000)
            diary.moments[name] = (now + minutes * MINUTE, priority)
            await step(ann.sends(f"remind me in {minutes} minutes to do {name}{PRIORITIES[priority]}"))
        elif roll < 0.65:
            diary.days[name] = local.date() + timedelta(days=dice.randrange(1, 6))
            await step(ann.sends(f"remind me on {diary.days[name]} to do {name}{dice.choice(['', ', no rush'])}"))
        elif roll < 0.73:
            diary.zone = ZoneInfo(dice.choice(ZONES))
            await step(ann.sends(f"/timezone {diary.zone.key}"))
        elif roll < 0.82:
            diary.quiet = tuple(dice.sample(range(24), 2))
            await step(ann.sends("/quiet {:02}:00-{:02}:00".format(*diary.quiet)))
        elif roll < 0.94:
            minutes = dice.randrange(10, 2000)
            diary.focus = now + minutes * MINUTE
            await step(ann.sends(f"/focus {minutes}m"))
        else:
            diary.downtimes.append((now, now + dice.randrange(5000) * MINUTE))
            await step(world.restart(at=diary.downtimes[-1][1]))
        await step(world.run_until(dice.randrange(dice.choice([200, 5000])) * MINUTE))
    await step(world.run_until(timedelta(days=12)))

    assert world.clock.now() - datetime.combine(world.time("03-10 00:00"), time(), UTC) > timedelta(days=60)
    assert diary.first_seen.keys() == {*diary.moments, *diary.days}, "lost"
    assert all([each for each, _ in diary.alerts].count(name) <= 1 for name in diary.first_seen), "doubled"
    for name, day in diary.days.items():
        assert diary.first_seen[name][1] >= day, f"early: {name}"
    for name, (due, priority) in diary.moments.items():
        if priority == "P0":
            awake = next((up for down, up in diary.downtimes if down < due <= up), due)
            assert (name, awake) in diary.alerts, f"not on time: {name}"


TROUBLES = ["snooze", "zone", "export", "refuse", "block", "jump"]
DAY = timedelta(days=1)


class Line:
    """The way to the person, which can refuse a few sends or be blocked."""

    def __init__(self, world):
        self.refusals, self.blocked = 0, False
        self._send, world.platform.channel.send = world.platform.channel.send, self.send

    async def send(self, message):
        if self.blocked:
            raise Blocked
        if self.refusals:
            self.refusals -= 1
            raise Rejected
        return await self._send(message)


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_reminder_ends_only_when_closed_overtaken_or_cancelled(world, ann, seed, tmp_path):
    dice, line, sent, zone = random.Random(seed), Line(world), world.platform.channel.sent, ZoneInfo(ZONES[0])
    await ann.says(f"/timezone {zone.key}")
    repeats = {"dose": "every day at {}:30pm", "bins": "every Friday at {}:30pm", "bill": "every month on the 12th"}
    hour = dice.randrange(1, 12)
    for name, words in repeats.items():
        await ann.says(f"remind me {words.format(hour)} to do the-{name}")
    # Worked out apart from the product: the day of the next dose, and the moments that are still to ring.
    dose_day, owed, rung, seen = world.clock.now().astimezone(zone).date(), {}, set(), len(sent)

    async def check(*, at_most_one=False):
        nonlocal dose_day, seen
        now, doses = world.clock.now(), 0
        new, seen = [each for _, each in sent[seen:] if each.kind == "reminder"], len(sent)
        while datetime.combine(dose_day, time(hour + 12, 30), zone) <= now:
            dose_day, doses = dose_day + DAY, doses + 1
        assert sum("the-dose" in each.text for each in new) == (min(doses, 1) if at_most_one else doses)
        fell_due = {name for name, due in owed.items() if due <= now}
        for name, due in list(owed.items()):
            assert sum(name in each.text for each in new) == (due <= now), f"lost, doubled or early: {name}"
            if due <= now:
                rung.add(name)
                del owed[name]
        assert {name for each in new for name in re.findall(r"task-\d+-x", each.text)} == fell_due
        rows = {each["text"].removeprefix("do "): each for each in (await ann.export())["reminders"]}
        assert all(rows[name]["status"] == "open" for name in (*owed, *rung, *(f"the-{it}" for it in repeats)))
        assert rows["the-dose"]["due"] == datetime.combine(dose_day, time(hour + 12, 30), zone).isoformat()
        for name, days in (("the-bins", 8), ("the-bill", 32)):
            assert datetime.fromisoformat(rows[name]["due"]).date() <= now.date() + days * DAY, f"skipped: {name}"

    for number, trouble in enumerate(dice.sample([*TROUBLES, *dice.sample(TROUBLES, 4)], 10)):
        name, minutes, now = f"task-{number}-x", dice.randrange(5, 9000), world.clock.now()
        await ann.says(f"remind me in {minutes} minutes to do {name}")
        owed[name] = now + minutes * MINUTE
        if trouble == "snooze":
            alert = next(each for each in await world.run_until(owed[name]) if each.text == f"⏰ do {name}")
            await check()
            minutes = dice.randrange(5, 600)
            assert name in (await ann.says(f"snooze {minutes} minutes", reply_to=alert.id)).text
            rung.remove(name)
            owed[name] = world.clock.now() + minutes * MINUTE
        elif trouble == "zone":
            zone = ZoneInfo(dice.choice(ZONES))
            await ann.sends(f"/timezone {zone.key}")
        elif trouble == "export":
            document = await ann.export()
            world.settings |= {"data": tmp_path / f"moved-{number}", "tz": dice.choice([*ZONES, "UTC"])}
            # A new data folder is a new database only where that is SQLite.
            await world.restart(database_url="", redis_url="")
            await ann.says("/help")
            await restore(world, document)
        elif trouble == "refuse":
            line.refusals = dice.choice([1, 2])
        elif trouble == "block":
            line.blocked = True
            await world.run_until(dice.randrange(2, 6) * DAY)
            line.blocked = False
            assert (await ann.sends("/reminders"))[0].text[0] != "⏰"
        elif trouble == "jump":
            for moment in (now + dice.choice([30, 365]) * DAY, now):
                world.clock.set(moment)
                await world.news()
            seen = len(sent)
        await check(at_most_one=True)
        await world.run_until(dice.randrange(3000, 12000) * MINUTE)
        await check()
    await world.run_until(7 * DAY)
    await check()
    assert owed == {}
    today = await ann.says("/today")
    shown = today.text
    if "Go through them" in today.labels:
        page = await ann.presses(today, "Go through them")
        shown += page.text
        if "More ›" in page.labels:
            shown += (await ann.presses(page, "More ›")).text
    assert all(name in shown for name in (*rung, "the-bill")), f"not open until closed: {shown}"


@pytest.mark.parametrize("seed", SEEDS)
async def test_tied_nagging_and_counted_reminders_ring_exactly_when_they_should(world, ann, seed, tmp_path):
    dice, sent, zone, hour = random.Random(seed), world.platform.channel.sent, ZoneInfo(ZONES[0]), 60 * MINUTE
    await ann.says(f"/timezone {zone.key}")
    await ann.says("/focus every weekday 2-4pm")
    await ann.says("remind me every Sunday at 7am to phone home-x, on home time")
    # Worked out apart from the product: every moment at which each thing is to ring.
    first = datetime(2027, 3, 14, 7, tzinfo=zone)
    owed, rung, seen = {"home": [first + 7 * DAY * week for week in range(40)]}, {}, len(sent)

    def held(moment):
        local = moment.astimezone(zone)
        return not 8 <= local.hour < 22 or (local.weekday() < 5 and 14 <= local.hour < 16)

    async def wait(length):
        nonlocal seen
        await world.run_until(length)
        for _, message in sent[seen:]:
            for name in re.findall(r"(\w+)-x", message.text)[:1] if message.kind == "reminder" else ():
                rung.setdefault(name, []).append(message.at)
        seen = len(sent)

    async def trouble(number):
        nonlocal zone
        kind = dice.choice(["zone", "export", "restart"])
        if kind == "zone":
            zone = ZoneInfo(dice.choice(ZONES))
            await ann.sends(f"/timezone {zone.key}")
        elif kind == "export":
            document = await ann.export()
            world.settings |= {"data": tmp_path / f"moved-{number}"}
            await world.restart(database_url="", redis_url="")
            await ann.says("/help")
            await restore(world, document)
        else:
            await world.restart()

    def ahead():
        start = datetime.combine(world.clock.now().astimezone(zone).date() + dice.randrange(4, 8) * DAY, time(), zone)
        start += dice.randrange(13, 22) * hour
        return start.astimezone(UTC), f"{start:%Y-%m-%d} at {start.hour - 12}pm"

    kinds = ["moved", "cancelled", "nag", "after", "course", "deadline"]
    for number, kind in enumerate(dice.sample([*kinds, "moved", "nag"], 8)):
        name, now = f"{kind}{'abcdefgh'[number] * 3}", world.clock.now()
        if kind in ("moved", "cancelled"):
            await ann.sends(f"add {name}-x to my calendar on {ahead()[1]}")
            await ann.says(f"remind me 5 hours and 2 hours before {name}-x")
            await trouble(number)
            start, words = ahead()
            await ann.sends(f"move {name}-x to {words}" if kind == "moved" else f"cancel {name}-x")
            owed[name] = [start - 5 * hour, start - 2 * hour] if kind == "moved" else []
        elif kind == "nag":
            gap, end = dice.choice([2, 3]) * hour, now + dice.randrange(600, 2500) * MINUTE
            await ann.says(f"remind me in 1 hour to do {name}-x and keep at me every {gap // hour} hours")
            await trouble(number)
            owed[name], moment = [now + hour], now + hour + gap
            while moment <= end:
                owed[name] += [] if held(moment) else [moment]
                moment += MINUTE if held(moment) else gap
            await wait(end)
            await ann.says(f"done with {name}-x")
        elif kind == "after":
            await ann.says(f"remind me to do {name}-x every 20 hours after I do it")
            await wait(dice.randrange(30, 90) * hour)
            await trouble(number)
            await ann.says(f"done with {name}-x")
            owed[name] = [now + 20 * hour, world.clock.now() + 20 * hour]
        elif kind == "course":
            doses = dice.randrange(2, 7)
            await ann.says(f"remind me to take {name}-x every 8 hours, {doses} doses")
            owed[name] = [now + 8 * hour * (dose + 1) for dose in range(doses)]
            await wait(9 * hour)
            await trouble(number)
        else:
            start, words = ahead()
            await ann.says(f"remind me to do {name}-x before {words.replace(' at ', ' ')}")
            owed[name] = [start - 30 * MINUTE, start]
            await trouble(number)
        await wait(dice.randrange(8 * 1440, 10 * 1440) * MINUTE)

    assert world.clock.now() - first > 60 * DAY
    for name, moments in owed.items():
        assert rung.get(name, []) == [each for each in moments if each <= world.clock.now()], name
