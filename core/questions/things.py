"""Answers when, where, what, who and how long from reminders, events and list items."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlmodel import col, or_, select

from core import when
from core.calendar import render as events
from core.calendar.models import Event, EventRow
from core.calendar.ports import Ics
from core.lists.models import items_of, shown_name
from core.memory.statements import sentences
from core.memory.tools.recall import Answer
from core.pasted.tools import set_from_notice
from core.questions import done
from core.questions.fit import Question, judge, unasked_words
from core.reminders.lookup import as_thing, set_by
from core.reminders.models import Reminder, ReminderStatus, Sort
from core.reminders.render import title, when_it_is
from core.reminders.tools.original import original_of, original_text
from core.search.answers import Verdict
from core.store.messages import Message
from core.text import clip
from core.tools import Call, Choice, Tx, tool_name
from core.understanding import Lookup, holds, is_a

_BACK, _AHEAD = timedelta(days=90), timedelta(days=400)
_MOST, _MOST_NOTES, _MOST_EVENTS, _MOST_JUDGED = 3, 30, 1000, 60


@dataclass(frozen=True)
class Fact:
    ref: str
    text: str
    """What the question is compared with."""
    line: str
    """What is shown."""
    at: datetime | None = None
    length: timedelta | None = None
    over: bool = False
    timely: bool = True
    """It falls in the period that the question names, if any."""
    notes: str = ""
    untrusted: bool = False
    placed: bool = False
    alert: bool = False
    """It only rings ahead of another thing."""

    @property
    def is_event(self) -> bool:
        return self.ref.startswith("event:")


def _of_reminder(tx: Tx, question: Question, reminder: Reminder) -> Fact:
    thing, period, name = as_thing(tx, reminder), question.period, title(tx, reminder)
    over = reminder.status == ReminderStatus.DONE
    # A title such as "Train G7315, 08:12" has a time of its own, which is not when it rings.
    mentions = when.mentions(name, replace(tx.frame, now=reminder.created_at.astimezone(tx.zone)))
    own_time = next((each.reading.start for each in mentions if "day" in each.kinds and each.reading.start), None)
    if over:
        line = done.line(tx, name, done.last_time(reminder))
    else:
        key = "with_reminder" if own_time and thing.at else "with_time"
        line = tx.t(f"questions.{key}", text=name, when=when_it_is(tx, reminder))
    timely = (
        period is None or bool(thing.times(period.start, period.end)) or bool(own_time and question.covers(own_time))
    )
    notes, alert = original_of(tx, reminder), bool(reminder.anchor)
    return Fact(
        reminder.ref, name, line, own_time or thing.at, None, over, timely, notes, reminder.untrusted, alert=alert
    )


def _of_event(tx: Tx, question: Question, row: EventRow) -> Fact | None:
    def within(start: datetime, end: datetime) -> list[Event]:
        found = tx.use(Ics).between(row.ics, start.astimezone(tx.zone), end.astimezone(tx.zone))
        return [Event(row, each) for each in sorted(found, key=lambda each: each.start)]

    named = within(question.period.start, question.period.end)[:1] if question.period else []
    stretches = [(tx.now, tx.now + _AHEAD, 0), (tx.now - _BACK, tx.now, -1)]
    nearest = (found[at] for *ends, at in stretches[:: -1 if question.past else 1] if (found := within(*ends)))
    if (event := named[0] if named else next(nearest, None)) is None:
        return None
    at, name = event.at, events.title(tx, event.at)
    guests = ", ".join(each.name or each.email for each in at.guests if question.kind == "person" and not each.room)
    line = " · ".join(filter(None, (name, events.when_it_is(tx, at), clip(at.location), clip(guests))))
    text = " ".join(filter(None, (name, at.location and f"at {at.location}", guests and f"with {guests}")))
    timely = bool(named) or question.period is None
    over = at.end <= tx.now
    fact = Fact(f"event:{event.id}", text, line, at.start, at.end - at.start, over, timely, at.notes, row.untrusted)
    return replace(fact, placed=bool(at.location))


def _facts(tx: Tx, question: Question, refs: set[str] | None = None) -> Iterator[Fact]:
    """The things that share a word with the question, or else those with these refs."""

    def wanted(ref: str, text: str) -> bool:
        return question.touches(text) if refs is None else ref in refs

    recent = or_(col(EventRow.last).is_(None), col(EventRow.last) > tx.now - _BACK)
    titles = select(EventRow.id, EventRow.title).where(EventRow.person_id == tx.person.id, recent)
    rows = tx.db.exec(titles.order_by(col(EventRow.first).desc()).limit(_MOST_EVENTS))
    for id in [id for id, name in rows if wanted(f"event:{id}", name)][-_MOST_JUDGED:]:
        yield from filter(None, [_of_event(tx, question, tx.db.get_one(EventRow, id))])
    for reminder in [each for each in done.open_and_done(tx) if wanted(each.ref, each.text)][:_MOST_JUDGED]:
        yield _of_reminder(tx, question, reminder)
    for item in [each for each in items_of(tx) if wanted(each.ref, each.text)][:_MOST_JUDGED]:
        line = tx.t("questions.on_list", text=item.text, list=shown_name(tx, item.list_name))
        yield Fact(item.ref, item.text, line, untrusted=item.untrusted)


def _judged(question: Question, fact: Fact) -> tuple[Verdict, Fact]:
    timed = fact.at is not None
    verdict = judge(question, fact.text, timed=timed, errand=not fact.is_event, placed=fact.placed)
    if verdict is not Verdict.ANSWERS:
        for sentence in sentences(fact.notes)[:_MOST_NOTES]:
            if judge(question, f"{fact.text}. {sentence}") is Verdict.ANSWERS and not question.asks_time:
                verdict, fact = Verdict.ANSWERS, replace(fact, line=f"{fact.line}\n{clip(sentence)}")
                break
    # "Is the dentist on Thursday?" is answered by its real day.
    timely = fact.timely or (question.asks_whether and timed)
    return Verdict.NEAR if verdict is Verdict.ANSWERS and not timely else verdict, fact


def _line(tx: Tx, question: Question, fact: Fact) -> str:
    if fact.at and fact.at > tx.now and holds("asks_how_long_until", question.text):
        return tx.t("questions.in_a_while", line=fact.line, span=tx.span(fact.at - tx.now))
    if fact.length and question.kind == "duration":
        return tx.t("questions.lasts", line=fact.line, span=tx.span(fact.length))
    return fact.line


def _answer(tx: Tx, question: Question, facts: list[Fact], *, sure: bool) -> Answer:
    lines, refs = [_line(tx, question, each) for each in facts], [each.ref for each in facts]
    whole = sure and any(each.is_event and not each.over for each in facts)
    return Answer(lines, refs, sure=sure, complete=whole, untrusted=any(each.untrusted for each in facts))


def time_left(tx: Tx, question: Question) -> Answer | None:
    """ "How long left" is about the timers that are running."""
    if not is_a("time_left", question.text):
        return None
    timers = [each for each in done.open_and_done(tx) if each.sort == Sort.TIMER and each.status == ReminderStatus.OPEN]
    if not timers:
        return Answer([tx.t("questions.no_timer")], sure=False, complete=True)
    lines = [
        tx.t("questions.with_time", text=title(tx, each), when=when_it_is(tx, each))
        if each.frozen or each.due is None
        else tx.t("questions.left", text=title(tx, each), span=tx.span(each.due - tx.now), time=tx.clock(each.due))
        for each in timers
    ]
    return Answer(lines, [each.ref for each in timers], complete=True)


def in_view(tx: Tx, question: Question) -> Answer | None:
    """ "Where is it?" is about the one thing that was just shown."""
    shown = Lookup(tx).in_view if is_a("asks_about_it", question.text) else []
    facts = list(_facts(tx, question, {shown[0].ref})) if len(shown) == 1 else []
    if not facts:
        return None
    known = facts[0].at is not None if question.asks_time else facts[0].placed
    if known:
        return _answer(tx, question, facts, sure=True)
    answer = _answer(tx, question, facts, sure=False)
    return replace(answer, lines=[tx.t("questions.all_i_have", line=facts[0].line)], complete=True)


def named(tx: Tx, question: Question) -> Answer | None:
    if not question.content:
        return None
    judged = [_judged(question, fact) for fact in _facts(tx, question)]
    sure = [fact for verdict, fact in judged if verdict is Verdict.ANSWERS]
    facts = sure or [fact for verdict, fact in judged if verdict is Verdict.NEAR]

    def rank(fact: Fact) -> tuple[bool, bool, bool, int]:
        return fact.over != question.past, not fact.is_event, fact.alert, unasked_words(question, fact.text)

    facts.sort(key=lambda fact: (rank(fact), abs((fact.at or tx.now) - tx.now)))
    best = [fact for fact in facts if not sure or rank(fact)[:3] == rank(facts[0])[:3]]
    most = 1 if sure and holds("next_word", question.text) else _MOST
    return _answer(tx, question, best[:most], sure=bool(sure)) if best else None


def _offers(tx: Tx) -> Iterator[Call]:
    """What "remind me of all" would do for each recent notice of which no reminder was made."""
    rows = select(Message).where(
        Message.person_id == tx.person.id,
        ~col(Message.from_person),
        col(Message.untrusted),
        col(Message.at) > tx.now - _BACK,
    )
    for message in tx.db.exec(rows.order_by(col(Message.id).desc()).limit(_MOST_JUDGED)).all():
        for call in (each.call for each in message.extra.buttons[:1]):
            if call.tool == tool_name(set_from_notice) and not set_by(tx, call.args["origin"]):
                yield call


def offered(tx: Tx, question: Question) -> Answer | None:
    """A pasted notice still answers when its offer of a reminder went unanswered."""
    for call in _offers(tx) if question.content and not question.asks_whether else ():
        notes = original_text(tx, call.args["origin"])
        for item in call.args["items"] if notes else ():
            if not question.touches(item["text"]):
                continue
            ring = when.Reading.from_json(item["reading"]) if item["reading"] else None
            at = ring.start if ring else None
            # A title leaves out a bare day, which is then the day that it would ring.
            line = (
                tx.t("questions.with_time", text=item["text"], when=tx.day(at))
                if at and ring and not ring.has_time
                else item["text"]
            )
            timely = question.period is None or bool(at and question.covers(at))
            verdict, fact = _judged(question, Fact("", item["text"], line, at, timely=timely, notes=notes))
            if verdict is Verdict.ANSWERS:
                remind = Call.of(set_from_notice, items=[item], origin=call.args["origin"])
                choices = [Choice(tx.t("pasted.remind"), "remind", remind)] if at and at > tx.now else []
                return Answer([fact.line, tx.t("questions.from_a_notice")], untrusted=True, choices=choices)
    return None
