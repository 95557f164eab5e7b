"""The files that go with a mail. The card names each one, and only the bytes that it named are sent."""

import asyncio
import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from sqlmodel import col, select

from core.library.files import mime_of
from core.mail.models import one_line
from core.messages import Attachment, File
from core.ports import Rejected, Unavailable
from core.search.words import query_terms, terms
from core.store.messages import Message
from core.tools import Context, Problem, Tx
from core.tools.events import Query

_MOST_FILES = 10
_MOST_BYTES = 18 * 2**20
"""Encoded, this is just under the 25 MB that most providers take."""
_MESSAGES_SEARCHED = 200


@dataclass(frozen=True)
class Located:
    place: str
    """Given as `words`, it finds this file alone."""
    name: str
    load: Callable[[], bytes] | Attachment


@dataclass
class Locating(Query[Located]):
    """Which of the person's files do these words mean? A report is several."""

    words: str


@dataclass(frozen=True)
class Attached:
    place: str
    name: str
    size: int
    digest: str

    @property
    def label(self) -> str:
        size = f"{self.size / 2**20:.1f} MB" if self.size >= 2**20 else f"{-(-self.size // 1024)} KB"
        return f"{self.name} ({size})"


def _sent_in_chat(tx: Tx, words: str) -> list[Located]:
    recent = select(Message).where(Message.person_id == tx.person.id).order_by(col(Message.id).desc())
    wanted = set(query_terms(words))
    for message in tx.db.exec(recent.limit(_MESSAGES_SEARCHED)).all():
        for number, each in enumerate(message.attachments):
            place = f"chat:{message.id}:{number}"
            if words == place or (wanted and wanted <= set(terms(each.name))):
                return [Located(place, each.name, each)]
    return []


def locate(tx: Tx, words: str) -> list[Located]:
    """In the workspace or a granted folder, or else among the files lately sent in chat."""
    return list(tx.gather(Locating(words))) or _sent_in_chat(tx, words)


async def _content(ctx: Context, file: Located) -> bytes:
    if not isinstance(file.load, Attachment):
        return await asyncio.to_thread(file.load)
    try:
        return await ctx.runtime.channels[ctx.account.channel].fetch(file.load)
    except (Unavailable, Rejected):
        raise Problem(ctx.t("mail.file_not_fetched", name=one_line(file.name))) from None


async def choose(ctx: Context, wanted: Sequence[str]) -> tuple[Attached, ...]:
    chosen: dict[str, Attached] = {}
    for words in dict.fromkeys(wanted):
        if not (found := await ctx.read(partial(locate, words=words))):
            raise Problem(ctx.t("mail.no_such_file", words=one_line(words)[:80]), retryable=True)
        for file in found:
            data = await _content(ctx, file)
            chosen[file.place] = Attached(file.place, one_line(file.name), len(data), hashlib.sha256(data).hexdigest())
        if len(chosen) > _MOST_FILES or sum(each.size for each in chosen.values()) > _MOST_BYTES:
            raise Problem(ctx.t("mail.too_much_attached", count=_MOST_FILES, megabytes=_MOST_BYTES // 2**20))
    return tuple(chosen.values())


async def load(ctx: Context, attached: Sequence[Attached]) -> list[File]:
    files = []
    for each in attached:
        found = [file for file in await ctx.read(partial(locate, words=each.place)) if file.place == each.place]
        data = await _content(ctx, found[0]) if found else None
        if data is None or hashlib.sha256(data).hexdigest() != each.digest:
            raise Problem(ctx.t("mail.file_changed", name=each.name))
        files.append(File(each.name, data, mime_of(each.name)))
    return files
