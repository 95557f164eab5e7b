"""Sends the person to a sign-in page. The answer reaches a loopback port or, from another machine, is pasted."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from urllib.parse import parse_qsl

from adapters.oauth.session import Browser
from core.ports import SetupError

_PASTE = (
    "If the browser is on another machine, it ends at a page that cannot be reached. "
    "Paste that page's whole address here:"
)
_PAGE = b"HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\nYou can go back to the terminal."


def _answer_in(address: str) -> dict[str, str]:
    query = dict(parse_qsl(address.strip().partition("?")[2].partition("#")[0]))
    return query if query.keys() & {"code", "error"} else {}


async def _pasted(answers: asyncio.Queue[dict[str, str]]) -> dict[str, str]:
    """At a terminal, a wrong paste can be made again, and the port's answer ends the wait."""
    if not sys.stdin.isatty():
        return _answer_in((await asyncio.to_thread(sys.stdin.buffer.readline)).decode(errors="replace"))

    def read() -> None:
        line = sys.stdin.readline()
        if _answer_in(line) or not line:
            answers.put_nowait(_answer_in(line))
        else:
            print("That holds no code. Paste the address that the browser ended at:", flush=True)

    loop = asyncio.get_running_loop()
    loop.add_reader(sys.stdin, read)
    try:
        return await answers.get()
    finally:
        loop.remove_reader(sys.stdin)


@asynccontextmanager
async def browser() -> AsyncIterator[Browser]:
    """For a sign-in that runs on a thread, since the providers' libraries block."""
    loop, answers, closed = asyncio.get_running_loop(), asyncio.Queue[dict[str, str]](), threading.Event()

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, EOFError, asyncio.LimitOverrunError):
            request = (await reader.readuntil(b"\r\n\r\n")).decode(errors="replace")
            writer.write(_PAGE)
            if answer := _answer_in(request.partition(" HTTP/")[0]):
                answers.put_nowait(answer)
        writer.close()

    def visit(url: str) -> dict[str, str]:
        print(f"\nOpen this in a browser, and sign in:\n\n{url}\n\n{_PASTE}", flush=True)
        if answer := asyncio.run_coroutine_threadsafe(_pasted(answers), loop).result():
            return answer
        raise SetupError("No address with a code was given, so nothing was connected.")

    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    try:
        redirect = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield Browser(redirect, visit, lambda words: print(words, flush=True), closed.is_set)
    finally:
        closed.set()
        server.close()
