"""The commands and phrases of drafts: from a message to a call, without a model."""

import re
from dataclasses import replace
from typing import Literal

from core import locale
from core.drafts import corrections, described, models
from core.drafts.likeness import key_words
from core.drafts.requests import asks_for_writing, bare, clauses, sources_listed, subject_of
from core.drafts.revisions import RevisionRequest, correction_in, read_revision
from core.drafts.tools.compare import compare, named_sides, names_within, ways_to_read
from core.drafts.tools.draft import (
    delete_draft,
    draft,
    fetch_draft,
    in_view,
    list_drafts,
    save_draft_as,
    saving,
    show_draft,
)
from core.drafts.tools.gather import gather_material
from core.drafts.tools.resume import continue_draft, draft_status, is_unfinished_text
from core.drafts.tools.revise import corrected_quotes, revise_draft, source_meant
from core.library.models import only_short_text
from core.library.phrases import has_sources
from core.library.tools.sources import in_list, number_in
from core.tools import Call, Feature, Tx, tool_name
from core.understanding import join
from core.understanding.templates import begins, holds, is_a, match, remove, strip

feature = Feature()

_FILE_NAME = re.compile(r"\S\.(?:md|txt|pdf|docx|html|epub)\b", re.IGNORECASE | re.ASCII)


@feature.command("draft", "drafts.help")
def _draft_command(tx: Tx, words: str) -> Call:
    return Call.of(draft, topic=words).with_intent("library.draft")


def _on_a_draft(tx: Tx, text: str) -> Call | None:
    """Save, fetch, show or delete a draft. "It" is the one in view, and "the draft" may also be the latest."""
    words = strip(text, "praise_or_opening", "polite_closing")
    said = clauses(words) if holds("saving_word", words) else []
    # What stands before "save it" is mostly a word of assent, in any dialect.
    if len(said) > 1 and begins("saves_it", said[1]) and len(said[0].encode()) <= 16 and not holds("denial", said[0]):
        words = words[words.index(said[1], len(said[0])) :]
    heard = match("save_draft_as", words) if said else None
    if heard is not None and not is_a("save_draft", words) and (meant := in_view(tx)):
        name = re.sub(r"(?i)\.(?:md|docx|txt)\b.*", "", heard.get("name", ""))
        to: Literal["md", "docx"] = "docx" if holds("word_file", words.replace(name, "")) or not name else "md"
        return Call.of(save_draft_as, id=meant.id, to="md" if holds("markdown_file", words) else to, name=name)
    if not (action := next((x for x in ("save", "fetch", "show", "delete") if is_a(f"{x}_draft", words)), None)):
        return None
    named = holds("the_draft", words)
    if (meant := in_view(tx) or (next(iter(models.recent(tx)), None) if named else None)) is None:
        return Call.of(list_drafts) if named else None
    if action == "fetch":
        return Call.of(fetch_draft, id=meant.id, to="md" if holds("markdown_file", words) else "docx")
    if action == "save":
        return saving(tx, meant.id)
    return Call.of(show_draft, id=meant.id) if action == "show" else Call.of(delete_draft, id=meant.id)


@only_short_text
def hear_gathering(tx: Tx, text: str) -> Call | None:
    """ "What have I got on the trams?", unless that is a day or one of the person's lists."""
    if not holds("gathering_word", text) or holds("another_store", text):
        return None
    for words in dict.fromkeys([bare(text), *map(bare, clauses(text)[:3])]):
        if not (heard := match("gathers_material", words)) or begins("a_day_or_calendar", heard["subject"]):
            continue
        topic = strip(clauses(heard["subject"])[0], "gathered_opening", "gathered_closing")
        if key_words(topic) and not holds("time_word", topic) and has_sources(tx):
            return Call.of(gather_material, topic=topic).with_intent("library.find")
    return None


@only_short_text
def hear_draft(tx: Tx, text: str) -> Call | None:
    if is_a("list_drafts", bare(text)):
        return Call.of(list_drafts).with_intent("library.drafts")
    if not (holds("writing_word", text) and asks_for_writing(text)):
        return None
    if any(holds("a_pair", each) or holds("a_kind_of_note", each) for each in sources_listed(text)[1]):
        return _draft_command(tx, text) if has_sources(tx) else None
    if holds("a_message", text):
        return None
    if holds("piece_length", text) and not subject_of(text) and not holds("from_own_material", text):
        # "Write 250 words, opening with Ann" is about the draft or the sources in view.
        if meant := in_view(tx, 4):
            return _revision(meant, text)
        return _draft_command(tx, text) if described.in_conversation(tx) else None
    if holds("from_own_material", text) or holds("own_material_into", text) or is_a("draft_on", bare(text)):
        return _draft_command(tx, text)
    return None


@only_short_text
def guess_draft(tx: Tx, text: str) -> Call | None:
    """Used only without a model: with one, "write something about cats" need not be about the library."""
    wanted = asks_for_writing(text) and (
        holds("piece", text) or holds("on_the_subject", text) or holds("piece_length", text)
    )
    return _draft_command(tx, text) if wanted and not holds("a_message", text) else None


def _asks_of_a_draft(tx: Tx, words: str) -> bool:
    """ "What do I need from the store?" has a subject of its own."""
    meant = in_view(tx, 10 if holds("this_draft", words) else 4)
    subject = key_words(remove("gap_word", remove("resuming_word", bare(remove("asks_for_gaps", words)))))
    if subject - key_words(meant.topic if meant else ""):
        return holds("names_a_text", words) and not holds("resume_verb", words) and has_sources(tx)
    return bool(meant or holds("names_a_text", words) or (holds("of_writing", words) and has_sources(tx)))


@only_short_text
def hear_continue_draft(tx: Tx, text: str) -> Call | None:
    words = bare(text)
    if holds("asks_for_gaps", text):
        return Call.of(draft_status, gaps=True).with_intent("library.continue") if _asks_of_a_draft(tx, text) else None
    resumes = holds("resume_verb", words) and any(is_a("resumes", bare(x)) for x in (words, *clauses(words)))
    asks = is_a("asks_how_far", words)
    of_writing = holds("of_writing", words) or holds("never_finished", words)
    if not (resumes or asks):
        return None
    subject = remove("resuming_word", words)
    subject = strip(subject, "subject_edge_word", "piece_closing") if key_words(subject) else ""
    begun = bool(subject) and is_unfinished_text(tx, subject)
    if not (begun or of_writing or (asks and in_view(tx))):
        return None
    # "Finish the essay tomorrow" is an errand, and "go on writing code" names no text.
    named = any(holds(each, words) for each in ("names_a_text", "on_the_subject", "left_unfinished")) or "《" in words
    if holds("errand_time", subject) or (subject and not (named or begun)):
        return None
    call = Call.of(draft_status) if asks and not subject else Call.of(continue_draft, words=subject)
    return call.with_intent("library.continue")


@feature.command("compare", "library.help_compare")
def _compare_command(tx: Tx, words: str) -> Call:
    return Call.of(compare, what=words, analysed=True).with_intent("library.compare")


def _compared(text: str) -> str | None:
    if heard := match("checks_against", bare(text)):
        return f"{heard['first']} & {heard['second']}"
    asks_of_two = holds("a_pair", text) and holds("names_sources", text) and holds("asks_what_they_say", text)
    if not (asks_of_two or holds("comparing_word", text)):
        return None
    said = clauses(text)
    if pair := next((at + 1 for at, each in enumerate(said) if holds("a_pair", each)), 0):
        # "Which is cheaper?" is a part of the request, and tells what kind the two are.
        more = [x for x in said[pair:] if holds("asks_about_price", x) or holds("comparing_word", x)]
        return join(said[pair - 1], *more, comma=True)
    for words in dict.fromkeys([bare(text), *map(bare, said)]):
        if (heard := match("compares", words)) is not None and (heard or len(said) == 1):
            what = strip(heard.get("what", ""), "comparing_opening", "comparing_closing")
            if words != bare(text) or len(said) == 1 or is_a("two_listed", what):
                return what
    return next((bare(each) for each in said if is_a("two_names", each)), None)


@only_short_text
def hear_comparison(tx: Tx, text: str) -> Call | None:
    """Match only when the words clearly name sources: "compare Python and Go" is a question for a model."""
    what = _compared(text)
    if what and named_sides(tx, ways_to_read(what)):
        return _compare_command(tx, what)
    if holds("comparing_word", text) and not holds("a_pair", text):
        names = [each for each in names_within(text) if all(number_in(name) is None for name in each.values())]
        if named := named_sides(tx, names):
            return _compare_command(tx, " & ".join(named[0]))
    if what is None:
        return None
    if holds("a_pair", what) and has_sources(tx) and (holds("names_sources", what) or described.in_conversation(tx)):
        return _compare_command(tx, what)
    if not key_words(remove("pair_word", what)):
        return _compare_command(tx, what) if len(in_list(tx)) > 1 else None
    return _compare_command(tx, what) if holds("names_sources", what) or _FILE_NAME.search(what) else None


@only_short_text
def guess_comparison(tx: Tx, text: str) -> Call | None:
    what = _compared(text)
    what = text if what is None and holds("a_pair", text) and holds("names_sources", text) else what
    return _compare_command(tx, what) if what is not None and (what or has_sources(tx)) else None


def _revision(draft: models.Draft, text: str) -> Call:
    return Call.of(revise_draft, instruction=text, id=draft.id).with_intent("library.revise")


def _quote_chosen(tx: Tx, text: str) -> Call | None:
    """The typed answer to "Which one does that correct?"."""
    asks = tx.previous.extra.asks if tx.previous else None
    if not asks or asks.tool != tool_name(revise_draft) or tx.asked(asks.tool) is None:
        return None
    quotes, number = asks.args["quotes"], number_in(bare(text))
    if number and number <= len(quotes):
        return Call(asks.tool, asks.args | {"quotes": [quotes[number - (number > 0)]]}, "library.revise")
    return Call(asks.tool, asks.args, "library.revise") if is_a("all_quotes", bare(text)) else None


def hear_revision(tx: Tx, text: str) -> Call | None:
    if call := _quote_chosen(tx, text[:100]) or (_on_a_draft(tx, text) if len(text) < 160 else None):
        return call if call.intent or call.tool == tool_name(list_drafts) else call.with_intent("library.draft")
    if not holds("revising_word", text[:300]) or holds("other_request", text[:300]):
        return None
    revision = read_revision(text)
    if revision == RevisionRequest() or revision.unread or revision.correction:
        return None
    meant = in_view(tx) or (models.latest_unfinished(tx) if holds("draft_or_source", text[:300]) else None)
    # A bare number may answer some other question.
    if meant is None or (not holds("word_unit", text) and revision.length and in_view(tx, 2) is None):
        return None
    # "Drop the milk" is about something else, unless the draft has such a source.
    body = models.body_of(tx, meant)
    known = all(number_in(which) is not None or source_meant(tx, body, which) for which in revision.drop)
    return _revision(meant, text) if known else None


@only_short_text
def hear_draft_request(tx: Tx, text: str) -> Call | None:
    """Another subject for the draft in view, or a correction of what it quotes."""
    other, correction = match("other_subject", text), correction_in(text)
    if not (other or correction) or holds("other_request", text) or (meant := in_view(tx, 4)) is None:
        return None
    wrong = corrected_quotes(tx, models.body_of(tx, meant), correction) if correction else []
    if any(corrections.clearly_means(correction, each) for each in wrong):
        return _revision(meant, text)
    if other and (topic := subject_of(other["subject"])):
        return Call.of(draft, topic=topic, instead_of=meant.id).with_intent("library.revise")
    return None


def hear_reply_to_draft(tx: Tx, text: str) -> Call | None:
    meant = in_view(tx) if text and tx.replied_to and not text.endswith(("?", "？")) else None
    return _revision(meant, text) if meant and locale.hear("memory.small_talk", text) is None else None


def guess_revision(tx: Tx, text: str) -> Call | None:
    words = text[:300]
    wishes = holds("asks_for_a_style", words) or (begins("style_order", bare(words)) and holds("this_draft", words))
    understood = holds("revising_word", words) and replace(read_revision(words), unread=[]) != RevisionRequest()
    wanted = wishes or understood or correction_in(words)
    meant = in_view(tx, 4) if wanted else None
    return _revision(meant, text) if meant else None
