"""How long 1,000 small notes and one large sheet take to read, and how late they make the event loop."""

import asyncio
import sys
import time
from collections.abc import Sequence

from adapters.formats import Files
from bench.measure import report

TARGET = 1.0


def note(number: int) -> bytes:
    body = "The first tram rings its bell. 清晨的第一班电车响了。See [[Streets]].\n\n" * 8
    return f"---\ndate: 2027-02-03\ntags: [city, sound]\n---\n# Note {number}\n\n{body}".encode()


async def timed(files: Files, contents: Sequence[bytes], name: str, delays: list[float]) -> float:
    async def tick() -> None:
        while True:
            due = time.perf_counter() + 0.01
            await asyncio.sleep(0.01)
            delays.append(time.perf_counter() - due)

    ticking, started = asyncio.create_task(tick()), time.perf_counter()
    for content in contents:
        await files.read(content, name)
    ticking.cancel()
    return time.perf_counter() - started


async def main() -> bool:
    files, delays = Files(), list[float]()
    notes = [note(number) for number in range(1000)]
    sheet = "day,city,sales\n" + "".join(f"2027-03-01,上海,{number}.5\n" for number in range(100_000))
    met = report("1,000 notes", [await timed(files, notes, "a.md", delays) for _ in range(5)], TARGET)
    report("A CSV file of 100,000 rows", [await timed(files, [sheet.encode()], "a.csv", delays) for _ in range(3)])
    report("The event loop's delay meanwhile", delays)
    await files.close()
    return met


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
