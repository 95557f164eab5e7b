"""`cuecard` as a fork of a process that has done the imports, which are most of the cost of a start."""

import asyncio
import gc
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from functools import cached_property
from importlib import import_module
from pathlib import Path

from tests.world import World

ROOT = Path(__file__).resolve().parents[1]
_LIBRARIES = ("adapters.arq", "adapters.slack", "adapters.telegram", "fakeredis", "openai", "openai.resources.chat")


def warm_up():
    """Load what a first message loads. No thread or open file is left, so the process can then be forked."""

    async def talk(folder):
        world = World(folder)
        await world.start(index_uri="off", speech_model="off", ocr="off", model="", database_url="", redis_url="")
        for text in ("remind me at 3pm to call the bank", "明天上午9点提醒我交房租", "how are the trams today"):
            await world.person("ann").sends(text)
        await world.run_until("15:00")
        await world.stop()

    gc.set_threshold(50_000)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(talk(Path(folder)))
    gc.freeze()


class Forked:
    """The part of `asyncio.subprocess.Process` that the tests use."""

    def __init__(self, pid, status, stdin, stdout, stderr):
        self.pid, self.stdin, self.stdout, self.stderr = pid, stdin, stdout, stderr
        self._ended = asyncio.create_task(status.read())

    @property
    def returncode(self):
        return int(self._ended.result()) if self._ended.done() else None

    def send_signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    async def wait(self):
        await asyncio.shield(self._ended)
        self.stdin.close()
        return self.returncode

    async def communicate(self, text=None):
        if text is not None:
            self.stdin.write(text)
            self.stdin.close()
        out, err = await asyncio.gather(self.stdout.read(), self.stderr.read())
        await self.wait()
        return out, err


async def _reader(number):
    reader = asyncio.StreamReader()
    pipe = os.fdopen(number, "rb", 0)
    await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(reader), pipe)
    return reader


class Forks:
    def __init__(self, stack):
        self._stack = stack

    @cached_property
    def _line(self):
        return self._stack.enter_context(_server())

    async def start(self, arguments, folder, env, *, one_stream):
        """With `one_stream`, errors go to standard output."""
        (its_in, stdin), (stdout, its_out), (stderr, its_err), (status, its_status) = (os.pipe() for _ in range(4))
        with tempfile.TemporaryFile("w+") as recipe:
            json.dump([arguments, str(folder), env], recipe)
            recipe.seek(0)
            streams = [its_in, its_out, its_out if one_stream else its_err]
            socket.send_fds(self._line, [b"."], [recipe.fileno(), its_status, *streams])
        for number in (its_in, its_out, its_err, its_status):
            os.close(number)
        status = await _reader(status)
        pid = await status.readline()
        assert pid, "the process to fork from has ended"
        stdin, _ = await asyncio.get_running_loop().connect_write_pipe(asyncio.Protocol, os.fdopen(stdin, "wb", 0))
        return Forked(int(pid), status, stdin, await _reader(stdout), await _reader(stderr))


@contextmanager
def _server():
    ours, its = socket.socketpair()
    with subprocess.Popen([sys.executable, "-m", "tests.forks"], cwd=ROOT, stdin=its), ours:
        its.close()
        yield ours


def _serve():
    """Returns only in a fork, which then stands where a new process would."""
    with socket.socket(fileno=os.dup(0)) as line:
        while numbers := socket.recv_fds(line, 1, 5)[1]:
            if os.fork() == 0:
                break
            for number in numbers:
                os.close(number)
            with suppress(ChildProcessError):
                os.waitpid(-1, os.WNOHANG)
        else:
            os._exit(0)
    recipe, status, *streams = numbers
    if pid := os.fork():
        # This one stays as the parent, since only a parent learns how a process ended.
        for number in streams:
            os.close(number)
        with suppress(BrokenPipeError):
            os.write(status, b"%d\n" % pid)
            os.write(status, b"%d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        os._exit(0)
    for standard, number in enumerate(streams):
        os.dup2(number, standard)
    for number in (status, *streams):
        os.close(number)
    with os.fdopen(recipe) as file:
        sys.argv[1:], folder, env = json.load(file)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)


if __name__ == "__main__":
    from bot.cli import main

    gc.disable()
    for name in _LIBRARIES:
        import_module(name)
    warm_up()
    gc.enable()
    _serve()
    main()
