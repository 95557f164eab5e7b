"""Our own share of a model's turn: the server on loopback answers at once."""

import asyncio
import sys
import time
from pathlib import Path

from aiohttp import web

from adapters.terminal.local import local_message
from bench.measure import bare_commits, report, scratch
from bench.reminder import Watched
from bot.folder import Use
from bot.settings import Settings
from bot.wiring import open_agent

COUNT = 150
TARGET = 0.060
ANSWER = "That depends on what you like. " * 10


async def chat(folder: Path) -> tuple[list[float], list[float], list[int]]:
    times, commits, sizes = [], [], []

    async def complete(request: web.Request) -> web.Response:
        sizes.append(len(await request.read()))
        return web.json_response({"choices": [{"message": {"content": ANSWER}}]})

    app = web.Application()
    app.router.add_post("/chat/completions", complete)
    server = web.AppRunner(app)
    await server.setup()
    await web.TCPSite(server, "127.0.0.1", 0).start()
    url = f"http://127.0.0.1:{server.addresses[0][1]}"
    settings = Settings(_env_file=None, data=folder / "data", index_uri="off", model="instant", OPENAI_BASE_URL=url)
    async with open_agent(settings, Use.ALONE) as agent:
        agent.attach(channel := Watched())
        with bare_commits(folder) as commit:
            for number in range(COUNT):
                started = time.perf_counter()
                await agent.lanes.receive(local_message("ann", f"name another good novel, number {number}"))
                await agent.lanes.idle()
                await agent.flush()
                sent, reply = channel.replies.get_nowait()
                assert reply.text == ANSWER.strip(), reply.text
                times.append(sent - started)
                commits.append(commit())
    await server.cleanup()
    return times, commits, sizes


def main() -> None:
    with scratch() as folder:
        times, commits, sizes = asyncio.run(chat(folder))
    met = report("A model's turn, without the model", times[1:], TARGET, {"a bare commit": commits})
    report("The first, which imports the SDK", times[:1])
    print(f"{len(sizes)} calls for {COUNT} turns; the first took {sizes[0]:,} bytes, and the largest {max(sizes):,}")
    sys.exit(not (met and len(sizes) == COUNT and sizes[0] <= 7000 and max(sizes) < 29_000))


if __name__ == "__main__":
    main()
