"""`/remember`: stores a statement at once, skips duplicates, and offers Undo."""

from dataclasses import replace
from typing import Any

from core import locale, projects, when
from core.erasure import erase
from core.llm.history import ASIDE, hide_from_model
from core.memory import dates, extraction, models, statements, store
from core.memory.models import Memory, MemoryStatus
from core.memory.statements import CONTACT, PROFILE, Statement, Type
from core.memory.store import Stored
from core.memory.tools.review import keep_memory, replace_memory, undo_remember
from core.reminders.tools.create import create_reminder
from core.store.messages import Message, latest_before
from core.text import clip
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx
from core.tools.events import Erasing
from core.understanding.tools import teaching

feature = Feature()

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
        return Result(Reply(tx.t("memory.remember_what"), asks=Call.unchecked(remember)))
    if len(content) > LONGEST:
        raise Problem(tx.t("memory.too_long", most=LONGEST))
    if erase.was_forgotten(tx):
        raise Problem(tx.t("memory.just_forgotten"))
    doubt = _check_user_said(tx, content) if tx.meter else ""
    origin = origin or (tx.message.id if tx.message else None)
    outside = tx.untrusted if outside is None else outside
    if not warned and statements.looks_secret(content):
        args = {"content": content, "author": author, "link": link, "outside": outside, "replaces": replaces}
        return _warn(tx, args, origin)

    # Untrusted text is not parsed: its "I" is someone else, and it must not correct the person's memories.
    said = [Statement(content)] if outside else [store.resolved(tx, each) for each in statements.read(content)]
    if type != "fact":
        said = [each if each.attribute else replace(each, type=type) for each in said]
    origin = origin if origin and tx.db.get(Message, origin) else None
    source = {"author": author, "link": link, "untrusted": outside, "origin_id": origin}
    if replaces:
        stored = [_edit(tx, models.one(tx, replaces), said[0], source)]
    else:
        stored = [store.store(tx, each, doubt=doubt, unasked=bool(doubt), **source) for each in said]
    for each in stored:
        each.memory.link = each.memory.link or link
    return Result(_confirmation(tx, stored), untrusted=any(each.memory.untrusted for each in stored))


def _check_user_said(tx: Tx, content: str) -> str:
    """Raise `Problem` unless the model's `content` quotes the person. Returns why it should be pending, or ""."""
    recent = [tx.message, *latest_before(tx.db, tx.message, 8)] if tx.message else []
    for message in recent:
        if message.from_person and (sentence := extraction.sentence_quoted(message.text, content)):
            asked = locale.hear("memory.asks_to_keep", recent[0].text[:2000]) is not None
            if asked or (extraction.may_state_a_fact(sentence) and not statements.is_question(sentence)):
                return "" if asked else extraction.why_pending(message.text)
    raise Problem("Not kept: `content` must be a fact or preference in the user's exact words.", retryable=True)


def _edit(tx: Tx, old: Memory, statement: Statement, source: dict[str, Any]) -> Stored:
    before = old.content
    meaning = {name: getattr(statement, name) for name in ("subject", "attribute", "value", "condition")}
    new = models.new(tx, statement.content, type=old.type, importance=old.importance, **meaning, **source)
    models.keep(tx, new)
    return Stored(store.supersede(tx, old, new), replaced=before)


def _warn(tx: Tx, args: dict[str, Any], origin: int | None) -> Result:
    choices = [
        Choice(
            tx.t("memory.keep_anyway"),
            "confirm",
            Call.unchecked(remember, **(args | {"origin": origin, "warned": True})),
        ),
        Choice(tx.t("memory.keep_not"), "reject", Call.of(drop_secret, content=args["content"], origin=origin)),
    ]
    if origin and tx.db.get(Message, origin):
        hide_from_model(tx, [origin])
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
    if memory.status == MemoryStatus.PENDING:
        return tx.t("memory.pending", content=content)
    if memory.attribute in ("name", "agent_name"):
        return tx.t(f"memory.now_{memory.attribute}", name=memory.value)
    if stored.replaced:
        return tx.t("memory.updated", content=content, before=clip(stored.replaced))
    return f"{tx.t('memory.remembered', content=content)}\n{memory.link}".strip()


def _names_future_time(tx: Tx, memory: Memory) -> bool:
    """Whether the memory names a date and time, as in "the dentist is on Friday at 3", so a reminder may be wanted."""
    own = memory.status == MemoryStatus.ACTIVE and not memory.untrusted and memory.type != "preference"
    found = when.find(memory.content, tx.frame) if own and len(memory.content) <= 200 else None
    return bool(found and found.reading.start and found.reading.has_date and found.reading.has_time)


def _confirmation(tx: Tx, stored: list[Stored]) -> Reply:
    lines, last = [_line(tx, each) for each in stored], stored[-1]
    memory, about = last.memory, [each.memory.ref for each in stored]
    fresh = [each.memory for each in stored if not each.known]
    if not fresh:
        return Reply("\n".join(lines), about=about)
    versions = {each.id: each.position for each in fresh}
    row = [Choice(tx.t("common.undo"), "undo", Call.of(undo_remember, versions=versions))]
    both = Choice(tx.t("memory.keep_both"), "add", Call.of(keep_memory, id=memory.id, both=True))
    rows = [row]
    if last.replaced and memory.attribute not in ("name", "agent_name"):
        row.append(both)
    elif last.rivals and memory.status == MemoryStatus.ACTIVE:
        several = len(rivals := last.rivals[:3]) > 1
        lines += ["", tx.t("memory.replace_or_add", count=len(rivals))]
        replacing = []
        for number, old in enumerate(rivals, 1):
            lines.append(f"{f'{number}.' if several else '•'} {clip(old.content)}")
            label = tx.t("memory.replace") + (f" {number}" if several else "")
            replacing.append(Choice(label, "replace", Call.of(replace_memory, id=memory.id, old=old.id)))
            about.append(old.ref)
        rows = [[*replacing, both], row]
    elif offer := dates.offer_reminder(tx, memory):
        row += offer
    elif len(stored) == 1 and _names_future_time(tx, memory):
        remind = Call.of(create_reminder, text=memory.content)
        row.append(Choice(tx.t("memory.remind_button"), "remind", remind, keep=True))
    reply = Reply("\n".join(lines), rows, about=about)
    shared = memory.attribute in (*PROFILE, *CONTACT)
    return reply if shared else projects.with_project(tx, reply, memory.ref, memory.project)


@feature.on(projects.Moving)
def _move(tx: Tx, event: projects.Moving) -> None:
    kind, _, id = event.ref.partition(":")
    for memory in models.owned(tx, [id]) if kind == models.KIND else ():
        for each in (memory, *models.predecessors(tx, [memory])):
            models.change(tx, each, project=event.project)
        store.move_messages(tx, memory, event.project)
        event.text, tx.untrusted = clip(memory.content), tx.untrusted or memory.untrusted


def remember_call(tx: Tx, words: str, *, with_quote: bool) -> Call:
    """The call that remembers these words and, with `with_quote`, the message that they reply to."""
    args: dict[str, Any] = {"content": words, "outside": False}
    quote = tx.message.quote if tx.message and with_quote else None
    if quote and (quote.text or quote.link):
        args = {
            "content": "\n".join(filter(None, (quote.text or quote.link, words))),
            "author": quote.author if quote.outside else "",
            "link": quote.link,
            "outside": quote.outside or bool(tx.replied_to and tx.replied_to.untrusted),
        }
    return Call.of(remember, **args).with_intent("memory.remember")


@feature.tool(Effect.READ)
def keep_nothing(tx: Tx) -> Result:
    return Result(Reply(tx.t("memory.okay")))


@feature.tool(Effect.READ)
def offer_to_keep(tx: Tx, text: str) -> Result:
    assert tx.message
    # A reply to one of the agent's own messages is about the reply.
    args = remember_call(tx, text, with_quote=not text or tx.replied_to is None).args
    keeping = teaching(tx, "memory.fact", Call.unchecked(remember, **args))
    reminding = teaching(tx, "reminder.errand", Call.of(create_reminder, text=args["content"]))
    choices = [
        Choice(tx.t("memory.remember_button"), "remember", keeping),
        Choice(tx.t("memory.remind_button"), "remind", reminding),
    ]
    why = tx.t("memory.text_needs_model") if text and tx.runtime.model is None else ""
    return Result(Reply(f"{tx.t('memory.offer')}\n\n{why}".strip(), [choices]))


@feature.tool(Effect.READ)
def ask_for_edit(tx: Tx, id: str) -> Result:
    memory = models.one(tx, id)
    text = tx.t("memory.edit_how", content=clip(memory.content, 3000))
    return Result(
        Reply(text, about=[memory.ref], asks=Call.unchecked(remember, replaces=id)), untrusted=memory.untrusted
    )
