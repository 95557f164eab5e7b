"""Storing what a person says to keep: at once, once, and with Undo."""

from typing import Any

from core import locale
from core.memory import records
from core.memory.records import Memory, Type, clip, feature
from core.tools import Call, Choice, Effect, Problem, Reply, Result, Tx

LONGEST = 20_000


def _card(tx: Tx, content: str, **_: object) -> Reply:
    return Reply(tx.t("memory.remember_card", content=content))


@feature.tool(Effect.REVERSIBLE, topic="memory", guarded=True, card=_card)
def remember(
    tx: Tx,
    content: str,
    type: Type = "fact",
    *,
    author: str = "",
    link: str = "",
    outside: bool | None = None,
    origin: int | None = None,
) -> Result:
    """Keep something that the user stated, in their own words."""
    content = content.strip()
    if not content:
        return Result(Reply(tx.t("memory.remember_what"), asks=Call("remember")))
    if len(content) > LONGEST:
        raise Problem(tx.t("memory.too_long", most=LONGEST))
    memory = Memory(
        person_id=tx.person.id,
        content=content,
        type=type,
        project=tx.project,
        created_at=tx.now,
        origin_id=origin or (tx.message.id if tx.message else None),
        author=author,
        link=link,
        outside=tx.marked if outside is None else outside,
    )
    if known := records.twin(tx.db, memory):
        known.link = known.link or link
        text = tx.t("memory.known", content=clip(known.content), day=tx.day(known.created_at))
        return Result(Reply(text, about=[known.ref]), marked=known.outside)
    records.keep(tx.db, memory)
    undo = Choice(tx.t("common.undo"), "undo", Call("undo_remember", {"id": memory.id}))
    text = f"{tx.t('memory.remembered', content=clip(content, 500))}\n{link}".strip()
    return Result(Reply(text, [[undo]], about=[memory.ref]), marked=memory.outside)


@feature.tool(Effect.REVERSIBLE)
def undo_remember(tx: Tx, id: str) -> Result:
    records.drop(tx.db, records.owned(tx, [id]))
    return Result(Reply(tx.t("memory.undone")))


def keeping(tx: Tx, words: str, *, with_quote: bool) -> Call:
    """The call that keeps these words and, if asked, the message that they point at."""
    args: dict[str, Any] = {"content": words, "outside": False}
    quote = tx.message.quote if tx.message and with_quote else None
    if quote and (quote.text or quote.link):
        args = {
            "content": "\n".join(filter(None, (quote.text or quote.link, words))),
            "author": quote.author if quote.outside else "",
            "link": quote.link,
            "outside": quote.outside or bool(tx.replied_to and tx.replied_to.marked),
        }
    return Call("remember", args, "memory.remember")


@feature.command("remember", "memory.help_remember")
def _remember_command(tx: Tx, words: str) -> Call:
    return keeping(tx, "" if locale.hear("memory.this", words) is not None else words, with_quote=True)


@feature.phrase(40)
def _remember_phrase(tx: Tx, text: str) -> Call | None:
    if locale.hear("memory.remember_this", text) is not None:
        return keeping(tx, "", with_quote=True)
    heard = locale.hear("memory.remember", text)
    if heard is None or locale.hear("memory.no_fact", heard["content"]) is not None:
        return None
    asking = text.rstrip().endswith(("?", "？")) or locale.hear("memory.can_you", text) is not None
    if asking and locale.hear("memory.request", text) is None:
        return None
    content = heard["content"]
    # Closing marks are dropped for matching, but the "!" may be part of a password.
    rest = text[text.rindex(content) + len(content) :]
    return keeping(tx, content + rest if set(rest) == {"!"} else content, with_quote=False)


@feature.phrase(90)
def _answer_to_what(tx: Tx, text: str) -> Call | None:
    if tx.asked("remember") is None or locale.hear("memory.small_talk", text) is not None:
        return None
    if locale.hear("memory.never_mind", text) is not None:
        return Call("keep_nothing")
    return keeping(tx, text, with_quote=tx.replied_to is None)
