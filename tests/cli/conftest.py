"""The `cuecard` command as a real process, in a folder of its own."""

import asyncio
import json
import os
import socket
import sys
from asyncio.subprocess import PIPE, STDOUT
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.fakes.slack import FakeSlack
from tests.fakes.telegram import FakeTelegram

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 90


@dataclass
class Finished:
    code: int
    out: str
    err: str

    @property
    def lines(self):
        assert self.code == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def complaint(self):
        """The one line of a command that failed."""
        assert self.code != 0
        assert len(self.err.splitlines()) == 1, self.err
        return self.err


class Running:
    def __init__(self, process):
        self.process, self.log = process, ""

    async def prints(self, words):
        """The next line that holds the words."""
        async with asyncio.timeout(PATIENCE):
            while line := (await self.process.stdout.readline()).decode():
                self.log += line
                if words in line:
                    return line
        pytest.fail(f"It ended without printing {words!r}:\n{self.log}")

    async def stop(self, signal):
        self.process.send_signal(signal)
        self.log += (await asyncio.wait_for(self.process.communicate(), PATIENCE))[0].decode()
        return self.process.returncode


class Cuecard:
    """With `forks`, a start is quick. Without, or with a setting of Python's own, it is a new interpreter."""

    def __init__(self, folder, nowhere, forks=None):
        self.folder, self.processes, self.forks = folder, [], forks
        self.settings = {
            "PYTHONPATH": str(ROOT),
            "CUECARD_DATA": str(folder / "data"),
            "CUECARD_CACHE": str(folder / "cache"),
            "CUECARD_TZ": "Asia/Shanghai",
            "CUECARD_EMBEDDING_MODEL": "off",
            "CUECARD_INDEX_URI": "off",
            "CUECARD_SPEECH_MODEL": "off",
            "CUECARD_OCR": "off",
            "CUECARD_WEATHER_URL": nowhere,
        } | dict.fromkeys(["CUECARD_TELEGRAM_URL", "CUECARD_SLACK_URL", "OPENAI_BASE_URL"], nowhere)

    def use(self, server):
        for name, value in server.settings.items():
            self.settings[name if name.isupper() else f"CUECARD_{name.upper()}"] = value

    async def __call__(self, *arguments, lines=(), **settings):
        process = await self._spawn(arguments, settings, PIPE)
        text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
        out, err = await asyncio.wait_for(process.communicate(text.encode(errors="surrogateescape")), PATIENCE)
        assert b"Traceback" not in err, err.decode()
        return Finished(process.returncode, out.decode(), err.decode())

    async def start(self, *arguments, **settings):
        return Running(await self._spawn(arguments, settings, STDOUT))

    async def _spawn(self, arguments, settings, stderr):
        env = {name: value for name, value in (os.environ | self.settings | settings).items() if value is not None}
        for_python = {name: value for name, value in (self.settings | settings).items() if name.startswith("PYTHON")}
        if self.forks and for_python == {"PYTHONPATH": str(ROOT)}:
            process = await self.forks.start(list(map(str, arguments)), self.folder, env, one_stream=stderr == STDOUT)
        else:
            command, streams = [sys.executable, "-m", "bot", *arguments], {"stdin": PIPE, "stdout": PIPE}
            process = await asyncio.create_subprocess_exec(*command, cwd=self.folder, env=env, stderr=stderr, **streams)
        self.processes.append(process)
        return process


@pytest.fixture
def nowhere():
    """An address at which nothing answers."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
async def cuecard(tmp_path, nowhere, forks):
    cuecard = Cuecard(tmp_path, nowhere, forks)
    yield cuecard
    for process in cuecard.processes:
        if process.returncode is None:
            process.kill()
            await process.communicate()


@pytest.fixture
async def telegram():
    server = FakeTelegram()
    await server.start()
    yield server
    await server.stop()


@pytest.fixture
async def slack():
    server = FakeSlack()
    await server.start()
    yield server
    await server.stop()
