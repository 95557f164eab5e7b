"""Reads requests for several alerts, nagging, repeats from completion, courses and home time, and changes to them.

Their words may stand anywhere, also as a clause of their own. So they are taken out before the message is split into
clauses, and what is left is read as any request is.
"""

from dataclasses import replace
from datetime import datetime, time, timedelta
from itertools import islice, takewhile
from typing import Any

from core import when
from core.reminders import lookup
from core.reminders.anchors import find_anchor
from core.reminders.leads import find_lead
from core.reminders.models import KIND, Again, Reminder, own_reminder
from core.reminders.option_words import one_lead_each, read_options
from core.reminders.options import MOST_TIMES, Options, tied_to
from core.reminders.phrases.create import CREATE, read_request
from core.reminders.tools.alerts import set_options
from core.reminders.tools.browse import ask_which
from core.reminders.tools.create import set_reminder, set_reminders
from core.tools import Call, Effect, Feature, Problem, Tx, tool_name
from core.understanding import Clause, Lookup, find, holds, is_a, is_question, match, remove, strip, words_of
from core.understanding.clauses import clean, is_pasted, quotes
from core.understanding.decision import SURE, Decision
from core.when.rules import Rule

feature = Feature()

_CHANGE = "reminder.change"
_LONGEST = 400
_SETTING = (tool_name(set_reminder), tool_name(set_reminders))


def _request(tx: Tx, text: str, *, asked: bool) -> Call | None:
    """`asked`: the words follow `/remind`."""
    if asked:
        reading = read_request(tx, Clause(text, Lookup(tx), {"body": text}, matched=True, exact=True))
        return reading.call if reading else None
    found = [each for each in Decision(tx, text).candidates(text) if each.reading.call.intent == CREATE]
    return found[0].reading.call if found and found[0].score >= SURE else None


def _meant(tx: Tx, words: str) -> list[Reminder]:
    found = Lookup(tx).find(strip(words, "option_edge", "option_edge"), (KIND,))
    return [own_reminder(tx, each.id) for each in found.things] if found.sure else []


def _change(reminders: list[Reminder], options: Options) -> Call | None:
    ids, args = [each.id for each in reminders], {"options": options.args}
    if len(ids) > 1:
        return Call.of(ask_which, ids=ids, tool=tool_name(set_options), args=args, action="change").with_intent(_CHANGE)
    return Call.unchecked(set_options, id=ids[0], **args).with_intent(_CHANGE) if ids else None


def _with_options(tx: Tx, item: dict[str, Any], options: Options) -> dict[str, Any] | None:
    reading = when.Reading.from_json(item["reading"]) if item["reading"] else None
    needs_repeat = options.after_done or options.until_done or options.count or options.zone
    if needs_repeat and not (reading and reading.rule):
        return None
    return item | {"options": item.get("options", {}) | options.args} if options.args else item


def with_options(tx: Tx, text: str, *, asked: bool = False) -> Call | None:
    """None for a text that asks for nothing beyond one plain reminder."""
    options, rest = read_options(text, tx.frame)
    sentences = one_lead_each(rest)
    if not options.args and len(sentences) == 1:
        return None
    calls = [_request(tx, each, asked=asked) for each in sentences]
    if calls[0] and calls[0].tool not in _SETTING:
        return calls[0]
    items = [item for call in calls if call and call.tool in _SETTING for item in call.args.get("items", [call.args])]
    if len(items) <= 1 and options.args and not (items and items[0]["reading"]):
        words = items[0]["text"] if items else remove("remind", remove("travelling", rest))
        words = strip(words, "zone_verb", "zone_verb")
        fitting = [each for each in _meant(tx, words) if options.nag or each.rule]
        if fitting or not items:
            return _change(fitting, options)
    whole = [each for item in items if (each := _with_options(tx, item, options))]
    if not items or len(whole) < len(items):
        return None
    call = Call.unchecked(set_reminder, **whole[0]) if len(whole) == 1 else Call.of(set_reminders, items=whole)
    return call.with_intent(CREATE)


def _end_of(tx: Tx, reminder: Reminder, slots: dict[str, str]) -> Options | None:
    if length := when.duration(slots.get("length", "")):
        start = (reminder.start(tx.zone) or tx.now).astimezone(tx.zone)
        end = (start if reminder.fired_at is None else tx.now) + length
        endless = str(replace(Rule.parse(reminder.rule), count=0, until=None))
        coming = islice(when.occurrences(endless, start - timedelta(seconds=1), tx.zone), MOST_TIMES)
        return Options(count=max(len(list(takewhile(lambda each: each < end, coming))), 1))
    day = when.read(slots.get("last", ""), tx.frame)
    if day.start is None or day.rule:
        return None
    clock = day.start.time() if day.has_time else time(23, 59, 59)
    return Options(until=datetime.combine(day.start.date(), clock).isoformat())


def _other_change(tx: Tx, text: str) -> Call | None:
    """Changes that are never part of a request: no more nagging, a named zone, and the end of a course."""
    if (slots := match("stop_nagging", text)) is not None:
        named = _meant(tx, slots.get("what", ""))
        return _change([each for each in named if each.nag_seconds or each.again == Again.URGENT], Options(nag=0))
    if (slots := match("zone_request", text)) and (zone := when.zone_named(slots["zone"])):
        return _change([each for each in _meant(tx, slots["what"]) if each.rule], Options(zone=zone))
    if slots := match("end_request", text):
        named = _meant(tx, slots["what"]) if "what" in slots else lookup.in_view(tx)
        repeats = [each for each in named if each.rule and not each.anchor]
        options = _end_of(tx, repeats[0], slots) if repeats else None
        return _change(repeats, options) if options else None
    return None


def _event_in_view(tx: Tx) -> bool:
    return any(ref.startswith(("event:", "memory:")) for ref in Lookup(tx).refs_in_view)


def _other_lead(tx: Tx, reminder: Reminder, words: str) -> Options | None:
    wanted = find_lead("", words, tx.frame)
    named = find_anchor(tx, Lookup(tx), wanted.anchor) if wanted and wanted.anchor else None
    ref = named.ref if named else "" if wanted and wanted.anchor else reminder.anchor
    return tied_to(ref, wanted.lead) if wanted and ref and ref != reminder.ref else None


def _corrected_lead(tx: Tx, text: str) -> Call | None:
    """After an alert was set, "make it 2 hours before" counts from its thing."""
    if not (is_a("lead_change", text) and holds("lead_correcting", text)) or holds("shift_only", text):
        return None
    seen, words = lookup.in_view(tx), words_of(text)
    options = _other_lead(tx, seen[0], words.slice(*next(find("lead_time", words)))) if len(seen) == 1 else None
    return _change(seen, options) if options else None


def _not_for_a_watch(tx: Tx, text: str) -> Call | None:
    """A watch would take "alert me an hour before the dentist", and sees only the calendar."""
    call = _request(tx, text, asked=False) if holds("tell", text) and holds("lead_time", text) else None
    return call if call and call.args.get("options", {}).get("anchor", "").startswith((KIND, "memory")) else None


def hear_options(tx: Tx, text: str) -> Call | None:
    if len(text) > _LONGEST or not holds("option_cue", text) or is_pasted(text) or quotes(text):
        return None
    besides, text = holds("lead_besides", text), clean(text, tx.frame)
    plain = strip(text, "opening", "closing")
    if is_question(plain) and not holds("remind", text) and not holds("nag_verb", text):
        return None
    if call := _corrected_lead(tx, plain):
        return call
    if is_a("lead_alone", plain) and (besides or _event_in_view(tx)) and not holds("remind", plain):
        call = _request(tx, remove("lead_besides", plain), asked=True)
        return call if call and call.tool in _SETTING else None
    return _other_change(tx, plain) or with_options(tx, text) or _not_for_a_watch(tx, text)


@feature.tool(Effect.REVERSIBLE, topic="reminders")
def change_repeat(tx: Tx, id: str, how: str) -> Call:
    """`how`: "every 10 min until done", "stop nagging", "after I do it", "home time", "end on Friday"."""
    reminder, (options, _) = own_reminder(tx, id), read_options(how, tx.frame)
    if match("stop_nagging", how) is not None:
        options = replace(options, nag=0)
    elif reminder.rule and (slots := match("end_request", how)):
        options = _end_of(tx, reminder, slots) or options
    options = options if options.args else _other_lead(tx, reminder, how) or options
    if not options.args:
        raise Problem(tx.t("alerts.unread", words=how), retryable=True)
    return Call.unchecked(set_options, id=id, options=options.args).with_intent(_CHANGE)
