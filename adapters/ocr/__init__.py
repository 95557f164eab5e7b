"""Text from pictures and scans, read on this machine by a child process that ends when it is idle."""

import asyncio
from pathlib import PurePosixPath
from typing import Any

from adapters.sidecar import Sidecar
from core.material import Cause, Document, Mark, Unreadable
from core.ports import Unavailable

MOST_SCANNED_PAGES = 50
_SECONDS_A_PAGE = 120
_IDLE_SECONDS = 60


class LocalOcr:
    def __init__(self) -> None:
        self._child = Sidecar("adapters.ocr.engine:Engine", env={"ORT_DISABLE_TELEMETRY": "1"})
        # Taken for one page at a time, so that a long scan lets other people's pictures pass.
        self._turn = asyncio.Lock()
        self._dismissal: asyncio.TimerHandle | None = None

    async def picture(self, data: bytes) -> str:
        return str(await self._ask("picture", data))

    async def scan(self, data: bytes, name: str) -> Document:
        pages: list[str] = []
        for _ in range(MOST_SCANNED_PAGES):
            more, ended = await self._ask("pages", data, len(pages))
            pages += more
            if ended:
                break
        text, marks = "", []
        for number, page in enumerate(pages, 1):
            if page:
                text += "\n\n" if text else ""
                marks.append(Mark(len(text), "page", str(number)))
                text += page
        if not text:
            raise Unreadable(Cause.EMPTY)
        left = () if ended else ((name, Unreadable(Cause.LONG_SCAN, str(MOST_SCANNED_PAGES))),)
        return Document(PurePosixPath(name).stem, text, "pdf", marks=tuple(marks), skipped=left)

    async def close(self) -> None:
        if self._dismissal:
            self._dismissal.cancel()
        self._child.close()

    async def _ask(self, job: str, *args: object) -> Any:
        async with self._turn:
            if self._dismissal:
                self._dismissal.cancel()
            try:
                async with asyncio.timeout(_SECONDS_A_PAGE):
                    return await self._child.call("do", job, *args)
            except (TimeoutError, Unavailable):
                self._child.close()
                raise Unreadable(Cause.NO_OCR) from None
            except asyncio.CancelledError:
                self._child.close()
                raise
            finally:
                self._dismissal = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._child.close)
