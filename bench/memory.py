"""What `cuecard serve` holds when idle, over all its processes, with search and the model's SDK loaded."""

import asyncio
import sys
from pathlib import Path

from bench.crowd import FIRST_CHAT
from bench.measure import processor_seconds, resident, scratch
from bench.recall import labelled
from bench.servers import InstantModel, InstantTelegram, listening
from bench.stage import served

TARGET = 700
IDLE_SECONDS = 5


async def ask(telegram: InstantTelegram, text: str) -> None:
    before = len(telegram.received)
    telegram.say(FIRST_CHAT, text)
    async with asyncio.timeout(60):
        while len(telegram.received) == before:
            await asyncio.sleep(0.05)


async def main(data: Path) -> bool:
    notes = [line.split(" | ") for line in labelled("notes.txt")][:8]
    async with listening(InstantModel().answer) as url:
        settings = {"CUECARD_ALLOW": f"telegram:{FIRST_CHAT}", "CUECARD_MODEL": "instant", "OPENAI_BASE_URL": url}
        async with served(data, **settings) as (telegram, pid):
            for note, *_ in notes:
                await ask(telegram, f"/remember {note}")
            for _, question, *_ in notes:
                await ask(telegram, f"/find {question}")
            await ask(telegram, "name a good novel")
            await asyncio.sleep(3)
            used = processor_seconds(pid)
            await asyncio.sleep(IDLE_SECONDS)
            used, held = processor_seconds(pid) - used, list(resident(pid).values())
    assert len(held) == 3, "the index or the embedding model did not load"
    met = sum(held) < TARGET
    print(
        f"Resident: {sum(held)} MB, {held[0]} of it the bot's and {held[1]} and {held[2]} the model's and the index's"
    )
    print(f"Target {TARGET} MB {'met' if met else 'MISSED'}; idle, it uses {used / IDLE_SECONDS:.1%} of a core")
    return met


if __name__ == "__main__":
    with scratch() as folder:
        sys.exit(not asyncio.run(main(folder / "data")))
