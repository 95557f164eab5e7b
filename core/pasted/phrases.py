"""Tells a notice from the person's own words around it. Only those words can ask for a reminder."""

from dataclasses import dataclass, replace

from sqlalchemy import bindparam
from sqlmodel import select

from core import when
from core.memory.statements import sentences
from core.pasted import fields
from core.pasted.errands import Errand, errands_in, kind_of
from core.pasted.tools import LONGEST, as_item, leave_notice, offer_from_notice, set_from_notice
from core.reminders.leads import find_lead
from core.reminders.tools.create import set_reminder
from core.store.messages import Message, latest_before
from core.tools import Call, Problem, Tx, tool_name
from core.understanding import begins, ends, holds, join, remove, strip, trim, words_of

_SHORTEST, _LONGEST_OWN, _LONGEST_PLAIN_FORWARD = 14, 90, 400
_LONGEST_LABEL, _SHORTEST_FORMAL, _MOST_TIME_WORDS = 20, 45, 10
_IS_UNTRUSTED = select(Message.untrusted).where(Message.id == bindparam("message"))


@dataclass(frozen=True)
class Pasted:
    body: str
    own: str | None
    """The person's request without its "remind me". None where they made none."""
    origin: int


def _is_from_a_firm(raw: str) -> bool:
    if len(raw) < _SHORTEST:
        return False
    if "【" in raw or holds("pasted", raw):
        return True
    labels = sum(0 < max(line.find(":"), line.find("：")) < _LONGEST_LABEL for line in raw.splitlines())
    formal = len(raw.encode()) >= _SHORTEST_FORMAL and len(sentences(raw)) > 1 and holds("firm_phrase", raw)
    ticket = len(fields.labelled(raw)) + bool(fields.service(raw)) > 1 and len(sentences(raw)) > 1
    return (formal or ticket or labels > 1 or holds("firm_voice", strip(raw, "greeting"))) and bool(kind_of(raw))


def _may_hold_a_notice(raw: str) -> bool:
    """False where no part of the text could be from a firm. It costs far less than finding that part."""
    several = len(raw.splitlines()) > 1 or len(sentences(raw)) > 1
    return several or "【" in raw or holds("pasted", raw) or holds("firm_voice", raw)


def _follows_outside_text(tx: Tx) -> bool:
    if (shown := tx.replied_to or tx.previous) is None:
        return False
    return shown.untrusted or bool(tx.db.connection().scalar(_IS_UNTRUSTED, {"message": shown.origin_id}))


def _has_values(raw: str) -> bool:
    return bool(fields.labelled(raw) or fields.service(raw) or fields.amounts(raw))


def _only_times_it(tx: Tx, words: str) -> bool:
    """Whether the words do no more than point at the notice and say when."""
    words = remove("lead_time", words)
    found = when.find(words, tx.frame)
    return not strip(found.rest if found else words, "pointing_at_a_notice")


def _end_of_request(tx: Tx, clause: str) -> int:
    """In the clause after "remind me". What is neither a time nor "to do something" opens the notice."""
    edges = [end for _, end in words_of(clause).spans[:_MOST_TIME_WORDS]]
    end = max((at for at in edges if _only_times_it(tx, clause[:at])), default=0)
    errand = ends("own_errand_opening", clause[:end]) or begins("own_errand_opening", clause[end:])
    return len(clause) if errand else end


def _split(tx: Tx, raw: str) -> tuple[str, str | None]:
    """The notice, and a request that stands before or after it. One in its middle is part of the notice."""
    asks = list(fields.places_of("asking_for_a_notice", raw))
    if not asks:
        return raw, None
    first, last = asks[0], asks[-1]
    if first.start < _LONGEST_OWN and _only_times_it(tx, raw[: first.start]) and "【" not in raw[: first.start]:
        text, rest = words_of(raw), raw[first.end :]
        pauses = [text.spans[at][0] - first.end for at in range(1, len(text)) if text.pauses_at(at)]
        voices = [each.start for each in fields.places_of("firm_voice", rest)]
        # With no pause ahead of it, the "your order" of "remind me to check your order" is part of the errand.
        voices = [at for at in voices[:1] if _only_times_it(tx, rest[:at]) or not rest.isascii()]
        cut = min((at for at in (*pauses, *voices, rest.find("【")) if at >= 0), default=len(rest))
        cut = _end_of_request(tx, rest[:cut]) if rest[:cut].isascii() else cut
        return trim(rest[cut:]), join(trim(raw[: first.start]), trim(rest[:cut]))
    if len(raw) - last.end > _LONGEST_OWN or holds("firm_voice", raw[last.end :]):
        return raw, None
    before = fields.clause_around(raw, last.start, last.end)[0]
    lead = next((each.start for each in fields.places_of("lead_time", before)), len(before))
    start = last.start - len(before) + (0 if _only_times_it(tx, before) else lead)
    return trim(raw[:start]), join(trim(raw[start : last.start]), trim(raw[last.end :]))


def _request_in(text: str) -> str | None:
    asks = len(text) <= _LONGEST_OWN and holds("asking_for_a_notice", text) and not holds("declining_a_reminder", text)
    return remove("asking_for_a_notice", text) if asks else None


def _pasted(tx: Tx, text: str) -> Pasted | None:
    assert tx.message
    quote, here = tx.message.quote, tx.message.id
    if quote and quote.outside and not tx.replied_to:
        own = _request_in(text)
        asked = tx.asked(tool_name(set_reminder)) if not text else None
        if asked and asked.get("missing") == "text":
            # Telegram sends the comment on a forward as a message of its own, just ahead of it.
            own = str(asked.get("when", ""))
        return Pasted(quote.text, own, here) if own is not None or not text else None
    own = _request_in(text)
    if not (_may_hold_a_notice(text) or (own is not None and _follows_outside_text(tx))):
        return None
    if own is not None and _only_times_it(tx, own):
        shown = tx.replied_to or tx.previous
        earlier = [each for each in latest_before(tx.db, tx.message, 6) if each.from_person and shown]
        source = next((each for each in earlier if shown and each.id in (shown.id, shown.origin_id)), None)
        if source and source.untrusted and source.intent in (None, "library.save"):
            return Pasted(source.quote.text if source.quote else source.text, own, source.id)
        return None
    if tx.replied_to or begins("another_request", text):
        return None
    body, own = _split(tx, text)
    own = None if holds("declining_a_reminder", text) else own
    asks = body.endswith(("?", "？")) or (own is None and holds("asks_about_a_notice", text))
    return Pasted(body, own, here) if _is_from_a_firm(body) and not (asks or begins("own_voice", body)) else None


def _timed_by(tx: Tx, own: str, errands: list[Errand]) -> list[Errand]:
    """The person's own lead or time replaces ours."""
    if wanted := find_lead("", own, tx.frame):
        rings = [wanted.lead.before(each.at, tx.frame) if each.at else None for each in errands]
        return [replace(it, ring=ring) if ring and ring.start else it for it, ring in zip(errands, rings, strict=True)]
    found = when.find(own, tx.frame)
    return [replace(each, ring=found.reading) for each in errands] if found and found.reading.start else errands


def _own_subject(tx: Tx, own: str) -> str:
    if _only_times_it(tx, own) or holds("it", own):
        return ""
    words = remove("lead_time", own)
    found = when.find(words, tx.frame)
    return strip(found.rest if found else words, "before_own_errand", "closing")


def hear_notice(tx: Tx, text: str) -> Call | None:
    """Sets reminders where the person's own words ask for them, and else offers them."""
    if tx.message is None or tx.message.extra.clauses or len(text) > LONGEST:
        return None
    if not (tx.message.quote or holds("worth_a_look", text) or "【" in text or "\n" in text):
        return None
    if (pasted := _pasted(tx, text)) is None or len(pasted.body) > LONGEST:
        return None
    body, own, kind, typed = pasted.body, pasted.own, kind_of(pasted.body), tx.message.quote is None
    if not (_is_from_a_firm(body) or (kind and len(body) <= _LONGEST_PLAIN_FORWARD and _has_values(body))):
        return None
    wanted = own is not None or (kind and not holds("called_off", body))
    errands = errands_in(tx, body, _own_subject(tx, own or "")) if wanted else []
    if errands is None and own is not None and not when.find(own, tx.frame):
        raise Problem(tx.t("pasted.over"))
    if not errands:
        return Call.of(leave_notice, origin=pasted.origin) if typed and kind and own is None else None
    if own is None:
        return Call.of(offer_from_notice, items=[as_item(each) for each in errands], origin=pasted.origin)
    items = [as_item(each) for each in _timed_by(tx, own, errands)]
    return Call.of(set_from_notice, items=items, origin=pasted.origin).with_intent("reminder.create")
