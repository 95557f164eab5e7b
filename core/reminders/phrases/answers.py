"""The reminder commands, edited requests, and answers to a question about a reminder."""

import re
from datetime import time, timedelta
from typing import Any

from core import locale, when
from core.reminders import lookup
from core.reminders.leads import Lead
from core.reminders.models import KIND, Again, Sort
from core.reminders.phrases.create import CREATE, call_for, read_request
from core.reminders.phrases.options import hear_options, with_options
from core.reminders.requests import ReminderRequest, from_body, subject_of
from core.reminders.tools import answer, browse, change, create, undo
from core.tools import Call, Feature, Problem, Tx, tool_name
from core.understanding import Clause, Lookup, is_a, is_question, match, strip
from core.understanding.clauses import clean, is_pasted
from core.understanding.decision import Decision
from core.understanding.phrases import is_new_request
from core.understanding.several import requests

feature = Feature()

_LONGEST_ANSWER = 200
_COMMAND = re.compile(r"/remind(?:@\w+)?\s*(.*)", re.DOTALL)


@feature.command("remind", "reminders.remind_help")
def remind_command(tx: Tx, words: str) -> Call:
    if is_a("list_word", words):
        return reminders_command(tx, "")
    body = strip(clean(words, tx.frame), "me")
    if call := with_options(tx, body, asked=True):
        return call
    reading = read_request(tx, Clause(body, Lookup(tx), {"body": body}, matched=True, exact=True))
    return reading.call if reading else call_for(from_body(body, tx.frame))


@feature.command("reminders", "reminders.reminders_help")
def reminders_command(tx: Tx, words: str) -> Call:
    """`/reminders cancel 2` is read as "cancel reminder 2"."""
    order = match("command_order", words)
    found = Decision(tx, named := f"{order['verb']} reminder {order.get('what', '')}").best(named) if order else None
    if found and found.intent.startswith("reminder.") and found.intent not in (CREATE, "reminder.errand"):
        return found.reading.call
    return Call.of(browse.list_reminders, about="" if is_a("list_word", words) else words).with_intent("reminder.list")


def hear_seen(tx: Tx, text: str) -> Call | None:
    urgent = [each for each in lookup.in_view(tx) if each.again == Again.URGENT] if is_a("seen", text) else []
    return (
        Call.of(answer.acknowledge_reminder, id=urgent[0].id).with_intent("reminder.seen") if len(urgent) == 1 else None
    )


def hear_undo(tx: Tx, text: str) -> Call | None:
    shown = (tx.replied_to or tx.previous) if locale.hear("gate.undo", text) is not None else None
    calls = (choice.call for choice in (shown.extra.buttons if shown else ()))
    undoing = (tool_name(undo.restore_reminders), tool_name(undo.take_back_reminders))
    return next((each.with_intent("reminder.undo") for each in calls if each.tool in undoing), None)


def _items_in(tx: Tx, text: str) -> list[dict[str, Any]]:
    if command := _COMMAND.fullmatch(text):
        calls = [remind_command(tx, command[1])]
    elif call := hear_options(tx, text):
        calls = [call]
    else:
        decision = Decision(tx, text)
        found = [each for _, each in requests(decision)] or filter(None, [decision.best(decision.text)])
        calls = [each.reading.call for each in found if decision.is_sure(each)]
    setting = (tool_name(create.set_reminder), tool_name(create.set_reminders))
    return [item for call in calls if call.tool in setting for item in call.args.get("items", [call.args])]


def hear_edit(tx: Tx, text: str) -> Call | None:
    if tx.message is None or tx.message.edit_of is None:
        return None
    items, earlier = _items_in(tx, text), lookup.set_by(tx, tx.message.edit_of)
    if not earlier:
        items = [each | {"origin": tx.message.edit_of} for each in items]
        call = (
            Call.unchecked(create.set_reminder, **items[0]) if len(items) == 1 else Call.of(create.set_reminders, items)
        )
        return call.with_intent(CREATE) if items else None
    live = [each for each in earlier if each.answerable]
    if len(items) != len(live):
        raise Problem(tx.t("reminders.edit_ignored" if live else "reminders.edit_too_late"))
    # Pair each with the one that it still resembles, and the rest in order.
    ids = []
    for item in items:
        same = next((each for each in live if each.text == item["text"] or each.words == item["when"]), live[0])
        ids.append(same.id)
        live.remove(same)
    return Call.of(change.revise_reminders, ids=ids, items=items).with_intent("reminder.edit")


def _time_given(tx: Tx, asked: dict[str, Any], text: str) -> dict[str, Any] | None:
    [given, *_] = from_body(text, tx.frame, ReminderRequest(sort=Sort(asked["sort"])))
    if given.reading is None or given.text:
        bare = when.read(f"at {text}", tx.frame)
        return {"when": text, "reading": bare.to_json()} if bare.start else None
    earlier = when.Reading.from_json(asked["reading"]) if asked["reading"] else None
    if earlier and earlier.start and (both := when.read(f"{asked['when']} {given.words}", tx.frame)).start:
        return {"when": given.words, "reading": both.to_json()}
    return {"when": given.words, "reading": given.reading.to_json()}


def _is_subject(tx: Tx, text: str) -> bool:
    """A question, a long notice or a new request is no answer to "what should I remind you of?"."""
    if not text:
        return True
    other = is_a("no_answer", text) or is_question(text) or len(text) > _LONGEST_ANSWER or is_pasted(text)
    return not (other or is_new_request(tx, text))


def _completed(tx: Tx, asked: dict[str, Any], text: str) -> Call | None:
    so_far = {name: value for name, value in asked.items() if name != "missing"}
    if asked["missing"] == "when":
        given = _time_given(tx, asked, text)
        return Call.unchecked(create.set_reminder, **so_far | given) if given else None
    if not _is_subject(tx, text):
        return None
    [said, *_] = from_body(text, tx.frame)
    if said.reading and not (asked["reading"] and when.Reading.from_json(asked["reading"]).start):
        return Call.unchecked(create.set_reminder, **so_far | said.args)
    return Call.unchecked(create.set_reminder, **so_far | {"text": subject_of(text)})


def _anchored(tx: Tx, asked: dict[str, Any], text: str) -> Call | None:
    """The time of the thing that a lead was asked for, perhaps with its name."""
    found = when.find(text, tx.frame) or when.find(f"at {text}", tx.frame)
    if (
        found is None
        or found.reading.start is None
        or is_pasted(text)
        or (asked["anchor"] and is_new_request(tx, text))
    ):
        return None
    lead = Lead(timedelta(seconds=asked["lead"]), time.fromisoformat(asked["clock"]) if asked["clock"] else None)
    subject = asked["text"] or asked["anchor"] or subject_of(found.rest)
    return call_for([ReminderRequest(subject, found.words, lead.before(found.reading, tx.frame))])


def _picked(tx: Tx, asked: dict[str, Any], text: str) -> Call | None:
    """A number or a name, after "which one?"."""
    seen = Lookup(tx)
    found = seen.among(text, [each for each in seen.in_view if each.kind == KIND])
    if found.unknown_number:
        return Call.of(browse.no_such_number, number=found.unknown_number)
    if not found.sure or len(found.things) != 1 or found.description.points:
        return None
    return Call(asked["tool"], asked["args"] | {"id": found.things[0].id}, f"reminder.{asked['action']}")


def hear_reminder_answer(tx: Tx, text: str) -> Call | None:
    """The missing time or subject of the reminder that was just asked about."""
    # On Telegram, the comment typed with a forward arrives first, so the forward is the answer.
    if not (text or tx.pointed_at):
        return None
    for tool, complete in ((create.set_reminder, _completed), (create.ask_anchor_time, _anchored)):
        if (asked := tx.asked(tool_name(tool))) is not None:
            if is_a("refusal", text):
                return Call.of(browse.drop_request).with_intent("reminder.drop")
            call = complete(tx, asked, text)
            return call.with_intent(CREATE) if call else None
    if (asked := tx.asked(tool_name(change.rename_reminder))) is not None:
        if is_a("refusal", text):
            return Call.of(undo.take_back_reminders, ids=[asked["id"]]).with_intent("reminder.drop")
        renamed = Call.of(change.rename_reminder, id=asked["id"], text=subject_of(text))
        return renamed.with_intent(CREATE) if _is_subject(tx, text) else None
    if (asked := tx.asked(tool_name(change.move_reminder))) is not None:
        words = subject_of(text)
        if when.read(words, tx.frame).problem in ("", "past", "impossible", "too_often"):
            return Call.of(change.move_reminder, id=asked["id"], when=words).with_intent("reminder.move")
    asked = tx.asked(tool_name(browse.ask_which))
    return _picked(tx, asked, text) if asked is not None else None
