"""An object that lives in a child process.

LanceDB and the embedding model take seconds to load and hold the GIL while they do, which on a thread
slows every reminder and cannot be interrupted at exit. A child costs the bot nothing, ends at once, and
cannot take the bot down with a crash in native code.
"""

import asyncio
import contextlib
import importlib
import itertools
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor
from queue import SimpleQueue
from typing import Any

from adapters import heap
from core.ports import SetupError, Unavailable

# The child sees the same packages as its parent, and none from whatever folder it was started in.
_START = "import sys; sys.path[:] = sys.argv[1:]; from adapters.sidecar import serve; serve()"
# Left alone, each thread and library keeps a heap of its own, as large as it ever was.
_LEAN = {"MALLOC_ARENA_MAX": "2", "ARROW_DEFAULT_MEMORY_POOL": "system", "OPENBLAS_NUM_THREADS": "1"}
_IDLE_SECONDS = 1.0


class Sidecar:
    """Calls the methods of `module:Class(*args)`, side by side. The child starts at the first call."""

    def __init__(
        self, target: str, *args: object, env: Mapping[str, str] | None = None, rest_after: float | None = None
    ) -> None:
        """With `rest_after`, the child is ended once it has had no work for that many seconds."""
        self.resting = False
        """The child was ended for being idle, and no new one has answered yet."""
        self._rest_after = rest_after
        self._timer: asyncio.TimerHandle | None = None
        self._recipe = (target, args)
        self._env = env or {}
        self._child: _Child | None = None

    async def call(self, method: str, *args: object) -> Any:
        if self._child is None or self._child.ended:
            self._child = _Child(self._recipe, self._env)
        answer = self._child.ask(method, args)
        try:
            return await asyncio.wrap_future(answer)
        finally:
            if answer.done() and not answer.cancelled():
                self.resting = False
            self._rest_later()

    def _rest_later(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._rest_after is not None and self._child:
            self._timer = asyncio.get_running_loop().call_later(self._rest_after, self._rest)

    def _rest(self) -> None:
        if self._child and self._child.busy:
            self._rest_later()
        else:
            self.close()
            self.resting = True

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._child is not None:
            self._child.process.kill()
            self._child = None


class _Child:
    def __init__(self, recipe: object, env: Mapping[str, str]) -> None:
        try:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", _START, *sys.path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # Native libraries print what they were working on, and no log may hold a person's text.
                stderr=subprocess.DEVNULL,
                env={**_LEAN, **os.environ, **env},
                start_new_session=True,
            )
        except OSError as error:
            raise Unavailable(f"no process could be started: {error.strerror}") from error
        self.ended = False
        self._numbers = itertools.count()
        self._waiting: dict[int, Future[Any]] = {}
        self._lock = threading.Lock()
        self._requests: SimpleQueue[object] = SimpleQueue()
        self._requests.put(recipe)
        for job in (self._send, self._receive):
            threading.Thread(target=job, name="sidecar", daemon=True).start()

    @property
    def busy(self) -> bool:
        """It is working, even if the caller has stopped waiting."""
        return bool(self._waiting) and not self.ended

    def ask(self, method: str, args: object) -> Future[Any]:
        with self._lock:
            if self.ended:
                raise Unavailable("its process ended")
            number = next(self._numbers)
            answer = self._waiting[number] = Future()
        self._requests.put((number, method, args))
        return answer

    def _send(self) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError), self.process.stdin as pipe:
            while (request := self._requests.get()) is not None:
                pickle.dump(request, pipe)
                pipe.flush()

    def _receive(self) -> None:
        assert self.process.stdout
        with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError), self.process.stdout as pipe:
            while True:
                number, outcome = pickle.load(pipe)
                _settle(self._waiting.pop(number), outcome)
        self._requests.put(None)
        code = self.process.wait()
        with self._lock:
            self.ended = True
        for answer in self._waiting.values():
            _settle(answer, Unavailable(f"its process ended with code {code}"))


def _settle(answer: Future[Any], outcome: object) -> None:
    with contextlib.suppress(InvalidStateError):  # The caller stopped waiting.
        if isinstance(outcome, Exception):
            answer.set_exception(outcome)
        else:
            answer.set_result(outcome)


def _give_back_memory(worked: threading.Event) -> None:
    """Return freed memory to the system whenever work pauses."""
    while worked.wait():
        while worked.is_set():
            worked.clear()
            time.sleep(_IDLE_SECONDS)
        heap.trim()


def serve() -> None:
    """The child process's main loop. It exits when the pipe closes, so it never outlives its parent."""
    requests, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    if hasattr(os, "nice"):
        os.nice(5)  # Reminders go first on a small machine.
    writing, pool, worked = threading.Lock(), ThreadPoolExecutor(16), threading.Event()
    threading.Thread(target=_give_back_memory, args=[worked], daemon=True).start()

    def build(target: str, args: tuple[object, ...]) -> object:
        module, name = target.split(":")
        return getattr(importlib.import_module(module), name)(*args)

    def run(number: int, method: str, args: tuple[object, ...]) -> None:
        try:
            outcome = getattr(built.result(), method)(*args)
        except (SetupError, Unavailable) as error:
            outcome = error
        except BaseException as error:  # A Rust panic is not an Exception. Its text may quote a query.
            outcome = Unavailable(getattr(error, "strerror", None) or type(error).__name__)
        with writing:
            pickle.dump((number, outcome), answers)
            answers.flush()
        worked.set()
        if built.exception():
            os._exit(1)  # The next call gets a new child, and so a new try.

    try:
        built = pool.submit(build, *pickle.load(requests))
        while True:
            pool.submit(run, *pickle.load(requests))
    finally:
        os._exit(0)
