"""What `cuecard serve` holds and uses when idle, over all its processes, with search and the model's SDK loaded."""

import asyncio
import sys
import time
from pathlib import Path

from bench.crowd import FIRST_CHAT
from bench.measure import processor_seconds, resident, scratch
from bench.questions import labelled
from bench.servers import InstantModel, InstantTelegram, listening
from bench.stage import served

TARGET_MB, TARGET_SHARE = 380, 0.01
QUIET_SECONDS, COUNTED_SECONDS = 120, 30
# They share no word, so only the embedding model can join them.
NOTE, BY_MEANING = "my daughter is allergic to peanuts", "女儿对什么过敏"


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
            for note in [NOTE, *(note for note, *_ in notes)]:
                await ask(telegram, f"/remember {note}")
            for _, question, *_ in notes:
                await ask(telegram, f"/find {question}")
            await ask(telegram, "name a good novel")
            await asyncio.sleep(20)
            busy = resident(pid)
            assert len(busy) == 3, "the index or the embedding model did not load"
            await asyncio.sleep(QUIET_SECONDS - 20 - COUNTED_SECONDS)
            used = processor_seconds(pid)
            await asyncio.sleep(COUNTED_SECONDS)
            share, idle = (processor_seconds(pid) - used) / COUNTED_SECONDS, resident(pid)
            started = time.time()
            await ask(telegram, f"/find {BY_MEANING}")
            answered, _, answer = telegram.received[-1]
    assert NOTE in answer, f"search by meaning did not answer: {answer}"
    held, ended = sum(idle.values()), sum(size for id, size in busy.items() if id not in idle)
    light, still = held <= TARGET_MB, share < TARGET_SHARE
    parts = f"{held} MB: {idle[pid]} for the bot and {held - idle[pid]} for the embedding model"
    print(f"| Resident memory two minutes after the last message | {TARGET_MB} MB | {parts}{_verdict(light)} |")
    print(f"| Resident memory 20 s after it | | {sum(busy.values())} MB, with {ended} for LanceDB |")
    print(f"| Processor time when idle | {TARGET_SHARE:.0%} of a core | {share:.1%}{_verdict(still)} |")
    print(f"| The first search by meaning after those two minutes | | {(answered - started) * 1000:.0f} ms |")
    return light and still


def _verdict(met: bool) -> str:
    return "" if met else ", **missed**"


if __name__ == "__main__":
    with scratch() as folder:
        sys.exit(not asyncio.run(main(folder / "data")))
