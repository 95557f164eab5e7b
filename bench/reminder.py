"""From receiving "remind me ..." to handing its confirmation to the channel, in a serving process."""

import asyncio
import sys
import time
from pathlib import Path

from sqlmodel import func, select

from bench.measure import bare_commits, import_sqlmodel, report, row, scratch
from bench.stage import chatting
from core.reminders.models import Reminder

COUNT = 300
TARGET = 0.030
REQUESTS = [
    "remind me tomorrow at 3pm to call the bank about invoice #{}",
    "remind me in 2 hours to move box #{}",
    "提醒我明天给绿萝#{}浇水，不急",
    "后天下午三点提醒我取快递#{}",
]


async def confirm_reminders(folder: Path) -> tuple[list[float], list[float]]:
    times, commits = [], []
    async with chatting(folder / "data", embedding_model="off") as chat:
        used = time.process_time()
        with bare_commits(folder) as commit:
            for number in range(COUNT):
                times.append(await chat.remind(REQUESTS[number % len(REQUESTS)].format(number)))
                commits.append(commit())
        print(f"{(time.process_time() - used) / COUNT * 1000:.1f} ms of processor time for each, sending included")
        stored = await chat.agent.runtime.db.read(lambda db: db.exec(select(func.count()).select_from(Reminder)).one())
        assert stored == COUNT, f"{stored} of {COUNT} reminders were stored"
    return times, commits


def main() -> None:
    with scratch() as folder:
        times, commits = asyncio.run(confirm_reminders(folder))
    yardsticks = {"import sqlmodel": [import_sqlmodel() for _ in range(5)], "a bare commit": commits}
    met = row("A reminder confirmed", times, TARGET, *yardsticks.values())
    row("The first reminder of a process, which compiles patterns and statements", times[:1], None)
    for name, samples in yardsticks.items():
        report(name, samples)
    sys.exit(not met)


if __name__ == "__main__":
    main()
