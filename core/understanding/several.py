"""Tells a message that asks for several things from one that gives a reason for a single request."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from core import when
from core.tools import Call, Tx
from core.understanding import clauses
from core.understanding.clauses import Piece, is_only_time, is_question
from core.understanding.decision import LIKELY, LONGEST_INFERRED, MOST_PIECES, SURE, Decision
from core.understanding.families import CANCELS, CHANGES, CLOSES, MOVES, Candidate, family_of
from core.understanding.templates import begins, ends, holds, is_a
from core.understanding.text import Text, words_of

Request = tuple[str, Candidate]

_LONGEST = 800
_A_REQUEST, _ASKS_BEYOND = 0.85, 0.5
_BEYOND = ("topic.", "other", "memory.recall", "agenda")
_FULL_STOPS = set(".。!！?？")
_OPEN_ENDED = ("reminder.create", "household.remind", "memory.remember", "list.add")
"""What follows "remind me to" may be worded like any request, so there only exact wording begins a new one."""


def requests(decision: Decision) -> list[Request]:
    """The clauses of a message that asks for several things, each with its reading. Else none."""
    if len(decision.text) > _LONGEST:
        return []
    text = words_of(decision.text)
    pieces = _with_times_attached(decision.tx, text, clauses.pieces(text))
    found: list[Request] = []
    start = began = 0
    for at in range(1, len(pieces)):
        if at - began > 2 * MOST_PIECES:
            break
        words, piece = text.slice(start, pieces[at - 1].end), pieces[at]
        if ends("dangling", words) or ends("leading_on", words) or not (head := decision.of_clause(words)):
            continue
        joined = pieces[at - 1].end < piece.start
        if ":" in text.gap(piece.start) or (head.reading.missing and not head.exact):
            continue
        asks = (joined or text.pauses_at(piece.start)) and is_question(words + text.gap(pieces[at - 1].end))
        if not (head.exact or head.reading.label or asks) or is_a("heading", words):
            continue
        if head.score >= SURE:
            apart = any(_stands_apart(decision, head, text, piece, last) for last in pieces[at : at + 4])
        else:
            apart = _is_worth_asking(words, head, joined=joined) and _is_complete(decision, text.slice(piece.start))
        if apart:
            found.append((words, head))
            start, began = piece.start, at
    last = decision.best(text.slice(start)) if found else None
    last = last if decision.is_sure(last) or not found else decision.of_clause(text.slice(start))
    return [*found, (text.slice(start), last)] if last else []


def _is_worth_asking(words: str, head: Candidate, *, joined: bool) -> bool:
    """An unsure clause gets its own buttons, where the request after it would otherwise take it for a remark."""
    if head.score < LIKELY or head.reading.missing or not head.reading.label:
        return False
    names_its_place = head.intent in ("list.add", "event.create") and holds("place_for_things", words)
    return names_its_place or (joined and (head.intent == "list.add" or head.reading.evidence > 0))


def _is_complete(decision: Decision, words: str) -> bool:
    found = decision.of_clause(words)
    if found is None or found.score < 1 or found.reading.leans or found.reading.missing:
        return False
    return found.intent == "reminder.create" and not holds("it", found.reading.call.args.get("text", ""))


def may_hold_more(decision: Decision) -> bool:
    """Whether the model should have the whole message, since only some of its requests are sure."""
    return decision.tx.runtime.model is not None and (len(requests(decision)) > 1 or _asks_for_more(decision))


def _asks_for_more(decision: Decision) -> bool:
    """Whether a clause before the request, or another sentence, asks for what no reader does, such as mail."""
    text = words_of(decision.text)
    pieces = clauses.pieces(text)[:MOST_PIECES]
    if len(pieces) < 2 or len(decision.text) > LONGEST_INFERRED or (best := decision.best(decision.text)) is None:
        return False
    begun = False
    for piece in pieces:
        words = text.slice(piece.start, piece.end)
        beyond = sum(share for intent, share in decision.probabilities(words).items() if intent.startswith(_BEYOND))
        # After "remind me to", anything may follow until the sentence ends.
        begun = begun and not _FULL_STOPS & set(text.gap(piece.start))
        begun |= decision.share(words, family_of(best.intent)) > LIKELY
        if not begun and beyond > _ASKS_BEYOND and piece.end - piece.start > 2:
            own = decision.of_clause(words)
            if own is None or own.score < SURE or own.reading.call != best.reading.call:
                return True
    return False


def _with_times_attached(tx: Tx, text: Text, pieces: Sequence[Piece]) -> list[Piece]:
    """In "and at 5, remind me to go", the time belongs to what follows."""
    joined = list(pieces[:1])
    for piece in pieces[1:]:
        if joined[-1].end == piece.start and is_only_time(text.slice(joined[-1].start, joined[-1].end), tx.frame):
            joined[-1] = replace(joined[-1], end=piece.end)
        else:
            joined.append(piece)
    return joined


def _time_of(candidate: Candidate) -> when.Reading:
    written = candidate.reading.call.args.get("reading")
    return when.Reading.from_json(written) if written else when.Reading()


def _is_reason_for(errand: Candidate, request: Candidate) -> bool:
    """As in "sales open at 3, remind me at 2:50" and "no school tomorrow, skip the lunches"."""
    event, alert = _time_of(errand), _time_of(request)
    if not event.has_time and request.intent in (*CANCELS, *MOVES, "reminder.pause"):
        return True
    title = errand.reading.call.args.get("text", "")
    if not event.has_time and alert.has_time and (holds("falling_due", title) or not begins("verb", title)):
        return True
    if request.intent != "reminder.create" or alert.has_date or not (event.start and alert.start and alert.has_time):
        return False
    if not event.has_time:
        return bool(request.reading.call.args["sort"] == "alarm")
    return timedelta() < (event.start - alert.start) % timedelta(hours=12) <= timedelta(hours=1)


def _repeats(head: Candidate, tail: Candidate) -> bool:
    """Both speak of the same thing."""
    first, second = head.reading.call, tail.reading.call
    return first == second or (second.args.get("id") or 0) == first.args.get("id")


def _stands_apart(decision: Decision, head: Candidate, text: Text, first: Piece, last: Piece) -> bool:
    """Whether these pieces open a request of their own, and do not go on with the one before."""
    words = text.slice(first.start, last.end)
    if is_a("level_word", words) or (head.intent in CHANGES and holds("keeping_one", words)):
        return False
    tail = decision.of_clause(words) if first is last else decision.exact(words)
    if tail is None or (first is not last and tail.intent == "reminder.create"):
        return False
    if tail.intent == "list.add" and (tail.reading.missing or holds("it", words)):
        return False  # "Put it on the list" is about what came before.
    if tail.intent == "list.add" and head.intent in ("list.tick", "list.remove"):
        return tail.score >= LIKELY and (holds("adding_verb", words) or holds("list_noun", words))
    if tail.intent == "list.add" and holds("list_noun", words) and not head.intent.startswith(("list.", "memory.")):
        joined = ends("joint", text.slice(0, first.start)) and not begins("verb", words)
        if joined and tail.score >= LIKELY and not tail.reading.missing:
            return True
    if tail.score < SURE or _repeats(head, tail) or head.intent == tail.intent == "reminder.snooze":
        return False
    if head.intent == "list.add" and head.stage == "classifier":
        return _is_complete(decision, words) and tail.reading.call.args.get("sort") == "reminder"
    if head.intent.startswith("list.") and tail.intent == "list.add" and not holds("list_noun", words):
        return False
    if head.intent == "reminder.errand" and _is_reason_for(head, tail):
        return False
    if head.intent == "memory.fact" and (head.score < _A_REQUEST or tail.reading.leans or not tail.exact):
        return False
    if tail.exact:
        if head.reading.leans and not tail.intent.startswith(head.intent):
            return head.intent != "reminder.create" or bool(head.reading.call.args.get("text"))
        return not tail.reading.leans or (head.exact and head.intent != "memory.remember")
    return _inferred_stands_apart(head, tail, words)


def _inferred_stands_apart(head: Candidate, tail: Candidate, words: str) -> bool:
    if head.intent == "memory.remember" and tail.intent == "reminder.create" and not tail.reading.leans:
        return True
    unfinished = head.intent == "event.create" or (head.reading.leans and head.intent != "reminder.errand")
    if unfinished and tail.intent != "list.add":
        return False
    purpose = head.intent == "list.add" and ends("purpose", words)
    if tail.intent == "reminder.errand" and (purpose or begins("remark_opening", words)):
        return False
    if tail.reading.missing or tail.reading.leans or tail.intent == "memory.fact" or not tail.reading.label:
        return False
    if head.intent == tail.intent == "list.add":
        return tail.stage != "classifier" and head.reading.call.args["name"] != tail.reading.call.args["name"]
    if family_of(tail.intent) == family_of(head.intent) and tail.intent != "reminder.errand":
        return tail.reading.evidence > 0 and tail.intent in MOVES
    names_a_thing = tail.reading.evidence > 0 and tail.intent in (*CANCELS, *MOVES, *CLOSES)
    return not (head.intent in _OPEN_ENDED or head.stage == "phrase") or names_a_thing or head.intent == "list.add"


def call_of(tx: Tx, found: Sequence[Request]) -> Call | None:
    """One call for several requests, where they are all of a kind that can share a reply."""
    merge = found[0][1].reading.merge
    if merge and all(each.reading.merge is merge and not each.reading.doubt for _, each in found):
        return merge(tx, [each.reading.call for _, each in found])
    return None
