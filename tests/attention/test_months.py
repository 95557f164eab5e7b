"""Months of random reminders, zones, quiet hours, focus and restarts."""

import os
import random
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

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
