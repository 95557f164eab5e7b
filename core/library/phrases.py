"""The commands and phrases of the library: from a message to a call, without a model."""

from dataclasses import replace

from sqlmodel import select

from core import locale
from core.library import models, search
from core.library.attachments import asks, only_saves
from core.library.models import AGENT, Saving, Source, only_short_text
from core.library.tools.find import find
from core.library.tools.save import LINK, forwarded, save, say_no_more
from core.library.tools.sources import delete_source, list_sources, listed, number_in, open_source
from core.messages import Quote
from core.reminders.tools.create import create_reminder
from core.store.extra import Extra
from core.tools import Call, Feature, Tx, tool_name
from core.understanding.classifier import classify
from core.understanding.templates import begins, holds, is_a, match, remove, strip

feature = Feature()

_LONG_TEXT_BYTES = 400
_LIKELY = 0.7


def _saving(text: str, quote: Quote | None = None) -> Call:
    return Call.of(save, text=text, quote=quote).with_intent("library.save")


@feature.command("save", "library.help_save")
def _save_command(tx: Tx, words: str) -> Call:
    assert tx.message
    if tx.message.extra.kept:
        return Call.of(say_no_more).with_intent("library.save")
    pointing = not words or locale.hear("memory.this", words) is not None
    shown = tx.replied_to or (tx.previous if pointing and not tx.message.quote else None)
    if shown and (calls := tx.gather(Saving(shown.id))):
        return calls[0].with_intent("library.save")
    quote = tx.pointed_at if pointing else tx.message.quote
    if quote and tx.replied_to and not tx.replied_to.from_person:
        quote = replace(quote, author=AGENT, outside=True)
    return _saving("" if pointing else words, quote if quote and (quote.text or quote.link) else None)


def hear_save(tx: Tx, text: str) -> Call | None:
    if locale.hear("library.save_this", text) is not None:
        return _save_command(tx, "")
    if heard := locale.hear("library.save", text):
        # Matching drops final punctuation, so take the note from the original text.
        return _save_command(tx, text[text.rindex(heard["text"]) :])
    return _saving(text) if text[:4].lower() == "http" and not LINK.sub("", text).strip() else None


def hear_forward(tx: Tx, text: str) -> Call | None:
    return _saving("", quote) if (quote := forwarded(tx)) else None


def guess_save(tx: Tx, text: str) -> Call | None:
    """Without a model, save a link with a comment, or any long text that is not a question."""
    asking = text.rstrip().endswith(("?", "？"))
    return _saving(text) if not asking and (LINK.search(text) or len(text.encode()) > _LONG_TEXT_BYTES) else None


@feature.command("find", "library.help_find")
def _find_command(tx: Tx, words: str) -> Call:
    return Call.of(find, query=words).with_intent("library.find")


def has_sources(tx: Tx) -> bool:
    return tx.db.exec(select(Source.id).where(*models.visible(tx)).limit(1)).first() is not None


@only_short_text
def hear_find(tx: Tx, text: str) -> Call | None:
    if heard := locale.hear("library.open", text):
        if (number := number_in(heard["which"])) is not None:
            return listed(tx, number)
        if heard.get("source") and len(named := search.named(tx, heard["which"])) == 1:
            return Call.of(open_source, ref=named[0].ref).with_intent("library.open")
    heard = locale.hear("library.find", text)
    if (kept := match("what_i_have_on", text)) and not begins("a_day_or_calendar", kept["query"]):
        heard = heard or kept
    elif mention := match("which_sources_mention", text):
        heard = heard or mention
    elif holds("asks_where_it_is", text) and holds("i_kept_something", text):
        heard = heard or {"query": text}
    return _find_command(tx, heard["query"]) if heard and search.content_terms(heard["query"]) else None


@only_short_text
def hear_noted(tx: Tx, text: str) -> Call | None:
    """A question with "I wrote it down somewhere" or "which note was that in"."""
    query = strip(remove("it_is_in_my_notes", text), "recalling_opening") if holds("it_is_in_my_notes", text) else ""
    return _find_command(tx, query) if search.content_terms(query) and has_sources(tx) else None


def hear_what_to_find(tx: Tx, text: str) -> Call | None:
    asked = tx.previous.extra.asks.tool if tx.previous and tx.previous.extra.asks and text else None
    name = {"find": "query", "compare": "what", "draft": "topic", "save": "text"}.get(asked or "")
    if not (asked and name) or tx.asked(asked) is None:
        return None
    if any(locale.hear(f"memory.{key}", text) is not None for key in ("small_talk", "never_mind")):
        return None
    given = tx.previous.extra.asks.args if tx.previous and tx.previous.extra.asks else {}
    return Call(asked, {**given, name: text}, f"library.{asked}")


@only_short_text
def guess_find(tx: Tx, text: str) -> Call | None:
    """Used only without a model: with one, "find a good film" is not about the library."""
    heard = locale.hear("library.find_loosely", text) or ({"query": text} if is_a("describes_a_source", text) else None)
    return _find_command(tx, heard["query"]) if heard and not begins("write_verb", text) and has_sources(tx) else None


@only_short_text
def guess_library(tx: Tx, text: str) -> Call | None:
    """Without a model, search for any other wording that the classifier takes to be about saved material."""
    likely = has_sources(tx) and classify(text)["topic.library"] >= _LIKELY and search.content_terms(text)
    return _find_command(tx, text) if likely else None


@only_short_text
def hear_sources(tx: Tx, text: str) -> Call | None:
    if locale.hear("library.list", text) is not None:
        return Call.of(list_sources).with_intent("library.list")
    if heard := locale.hear("library.delete", text):
        return Call.of(delete_source, name=heard.get("name", "")).with_intent("library.delete")
    # "Delete street.md" is about the library only if a source has that name.
    heard = locale.hear("library.delete_file", text)
    if heard and search.named(tx, heard["name"]):
        return Call.of(delete_source, name=heard["name"]).with_intent("library.delete")
    return None


def hear_save_file(tx: Tx, text: str) -> Call | None:
    if tx.message and tx.message.extra.kept and only_saves(text) and tx.asked(tool_name(create_reminder)) is None:
        return Call.of(say_no_more).with_intent("library.save")
    return None


def hear_caption(tx: Tx, text: str) -> Call | None:
    """Treat unmatched words that came with a file as its caption, unless they are a question."""
    extra = tx.message.extra if tx.message else Extra()
    if extra.kept and not (asks(text) and extra.readable):
        return Call.of(say_no_more).with_intent("library.save")
    return None
