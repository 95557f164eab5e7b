"""Reads a wish to search the web or to open a page. With a model these are left to it, since it can also answer."""

from core.tools import Call, Feature, Tx, tool_name
from core.understanding import Clause, Reading, begins, holds, is_a, match, remove, strip, trim
from core.understanding.phrases import is_new_request
from core.web.tools import can_search, explain_no_search, read_page, web_search
from core.web.trust import addresses_in

feature = Feature()

_LONGEST = 600


def _search(tx: Tx, query: str) -> Call:
    if is_a("web_pointer", query):
        query = tx.pointed_at.text if tx.pointed_at else ""
    call = Call.of(web_search, query=trim(query)) if can_search(tx) else Call.of(explain_no_search)
    return call.with_intent("web.search")


def _request(tx: Tx, text: str) -> Call | None:
    plain = strip(text, "opening", "closing")
    if len(links := addresses_in(text)) == 1:
        words = strip(text.replace(links[0], " "), "opening")
        # Without a scheme, "open notes.md" is likelier a file.
        is_link = "://" in links[0] or links[0].lower().startswith("www.") or links[0].endswith((".com", ".org"))
        if is_link and holds("web_reading", words) and not remove("web_reading", words):
            return Call.of(read_page, url=links[0]).with_intent("web.read")
    if is_a("web_search_alone", plain):
        return _search(tx, "")
    if (slots := match("web_search", plain)) and not begins("web_own_thing", slots["query"]):
        return _search(tx, slots["query"])
    # "Google" also counts as a greeting, so it is looked for before the opening is removed.
    slots = match("web_search_by_name", strip(text, back="closing"))
    return _search(tx, slots["query"]) if slots and not begins("web_not_a_search", slots["query"]) else None


def hear_web(tx: Tx, text: str) -> Call | None:
    return None if tx.runtime.model else guess_web(tx, text)


def guess_web(tx: Tx, text: str) -> Call | None:
    """Also for when the model is away."""
    return _request(tx, text) if text and len(text) <= _LONGEST else None


def hear_what_to_search(tx: Tx, text: str) -> Call | None:
    if not text or tx.asked(tool_name(web_search)) is None or is_a("withdrawal", text) or is_new_request(tx, text):
        return None
    return _search(tx, text)


@feature.intent("topic.web")
def read_web(tx: Tx, clause: Clause) -> Reading | None:
    """The words do not name the web, so the query leaves this machine only after a press."""
    slots = match("web_search_loosely", clause.plain)
    if slots is None or not can_search(tx):
        return None
    question = tx.t("web.search_this", query=slots["query"])
    return Reading(_search(tx, slots["query"]), tx.t("web.search_button"), doubt=question, for_model=True)
