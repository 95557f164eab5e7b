"""From receiving "remind me ..." to handing its confirmation to the channel, in a serving process."""

import asyncio
import sys
import time
from contextlib import suppress
from pathlib import Path

from sqlmodel import func, select

from adapters.terminal.local import LocalChannel, local_message
from bench.measure import bare_commits, import_sqlmodel, report, scratch
from bot.folder import Use
from bot.settings import Settings
from bot.wiring import make_queue, open_agent
from core.messages import Outgoing
from core.reminders.reminder import Reminder

COUNT = 300
TARGET = 0.030
REQUESTS = [
    "remind me tomorrow at 3pm to call the bank about invoice #{}",
    "remind me in 2 hours to move box #{}",
    "提醒我明天给绿萝#{}浇水，不急",
    "后天下午三点提醒我取快递#{}",
]


class Watched(LocalChannel):
    def __init__(self) -> None:
        super().__init__()
        self.replies: asyncio.Queue[tuple[float, Outgoing]] = asyncio.Queue()

    async def send(self, message: Outgoing) -> str:
        self.replies.put_nowait((time.perf_counter(), message))
        return await super().send(message)


async def confirm_reminders(folder: Path) -> tuple[list[float], list[float]]:
    settings = Settings(_env_file=None, data=folder / "data", tz="Asia/Shanghai", embedding_model="off")
    times, commits = [], []
    async with open_agent(settings, Use.ALONE) as agent:
        channel, queue = Watched(), make_queue(settings)
        agent.attach(channel)
        serving = asyncio.create_task(agent.serve(queue))
        with bare_commits(folder) as commit:
            for number in range(COUNT):
                started = time.perf_counter()
                await agent.lanes.receive(local_message("ann", REQUESTS[number % len(REQUESTS)].format(number)))
                sent, reply = await asyncio.wait_for(channel.replies.get(), 30)
                times.append(sent - started)
                assert "undo" in [button.action for row in reply.buttons for button in row], reply.text
                await asyncio.sleep(0.02)
                commits.append(commit())
        serving.cancel()
        with suppress(asyncio.CancelledError):
            await serving
        await queue.close()
        stored = await agent.runtime.db.read(lambda db: db.exec(select(func.count()).select_from(Reminder)).one())
        assert stored == COUNT, f"{stored} of {COUNT} reminders were stored"
    return times, commits


def main() -> None:
    with scratch() as folder:
        times, commits = asyncio.run(confirm_reminders(folder))
    yardsticks = {"import sqlmodel": [import_sqlmodel() for _ in range(5)], "a bare commit": commits}
    met = report("A reminder confirmed", times, TARGET, yardsticks)
    report("The first of a process", times[:1])
    for name, samples in yardsticks.items():
        report(name, samples)
    sys.exit(not met)


if __name__ == "__main__":
    main()
