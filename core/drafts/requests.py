"""Reads a request for a draft, with the rules of `core/locale/*/rules/drafts.toml`."""

from core.drafts import support
from core.understanding.templates import begins, end_of, find, holds, is_a, match, remove, strip
from core.understanding.text import Text, is_han, join, words_of

_MOST_LISTED = 8


def bare(text: str) -> str:
    """Without "could you" and "thanks"."""
    return strip(text, "any_opening", "polite_closing")


def _pauses_at(words: Text, at: int) -> bool:
    """Also after a word as short as an abbreviation, if it is a common one: "… in it. Take him out"."""
    return words.pauses_at(at) or (at > 0 and ". " in words.gap(at) and end_of("short_word", words, at - 1) == at)


def clauses(text: str, joint: str = "") -> list[str]:
    """The text, cut at each pause and at each match of the rule `joint`."""
    words = words_of(text)
    cuts = [(at, at) for at in range(len(words)) if _pauses_at(words, at)] + list(find(joint, words) if joint else ())
    edges = [0, *(edge for cut in sorted(cuts) for edge in cut), len(words)]
    return list(filter(None, (words.slice(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True))))


def asks_for_writing(text: str) -> bool:
    return (
        any(begins("write_verb", strip(bare(each), "before_the_verb")) for each in (text, *clauses(text)[1:3]))
        or (begins("names_a_piece", bare(text)) and holds("piece_length", text))
        or begins("write_verb", bare(sources_listed(text)[0]))
        or holds("into_a_piece", text)
        or (holds("piece_length", text) and is_a("opens_and_writes", text))
    )


def subject_of(request: str) -> str:
    """ "Trams", for "write a short post about trams from my notes". A bare subject is returned as it is."""
    if not (asks_for_writing(request) or begins("names_a_piece", request) or begins("on_the_subject", request)):
        return request.strip()
    subjects: list[str] = []
    request = sources_listed(request)[0]
    if heard := match("opens_and_writes", bare(request)):
        request = heard.get("rest", "")
    said = [bare(each) for each in clauses(bare(request))]
    for clause in said[next((at for at, each in enumerate(said) if begins("write_verb", each)), 0) :]:
        rest = remove("for_readers", remove("piece_length", remove("from_own_material", clause)))
        if heard := match("piece_on", rest):
            return strip(remove("into_a_piece", heard["subject"]), "subject_edge_word", "piece_closing")
        if subjects or not (begins("style_wish", rest) or is_a("own_material", rest)):
            subjects.append(strip(remove("into_a_piece", rest), "piece_opening", "piece_closing"))
    return next((each for each in subjects if each and not begins("style_wish", each)), "")


def piece_in(request: str) -> str:
    """ "A post for the neighbours", as a name for a piece whose subject is not stated."""
    asked = next((each for each in map(bare, clauses(request)) if asks_for_writing(each)), "")
    return strip(remove("piece_length", asked), "before_a_piece", "closing")


def length_in(request: str) -> int:
    """The length that is asked for, in words or Chinese characters. 0 if none is."""
    words = words_of(request)
    said = [words.slice(*span) for span in find("piece_length", words)]
    said = [each for each in said if holds("word_unit", each)]
    # 七八百 is no number until its first digit goes.
    numbers = [value for each in said for value in support.figures(each) or support.figures(each[1:])]
    return int(float(numbers[0])) if numbers and numbers[0][0].isdigit() else 0


def sources_listed(request: str) -> tuple[str, list[str]]:
    """The request without its "use both essays and my Skye trip", and the items of that list."""
    words = words_of(request)
    for start, end in find("uses_sources", words):
        if is_han(words.words[start]) and end - start == 1 and start and not words.pauses_at(start):
            continue
        stop = next((at for at in range(end + 1, len(words)) if _ends_a_list(words, at)), len(words))
        said = (strip(each, "list_opening", "list_closing") for each in clauses(words.slice(end, stop), "source_joint"))
        items = [x for x in said if x and not begins("any_own_material", x) and not holds("asks_for_a_style", x)]
        if len(items) > 1 or any(holds("a_pair", each) or holds("a_kind_of_note", each) for each in items):
            return join(words.slice(0, start), words.slice(stop), comma=True), items[:_MOST_LISTED]
    return request, []


def _ends_a_list(words: Text, at: int) -> bool:
    sentence_ends = _pauses_at(words, at) and any(mark in words.gap(at) for mark in ".。!?;")
    return sentence_ends or end_of("after_a_list", words, at) > at
