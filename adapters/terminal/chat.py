"""The chat at the terminal, where a button is pressed by typing its letter."""

import asyncio
import io
import re
import sys
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count, product
from pathlib import Path
from string import ascii_lowercase

from rich.console import Console
from rich.text import Text

from adapters.terminal.local import LocalChannel, local_message
from core.messages import Kind, Outgoing
from core.ports import Receive
from core.store.columns import new_id

PROMPT = "> "
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LEAVE = {"/quit", "/exit"}


def _letters() -> Iterator[str]:
    # Letters, because numbers mean items of a list.
    for length in count(1):
        yield from map("".join, product(ascii_lowercase, repeat=length))


def _named_file(line: str) -> Path | None:
    # What can be no path, such as a long sentence after an @, is an ordinary message.
    with suppress(OSError, RuntimeError, ValueError):
        if line.startswith("@") and (file := Path(line[1:].strip(" '\"")).expanduser()).is_file():
            return file
    return None


class TerminalChannel(LocalChannel):
    def __init__(self, user: str, downloads: Path, finish: Callable[[], Awaitable[None]]) -> None:
        """`finish` returns once all that was received has been answered."""
        super().__init__()
        self.left = asyncio.Event()
        self._user = user
        self._finish = finish
        self._downloads = downloads
        self._console = Console(highlight=False, soft_wrap=True)
        self._interactive = sys.stdin.isatty()
        self._buttons: dict[str, str] = {}
        self._letters = _letters()
        self._answered = False
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._line_so_far: Callable[[], str] = lambda: ""
        self._reader: threading.Thread | None = None

    async def listen(self, receive: Receive) -> None:
        if self._reader is None:
            # A daemon thread, since a read from the keyboard cannot be cancelled.
            self._reader = threading.Thread(target=self._read, args=[asyncio.get_running_loop()], daemon=True)
            self._reader.start()
        while (line := await self._lines.get()) is not None and line not in _LEAVE:
            self._answered = True
            if line.lower() in self._buttons:
                await receive(local_message(self._user, press=self._buttons[line.lower()]))
            elif file := _named_file(line):
                await receive(local_message(self._user, file=file))
            elif line:
                await receive(local_message(self._user, line))
            if not self._interactive:
                # A piped line may press a button that the line before it has yet to bring.
                await self._finish()
        self.left.set()

    async def send(self, message: Outgoing) -> str:
        text = Text(_CONTROL.sub("", message.text), style="" if message.kind in (Kind.REPLY, Kind.EDIT) else "bold")
        if message.file:
            text.append(f"→ {self.save(message.file, self._downloads)}")
        if self._answered:
            self._buttons, self._letters, self._answered = {}, _letters(), False
        for row in message.buttons:
            text.append("\n")
            for button in row:
                letter = next(self._letters)
                self._buttons[letter] = button.id
                text.append(f"  [{letter}] {_CONTROL.sub('', button.label)}", style="cyan")
        self._show(text, bell=message.kind == Kind.REMINDER)
        return message.replaces or new_id()

    def aside(self, line: str) -> None:
        """Show a line of the log without breaking into what is being typed."""
        self._show(Text(line, style="dim"))

    def _show(self, text: Text, *, bell: bool = False) -> None:
        if self._interactive:
            sys.stdout.write("\r\x1b[K" + "\a" * bell)
        self._console.print(text, end="\n\n")
        if self._interactive and self._reader and not self.left.is_set():
            typed = self._line_so_far()
            print(PROMPT + ("" if typed.endswith("\n") else typed), end="", flush=True)

    @contextmanager
    def restoring_the_keyboard(self) -> Iterator[None]:
        """Leaving while a line is being read would leave the terminal without echo."""
        if not self._interactive or sys.platform == "win32":
            yield
            return
        import termios

        mode = termios.tcgetattr(sys.stdin)
        try:
            yield
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, mode)
            print()

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            # Backspace can leave half a Chinese character, which must not end the reading.
            sys.stdin.reconfigure(errors="replace")
        with suppress(ImportError):
            import readline

            self._line_so_far = readline.get_line_buffer
        with suppress(RuntimeError):  # the loop has closed
            with suppress(EOFError):
                while True:
                    line = input(PROMPT).strip()
                    loop.call_soon_threadsafe(self._lines.put_nowait, line)
                    if line in _LEAVE:
                        break
            loop.call_soon_threadsafe(self._lines.put_nowait, None)
