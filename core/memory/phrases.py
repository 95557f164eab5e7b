"""Strips the name that the person gave the agent from the start of a request, then routes the rest."""

import re
from dataclasses import replace
from typing import get_args

from sqlalchemy import bindparam
from sqlmodel import select

from core import locale, when
from core.conversation import routing
from core.memory import extraction, lookup, models, statements, store
from core.memory.lookup import is_a
from core.memory.models import Memory, MemoryStatus
from core.memory.statements import CONTACT, Statement
from core.memory.tools.browse import Filter, list_memories
from core.memory.tools.forget import forget, said_in_chat
from core.memory.tools.recall import MOST_ANSWERS, recall, tell_memories
from core.memory.tools.remember import ask_for_edit, keep_nothing, offer_to_keep, remember, remember_call
from core.memory.tools.review import choose_to_retire, meant, review_memories
from core.memory.tools.why import behind_last_answer, explain_answer
from core.search.words import query_terms, terms
from core.store.messages import Message
from core.tools import Call, Feature, Problem, Tx, tool_name
from core.understanding import Lookup
from core.understanding.descriptions import terms_of
from core.understanding.phrases import declining

feature = Feature()

_ASKED_OF_THE_PROFILE = ("name", "agent_name", "home", "employer")
_NAME = select(Memory.value).where(
    Memory.person_id == bindparam("person"), Memory.attribute == "agent_name", Memory.status == MemoryStatus.ACTIVE
)
_LONGEST = 4000


@feature.command("remember", "memory.help_remember")
def _remember_command(tx: Tx, words: str) -> Call:
    return remember_call(tx, "" if locale.hear("memory.this", words) is not None else words, with_quote=True)


def hear_remember(tx: Tx, text: str) -> Call | None:
    if locale.hear("memory.remember_this", text) is not None:
        return remember_call(tx, "", with_quote=True)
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
    return remember_call(tx, opening + (content + rest if set(rest) == {"!"} else content), with_quote=False)


def hear_what_to_remember(tx: Tx, text: str) -> Call | None:
    if (asked := tx.asked(tool_name(remember))) is None or locale.hear("memory.small_talk", text) is not None:
        return None
    if locale.hear("memory.never_mind", text) is not None:
        return Call.of(keep_nothing)
    call = remember_call(tx, text, with_quote=tx.replied_to is None)
    return replace(call, args=call.args | asked)


def hear_statement(tx: Tx, text: str) -> Call | None:
    """Names, contact details and corrections are meant to be kept, with or without the word "remember"."""
    if (statement := extraction.plain_statement(text)) is None:
        return None
    statement = store.resolved(tx, statement)
    meant = (
        statement.attribute in ("name", "agent_name", *CONTACT)
        or (statement.replaces and store.conflicts_with(tx, statement))
        or (statements.says("correcting", text) and _corrects_a_memory(tx, statement))
    )
    return remember_call(tx, statements.without_lead(text), with_quote=False) if meant else None


def _corrects_a_memory(tx: Tx, statement: Statement) -> bool:
    # With a model, "actually, make it shorter" is more likely about the conversation.
    plausible = statement.attribute or tx.runtime.model is None or extraction.may_state_a_fact(statement.content)
    return bool(plausible and statement.corrects and store.similar_memories(tx, statement))


def guess_memory(tx: Tx, text: str) -> Call:
    if any(locale.hear(key, text) is not None for key in ("memory.small_talk", "memory.never_mind")):
        return Call.of(keep_nothing)
    if statements.is_question(text):
        return Call.of(recall, query=text, open_question=True)
    if (statement := extraction.plain_statement(text)) and statement.personal:
        return remember_call(tx, statements.without_lead(text), with_quote=False)
    return (declining(text) if text and not (tx.message and tx.message.quote) else None) or Call.of(
        offer_to_keep, text=text
    )


def _attribute_asked(question: str) -> str:
    return next((each for each in _ASKED_OF_THE_PROFILE if statements.says(f"asks_{each}", question)), "")


def _about_the_past(question: str) -> str:
    """For a question such as "Where did I live before?", the question without "before". Otherwise ""."""
    heard = locale.hear("statements.earlier", question[:200])
    return heard["rest"] + heard.get("more", "") if heard else ""


def earlier_versions(tx: Tx, question: str) -> list[Memory]:
    """Superseded memories that answer a question about the past. They are not indexed, so this reads SQL."""
    if not (asked := _about_the_past(question)):
        return []
    old = models.visible(tx, MemoryStatus.SUPERSEDED)
    if attribute := _attribute_asked(asked):
        return list(tx.db.exec(old.where(Memory.attribute == attribute).limit(MOST_ANSWERS)))
    named = [word for word in asked.split() if not statements.says("earlier_word", word)]
    wanted = set(query_terms(" ".join(named)))
    held = [(len(wanted & set(terms(each.content))), each) for each in tx.db.exec(old)]
    best = max((count for count, _ in held), default=0)
    return [each for count, each in held if count == best and count > len(wanted) / 2][:MOST_ANSWERS]


def _exact_answer(tx: Tx, question: str) -> Call | None:
    """Answer without a search if the question is about the profile or a fact's earlier value."""
    if old := earlier_versions(tx, question):
        return Call.of(tell_memories, ids=[each.id for each in old]).with_intent("memory.recall")
    if attribute := _attribute_asked(question[:100]):
        current = models.in_use(tx, Memory.attribute == attribute)
        if current:
            return Call.of(tell_memories, ids=[each.id for each in current[:MOST_ANSWERS]]).with_intent("memory.recall")
    return None


def hear_recall(tx: Tx, text: str) -> Call | None:
    if len(text) <= 200 and (exact := _exact_answer(tx, text)):
        return exact
    heard = locale.hear("memory.recall", text)
    if heard is None or locale.hear("memory.this", heard["query"]) is not None:
        return None
    query = f"{heard.get('when', '')} {heard['query']}".strip()
    return _exact_answer(tx, query) or Call.of(recall, query=query).with_intent("memory.recall")


def _editing(tx: Tx, heard: dict[str, str]) -> Call:
    if not (ids := lookup.numbered(tx, heard["number"])):
        raise Problem(tx.t("memory.no_such_number"))
    if not heard.get("content"):
        return Call.of(ask_for_edit, id=ids[0]).with_intent("memory.edit")
    return Call.of(remember, content=heard["content"], outside=False, replaces=ids[0]).with_intent("memory.edit")


def _filter_named(words: str) -> str | None:
    return next((each for each in get_args(Filter) if lookup.is_a(f"only_{each}", words)), None)


@feature.command("memories", "memory.help_memories")
def _memories_command(tx: Tx, words: str) -> Call:
    if not words or (words.isdecimal() and len(words) < 3):
        return Call.of(list_memories, page=int(words or 1)).with_intent("memory.list")
    if heard := locale.hear("memory.edit_words", words):
        return _editing(tx, heard)
    if only := _filter_named(words):
        return Call.unchecked(list_memories, only=only).with_intent("memory.list")
    if (period := when.period(words, tx.frame)) and (not period.rest.strip() or _filter_named(period.rest)):
        return Call.unchecked(list_memories, only=_filter_named(period.rest), during=period.words).with_intent(
            "memory.list"
        )
    return Call.of(recall, query=words).with_intent("memory.recall")


def hear_memories(tx: Tx, text: str) -> Call | None:
    if lookup.is_a("list", text):
        return Call.of(list_memories).with_intent("memory.list")
    if lookup.is_a("list_likes", text):
        return Call.of(list_memories, only="preference").with_intent("memory.list")
    if heard := locale.hear("memory.edit", text):
        return _editing(tx, heard)
    if (heard := locale.hear("memory.list_some", text)) and (only := _filter_named(heard["what"])):
        return Call.unchecked(list_memories, only=only).with_intent("memory.list")
    heard = locale.hear("memory.list_during", text)
    # "What did I tell you…" also covers the chat history, which only a model can go through.
    if (
        heard
        and not (heard.get("told") and tx.runtime.model)
        and (period := when.period(heard["when"], tx.frame))
        and not period.rest.strip()
    ):
        return Call.of(list_memories, during=period.words).with_intent("memory.list")
    return None


@feature.command("forget", "memory.help_forget")
def _forget_command(tx: Tx, words: str) -> Call:
    return Call.of(forget, words=words).with_intent("memory.forget")


def hear_forget(tx: Tx, text: str) -> Call | None:
    heard = locale.hear("memory.forget", text)
    if heard is None or is_a("never_mind", text) or is_a("no_memory", heard["words"]):
        return None
    words = heard["words"]
    if is_a("this", words) and not lookup.pointed_at(tx):
        return None
    # "Forget the optician one" cancels a reminder, where no memory holds those words.
    if (
        Lookup(tx).find(words, ("reminder", "event", "item")).sure
        and terms_of(words)
        and not lookup.containing(tx, words)
    ):
        return None
    # "Forget the table for four" may be about no memory at all, which a model can tell.
    keys = ("this", "numbers", "everything", "the_name", "the_agent_name", "the_home")
    if tx.runtime.model and not (
        any(is_a(key, words) for key in keys)
        or lookup.containing(tx, words)
        or said_in_chat(tx, words, everywhere=False)[1]
    ):
        return None
    return _forget_command(tx, words)


@feature.command("why", "memory.help_why")
def _why_command(tx: Tx, words: str) -> Call:
    return Call.of(explain_answer).with_intent("memory.why")


def hear_why(tx: Tx, text: str) -> Call | None:
    if locale.hear("memory.why", text) is not None:
        return _why_command(tx, "")
    # After a model's answer that drew on no memory, these ask for its reasoning.
    if locale.hear("memory.why_maybe", text) is not None and (tx.runtime.model is None or behind_last_answer(tx)):
        return _why_command(tx, "")
    return None


def hear_retire(tx: Tx, text: str) -> Call | None:
    if (heard := locale.hear("memory.retire", text)) is None:
        return None
    words = "" if lookup.is_a("this", heard.get("words", "")) else heard.get("words", "")
    # "Don't use emoji again" is for the model.
    if tx.runtime.model and not meant(tx, words):
        return None
    return Call.of(choose_to_retire, words=words).with_intent("memory.retire")


@feature.command("review", "memory.help_review")
def _review_command(tx: Tx, words: str) -> Call:
    return Call.of(review_memories).with_intent("memory.review")


def hear_review(tx: Tx, text: str) -> Call | None:
    return _review_command(tx, "") if lookup.is_a("review", text) else None


def _without_name(tx: Tx, text: str) -> Message | None:
    name = tx.db.connection().execute(_NAME, {"person": tx.person.id}).scalar()
    if not name or tx.message is None or len(text) > _LONGEST:
        return None
    called = re.match(rf"(.{{0,8}}?){re.escape(name)}(?![a-z'’])[\s,，:：!！]*(?=\w)", text, re.IGNORECASE)
    if called is None or (called[1] and locale.hear("memory.hailing", called[1].strip(" ,，")) is None):
        return None
    # A message that is the name over and over must not recurse as often.
    if name.casefold() in (rest := text[called.end() :])[: len(name) + 8].casefold():
        return None
    return tx.message.retyped(rest)


def hear_by_name(tx: Tx, text: str) -> Call | None:
    plain = _without_name(tx, text)
    return routing.match_call(replace(tx, message=plain), plain) if plain else None


def ask_by_name(tx: Tx, text: str) -> Call | None:
    """Strip the name only from a question, since "Max is allergic to nuts" may be about another Max."""
    plain = _without_name(tx, text)
    if plain is None or not statements.is_question(plain.text):
        return None
    return routing.without_model(replace(tx, message=plain), plain)
