"""Turns a second on PostgreSQL and Redis, with one worker and with two.

python -m bench.grown [--people 100] [--each 4]
"""

import argparse
import asyncio
import os
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from pathlib import Path

from sqlmodel import Session, col, func, select

from adapters.terminal.local import local_message
from bench.measure import ROOT, processor_seconds, refusing_url, scratch
from bench.servers import ANSWER, InstantModel, listening
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import open_agent
from core.conversation import inbox
from core.store.messages import Inbox, Message
from core.tools import Runtime
from tests.servers import DurablePostgres, Redis, find_program, new_database

REQUESTS = {
    "A reminder": ("remind me in {n} hours to move box {n}", "move box"),
    "A model's turn": ("I wonder which novel about the sea deserves place {n}", ANSWER),
}
"""What is asked, and what each reply must hold."""
FIRST_CHAT = 1000


@asynccontextmanager
async def worker(folder: Path, env: dict[str, str]) -> AsyncIterator[int]:
    command = (sys.executable, "-m", "bot", "worker")
    process = await asyncio.create_subprocess_exec(*command, env=env, cwd=folder, stderr=subprocess.PIPE)
    assert process.stderr
    try:
        said = b""
        while b"The worker is running" not in said:
            said += (line := await asyncio.wait_for(process.stderr.readline(), 120))
            assert line, f"The worker ended:\n{said.decode()}"
        reading = asyncio.create_task(process.stderr.read())
        yield process.pid
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()
    await reading


async def answer_backlog(runtime: Runtime, request: tuple[str, str], people: int, each: int) -> float:
    """Store all the messages in one commit. Gives the seconds from the first reply's commit to the last one's."""
    text, expected = request

    def store(db: Session) -> int:
        before = db.exec(select(func.max(Message.id))).one() or 0
        for n in range(each):
            for chat in range(FIRST_CHAT, FIRST_CHAT + people):
                incoming = replace(local_message(str(chat), text.format(n=n + 2)), channel="telegram")
                assert inbox.store(db, runtime, incoming).lane
        return before

    async def until_fewer_than(count: int) -> float:
        async with asyncio.timeout(600):
            while await runtime.db.read(lambda db: db.exec(select(func.count()).select_from(Inbox)).one()) >= count:
                await asyncio.sleep(0.05)
        return time.perf_counter()

    before = await runtime.db.write(store)
    began, ended = await until_fewer_than(people * each), await until_fewer_than(1)
    replies = select(Message.text).where(col(Message.id) > before, ~col(Message.from_person))
    answered = sum(expected in reply for reply in await runtime.db.read(lambda db: db.exec(replies).all()))
    assert answered == people * each, f"{answered} right replies to {people * each} messages"
    return ended - began


async def measure(folder: Path, settings: dict[str, str], workers: int, people: int, each: int) -> None:
    os.environ.update(settings)
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    async with AsyncExitStack() as stack:
        agent = await stack.enter_async_context(open_agent(Settings(_env_file=None), Use.BESIDE))
        pids = [await stack.enter_async_context(worker(folder, env)) for _ in range(workers)]
        for label, request in REQUESTS.items():
            await answer_backlog(agent.runtime, request, people, 1)  # so that every worker has filled its caches
            before = [processor_seconds(pid) for pid in pids]
            took, turns = await answer_backlog(agent.runtime, request, people, each), people * each
            used = [processor_seconds(pid) - spent for pid, spent in zip(pids, before, strict=True)]
            shares = " and ".join(f"{spent / sum(used):.0%}" for spent in used)
            print(
                f"{label}, {workers} worker{'s' * (workers > 1)}: {turns / took:.0f} turns a second (n={turns}); "
                f"{sum(used) / turns * 1000:.1f} ms of the workers' processor time for each"
                + f", shared {shares}"
                * (workers > 1),
                flush=True,
            )


async def main(folder: Path, people: int, each: int) -> None:
    allowed = ",".join(f"telegram:{FIRST_CHAT + n}" for n in range(people))
    async with listening(InstantModel().answer) as model:
        with DurablePostgres() as postgres, Redis() as redis, refusing_url() as nowhere:
            settings = {"CUECARD_ALLOW": allowed, "CUECARD_TZ": "UTC", "CUECARD_INDEX_URI": "off"}
            settings |= {"CUECARD_MODEL": "instant", "OPENAI_BASE_URL": model, "CUECARD_TELEGRAM_URL": nowhere}
            for workers in (1, 2):
                with new_database(postgres.url) as url:
                    settings |= {"CUECARD_DATA": str(folder / f"data{workers}"), "CUECARD_DATABASE_URL": url}
                    settings |= {"CUECARD_REDIS_URL": f"{redis.url.rpartition('/')[0]}/{workers}"}
                    await measure(folder, settings, workers, people, each)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--people", type=int, default=100)
    parser.add_argument("--each", type=int, default=4, help="How many messages each person sends.")
    asked = parser.parse_args()
    if missing := [name for name in ("initdb", "postgres", "redis-server") if not find_program(name)]:
        print(f"Skipped: it needs PostgreSQL and Redis, and found no {' or '.join(missing)}.")
        sys.exit(0)
    with scratch() as scratch_folder:
        asyncio.run(main(scratch_folder, asked.people, asked.each))
