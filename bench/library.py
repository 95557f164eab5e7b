"""`cuecard import` of many notes: how soon they can be found beside a serving bot, and how its cost grows."""

import asyncio
import os
import random
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from adapters.terminal.local import local_message
from bench.measure import ROOT, report, scratch
from bench.stage import Watched
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import make_queue, open_agent

SMALL, LARGE = 1_000, 10_000
SEARCHABLE_TARGET, REPLY_TARGET = 15.0, 0.25
LAST_WORD = "zeppelin"
ENGLISH = ["street", "sound", "tram", "market", "stone", "echo", "garden", "letter", "harbour", "winter", "bread"]
CHINESE = ["街道", "声音", "电车", "市场", "石头", "回声", "花园", "书信", "港口", "冬天", "面包"]


def write_notes(folder: Path, count: int) -> Path:
    """About 900 bytes each, a third of them Chinese. The one that is read last holds `LAST_WORD`."""
    chance = random.Random(count)
    folder.mkdir()
    for number in range(count):
        words, gap, stop = (ENGLISH, " ", ". ") if number % 3 else (CHINESE, "", "。")
        sentences = [gap.join(chance.choices(words, k=14)).capitalize() + stop for _ in range(10)]
        ending = f"\n\nA {LAST_WORD} passed." if number == count - 1 else ""
        text = f"# Note {number}\n\n{''.join(sentences[:5])}\n\n{''.join(sentences[5:])}{ending}"
        (folder / f"{number:05}.md").write_text(text, encoding="utf-8")
    return folder


def start_import(notes: Path, data: Path) -> subprocess.Popen[bytes]:
    """Without vectors, which follow in the background at the embedding model's own pace."""
    env = os.environ | {"CUECARD_DATA": str(data), "CUECARD_EMBEDDING_MODEL": "off", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "bot", "import", str(notes), "--user", "ann"]
    return subprocess.Popen(command, env=env, cwd=notes.parent, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


async def beside_a_bot(notes: Path, data: Path) -> tuple[float, list[float], list[float]]:
    """Seconds until `/find` gives the last note, and the times of reminders before and during the import."""
    settings = Settings(_env_file=None, data=data, tz="UTC", embedding_model="off")
    async with open_agent(settings, Use.ALONE) as agent:
        channel, queue = Watched(), make_queue(settings)
        agent.attach(channel)
        serving = asyncio.create_task(agent.serve(queue))

        async def ask(user: str, text: str) -> tuple[float, str]:
            started = time.perf_counter()
            await agent.lanes.receive(local_message(user, text))
            sent, reply = await asyncio.wait_for(channel.replies.get(), 60)
            return sent - started, reply.text

        async def remind() -> float:
            took, _ = await ask("bob", f"remind me in 2 hours to move box {time.perf_counter_ns()}")
            await asyncio.sleep(0.1)
            return took

        await ask("ann", "/find anything")
        before = [await remind() for _ in range(21)][1:]
        started, importing = time.perf_counter(), start_import(notes, data)
        during, searchable = [], 0.0
        while importing.poll() is None or not searchable:
            ended = importing.poll() is not None
            during += [await remind() for _ in range(4)]
            if not searchable and f"{LAST_WORD} passed" in (await ask("ann", f"/find {LAST_WORD}"))[1]:
                searchable = time.perf_counter() - started
            assert searchable or not ended, "the import ended, and its last note cannot be found"
        serving.cancel()
        with suppress(asyncio.CancelledError):
            await serving
        await queue.close()
    return searchable, before, during


def usage(pid: int, into: dict[int, tuple[float, float]]) -> None:
    """Processor seconds and peak MB of a process and its descendants. `getrusage` would count this one's memory."""
    process = Path(f"/proc/{pid}")
    with suppress(OSError, IndexError):
        ticks = process.joinpath("stat").read_text().rpartition(")")[2].split()[11:13]
        peak = process.joinpath("status").read_text().split("VmHWM:")[1].split()[0]
        into[pid] = sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), int(peak) / 1024
        for children in process.glob("task/*/children"):
            for child in children.read_text().split():
                usage(int(child), into)


def cost(notes: Path, data: Path) -> tuple[float, float, float]:
    """Seconds on the clock and on the processor, and the sum of its processes' peak memory in MB. Needs Linux."""
    started, importing = time.perf_counter(), start_import(notes, data)
    used: dict[int, tuple[float, float]] = {}
    while importing.poll() is None:
        usage(importing.pid, used)
        time.sleep(0.1)
    assert importing.returncode == 0, "the import failed"
    return time.perf_counter() - started, sum(cpu for cpu, _ in used.values()), sum(mb for _, mb in used.values())


def main() -> None:
    with scratch() as folder:
        small, large = write_notes(folder / "small", SMALL), write_notes(folder / "large", LARGE)
        searchable, before, during = asyncio.run(beside_a_bot(small, folder / "served"))
        met = report(f"{SMALL:,} notes searchable by keyword", [searchable], SEARCHABLE_TARGET)
        met &= report("A reminder confirmed meanwhile", during, REPLY_TARGET, {"with no import": before})
        print(f"The slowest of them: {max(during) * 1000:.0f} ms", flush=True)
        costs = [cost(notes, folder / f"{notes.name}-data") for notes in (small, large)]
    measures = ("Time", "s"), ("Processor time", "s"), ("Peak memory", "MB")
    for (what, unit), few, many in zip(measures, *costs, strict=True):
        linear = many / few <= LARGE / SMALL
        met &= linear
        print(
            f"{what} to import and index: {few:.0f} {unit} for {SMALL:,} notes, {many:.0f} {unit} for {LARGE:,}; "
            f"{many / few:.1f} × for {LARGE // SMALL} × the input, target {'met' if linear else 'MISSED'}"
        )
    sys.exit(not met)


if __name__ == "__main__":
    main()
