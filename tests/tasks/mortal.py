"""Runs a task in a process that is killed after each change to the task's records and after each outside effect.

Each life is a fork, which spares it the imports.
"""

import asyncio
import json
import os
import signal
import sys
from pathlib import Path

import openai
import pytest
from sqlmodel import select

from core.agent import FEATURES
from core.tasks.models import Step, Task
from core.tools.models import Approval, ToolCall
from tests import shortcuts
from tests.forks import warm_up
from tests.servers import until_unused
from tests.tasks.office import GOAL, office
from tests.world import World


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def records(db):
    return [[row.model_dump() for row in db.exec(select(table))] for table in (Task, Step, ToolCall)]


async def live(folder, url, servers):
    FEATURES.append(office(folder / "outside.log", after_effect=die))
    world = World(folder / "data")
    await world.start(model="scripted", OPENAI_BASE_URL=url, **servers)
    database = world.agent.runtime.db
    write, at_birth = database.write, await database.read(records)

    async def write_and_die(work):
        result = await write(work)
        if await database.read(records) != at_birth:
            die()
        return result

    database.write = write_and_die
    ann = world.person("ann")
    await world.agent.lanes.recover()
    await (world.news() if at_birth[0] else ann.sends(GOAL))
    if await database.read(lambda db: db.exec(select(Approval).where(Approval.verdict == "waiting")).first()):
        await ann.sends("yes")
    print(json.dumps(await ann.export()), flush=True)


def main(folder, url, servers):
    shortcuts.install(pytest.MonkeyPatch())
    folder.mkdir()
    warm_up()
    openai.AsyncOpenAI(api_key="none", base_url=url).chat.completions  # noqa: B018
    for deaths in range(100):
        if servers:
            until_unused(servers["database_url"])
        if (child := os.fork()) == 0:
            asyncio.run(live(folder, url, servers))
            os._exit(0)
        if (code := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            print(deaths)
            sys.exit(code)
    sys.exit("the task never ended")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], json.loads(sys.argv[3]))
