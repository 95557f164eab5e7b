"""Finds what a person said: a memory by its date or from another project, and a remark that was never kept."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import islice
from typing import Any

from sqlmodel import col, or_, select

from core import locale, projects
from core.llm.history import ASIDE
from core.memory import extraction, models, statements
from core.memory.models import Memory, MemoryStatus
from core.memory.quotes import days_named, said_line
from core.memory.tools.recall import Answer
from core.projects.lookup import is_named
from core.questions.fit import Question, states
from core.store.messages import Mention, Message
from core.text import clip
from core.tools import Tx
from core.understanding import holds, is_a, is_question, remove

_MOST_READ, _MOST_DATED, _MOST_WORDS, _MOST = 40, 400, 8, 5
_LONGEST = 300
_STEM = 4


def _with_a_word(column: Any, question: Question) -> Any:
    stems = dict.fromkeys(word.key[:_STEM] if word.key.isascii() else word.text for word in question.content)
    return or_(*(col(column).icontains(stem, autoescape=True) for stem in list(stems)[:_MOST_WORDS]))


def _is_visible(tx: Tx, project: str, text: str) -> bool:
    """A family fact belongs to no project, whichever was open when it was said."""
    return project in projects.visible(tx) or (holds("private_life", text) and not is_named(project, text))


def _of_memories(tx: Tx, memories: list[Memory]) -> Answer | None:
    lines = [said_line(tx, each.content, each.created_at, saved=each.untrusted) for each in memories]
    untrusted = any(each.untrusted for each in memories)
    return Answer(lines, [each.ref for each in memories], untrusted=untrusted) if memories else None


def remembered(tx: Tx, question: Question) -> Answer | None:
    """The newest memory that answers in the question's own words. The search knows other words too."""
    if not question.content or question.period:
        return None
    rows = models.visible(tx, MemoryStatus.ACTIVE, everywhere=True).where(_with_a_word(Memory.content, question))
    found = (each for each in tx.db.exec(rows.limit(_MOST_READ)) if len(each.content) <= _LONGEST)
    found = (each for each in found if _is_visible(tx, each.project, each.content) and states(question, each.content))
    return _of_memories(tx, list(islice(found, 1)))


def by_date(tx: Tx, question: Question) -> Answer | None:
    """A memory that says "tomorrow" is about the day after it was said."""
    if (period := question.period) is None:
        return None
    any_subject = not question.content or not remove("about_a_day", question.subject).strip()
    rows = models.visible(tx, MemoryStatus.ACTIVE).where(col(Memory.created_at) < period.end + timedelta(days=7))
    rows = rows if any_subject else rows.where(_with_a_word(Memory.content, question))
    found = [
        each
        for each in tx.db.exec(rows.limit(_MOST_DATED))
        if (days := days_named(tx, each.content, each.created_at))
        and days.end - days.start <= timedelta(days=7)
        and max(days.start, period.start) < min(days.end, period.end)
        and (any_subject or states(question, each.content))
    ]
    return _of_memories(tx, found[:_MOST])


def _was_left_alone(tx: Tx, message: Message) -> bool:
    """Nothing was made of it, and it was not taken back. Otherwise what became of it has the last word."""
    mine = select(Message).where(Message.person_id == tx.person.id)
    later = tx.db.exec(mine.where(col(Message.id) > message.id).order_by(col(Message.id)).limit(8)).all()
    replies = [each for each in later if each.origin_id == message.id]
    ids = [message.id, *(each.id for each in replies)]
    following = next((each.text for each in later if each.from_person), "")
    if is_a("withdrawal", following) or is_a("takes_it_back", following):
        return False
    if locale.hear("memory.never_mind", following) is not None:
        return False
    if any(choice.action in ("undo", "reject") for each in replies for choice in each.extra.buttons):
        return False
    traces = (
        select(Message.id).where(col(Message.edit_of).in_(ids)),
        select(Mention.message_id).where(col(Mention.message_id).in_(ids), Mention.ref == ASIDE),
        select(Message.id).where(
            Message.person_id == tx.person.id,
            col(Message.from_person),
            col(Message.intent).startswith("memory."),
            Message.intent != "memory.recall",
            col(Message.text).icontains(message.text, autoescape=True),
        ),
    )
    kept = tx.db.exec(select(Memory.id).where(Memory.origin_id == message.id).limit(1)).first()
    return kept is None and all(tx.db.exec(each.limit(1)).first() is None for each in traces)


def _may_be_repeated(tx: Tx, message: Message) -> bool:
    text = message.text
    if len(text) > _LONGEST or message.quote or message.attachments or text.startswith("/"):
        return False
    if statements.looks_secret(text) or holds("not_to_be_kept", text) or extraction.why_pending(text):
        return False
    # With a model, such a sentence was read for facts, and the person may have turned those down.
    return not (tx.runtime.model and extraction.may_state_a_fact(text)) and _is_visible(tx, message.project, text)


def _remarks(tx: Tx, question: Question) -> Iterator[tuple[Message, str]]:
    rows = select(Message).where(
        Message.person_id == tx.person.id,
        col(Message.from_person),
        ~col(Message.untrusted),
        col(Message.intent).is_(None),
        Message.id != (tx.message.id if tx.message else 0),
        _with_a_word(Message.text, question),
    )
    for message in tx.db.exec(rows.order_by(col(Message.id).desc()).limit(_MOST_READ)).all():
        for sentence in statements.sentences(message.text) if _may_be_repeated(tx, message) else ():
            if not is_question(sentence) and states(question, sentence) and _was_left_alone(tx, message):
                yield message, sentence


def in_passing(tx: Tx, question: Question) -> Answer | None:
    found = next(_remarks(tx, question), None) if question.content else None
    return Answer([said_line(tx, clip(found[1], _LONGEST), found[0].at)]) if found else None
