"""A channel with no platform behind it: it collects what is sent."""

import asyncio
import mimetypes
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Literal

from core.messages import LOCAL, Attachment, Command, File, Incoming, Outgoing, Quote
from core.ports import Receive, Rejected
from core.store.columns import new_id


def local_message(
    user: str, text: str = "", press: str = "", file: Path | None = None, quote: Quote | None = None
) -> Incoming:
    key = new_id()
    attachments = (_attachment(file),) if file else ()
    return Incoming(LOCAL, user, user, key, text, press, key, quote=quote, attachments=attachments, name=user)


def _attachment(path: Path) -> Attachment:
    mime = mimetypes.guess_type(path.name)[0] or ""
    kinds: dict[str, Literal["photo", "voice"]] = {"image": "photo", "audio": "voice"}
    return Attachment(str(path.resolve()), path.name, kinds.get(mime.split("/")[0], "file"), mime, path.stat().st_size)


class LocalChannel:
    name = LOCAL
    command_prefix = "/"
    chat_interval = 0.0
    overall_interval = 0.0

    def __init__(self) -> None:
        self.sent: list[tuple[str, Outgoing]] = []

    async def connect(self, commands: Sequence[Command]) -> str:
        return "cuecard"

    async def listen(self, receive: Receive) -> None:
        await asyncio.Event().wait()

    def split(self, text: str, markdown: bool = False) -> list[str]:
        return [text]

    async def send(self, message: Outgoing) -> str:
        platform_id = message.replaces or new_id()
        self.sent.append((platform_id, message))
        return platform_id

    async def typing(self, chat: str) -> None:
        return None

    async def preview(self, chat: str, text: str, shown: str = "") -> str:
        return ""

    async def fetch(self, attachment: Attachment) -> bytes:
        try:
            return await asyncio.to_thread(Path(attachment.ref).read_bytes)
        except OSError as error:
            raise Rejected(error.strerror or "unreadable") from None

    async def close(self) -> None:
        return None

    @staticmethod
    def save(file: File, folder: Path) -> Path:
        """Where a platform would offer a download. A name that is taken gets a number, as in a browser."""
        folder.mkdir(parents=True, exist_ok=True)
        first = folder / Path(file.name).name
        path, numbers = first, count(2)
        while True:
            try:
                with path.open("xb") as new:
                    new.write(file.data)
                return path
            except FileExistsError:
                path = first.with_stem(f"{first.stem}-{next(numbers)}")
