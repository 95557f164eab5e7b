"""Runs in nanobot's own environment. `agent ...` is its command line; `timed SESSION TEXT...` times its turns."""

import asyncio
import json
import sys
import time

import tiktoken


class Guess:
    """In place of the tokenizer, which nanobot would download. It costs less than the real one."""

    def encode(self, text, **_):
        return range(len(text) // 4)


async def timed(session, texts):
    from loguru import logger
    from nanobot.agent.loop import AgentLoop
    from nanobot.agent.tools.registry import ToolRegistry
    from nanobot.bus.queue import MessageBus
    from nanobot.config.loader import load_config
    from nanobot.cron.service import CronService

    logger.disable("nanobot")
    config = load_config()
    cron = CronService(config.workspace_path / "cron" / "jobs.json")
    loop = AgentLoop.from_config(config, MessageBus(), cron_service=cron, tool_registry=ToolRegistry())
    times, answers = [], []
    for text in texts:
        started = time.perf_counter()
        answers.append((await loop.process_direct(text, f"cli:{session}")).content)
        times.append(time.perf_counter() - started)
        await asyncio.sleep(0.02)
    reminders = [{"text": each.payload.message, "ms": each.schedule.at_ms} for each in cron.list_jobs()]
    print(json.dumps({"times": times, "answers": answers, "reminders": reminders}))
    await loop.aclose()


tiktoken.get_encoding = lambda name: Guess()
if sys.argv[1] == "timed":
    asyncio.run(timed(sys.argv[2], sys.argv[3:]))
else:
    from nanobot.cli.entry import main

    main()
