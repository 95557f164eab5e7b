"""Side by side with nanobot, both against one model on loopback that answers at once.

nanobot is installed once, into an environment of its own in the user's cache folder, and runs in a scratch home.
"""

import asyncio
import itertools
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from bench.measure import ROOT, refusing_url, scratch
from bench.questions import labelled
from bench.servers import ANSWER, InstantModel, listening
from bench.stage import Chat, chatting
from bench.startup import install
from core.memory import models
from core.people.identity import find_person
from core.search.finder import Search
from core.tools import Context

VERSION = "0.3.5"
STARTS, TURNS, MEMORIES = 5, 30, 1000
NOTES = [line.split(" | ") for line in labelled("notes.txt")]
QUESTIONS = [f"what would you suggest, given that {note[0].lower()}{note[1:]}?" for note, *_ in NOTES[:TURNS]]
REMINDERS = [f"remind me tomorrow at 3pm to call the bank about invoice #{number}" for number in range(TURNS)]


def environment() -> Path:
    """Its Python."""
    folder = user_cache_path("cuecard-bench") / f"nanobot-{VERSION}"
    if not (folder / "bin" / "nanobot").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin" / "pip", "install", "--quiet", f"nanobot-ai=={VERSION}"], check=True)
    return folder / "bin" / "python"


async def until_it_says(words: str, command: Sequence[Any], env: dict[str, str], typed: str = "") -> tuple[float, str]:
    """The seconds from starting a program until it prints a line with these words, and that line."""
    started = time.perf_counter()
    process = await asyncio.create_subprocess_exec(
        *command, env=env, cwd=env["HOME"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    assert process.stdin and process.stdout
    process.stdin.write(typed.encode())
    process.stdin.close()
    async for line in process.stdout:
        if words in line.decode():
            took = time.perf_counter() - started
            await process.communicate()
            return took, line.decode()
    sys.exit(f"{command[0]} ended without saying {words!r}")


class Nanobot:
    def __init__(self, home: Path, url: str, nowhere: str) -> None:
        self._command = [environment(), ROOT / "bench" / "peer" / "drive_nanobot.py"]
        # Whatever else it might call goes to a proxy that refuses.
        proxies = dict.fromkeys(("http_proxy", "https_proxy"), nowhere) | {"no_proxy": "127.0.0.1"}
        self._env = {"HOME": str(home), "PATH": os.defpath, "PYTHONUNBUFFERED": "1"} | proxies
        config = {
            "agents": {"defaults": {"model": "instant", "provider": "custom"}},
            "providers": {"custom": {"apiKey": "none", "apiBase": url}},
        }
        self.workspace = home / ".nanobot" / "workspace"
        (home / ".nanobot").mkdir(parents=True)
        (home / ".nanobot" / "config.json").write_text(json.dumps(config))

    async def first_answer(self) -> float:
        return (await until_it_says(ANSWER, [*self._command, "agent", "-m", "hello"], self._env))[0]

    async def timed(self, session: str, texts: list[str], answer: str = ANSWER) -> dict[str, Any]:
        _, line = await until_it_says('"times"', [*self._command, "timed", session, *texts], self._env)
        result: dict[str, Any] = json.loads(line)
        assert set(result["answers"]) == {answer}, result["answers"]
        return result


async def first_reminder(folder: Path, data: Path, url: str) -> float:
    env = {"HOME": str(folder), "PYTHONPATH": str(folder / "installed"), "CUECARD_DATA": str(data)}
    env |= {"CUECARD_MODEL": "instant", "OPENAI_BASE_URL": url}
    command = [folder / "installed" / "bin" / "cuecard", "chat", "--json"]
    return (await until_it_says('"undo"', command, env, json.dumps({"text": REMINDERS[0]}) + "\n"))[0]


async def remember(chat: Chat) -> None:
    runtime = chat.agent.runtime
    texts = [f"{note} ({number})" for number, (note, *_) in zip(range(MEMORIES), itertools.cycle(NOTES))]

    def keep(db: Any) -> None:
        person = find_person(db, "ann")
        assert person
        tx = Context.of(runtime, db, person.id).within(db, person)
        for text in texts:
            models.keep(tx, models.new(tx, text))

    await runtime.db.write(keep)
    assert await runtime.use(Search).catch_up(download=True), "the embedding model did not load"


def row(label: str, target: float, ours: float, theirs: float, unit: str = "") -> bool:
    """Print a row of the table in docs/performance.md. `target` is the share of nanobot's figure that is allowed."""
    met, digits = ours <= theirs * target, {" ms": 1, " s": 2}.get(unit, 0)
    figures = " | ".join(f"{each:,.{digits}f}{unit}" for each in (ours, theirs))
    print(f"| {label} | {target:g} | {figures} | {ours / theirs:.2f}{'' if met else ', **missed**'} |", flush=True)
    return met


def ms(times: Sequence[float]) -> float:
    return statistics.median(times) * 1000


async def compare(folder: Path, model: InstantModel, url: str, nowhere: str) -> list[bool]:
    first, later, their_first, their_later = [], [], [], []
    # In turns, so that a busy moment slows both.
    for number in range(STARTS):
        peer, data = Nanobot(folder / f"home{number}", url, nowhere), folder / f"data{number}"
        their_first.append(await peer.first_answer())
        first.append(await first_reminder(folder, data, url))
        their_later.append(await peer.first_answer())
        later.append(await first_reminder(folder, data, url))
    their_hello = len(model.requests[0])
    their_turns = (await peer.timed("turns", QUESTIONS))["times"]
    model.requests.clear()
    their_reminders = await peer.timed("reminders", REMINDERS)
    their_calls = len(model.requests) / TURNS
    assert len(their_reminders["reminders"]) == TURNS, "nanobot did not store its reminders"

    async with chatting(folder / "data", model="instant", OPENAI_BASE_URL=url) as chat:
        model.requests.clear()
        await chat.remind("remind me in 2 seconds to stretch", "bob")
        assert "stretch" in (await asyncio.wait_for(chat.channel.replies.get(), 30))[1].text
        reminders = [await chat.remind(text, "bob") for text in REMINDERS]
        calls = len(model.requests)
        assert (await chat.ask("hello"))[1].text == ANSWER
        hello = len(model.requests[calls])
        await remember(chat)
        model.requests.clear()
        turns = [await chat.ask(text) for text in QUESTIONS]
        assert {reply.text for _, reply in turns} == {ANSWER}
        assert sum(b"may be relevant" in each for each in model.requests) > TURNS / 2, "little was recalled"
    print(f"| | Target ratio | Cuecard | nanobot {VERSION} | Ratio |\n|---|---|---|---|---|")
    turn = f"Time added to a model's turn, with Cuecard searching {MEMORIES:,} memories"
    start, median = "First start, to a confirmed reminder or nanobot's first answer", statistics.median
    return [
        row("Model calls to set a reminder, and for Cuecard to deliver it", 0, calls, their_calls),
        row("Prompt bytes for a first hello", 0.25, hello, their_hello),
        row(turn, 0.45, ms([took for took, _ in turns]), ms(their_turns), " ms"),
        row("A reminder confirmed", 0.1, ms(reminders), ms(their_reminders["times"]), " ms"),
        row(start, 0.6, median(first), median(their_first), " s"),
        row("Later starts", 0.6, median(later), median(their_later), " s"),
    ]


async def main(folder: Path, nowhere: str) -> bool:
    model = InstantModel()
    async with listening(model.answer) as url:
        return all(await compare(folder, model, url, nowhere))


if __name__ == "__main__":
    with scratch() as temporary, refusing_url() as refusing:
        install(temporary / "installed")
        sys.exit(not asyncio.run(main(temporary, refusing)))
