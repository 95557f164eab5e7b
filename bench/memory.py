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
            busy = list(resident(pid).values())
            assert len(busy) == 3, "the index or the embedding model did not load"
            await asyncio.sleep(QUIET_SECONDS - 20 - COUNTED_SECONDS)
            used = processor_seconds(pid)
            await asyncio.sleep(COUNTED_SECONDS)
            share, idle = (processor_seconds(pid) - used) / COUNTED_SECONDS, list(resident(pid).values())
            started = time.time()
            await ask(telegram, f"/find {BY_MEANING}")
            answered, _, answer = telegram.received[-1]
    assert NOTE in answer, f"search by meaning did not answer: {answer}"
    light, still = sum(idle) <= TARGET_MB, share < TARGET_SHARE
    print(f"Resident just after a conversation: {_parts(busy)}")
    print(f"Resident after {QUIET_SECONDS} s idle: {_parts(idle)}; target {TARGET_MB} MB {_verdict(light)}")
    print(f"Processor time when idle: {share:.2%} of a core; target {TARGET_SHARE:.0%} {_verdict(still)}")
    print(f"The next search by meaning: {(answered - started) * 1000:.0f} ms")
    return light and still


def _parts(held: list[int]) -> str:
    return f"{sum(held)} MB ({held[0]} the bot's, {' and '.join(map(str, held[1:]))} in child processes)"


def _verdict(met: bool) -> str:
    return "met" if met else "MISSED"


if __name__ == "__main__":
    with scratch() as folder:
        sys.exit(not asyncio.run(main(folder / "data")))
