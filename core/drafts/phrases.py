"""The commands and phrases of drafts: from a message to a call, without a model."""

from core import locale
from core.drafts import models, support
from core.drafts.tools import draft
from core.drafts.tools import draft as tools_draft
from core.drafts.tools.compare import compare
from core.drafts.tools.draft import delete_draft, fetch_draft, in_view, list_drafts, show_draft
from core.drafts.tools.resume import continue_draft
from core.drafts.tools.revise import RevisionRequest, read, revise_draft, source_meant
from core.library import search
from core.library.citations import passage_of
from core.library.models import only_short_text
from core.library.tools.sources import listed, number_in
from core.search.words import terms
from core.tools import Call, Feature, Tx, tool_name

feature = Feature()


@feature.command("draft", "drafts.help")
def _draft_command(tx: Tx, words: str) -> Call:
    return Call.of(draft.draft, topic=words).with_intent("library.draft")


@only_short_text
def hear_draft(tx: Tx, text: str) -> Call | None:
    if heard := locale.hear("drafts.draft", text):
        return _draft_command(tx, heard["topic"])
    if locale.hear("drafts.list", text) is not None:
        return Call.of(list_drafts).with_intent("library.drafts")
    for key, tool in (
        ("fetch", tool_name(fetch_draft)),
        ("show", tool_name(show_draft)),
        ("delete", tool_name(delete_draft)),
    ):
        if (heard := locale.hear(f"drafts.{key}", text)) is not None:
            draft = in_view(tx) or (None if heard.get("it") else next(iter(models.recent(tx)), None))
            if draft is None:
                return None if heard.get("it") else Call.of(list_drafts)
            to = {"to": "md" if heard["to"].lower().startswith("m") else "docx"} if key == "fetch" else {}
            return Call(tool, {"id": draft.id} | to, "library.draft")
    return None


@only_short_text
def guess_draft(tx: Tx, text: str) -> Call | None:
    """Used only without a model: with one, "write something about cats" need not be about the library."""
    heard = locale.hear("drafts.draft_loosely", text)
    return _draft_command(tx, heard["topic"]) if heard else None


@only_short_text
def hear_continue_draft(tx: Tx, text: str) -> Call | None:
    heard = locale.hear("drafts.continue", text)
    return (
        None if heard is None else Call.of(continue_draft, words=heard.get("words", "")).with_intent("library.continue")
    )


@feature.command("compare", "library.help_compare")
def _compare_command(tx: Tx, words: str) -> Call:
    if locale.hear("library.both", words) is not None or (not words and listed(tx, 2)):
        words = "1 & 2"
    return Call.of(compare, what=words, analysed=True).with_intent("library.compare")


@only_short_text
def hear_comparison(tx: Tx, text: str) -> Call | None:
    """Match only when the words clearly name sources: "compare Python and Go" is a question for a model."""
    if not (heard := locale.hear("library.compare", text)):
        return None
    what = heard["what"]
    two = locale.hear("library.two", what) or {}
    names = [two[key] for key in ("first", "second") if key in two]
    known = [listed(tx, n) if (n := number_in(name)) is not None else search.named(tx, name) for name in names]
    both = locale.hear("library.both", what) is not None and listed(tx, 2)
    if both or (known and all(known)) or search.pattern("material").search(what):
        return _compare_command(tx, what)
    return None


@only_short_text
def guess_comparison(tx: Tx, text: str) -> Call | None:
    heard = locale.hear("library.compare", text)
    return _compare_command(tx, heard["what"]) if heard else None


def _revising(draft: models.Draft, text: str) -> Call:
    return Call.of(revise_draft, instruction=text, id=draft.id).with_intent("library.revise")


def hear_revision(tx: Tx, text: str) -> Call | None:
    if not search.pattern("revising").search(text[:300]):
        return None
    revision = read(text)
    if revision == RevisionRequest() or revision.unread or revision.correction:
        return None
    draft = in_view(tx) or (models.latest_unfinished(tx) if search.pattern("draft_named").search(text) else None)
    if draft is None:
        return None
    # "Drop the milk" is about something else, unless the draft has such a source.
    body = models.body_of(tx, draft)
    known = all(number_in(which) is not None or source_meant(body, which) for which in revision.drop)
    return _revising(draft, text) if known else None


@only_short_text
def hear_draft_request(tx: Tx, text: str) -> Call | None:
    meant, corrected = locale.hear("drafts.meant", text), locale.hear("drafts.correction", text)
    if not (meant or corrected) or locale.hear("drafts.other_request", text) is not None:
        return None
    if (draft := in_view(tx, 4)) is None:
        return None
    if meant:
        return Call.of(tools_draft.draft, topic=meant["topic"], instead_of=draft.id).with_intent("library.revise")
    quoted = " ".join([draft.topic, *(passage_of(tx, each).text for each in models.body_of(tx, draft).citations)])
    return _revising(draft, text) if support.subject(text).intersection(terms(quoted)) else None


def hear_reply_to_draft(tx: Tx, text: str) -> Call | None:
    draft = in_view(tx) if text and tx.replied_to and not text.endswith(("?", "？")) else None
    return _revising(draft, text) if draft and locale.hear("memory.small_talk", text) is None else None


def guess_revision(tx: Tx, text: str) -> Call | None:
    draft = in_view(tx, 4) if search.pattern("revising").search(text[:300]) else None
    return _revising(draft, text) if draft else None
