"""Tools that set a reminder, an alarm or a timer."""

from dataclasses import replace
from datetime import UTC, timedelta
from typing import Any, Literal

from sqlalchemy import bindparam
from sqlmodel import func, select

from core import limits
from core import when as times
from core.attention import Priority
from core.reminders.ahead import request_ahead
from core.reminders.leads import find_lead
from core.reminders.models import Reminder, ReminderStatus, Sort, give_priority, give_time
from core.reminders.option_words import one_lead_each, read_options
from core.reminders.options import Options, apply_options
from core.reminders.requests import ReminderRequest, subject_without
from core.reminders.tools.answer import plan
from core.reminders.tools.change import confirm, confirmation, other_times, rename_reminder
from core.reminders.tools.undo import take_back_reminders
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx
from core.understanding import Lookup, is_a, remove

feature = Feature()

_QUOTED_CHARACTERS = 500
_NAME_ON_BUTTON = 14
_COUNT_OPEN = select(func.count()).where(
    Reminder.person_id == bindparam("person"), Reminder.status == ReminderStatus.OPEN
)


def store(
    tx: Tx,
    text: str,
    words: str,
    reading: times.Reading | None,
    priority: str | None,
    sort: Sort,
    origin: int | None,
    options: Options | None = None,
) -> Reminder:
    if tx.db.connection().execute(_COUNT_OPEN, {"person": tx.person.id}).scalar_one() >= limits.OPEN_REMINDERS:
        raise Problem(tx.t("limits.reminders", count=limits.OPEN_REMINDERS))
    quote = (tx.message.quote if tx.message else None) if text else tx.pointed_at
    if not text:
        text = tx.t(f"reminders.name_{sort}") if sort != Sort.REMINDER or not quote else quote.text.strip()
        text = text if len(text) <= _QUOTED_CHARACTERS else text[:_QUOTED_CHARACTERS] + "…"
    reminder = Reminder(
        person_id=tx.person.id,
        text=text,
        link=quote.link if quote else "",
        sort=sort,
        priority=Priority.P3,
        account_id=tx.account.id,
        project=tx.project,
        untrusted=tx.untrusted or bool(quote and quote.outside),
        origin_id=origin or (tx.message.id if tx.message else None),
        created_at=tx.now,
        set_in=tx.zone.key,
    )
    if options and options.nag and not (reading and reading.start):
        reading = times.Reading(tx.frame.now.astimezone(UTC) + timedelta(seconds=options.nag), has_time=True)
    if reading and reading.start:
        give_time(reminder, reading, words)
    give_priority(reminder, priority)
    if options:
        apply_options(tx, reminder, options)
    tx.db.add(reminder)
    plan(tx, reminder)
    return reminder


def take_back(tx: Tx, reminders: list[Reminder]) -> Choice:
    return Choice(tx.t("common.undo"), "undo", Call.of(take_back_reminders, ids=[each.id for each in reminders]))


def _question(tx: Tx, text: str, words: str, reading: times.Reading | None, sort: Sort) -> tuple[str, str] | None:
    """What is missing, "when" or "text", and how to ask for it."""
    if reading and reading.start is None and reading.problem != "vague":
        return "when", tx.t(f"reminders.time_{reading.problem}", words=words)
    if sort != Sort.REMINDER:
        return None if reading and reading.has_time else ("when", tx.t(f"reminders.when_{sort}"))
    return None if text or (tx.pointed_at and tx.pointed_at.text.strip()) else ("text", tx.t("reminders.what"))


@feature.tool(Effect.REVERSIBLE, topic="reminders", attests={"reminded"})
def create_reminder(
    tx: Tx, text: str, when: str = "", priority: Literal["urgent", "important", "fyi", "no rush"] | None = None
) -> Result:
    """Set a reminder. `when`: the user's own words, even "an hour before the dentist" or "hourly until done".
    `priority`: only if they named one."""
    if not when and (found := times.find(text, tx.frame)) and found.rest.strip():
        when, text = found.words, subject_without(text, found) or found.rest
    named = {"urgent": "P0", "fyi": "P2", "no rush": "P3"}.get(priority or "", priority)
    options, rest = read_options(when, tx.frame)
    when, items = remove("remind", rest) if options.args else when, list[dict[str, Any]]()
    for wanted in filter(None, (find_lead("", each, tx.frame) for each in one_lead_each(when))):
        request = request_ahead(tx, Lookup(tx), replace(wanted, subject=text), ReminderRequest(priority=named))
        if request is None:
            raise Problem(tx.t("reminders.when_is", anchor=wanted.anchor), retryable=True)
        items.append(request.args | {"options": request.options | options.args})
    if len(items) > 1:
        return set_reminders(tx, items)
    if items:
        options = Options(**items[0].pop("options"))
        return set_reminder(tx, **items[0], options=options)
    return set_reminder(tx, text, when, priority=named, options=options)


@feature.tool(Effect.REVERSIBLE)
def set_reminder(
    tx: Tx,
    text: str = "",
    when: str = "",
    reading: str = "",
    priority: str | None = None,
    sort: Sort = Sort.REMINDER,
    note: str = "",
    origin: int | None = None,
    options: Options | None = None,
) -> Result:
    text = text.strip()
    read = times.Reading.from_json(reading) if reading else times.read(when, tx.frame) if when else None
    if read and read.start and read.has_time and read.start < tx.frame.now.replace(second=0, microsecond=0):
        # It passed while the question of its subject stood open.
        read = times.Reading(problem="past")
    question = _question(tx, text, when, read, sort)
    if question and question[0] == "text" and read and read.relative and read.has_time:
        # "Remind me in 2 minutes" cannot wait for the answer.
        reminder = store(tx, tx.t("reminders.name_reminder"), when, read, priority, sort, origin, options)
        sentence = f"{tx.t('reminders.at', at=tx.moment(reminder.due or tx.now))} {question[1]}"
        asks = Call.unchecked(rename_reminder, id=reminder.id)
        return Result(Reply(sentence, [[take_back(tx, [reminder])]], [reminder.ref], asks=asks))
    if question:
        missing, sentence = question
        so_far: dict[str, Any] = {
            "text": text,
            "when": when,
            "reading": read.to_json() if read else "",
            "priority": priority,
        }
        so_far |= {"sort": sort, "missing": missing} | ({"options": options.args} if options and options.args else {})
        asks = Call.unchecked(set_reminder, **(so_far | {"origin": origin or (tx.message.id if tx.message else None)}))
        return Result(Reply(sentence, asks=asks), error=sentence)
    if read and read.start is None and not is_a("mere_later", when):
        # "This week" is no time to be told at, and stays with the subject.
        text = tx.t("reminders.with_vague_time", text=text, words=when) if text else text
    reminder = store(tx, text, when, read, priority, sort, origin, options)
    return confirm(tx, reminder, read, take_back(tx, [reminder]), notes=[note] if note else ())


@feature.tool(Effect.READ)
def ask_anchor_time(tx: Tx, text: str, anchor: str, lead: float, clock: str) -> Result:
    """The reminder is to come `lead` seconds before something whose time is not known."""
    asks = Call.of(ask_anchor_time, text=text, anchor=anchor, lead=lead, clock=clock)
    return Result(Reply(tx.t("reminders.when_is", anchor=anchor), asks=asks))


@feature.tool(Effect.REVERSIBLE)
def set_reminders(tx: Tx, items: list[dict[str, Any]]) -> Result:
    """Several from one message. One that cannot be set does not hold up the others."""
    stored: list[Reminder] = []
    parts, rows, asks = [], [], None
    for item in items:
        read, sort = times.Reading.from_json(item["reading"]) if item["reading"] else None, Sort(item["sort"])
        if question := _question(tx, item["text"], item["when"], read, sort):
            parts.append(tx.t("reminders.not_set", text=item["text"] or item["when"], question=question[1]))
            asks = Call.unchecked(set_reminder, **(item | {"missing": question[0]}))
            continue
        options = Options(**item.get("options", {}))
        stored.append(store(tx, item["text"], item["when"], read, item["priority"], sort, item.get("origin"), options))
        parts.append("\n".join([confirmation(tx, stored[-1]), *(tx.t(key) for key in (read.notes if read else ()))]))
        if read and read.start:
            name = stored[-1].text
            name = name if len(name) <= _NAME_ON_BUTTON else name[: _NAME_ON_BUTTON - 1].rstrip() + "…"
            others = other_times(tx, stored[-1], read, keep=True)
            rows += [[replace(each, label=f"{name} → {each.label}")] for each in others]
    undo = [take_back(tx, stored)] if stored else []
    return Result(Reply("\n\n".join(parts), [*rows, undo], [each.ref for each in stored], asks=asks))
