"""A `cuecard` process. Each is forked from one that has its imports and caches, most of a start's cost."""

import asyncio
import multiprocessing
import os
import signal
from contextlib import suppress
from pathlib import Path

PATIENCE = 180

_forking = multiprocessing.get_context("forkserver")
_forking.set_forkserver_preload(["tests.chaos.bot"])


def _run(*arguments):
    from tests.chaos.bot import run

    run(*arguments)


class Process:
    def __init__(self, arguments, folder, env, log):
        self.name, self._recipe, self._log, self._child = arguments[0], (arguments, folder, env), log, None

    @property
    def pid(self):
        return self._child.pid

    @property
    def is_running(self):
        return self._child.exitcode is None

    def send(self, number):
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)

    def _own_id(self):
        """Its leases begin with the name of the lock file that it keeps open."""
        held = []
        for descriptor in Path(f"/proc/{self.pid}/fd").iterdir():
            with suppress(OSError):
                # It opens the files of other processes too, for a moment, to see whether they live.
                if (path := descriptor.readlink()).match(f"running/*.{self.name.removesuffix('er')}"):
                    held.append(path)
        return max(held, key=lambda path: path.stat().st_mtime).stem

    async def start(self):
        """Returns once it is at work, or has ended."""
        loop, lines = asyncio.get_running_loop(), asyncio.StreamReader()
        ours, its = _forking.Pipe(duplex=False)
        self._child = _forking.Process(target=_run, args=(*self._recipe, its), daemon=True)
        self._child.start()
        its.close()
        await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(lines), ours)
        up = asyncio.Event()
        self._reading = asyncio.create_task(self._read(lines, up))
        await asyncio.wait_for(up.wait(), PATIENCE)
        if self.name in ("serve", "worker"):
            self.id = self._own_id()

    async def _read(self, lines, up):
        async for line in lines:
            self._log.append(line.decode().rstrip())
            if b"INFO Connected" in line or b"INFO The worker is running" in line:
                up.set()
        up.set()

    async def stop(self, how=signal.SIGKILL):
        if self._child is None:
            return None
        if self.is_running:
            self.send(how)
        async with asyncio.timeout(PATIENCE):
            while self.is_running:
                await asyncio.sleep(0.02)
        return self._child.exitcode
