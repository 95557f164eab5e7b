"""One installation's run: traffic, outages and kills, and then the checks."""

import asyncio
import random
import re
import signal
import time
from collections import Counter
from datetime import UTC, datetime

from tests.chaos import checks
from tests.chaos.installation import Installation
from tests.chaos.people import WORDING, is_alert, is_nag
from tests.chaos.process import PATIENCE

SET_UPS = {False: "SQLite", True: "PostgreSQL"}
_OUTAGE = re.compile("The database takes no writes|The database's disk is full")
_AIMS = ["resume", "turn", "action", "send", "takeover", "turn", "list", "send", "turn", "bulk", "burst", "turn"]
_AIM_SECONDS = 10
_STALL_EVERY = 37
_PROOF_AFTER = 50
"""A run of this many kills fails if something that it is meant to try never happened."""
_MAY_BE_ZERO = ("lost", "actions run twice", "repeated sends", "most repeats in one chat after one kill")


class Run:
    def __init__(self, grown, seed):
        self.dice = random.Random(f"{seed} {grown}")
        self.bot = Installation(grown, self.dice)
        self.counts, self.kills_during, self.server_deaths, self.failures = Counter(), Counter(), [], []

    async def live(self, seconds, until=lambda: False):
        """People press their buttons for so long, or until the condition holds. Returns whether it does."""
        end = time.monotonic() + seconds
        while not until():
            if time.monotonic() >= end:
                return False
            await self.bot.people.read_and_press()
            await asyncio.sleep(0.03)
        return True

    async def suffer(self, kills, deadline):
        bot = self.bot
        for kind in WORDING:
            await bot.people.ask(kind)
        life = 0
        while (left := kills - self.counts["kills"]) > 0:
            if time.monotonic() > deadline:
                self.failures.append(f"out of time with {left} of {kills} kills to go")
                return
            if left < 15:  # A nag takes a minute to come, which the end of the run would have to wait for.
                bot.people.kinds = [kind for kind in WORDING if kind != "nagging"]
            await self._outages(life)
            if life % _STALL_EVERY == 13 and left >= 3:
                await self._kill_one_turn_thrice()
            else:
                await self._aim_and_kill(_AIMS[life % len(_AIMS)], left)
            life += 1

    async def _outages(self, life):
        bot = self.bot
        bot.platform_fault()
        self.counts["faults of a platform"] += 1
        if life % 5 == 1:
            if not bot.grown:
                name, outage = "full disks", bot.full_disk()
            elif life % 2:
                name, outage = "crashes of PostgreSQL", bot.without(bot.postgres)
            else:
                name, outage = "crashes of Redis", bot.without(bot.redis)
            self.counts[name] += 1
            await bot.people.ask()
            await self.live(self.dice.uniform(0, 0.3))
            async with outage:
                await bot.people.ask()
                await self.live(self.dice.uniform(0.3, 1.5))
        await self.live(self.dice.uniform(0, 0.3))
        # On a slow machine the bot would otherwise be killed again before it had done anything.
        await self.live(20, self._has_caught_up)
        bot.bulk.check_answer()

    def _has_caught_up(self):
        unread = sum(len(each.unacknowledged) for each in self.bot.platforms)
        return unread + self.bot.records.count("inbox") < 3 and self.bot.records.count("outbox") < 12

    async def _aim_and_kill(self, aim, left):
        bot, people, (server, *workers) = self.bot, self.bot.people, self.bot.processes
        if aim == "bulk":
            await bot.bulk.change_all()
            await self.live(_AIM_SECONDS / 2, lambda: bot.bulk.half_done)
        elif aim in ("resume", "action"):
            people.moments[aim].clear()
            await people.ask("paused" if aim == "resume" else "letter")
            await self.live(_AIM_SECONDS, people.moments[aim].is_set)
            await asyncio.sleep(self.dice.uniform(0, 0.05 if aim == "resume" else 0.35))
        elif aim == "send":
            await people.ask()
            sends = self._sends()
            await self.live(_AIM_SECONDS, lambda: self._sends() > sends)
        elif aim == "list":
            await bot.household.change_something()
            await self.live(_AIM_SECONDS / 2, lambda: bot.records.count("handover"))
        else:
            await people.ask()
            if aim != "turn":
                await bot.household.change_something()
            await self.live(_AIM_SECONDS, lambda: bot.records.count("inbox"))
            await self.live(self.dice.uniform(0, 0.15))
        victims = [workers[0] if workers and aim == "list" else self._busiest()]
        await self._kill(victims[0])
        if aim == "takeover" and victims == [server] and workers and left > 1:
            await self.live(_AIM_SECONDS / 2, lambda: bot.records.turns_of(workers[0].id))
            await self._kill(workers[0])
            victims += workers
        await people.ask()
        await asyncio.gather(*(each.start() for each in victims))

    async def _kill_one_turn_thrice(self):
        """So that a message is set aside, and Try again has to finish it."""
        people = self.bot.people
        people.stalled = await people.ask("paused")
        for left in (2, 1, 0):
            people.moments["stall"].clear()
            await self.live(_AIM_SECONDS, people.moments["stall"].is_set)
            await self._kill(victim := self._busiest())
            people.stalled = people.stalled if left else None
            await victim.start()

    def _busiest(self):
        return max(self.bot.processes, key=lambda process: len(self.bot.records.turns_of(process.id)))

    def _sends(self, but=None):
        return sum(not (but and but(shown)) for each in self.bot.platforms for shown in each.shown)

    async def _kill(self, victim):
        bot, records = self.bot, self.bot.records
        # The others hold still for a moment, or they would take over its turns before those are counted.
        others = [each for each in bot.processes if each is not victim and each.is_running]
        for other in others:
            other.send(signal.SIGSTOP)
        try:
            if (code := await victim.stop()) != -signal.SIGKILL:
                self.failures.append(f"{victim.name} ended by itself, with {code}")
            turns, sending = records.turns_of(victim.id), victim.name == "serve" and records.count("outbox")
            hit = {
                "any work": turns or sending or records.count("handover"),
                "a turn": turns,
                "a model's turn": any(turn.steps for turn in turns),
                "a turn resumed by a button": any("resumes" in turn.extra for turn in turns),
                "a half-done bulk change": turns and bot.bulk.half_done,
                "a shared list's change on its way": records.count("handover"),
                "messages waiting to be sent": sending,
            }
        finally:
            for other in others:
                other.send(signal.SIGCONT)
        bot.log.append(f"{datetime.now(UTC):%H:%M:%S.%f} Killed {victim.name} during {[turn.id for turn in turns]}")
        self.kills_during.update(turn.id for turn in turns)
        self.counts.update({"kills": 1} | {f"kills during {what}": int(bool(it)) for what, it in hit.items()})
        if self.counts["kills"] % 25 == 0:
            print(f"{self.counts['kills']} kills on {SET_UPS[bot.grown]}", flush=True)
        if bot.grown:
            self.counts["kills of the worker"] += victim.name == "worker"
        if victim.name == "serve":
            await asyncio.sleep(0.2)  # for the platforms to read what it had already sent
            self.server_deaths.append(datetime.now(UTC))

    def _is_busy(self):
        bot = self.bot
        bot.bulk.check_answer()
        waiting = any(bot.records.count(table) for table in ("inbox", "outbox", "handover"))
        return waiting or bot.bulk.waiting or any(it.unacknowledged for it in bot.platforms) or checks.lost(bot.people)

    async def _settle(self):
        """A backlog that is still going out is not lost, so each send renews the patience. A nag never ends."""
        began = last_send = time.monotonic()
        while self._is_busy() and time.monotonic() < min(last_send + PATIENCE, began + 5 * PATIENCE):
            sends = self._sends(but=is_nag)
            await self.live(1)
            last_send = time.monotonic() if self._sends(but=is_nag) > sends else last_send
        for process in self.bot.processes:
            if code := await process.stop(signal.SIGTERM):
                self.failures.append(f"{process.name} ended with {code} on SIGTERM")

    async def judge(self):
        await self._settle()
        bot, people, exports = self.bot, self.bot.people, await self.bot.exports()
        repeats, lost = checks.repeats(people, self.server_deaths), checks.lost(people)
        self.failures += lost + checks.wrong_actions(people) + checks.wrongly_stored(people, exports)
        self.failures += checks.out_of_order(people) + bot.household.wrong_copies(exports) + bot.bulk.wrong
        self.failures += ["a bulk change was never answered"] * bot.bulk.waiting
        self.failures += checks.set_aside_without_cause(people, bot.log, self.kills_during)
        for (name, kill), count in repeats.items():
            if count > (kill < len(self.server_deaths)):
                self.failures.append(f"{count} repeats to {name} after {kill} of {len(self.server_deaths)} kills")
        self.failures += [fault for each in bot.platforms for fault in each.violations]
        # A bot that says so when its disk is full or its database is down is doing what it should.
        outages = self.counts["full disks"] or self.counts["crashes of PostgreSQL"]
        errors = [line for line in bot.log if " ERROR " in line or "Traceback" in line]
        self.failures += [line for line in errors if not (outages and _OUTAGE.search(line))][:5]
        figures = dict(self.counts) | self._figures(len(lost), repeats)
        if self.counts["kills"] >= _PROOF_AFTER:
            self.failures += [f"no {name}" for name, count in figures.items() if not count and name not in _MAY_BE_ZERO]
        return figures

    def _figures(self, lost, repeats):
        people, household = self.bot.people, self.bot.household
        requests = people.requests.values()
        rung = Counter(each.kind for each in requests if any(map(is_alert, each.seen)))
        approved = [each for each in requests if each.pressed == "Confirm"]
        return {
            "hangs of the model": people.model_hangs,
            "requests": len(requests),
            "lost": lost,
            "reminders that rang": rung.total(),
            "linked reminders that followed a move": rung["tied"],
            "reminders that nagged until Done": sum(any(map(is_nag, each.seen)) for each in requests),
            "turns paused by a card and finished": sum(
                each.kind == "paused" and checks.said(each, "So much for") for each in requests
            ),
            "changes to a shared list": len(household.added) + len(household.ticked),
            "bulk changes": self.bot.bulk.changes,
            "cards cancelled": sum(each.pressed == "Cancel" for each in requests),
            "actions approved": len(approved),
            "actions reported as cut off": sum(map(checks.was_cut_off, approved)),
            "actions run twice": sum(count > 1 for count in people.posted.values()),
            "messages set aside": checks.told_of_setting_aside(people),
            "presses of Try again": len(people.retries),
            "sends": self._sends(),
            "repeated sends": repeats.total(),
            "most repeats in one chat after one kill": max(repeats.values(), default=0),
        }
