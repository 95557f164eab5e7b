"""Storing what a person says to keep: at once, once, and with Undo."""

from dataclasses import replace
from typing import Any

from core import locale, projects, when
from core.conversation.history import ASIDE, set_aside
from core.memory import extraction, records, statements, traces, writing
from core.memory.records import Memory, Status, clip, feature
from core.memory.statements import CONTACT, PROFILE, Statement, Type
from core.memory.writing import Stored
from core.store.messages import Message, latest_before
from core.tools import Call, Choice, Effect, Problem, Reply, Result, Tx
from core.tools.events import Erasing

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
    warned: bool = False,
    replaces: str = "",
) -> Result:
    """Keep something that the user stated. `content` is their exact words."""
    content = content.strip()
    if not content:
        return Result(Reply(tx.t("memory.remember_what"), asks=Call("remember")))
    if len(content) > LONGEST:
        raise Problem(tx.t("memory.too_long", most=LONGEST))
    if traces.was_forgotten(tx):
        raise Problem(tx.t("memory.just_forgotten"))
    doubt = _vouch(tx, content) if tx.meter else ""
    origin = origin or (tx.message.id if tx.message else None)
    outside = tx.marked if outside is None else outside
    if not warned and statements.looks_secret(content):
        args = {"content": content, "author": author, "link": link, "outside": outside, "replaces": replaces}
        return _warn(tx, args, origin)

    # Someone else's "I" is not this person, and their words correct nothing.
    said = [Statement(content)] if outside else [writing.resolved(tx, each) for each in statements.read(content)]
    if type != "fact":
        said = [each if each.attribute else replace(each, type=type) for each in said]
    origin = origin if origin and tx.db.get(Message, origin) else None
    source = {"author": author, "link": link, "outside": outside, "origin_id": origin}
    if replaces:
        stored = [_edit(tx, records.one(tx, replaces), said[0], source)]
    else:
        stored = [writing.store(tx, each, doubt=doubt, unasked=bool(doubt), **source) for each in said]
    for each in stored:
        each.memory.link = each.memory.link or link
    return Result(_confirmation(tx, stored), marked=any(each.memory.outside for each in stored))


def _vouch(tx: Tx, content: str) -> str:
    """A model may keep only what the person said. Gives the doubt about it, if any."""
    recent = [tx.message, *latest_before(tx.db, tx.message, 8)] if tx.message else []
    for message in recent:
        if message.from_person and (sentence := extraction.sentence_quoted(message.text, content)):
            asked = locale.hear("memory.asks_to_keep", recent[0].text[:2000]) is not None
            if asked or (extraction.may_hold(sentence) and not statements.is_question(sentence)):
                return "" if asked else extraction.doubt_about(message.text)
    raise Problem("Not kept: `content` must be a fact or preference in the user's exact words.", retryable=True)


def _edit(tx: Tx, old: Memory, statement: Statement, source: dict[str, Any]) -> Stored:
    before = old.content
    meaning = {name: getattr(statement, name) for name in ("subject", "attribute", "value", "condition")}
    new = records.new(tx, statement.content, type=old.type, importance=old.importance, **meaning, **source)
    records.keep(tx, new)
    return Stored(writing.supersede(tx, old, new), replaced=before)


def _warn(tx: Tx, args: dict[str, Any], origin: int | None) -> Result:
    choices = [
        Choice(tx.t("memory.keep_anyway"), "confirm", Call("remember", args | {"origin": origin, "warned": True})),
        Choice(tx.t("memory.keep_not"), "reject", Call("drop_secret", {"content": args["content"], "origin": origin})),
    ]
    if origin and tx.db.get(Message, origin):
        set_aside(tx, [origin])
    return Result(
        Reply(tx.t("memory.secret_warning"), [choices], about=[ASIDE]), data="Not kept yet: the user was asked."
    )


@feature.tool(Effect.REVERSIBLE)
def drop_secret(tx: Tx, content: str, origin: int | None) -> Result:
    tx.emit(Erasing(frozenset(), frozenset(filter(None, (origin, tx.editing))), (content,) if content else ()))
    return Result(Reply(tx.t("memory.secret_dropped")))


def _line(tx: Tx, stored: Stored) -> str:
    memory = stored.memory
    content = clip(memory.content, 500)
    if stored.known:
        return tx.t("memory.known", content=clip(memory.content), day=tx.day(memory.created_at))
    if memory.status == Status.PENDING:
        return tx.t("memory.pending", content=content)
    if memory.attribute in ("name", "agent_name"):
        return tx.t(f"memory.now_{memory.attribute}", name=memory.value)
    if stored.replaced:
        return tx.t("memory.updated", content=content, before=clip(stored.replaced))
    return f"{tx.t('memory.remembered', content=content)}\n{memory.link}".strip()


def _lies_ahead(tx: Tx, memory: Memory) -> bool:
    """Someone who says "remember the dentist is on Friday at 3" may expect to hear of it then."""
    own = memory.status == Status.ACTIVE and not memory.outside and memory.type != "preference"
    found = when.find(memory.content, tx.frame) if own and len(memory.content) <= 200 else None
    return bool(found and found.reading.start and found.reading.has_date and found.reading.has_time)


def _confirmation(tx: Tx, stored: list[Stored]) -> Reply:
    lines, last = [_line(tx, each) for each in stored], stored[-1]
    memory, about = last.memory, [each.memory.ref for each in stored]
    fresh = [each.memory for each in stored if not each.known]
    if not fresh:
        return Reply("\n".join(lines), about=about)
    versions = {each.id: each.position for each in fresh}
    row = [Choice(tx.t("common.undo"), "undo", Call("undo_remember", {"versions": versions}))]
    both = Choice(tx.t("memory.keep_both"), "add", Call("keep_memory", {"id": memory.id, "both": True}))
    rows = [row]
    if last.replaced and memory.attribute not in ("name", "agent_name"):
        row.append(both)
    elif last.rivals and memory.status == Status.ACTIVE:
        several = len(rivals := last.rivals[:3]) > 1
        lines += ["", tx.t("memory.replace_or_add", count=len(rivals))]
        replacing = []
        for number, old in enumerate(rivals, 1):
            lines.append(f"{f'{number}.' if several else '•'} {clip(old.content)}")
            label = tx.t("memory.replace") + (f" {number}" if several else "")
            replacing.append(Choice(label, "replace", Call("replace_memory", {"id": memory.id, "old": old.id})))
            about.append(old.ref)
        rows = [[*replacing, both], row]
    elif len(stored) == 1 and _lies_ahead(tx, memory):
        remind = Call("create_reminder", {"text": memory.content})
        row.append(Choice(tx.t("memory.remind_button"), "remind", remind, keep=True))
    reply = Reply("\n".join(lines), rows, about=about)
    shared = memory.attribute in (*PROFILE, *CONTACT)
    return reply if shared else projects.with_project(tx, reply, memory.ref, memory.project)


@feature.tool(Effect.REVERSIBLE)
def undo_remember(tx: Tx, versions: dict[str, int]) -> Result:
    """`versions` holds each memory's position, by which a preference that has changed again is told."""
    memories = records.owned(tx, list(versions))
    if any(memory.position != versions[memory.id] for memory in memories):
        raise Problem(tx.t("memory.changed_since"))
    back = [old for memory in memories for old in writing.take_back(tx, memory)]
    lines = [tx.t("memory.undone"), *(tx.t("memory.back_to", content=clip(old.content)) for old in back)]
    return Result(Reply("\n".join(lines), about=[old.ref for old in back]), marked=any(old.outside for old in back))


@feature.on(projects.Moving)
def _move(tx: Tx, event: projects.Moving) -> None:
    kind, _, id = event.ref.partition(":")
    for memory in records.owned(tx, [id]) if kind == records.KIND else ():
        for each in (memory, *records.predecessors(tx, [memory])):
            records.change(tx, each, project=event.project)
        traces.move_talk(tx, memory, event.project)
        event.text, tx.marked = clip(memory.content), tx.marked or memory.outside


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


def hear_remember(tx: Tx, text: str) -> Call | None:
    if locale.hear("memory.remember_this", text) is not None:
        return keeping(tx, "", with_quote=True)
    correction = locale.hear("statements.correcting", text)
    heard = locale.hear("memory.remember", correction["rest"] if correction else text)
    if heard is None or locale.hear("memory.no_fact", heard["content"]) is not None:
        return None
    asking = text.rstrip().endswith(("?", "？")) or locale.hear("memory.can_you", text) is not None
    if asking and locale.hear("memory.request", text) is None:
        return None
    content = heard["content"]
    # Closing marks are dropped for matching, but the "!" may be part of a password.
    rest = text[text.rindex(content) + len(content) :]
    opening = text[: text.index(correction["rest"])] if correction else ""
    return keeping(tx, opening + (content + rest if set(rest) == {"!"} else content), with_quote=False)


def hear_what_to_remember(tx: Tx, text: str) -> Call | None:
    if (asked := tx.asked("remember")) is None or locale.hear("memory.small_talk", text) is not None:
        return None
    if locale.hear("memory.never_mind", text) is not None:
        return Call("keep_nothing")
    call = keeping(tx, text, with_quote=tx.replied_to is None)
    return replace(call, args=call.args | asked)


def hear_statement(tx: Tx, text: str) -> Call | None:
    """Names, contact details and corrections are meant to be kept, with or without the word "remember"."""
    if (statement := extraction.plain_statement(text)) is None:
        return None
    statement = writing.resolved(tx, statement)
    meant = (
        statement.attribute in ("name", "agent_name", *CONTACT)
        or (statement.replaces and writing.rivals_of(tx, statement))
        or (statements.says("correcting", text) and _corrects_a_memory(tx, statement))
    )
    return keeping(tx, statements.without_lead(text), with_quote=False) if meant else None


def _corrects_a_memory(tx: Tx, statement: Statement) -> bool:
    # With a model, "actually, make it shorter" is more likely about the talk.
    plausible = statement.attribute or tx.runtime.model is None or extraction.may_hold(statement.content)
    return bool(plausible and statement.corrects and writing.alike(tx, statement))
