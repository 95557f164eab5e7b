"""`make chaos`: people use the served bot while it is killed and all around it fails.

Half of the kills hit an installation on SQLite, whose disk fills. The others hit a server and a worker on
PostgreSQL and Redis, which restart. It needs Linux.
"""

import argparse
import asyncio
import json
import logging
import os
import random
import re
import resource
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime

from aiohttp import ClientError, request, web
from aiohttp.test_utils import TestServer

from tests.chaos.household import Household
from tests.chaos.people import People
from tests.chaos.process import PATIENCE, Process
from tests.fakes.model import FakeModel
from tests.fakes.slack import FakeSlack
from tests.fakes.telegram import FakeTelegram
from tests.servers import Postgres, Redis, free_port

_OUTAGE = re.compile("The database takes no writes|The database's disk is full")


class Run:
    def __init__(self, grown, seed):
        self.port = free_port()
        self.grown, self.dice = grown, random.Random(f"{seed} {grown}")
        self.counts, self.log, self.server_deaths, self.failures = Counter(), [], [], []

    async def set_up(self, stack):
        self.folder = stack.enter_context(tempfile.TemporaryDirectory())
        self.platforms, model = [FakeTelegram(), FakeSlack()], FakeModel()
        for server in (*self.platforms, model):
            await server.start()
            stack.push_async_callback(server.stop)
        self.people = People(self.platforms, self.dice)
        model.otherwise = self.people.model
        office = web.Application()
        office.router.add_post("/{tag}", self.people.post_office)
        office = await stack.enter_async_context(TestServer(office, host="127.0.0.1"))
        settings = self.platforms[0].settings | self.platforms[1].settings
        settings |= {"data": f"{self.folder}/data", "tz": "UTC", "index_uri": "off", "model": "scripted"}
        settings |= {
            "model_timeout": "1",
            "OPENAI_BASE_URL": model.url,
            "POST_OFFICE": f"http://127.0.0.1:{office.port}",
        }
        settings |= {"allow": ",".join(self.people.accounts.values())}
        if self.grown:
            self.postgres, self.redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
            settings |= {"database_url": self.postgres.url, "redis_url": self.redis.url}
        self.env = {name if name.isupper() else f"CUECARD_{name.upper()}": value for name, value in settings.items()}
        self.processes = [Process(["serve"], self.folder, self.env | {"CUECARD_HTTP": str(self.port)}, self.log)]
        self.processes += [Process(["worker"], self.folder, self.env, self.log)] * self.grown
        for process in self.processes:
            stack.push_async_callback(process.stop)
        await asyncio.gather(*(process.start() for process in self.processes))
        self.household = Household(self.people)
        await self.household.set_up()

    async def live(self, seconds):
        end = time.monotonic() + seconds
        while True:
            await self.people.approve_letters()
            await self.people.ask_something()
            if self.dice.random() < 0.3:
                await self.household.change_something()
            await asyncio.sleep(max(0, min(self.dice.uniform(0, 0.8), end - time.monotonic())))
            if time.monotonic() >= end:
                return

    async def platform_fault(self):
        platform, fault = self.dice.choice(self.platforms), self.dice.choice([429, 500, None])
        self.counts[f"platform answers {fault or 'nothing'}"] += 1
        if fault:
            platform.fail_next(fault, retry_after=1 if fault == 429 else None)
        else:
            platform.hang()

    async def full_disk(self):
        self.counts["full disks"] += 1
        pid, unlimited = self.processes[0].pid, resource.RLIM_INFINITY
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, unlimited))
        await self.live(self.dice.uniform(0.5, 2))
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))

    async def restart(self, server, how):
        self.counts[f"{type(server).__name__} restarts"] += 1
        await asyncio.to_thread(server.stop, how)
        await self.live(self.dice.uniform(0.3, 1.5))
        await asyncio.to_thread(server.start)

    async def one_life(self, number):
        await self.live(self.dice.uniform(0.3, 1.2))
        await self.platform_fault()
        if number % 3 == 0:
            if not self.grown:
                await self.full_disk()
            elif number % 2:
                await self.restart(self.redis, signal.SIGKILL)
            else:
                await self.restart(self.postgres, signal.SIGQUIT)  # as a crash: no shutdown, and recovery at start
            await self.live(self.dice.uniform(0, 3))
        # On a slow machine the bot would otherwise be killed again before it had done anything.
        for _ in range(40):
            if await self.backlog("inbox") < 4:
                break
            await asyncio.sleep(0.5)
        # A kill just after a burst falls in the middle of turns and sends.
        for _ in range(2):
            await self.people.ask_something()
        await self.household.change_something()
        await self.live(self.dice.uniform(0, 0.3))
        victim = self.processes[-1] if number % 4 == 2 else self.processes[0]
        if await victim.stop() != -signal.SIGKILL:
            self.failures.append(f"{victim.name} ended by itself")
        self.counts[f"kills of {victim.name}"] += 1
        if victim is self.processes[0]:
            await asyncio.sleep(0.2)  # for the platforms to read what it had already sent
            self.server_deaths.append(datetime.now(UTC))
        await self.people.ask_something()
        await victim.start()

    async def backlog(self, box):
        with suppress(ClientError):
            async with request("GET", f"http://127.0.0.1:{self.port}/metrics") as answer:
                if found := re.search(rf"^cuecard_{box}_messages (\d+)", await answer.text(), re.MULTILINE):
                    return int(found[1])
        return 0

    async def is_busy(self):
        waiting = [await self.backlog(box) for box in ("inbox", "outbox")]
        return any(waiting) or any(each.unacknowledged for each in self.platforms) or self.people.unanswered()

    async def judge(self):
        people, began = self.people, time.monotonic()
        deadline = began + PATIENCE
        while await self.is_busy() and time.monotonic() < deadline:
            await people.approve_letters()
            sends = sum(len(each.shown) for each in self.platforms)
            await asyncio.sleep(1)
            if (
                sum(len(each.shown) for each in self.platforms) > sends
            ):  # A backlog that is still going out is not lost.
                deadline = min(time.monotonic() + PATIENCE, began + 10 * PATIENCE)
        await asyncio.sleep(6)  # for the last change to a shared list, whose jobs send no message
        for process in self.processes:
            if code := await process.stop(signal.SIGTERM):
                self.failures.append(f"{process.name} ended with {code} on SIGTERM")
        exports = {}
        for name, account in people.accounts.items():
            lines = []
            export = Process(["export", "--user", account], self.folder, self.env, lines)
            await export.start()
            text = "".join(lines)
            exports[name] = json.loads(text) if text.startswith("{") else {"reminders": [], "memories": []}
        repeats, lost = people.repeats(self.server_deaths), people.unanswered()
        self.failures += lost + people.out_of_order() + people.done_wrongly(exports)
        self.failures += self.household.wrong_copies(exports)
        self.failures += [
            f"{count} repeats to {name} for kill {kill}" for (name, kill), count in repeats.items() if count > 1
        ]
        self.failures += [
            f"repeats to {name} with no kill" for name, kill in repeats if kill == len(self.server_deaths)
        ]
        self.failures += [fault for each in self.platforms for fault in each.violations]
        # A bot that says so when its disk is full or its database is down is doing what it should.
        outages = any(name == "full disks" or name.endswith(" restarts") for name in self.counts)
        errors = [line for line in self.log if " ERROR " in line or "Traceback" in line]
        self.failures += [line for line in errors if not (outages and _OUTAGE.search(line))][:5]
        texts = [shown.text for each in self.platforms for shown in each.shown]
        self.counts |= {"model hangs": people.model_hangs, "messages": len(people.requests)}
        return dict(sorted(self.counts.items())) | {
            "reminders delivered": sum(each.reminded for each in people.requests),
            "actions approved, each pressed twice": sum(each.pressed for each in people.requests),
            "changes to a shared list": len(self.household.added) + len(self.household.ticked),
            "actions run": len(people.posted),
            "actions reported as cut off": sum("can't tell whether" in text for text in texts),
            "actions run twice": sum(count > 1 for count in people.posted.values()),
            "messages set aside, the sender told": sum("set it aside" in text for text in texts),
            "lost": len(lost),
            "sends": len(texts),
            "repeated sends": repeats.total(),
            "most repeats for one chat and kill": max(repeats.values(), default=0),
        }


async def chaos(grown, kills, seed, minutes):
    run, deadline = Run(grown, seed), time.monotonic() + 60 * minutes
    async with AsyncExitStack() as stack:
        try:
            await run.set_up(stack)
            for number in range(kills):
                if time.monotonic() > deadline:
                    run.failures.append(f"out of time after {number} of {kills} kills")
                    break
                await run.one_life(number)
                if number % 10 == 9:
                    print(f"{number + 1} of {kills} kills on {'PostgreSQL' if grown else 'SQLite'}", flush=True)
            figures = await run.judge()
        except TimeoutError:
            figures, run.failures = {}, [*run.failures, "a process did not start or stop in time"]
    print(f"\n{'PostgreSQL, Redis and a worker' if grown else 'SQLite'}, seed {seed}")
    print(*(f"  {name}: {value}" for name, value in figures.items()), sep="\n", flush=True)
    if run.failures:
        descriptor, path = tempfile.mkstemp(prefix="chaos-", suffix=".log")
        with os.fdopen(descriptor, "w") as file:
            print(*run.log, *(shown for each in run.platforms for shown in each.shown), sep="\n", file=file)
        print(*(f"  FAILED: {failure}" for failure in run.failures[:30]), f"  The log is in {path}", sep="\n")
    return not run.failures


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=60, help="Give up on the remaining kills after this.")
    asked = parser.parse_args()
    logging.getLogger("aiohttp.server").disabled = True  # It reports every client that was killed.
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    async with asyncio.TaskGroup() as group:
        halves = [
            group.create_task(chaos(grown, (asked.kills + grown) // 2, asked.seed, asked.minutes))
            for grown in (False, True)
        ]
    return all(half.result() for half in halves)


if __name__ == "__main__":
    try:
        sys.exit(0 if asyncio.run(main()) else 1)
    except (asyncio.CancelledError, KeyboardInterrupt):
        sys.exit("Stopped.")
