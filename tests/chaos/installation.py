"""The served bot with all that surrounds it, and the ways in which those fail."""

import asyncio
import json
import resource
import signal
import tempfile
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.chaos.bulk import Bulk
from tests.chaos.household import Household
from tests.chaos.people import People
from tests.chaos.process import Process
from tests.chaos.records import Records
from tests.fakes.model import FakeModel
from tests.fakes.slack import FakeSlack
from tests.fakes.telegram import FakeTelegram
from tests.servers import Postgres, Redis


class Installation:
    def __init__(self, grown, dice):
        self.grown, self.dice, self.log = grown, dice, []
        self.platforms = [FakeTelegram(), FakeSlack()]

    async def set_up(self, stack):
        self.folder, model = stack.enter_context(tempfile.TemporaryDirectory()), FakeModel()
        for server in (*self.platforms, model):
            await server.start()
            stack.push_async_callback(server.stop)
        settings = self.platforms[0].settings | self.platforms[1].settings
        if self.grown:
            self.postgres, self.redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
            settings |= {"database_url": self.postgres.url, "redis_url": self.redis.url}
        self.records = Records(f"{self.folder}/data", settings.get("database_url"))
        stack.callback(self.records.disconnect)
        self.people, self.bulk = People(self.platforms, self.dice), Bulk(self.platforms[0], self.records, self.dice)
        model.otherwise = self.people.model
        office = web.Application()
        office.router.add_post("/{tag}", self.people.post_office)
        office = await stack.enter_async_context(TestServer(office, host="127.0.0.1"))
        settings |= {"data": f"{self.folder}/data", "tz": "UTC", "index_uri": "off", "weather": "off"}
        settings |= {"model": "scripted", "model_timeout": "2", "OPENAI_BASE_URL": model.url}
        settings |= {"POST_OFFICE": f"http://127.0.0.1:{office.port}"}
        settings |= {"allow": ",".join([*self.people.accounts.values(), self.bulk.account])}
        self.env = {name if name.isupper() else f"CUECARD_{name.upper()}": value for name, value in settings.items()}
        self.processes = [
            Process([name], self.folder, self.env, self.log) for name in ["serve", "worker"][: 1 + self.grown]
        ]
        for process in self.processes:
            stack.push_async_callback(process.stop)
            await process.start()
        self.household = Household(self.people)
        await self.bulk.say_hello()
        await self.household.set_up()
        self.log += await self._command("import", self.bulk.write_export(self.folder), "--user", self.bulk.account)

    async def _command(self, *arguments):
        lines = []
        await Process(list(arguments), self.folder, self.env, lines).start()
        return lines

    async def exports(self):
        return {
            name: json.loads("".join(await self._command("export", "--user", account)))
            for name, account in self.people.accounts.items()
        }

    def platform_fault(self):
        platform, fault = self.dice.choice(self.platforms), self.dice.choice([429, 500, None])
        if fault:
            platform.fail_next(fault, retry_after=1 if fault == 429 else None)
        else:
            platform.hang()

    @asynccontextmanager
    async def full_disk(self):
        pid, unlimited = self.processes[0].pid, resource.RLIM_INFINITY
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, unlimited))
        yield
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))

    @asynccontextmanager
    async def without(self, server):
        """It crashes: PostgreSQL skips its shutdown at SIGQUIT, and recovers at its next start."""
        self.records.disconnect()
        await asyncio.to_thread(server.stop, signal.SIGQUIT if server is self.postgres else signal.SIGKILL)
        yield
        await asyncio.to_thread(server.start)
