"""Turns a lead time into a request, counted from one of the person's things or from a time in the message."""

from dataclasses import replace

from core import when
from core.reminders import links
from core.reminders.anchors import Anchor, find_anchor, fixed_at
from core.reminders.leads import LeadRequest
from core.reminders.options import tied_to
from core.reminders.requests import ReminderRequest
from core.tools import Tx
from core.understanding import Lookup, ends


def _at_named_time(tx: Tx, lookup: Lookup, wanted: LeadRequest, named: when.Reading) -> Anchor | None:
    """In "before the dentist on Friday", the dentist is the event only if that is on Friday."""
    if named.start is None or named.rule:
        return None
    said = when.find(wanted.anchor, tx.frame)
    anchor = find_anchor(tx, lookup, wanted.anchor, named.start) if said and said.rest.strip() else None
    for each in anchor.coming(tx.now)[:1] if anchor else ():
        if each.start and (each.start == named.start if named.has_time else each.start.date() == named.start.date()):
            return anchor
    return None


def request_ahead(tx: Tx, lookup: Lookup, wanted: LeadRequest, base: ReminderRequest) -> ReminderRequest | None:
    """None where the time of the thing is not known."""
    named = wanted.reading
    anchor = _at_named_time(tx, lookup, wanted, named) if named else find_anchor(tx, lookup, wanted.anchor)
    if anchor:
        reading, ref = links.alert_time(anchor, anchor.coming(tx.now), wanted.lead, tx.frame), anchor.ref
    elif named:
        reading, ref = wanted.lead.before(named, tx.frame), fixed_at(named)
    else:
        return None
    text = wanted.subject
    if anchor and (not text or ends("it", text) or (named and text in wanted.anchor)):
        text = anchor.title or text or _in_view(lookup)
    options = tied_to(ref, wanted.lead).args if reading.start else {}
    return replace(base, text=text, words=wanted.words, reading=reading, options=options)


def _in_view(lookup: Lookup) -> str:
    return next((each.title for each in lookup.in_view), "")
