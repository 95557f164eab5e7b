"""`make chaos`: people use the served bot while it is killed and all around it fails.

Half of the kills hit installations on SQLite, whose disk fills. The others hit a server and a worker on
PostgreSQL and Redis, which crash. It needs Linux.
"""

import argparse
import asyncio
import logging
import os
import signal
import sys
import tempfile
import time
import traceback
from contextlib import AsyncExitStack

from tests.chaos.run import SET_UPS, Run


async def batch(grown, kills, seed, deadline):
    """Gives the figures of one new installation."""
    run, figures = Run(grown, seed), {}
    async with AsyncExitStack() as stack:
        try:
            await run.bot.set_up(stack)
            await run.suffer(kills, deadline)
            figures = await run.judge()
        except Exception:
            run.failures.append(f"the run broke off after {run.counts['kills']} kills:\n{traceback.format_exc()}")
    print(f"{SET_UPS[grown]}, seed {seed}: {run.counts['kills']} kills, {len(run.failures)} faults", flush=True)
    if run.failures:
        descriptor, path = tempfile.mkstemp(prefix="chaos-", suffix=".log")
        with os.fdopen(descriptor, "w") as file:
            print(*run.bot.log, *(shown for each in run.bot.platforms for shown in each.shown), sep="\n", file=file)
        failures = (f"  FAILED: {failure}" for failure in run.failures[:30])
        print(*failures, f"  The log is in {path}", sep="\n", flush=True)
    return figures | {"faults": len(run.failures)}


async def batches(grown, kills, asked):
    deadline, totals = time.monotonic() + 60 * asked.minutes, {}
    for number, start in enumerate(range(0, kills, asked.batch)):
        figures = await batch(grown, min(asked.batch, kills - start), asked.seed + number, deadline)
        for name, count in figures.items():
            totals[name] = (max if name.startswith("most") else sum)([totals.get(name, 0), count])
        if time.monotonic() > deadline:
            break
    return totals


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--batch", type=int, default=100, help="Check an installation after so many, and start anew.")
    parser.add_argument("--seed", type=int, default=1, help="That of the first batch. The later ones count on.")
    parser.add_argument("--minutes", type=float, default=120, help="Give up on the remaining kills after this.")
    asked = parser.parse_args()
    if min(asked.kills, asked.batch) < 1:
        parser.error("--kills and --batch must be at least 1.")
    logging.getLogger("aiohttp.server").disabled = True  # It reports every client that was killed.
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    async with asyncio.TaskGroup() as group:
        halves = [group.create_task(batches(grown, (asked.kills + grown) // 2, asked)) for grown in SET_UPS]
    totals = [half.result() for half in halves]
    print(f"\n{'':48}", *(f"{name:>10}" for name in SET_UPS.values()))
    for name in sorted(totals[0] | totals[1], key=lambda name: not name.startswith("kills")):
        print(f"{name:48}", *(f"{each.get(name, ''):>10}" for each in totals))
    return all(each.get("kills", 0) == (asked.kills + grown) // 2 for grown, each in enumerate(totals)) and not any(
        each.get("faults") for each in totals
    )


if __name__ == "__main__":
    try:
        sys.exit(0 if asyncio.run(main()) else 1)
    except (asyncio.CancelledError, KeyboardInterrupt):
        sys.exit("Stopped.")
