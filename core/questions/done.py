"""Answers what is done, what is overdue, and what is still open."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from sqlmodel import col, select

from core import when
from core.calendar import models as calendar
from core.calendar import render as events
from core.lists.models import SHOPPING, ListItem, items_of, shown_name
from core.memory.tools.recall import Answer
from core.projects.lookup import known
from core.questions.fit import Question, names_another
from core.reminders.lookup import as_thing
from core.reminders.models import Reminder, ReminderStatus, Sort, open_reminders
from core.reminders.render import line as reminder_line
from core.reminders.render import title
from core.reminders.tools.answer import complete_reminder
from core.tools import Call, Choice, Tx
from core.understanding import Lookup, Thing, holds, is_a, join, match, strip
from core.understanding.descriptions import terms_of
from core.understanding.titles import SURE, shared, total

_MOST_DONE, _MOST_LINES = 500, 12
_WEEK = timedelta(days=7)


def open_and_done(tx: Tx) -> list[Reminder]:
    closed = select(Reminder).where(
        Reminder.person_id == tx.person.id, Reminder.status == ReminderStatus.DONE, Reminder.sort == Sort.REMINDER
    )
    return [*open_reminders(tx), *tx.db.exec(closed.order_by(col(Reminder.created_at).desc()).limit(_MOST_DONE))]


def _times(reminder: Reminder) -> list[datetime]:
    return [datetime.fromtimestamp(each, UTC) for each in reminder.done_times]


def last_time(reminder: Reminder) -> datetime | None:
    """None also for one that release 0.1.0 closed, which kept no time."""
    return max(_times(reminder), default=None)


def line(tx: Tx, text: str, at: datetime | None) -> str:
    return tx.t("questions.done_at", text=text, when=tx.moment(at)) if at else tx.t("questions.done", text=text)


def _listing(tx: Tx, heading: str, rows: Sequence[tuple[str, str, bool]]) -> Answer:
    """Each row is a ref, a line, and whether it is untrusted."""
    shown, more = rows[:_MOST_LINES], len(rows) - _MOST_LINES
    lines = [heading, *(f"{number}. {text}" for number, (_, text, _) in enumerate(shown, 1))]
    lines += [tx.t("questions.more", count=more)] if more > 0 else []
    refs, untrusted = [row[0] for row in shown], any(row[2] for row in shown)
    return Answer(lines, refs, complete=True, numbered=True, untrusted=untrusted)


def _row(tx: Tx, thing: Reminder | ListItem) -> tuple[str, str, bool]:
    if isinstance(thing, Reminder) and thing.rule and thing.unanswered and thing.fired_at:
        return thing.ref, f"{title(tx, thing)} · {tx.moment(thing.fired_at)}", thing.untrusted
    if isinstance(thing, Reminder):
        return thing.ref, reminder_line(tx, thing), thing.untrusted
    return thing.ref, tx.t("questions.on_list", text=thing.text, list=shown_name(tx, thing.list_name)), thing.untrusted


def _state(tx: Tx, question: Question, thing: Reminder | ListItem, *, last: bool) -> tuple[bool, str]:
    """Whether it was done when the question means, and the sentence that says so."""
    if isinstance(thing, ListItem):
        closed, repeats, name, times = thing.done, False, thing.text, list(filter(None, [thing.done_at]))
    else:
        closed, repeats = thing.status == ReminderStatus.DONE, bool(thing.rule or thing.spent_rule)
        name, times = title(tx, thing), _times(thing)
    latest = max(times, default=None)
    if question.period and repeats:
        times = list(filter(question.covers, times))
    elif isinstance(thing, Reminder) and thing.rule and not last:
        # With no day named, it is about the latest occurrence, or today's if there is one still to come.
        today = tx.now.replace(hour=0, minute=0, second=0, microsecond=0)
        start = thing.start(tx.zone)
        rang = thing.fired_at or today
        since = rang if thing.unanswered else today if start and start < today + timedelta(days=1) else min(rang, today)
        times = [each for each in times if each >= since]
    if times or (closed and not repeats):
        return True, line(tx, name, max(times, default=None))
    state = _row(tx, thing)[1] if not closed else name
    before = [tx.t("questions.last_done", when=tx.moment(latest))] if latest else []
    return False, "\n".join([tx.t("questions.not_done", line=state), *before])


def _is_another_deed(words: str, thing: Thing) -> bool:
    """They share a name, and each says something else of it: "give Leo his medicine" is not "pick up Leo"."""
    asked = terms_of(words)
    common = shared(asked, thing.terms)
    return bool(common) and total(common) < SURE * total(asked) and len(shared(thing.terms, asked)) < len(thing.terms)


def whether_done(tx: Tx, question: Question) -> Answer | None:
    """ "Did I take my pills today?", and "when did I last water the plants?"."""
    last = match("when_last_done", question.subject)
    slots = last or match("whether_done", question.subject)
    if slots is None or holds("telling_the_agent", question.subject):
        return None
    reminders, items = open_and_done(tx), items_of(tx, done_too=True)[-_MOST_DONE:]
    rows: dict[str, Reminder | ListItem] = {each.ref: each for each in reminders}
    rows |= {each.ref: each for each in items}
    lookup = Lookup(tx)
    lookup.things = [*(as_thing(tx, each) for each in reminders), *(Thing(it.ref, it.text, "item") for it in items)]
    words = strip(slots["what"], "done_word_in_a_question", "done_word_in_a_question")
    if not (terms_of(words) or holds("it", words)):
        return None
    found = lookup.among(words, lookup.things, closing=True)
    if not found.sure and holds("it", words) and len(terms_of(words)) == 1:
        found = lookup.among(words, lookup.rung or lookup.recent, closing=True)
    alike = [each for each in lookup.things if found.sure and each.terms in (it.terms for it in found.things)]
    things = [
        rows[each.ref] for each in alike if not (names_another(words, each.title) or _is_another_deed(words, each))
    ]
    things.sort(key=lambda each: (isinstance(each, Reminder), each.created_at), reverse=True)
    if not things:
        return None
    states = [(each, *_state(tx, question, each, last=last is not None)) for each in things]
    if last:
        states = [each for each in states if each[1]] or states
    # Of several with one title, the newest is meant.
    chosen = list({terms_of(each[0].text): each for each in reversed(states)}.values())[:3]
    thing, is_done, _ = chosen[0]
    choices = []
    if len(chosen) == 1 and not is_done and isinstance(thing, Reminder) and (thing.unanswered or not thing.rule):
        choices = [Choice(tx.t("reminders.done_button"), "done", Call.of(complete_reminder, id=thing.id))]
    return Answer(
        [text for _, _, text in chosen],
        [each.ref for each, _, _ in chosen],
        complete=True,
        untrusted=any(each.untrusted for each, _, _ in chosen),
        choices=choices,
    )


def what_was_done(tx: Tx, question: Question) -> Answer | None:
    period = when.period(question.text, tx.frame)
    if not is_a("what_was_done", period.rest if period else question.text):
        return None
    start, end = (period.start, period.end) if period else (tx.now - _WEEK, tx.now + _WEEK)
    rows: list[tuple[datetime, str, str, bool]] = []
    for reminder in open_and_done(tx):
        if times := [each for each in _times(reminder) if start <= each < end]:
            shown = tx.t("questions.times", count=len(times)) if len(times) > 1 else tx.day(times[0])
            rows.append((max(times), reminder.ref, f"{title(tx, reminder)} · {shown}", reminder.untrusted))
    for item in items_of(tx, done_too=True):
        if item.done_at and start <= item.done_at < end and item.list_name != SHOPPING:
            rows.append((item.done_at, item.ref, f"{item.text} · {tx.day(item.done_at)}", item.untrusted))
    for event in calendar.between(tx, start, min(end, tx.now)) if start < tx.now else ():
        if event.at.end <= tx.now:
            text = tx.t("questions.was_in_calendar", text=events.title(tx, event.at), day=tx.day(event.at.start))
            rows.append((event.at.start, f"event:{event.id}", text, event.entry.untrusted))
    first, last = tx.day(start), tx.day(min(end - timedelta(seconds=1), tx.now))
    days = first if first == last else f"{first} – {last}"
    if not rows:
        return Answer([tx.t("questions.nothing_done", days=days)], sure=False, complete=True)
    return _listing(tx, tx.t("questions.done_in", days=days), [row[1:] for row in sorted(rows)])


def overdue(tx: Tx, question: Question) -> Answer | None:
    if not is_a("what_is_overdue", question.text):
        return None
    late = [each for each in open_reminders(tx) if each.sort == Sort.REMINDER and as_thing(tx, each).overdue]
    if not late:
        return Answer([tx.t("questions.nothing_overdue")], complete=True)
    return _listing(tx, tx.t("questions.overdue"), [_row(tx, each) for each in late])


def open_for(tx: Tx, question: Question) -> Answer | None:
    """What is open in a project, on a list of that name, or with those words in its title."""
    if (slots := match("what_is_open", question.text)) is None:
        return None
    name = strip(slots.get("what", ""), "around_a_project", "around_a_project") or tx.project
    if not (wanted := set(terms_of(name))) or when.period(name, tx.frame, ahead=True):
        return None
    project = known(tx.person.projects, name)

    def is_about(*texts: str) -> bool:
        return wanted <= set(terms_of(join(*texts)))

    rows = [_row(tx, each) for each in open_reminders(tx) if each.project == project or is_about(each.text)]
    rows += [_row(tx, each) for each in items_of(tx) if is_about(each.text) or is_about(each.list_name)]
    coming = calendar.between(tx, tx.now, tx.now + 4 * _WEEK)
    for event in {each.entry.id: each for each in reversed(coming) if is_about(each.at.title)}.values():
        text = f"{events.title(tx, event.at)} · {events.when_it_is(tx, event.at)}"
        rows.append((f"event:{event.id}", text, event.entry.untrusted))
    if rows:
        return _listing(tx, tx.t("questions.open_for", name=project or name), rows)
    return Answer([tx.t("questions.nothing_open", name=project)], complete=True) if project else None
