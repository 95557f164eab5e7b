"""`/reminders`: lists reminders, asks which one is meant, and adds them to the digest."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice, takewhile
from typing import Any

from core import attention, when
from core.reminders.lookup import matching
from core.reminders.models import Reminder, Sort, open_reminders, own_reminder
from core.reminders.render import line, title, when_it_is
from core.reminders.tools.answer import cancel_reminder, complete_reminder, snooze_reminder
from core.tools import Call, Choice, Effect, Feature, Reply, Result, Tx

feature = Feature()

_PAGE = 10
_MOST_AHEAD = 20
_STALE_AFTER = timedelta(days=1)


@feature.tool(Effect.READ, topic="reminders")
def list_reminders(tx: Tx, page: int = 1, *, about: str = "", sort: Sort = Sort.REMINDER, note: str = "") -> Result:
    """The user's open reminders, with their ids."""
    everything = open_reminders(tx)
    if not everything:
        return Result(Reply(f"{note}\n\n{tx.t(f'reminders.no_{sort}')}".strip()), data=[])
    reminders = matching(tx, everything, about, sort)
    if not reminders:
        note = note or tx.t("reminders.no_match" if about else f"reminders.no_{sort}")
        return list_reminders(tx, note=note)
    pages = -(-len(reminders) // _PAGE)
    page = min(max(page, 1), pages)
    first = (page - 1) * _PAGE + 1
    shown = dict(enumerate(reminders[first - 1 :][:_PAGE], first))
    cancels = [
        Choice(f"✕ {number}", "cancel", Call.of(cancel_from_list, page=page, about=about, sort=sort, id=each.id))
        for number, each in shown.items()
    ]
    turning = [
        Choice(tx.t(f"common.{name}"), name, Call.of(list_reminders, page=other, about=about, sort=sort))
        for name, other in (("previous", page - 1), ("next", page + 1))
        if 1 <= other <= pages
    ]
    some = len(reminders) < len(everything)
    heading = tx.t("reminders.list_some" if some else "reminders.list", count=len(reminders), all=len(everything))
    text = "\n".join([note, "", heading, *(f"{number}. {line(tx, each)}" for number, each in shown.items())]).strip()
    data = [{"id": each.id, "text": each.text, "when": when_it_is(tx, each)} for each in shown.values()]
    return Result(
        Reply(text, [*attention.rows_of(cancels), turning], [each.ref for each in shown.values()], numbered_from=first),
        data={"reminders": data, "pages": pages},
        untrusted=any(each.untrusted for each in shown.values()),
    )


@feature.tool(Effect.REVERSIBLE)
def cancel_from_list(tx: Tx, id: str, page: int, about: str = "", sort: Sort = Sort.REMINDER) -> Result:
    cancelled = cancel_reminder(tx, id).reply
    assert cancelled is not None
    rest = list_reminders(tx, page, about=about, sort=sort, note=cancelled.text)
    assert rest.reply is not None
    return Result(replace(rest.reply, choices=[*rest.reply.choices, *cancelled.choices]), untrusted=rest.untrusted)


@feature.tool(Effect.READ)
def ask_which(tx: Tx, ids: list[str], tool: str, args: dict[str, Any], action: str) -> Result:
    shown = dict(enumerate((own_reminder(tx, each) for each in ids[:_PAGE]), 1))
    lines = [tx.t("reminders.which"), *(f"{number}. {line(tx, each)}" for number, each in shown.items())]
    if len(ids) > _PAGE:
        lines.append(tx.t("reminders.and_more", count=len(ids) - _PAGE))
    choices = [Choice(str(number), action, Call(tool, args | {"id": each.id})) for number, each in shown.items()]
    asks = Call.unchecked(ask_which, tool=tool, args=args, action=action)
    about = [each.ref for each in shown.values()]
    reply = Reply("\n".join(lines), attention.rows_of(choices), about, numbered_from=1, asks=asks)
    return Result(reply, untrusted=any(each.untrusted for each in shown.values()))


def _item(
    tx: Tx, reminder: Reminder, section: str, text: str, *, upcoming: bool = False, told: bool = False
) -> attention.Item:
    this = {"id": reminder.id}
    return attention.Item(
        f"attention.{section}",
        reminder.ref,
        text,
        reminder.project,
        Call.of(complete_reminder, **(this | {"told": True} if told else this)),
        tomorrow=None if reminder.rule and upcoming else Call.of(snooze_reminder, id=reminder.id, until="tomorrow"),
        untrusted=reminder.untrusted,
        upcoming=upcoming,
    )


@feature.answers(attention.Digesting)
def todays_reminders(tx: Tx, query: attention.Digesting) -> Iterator[attention.Item]:
    """An alert that only announces another of these items is left out, or the thing would be listed twice."""
    reminders = {each.ref: each for each in open_reminders(tx)}
    items = {item.ref: item for item in _due_items(tx, reminders.values())}
    for ref, item in items.items():
        anchor = reminders[ref].anchor
        if anchor not in items or reminders[anchor].text != reminders[ref].text:
            yield item


def _due_items(tx: Tx, reminders: Iterable[Reminder]) -> Iterator[attention.Item]:
    now, today = tx.now, tx.now.date()
    for reminder in reminders:
        start = reminder.snoozed_until or reminder.start(tx.zone)
        if start is None or reminder.paused:
            continue
        moment = start if reminder.due or reminder.again == "snoozed" else None
        # A repeating reminder has already advanced to its next day when it is delivered.
        told_today = reminder.unanswered and reminder.fired_at and reminder.fired_at.astimezone(tx.zone).date() == today
        if start.astimezone(tx.zone).date() == today:
            text = f"{tx.clock(moment)} {reminder.text}" if moment else reminder.text
            item = _item(tx, reminder, "today", text, upcoming=moment is not None and moment > now)
            yield replace(item, starts=moment)
        elif reminder.rule and reminder.sort == Sort.REMINDER and (told_today or reminder.again == "afternoon"):
            yield _item(tx, reminder, "today", reminder.text)
        elif reminder.rule and reminder.sort == Sort.REMINDER and reminder.unanswered and reminder.fired_at:
            text = f"{reminder.text} · {tx.day(reminder.fired_at)}"
            yield _item(tx, reminder, "overdue", text, told=True)
        elif start < now:
            item = _item(tx, reminder, "overdue", line(tx, reminder))
            stale = not reminder.rule and today - start.astimezone(tx.zone).date() > _STALE_AFTER
            yield replace(item, stale=True, drop=Call.of(cancel_reminder, id=reminder.id)) if stale else item


def _times_within(tx: Tx, reminder: Reminder, since: datetime, until: datetime) -> list[datetime]:
    """The reminder's first two occurrences in this period."""
    start = reminder.start(tx.zone)
    if reminder.paused:
        return []
    coming = start if reminder.rule or not reminder.snoozed_until else None
    times = [each for each in (reminder.snoozed_until, coming) if each and since <= each < until]
    if start and reminder.rule:
        later = when.occurrences(reminder.rule, max(start, since - timedelta(seconds=1)), tx.zone)
        times += islice(takewhile(lambda each: each < until, later), 2)
    return sorted(times)[:2]


@feature.answers(attention.LookingAhead)
def reminders_ahead(tx: Tx, query: attention.LookingAhead) -> Iterator[tuple[str, bool]]:
    timed = [(_times_within(tx, each, query.since, query.until), each) for each in open_reminders(tx)]
    due = sorted((pair for pair in timed if pair[0]), key=lambda pair: pair[0][0])
    if due:
        yield from [("", False), (tx.t("reminders.ahead"), False)]
    for (first, *more), reminder in due[:_MOST_AHEAD]:
        exact = reminder.again == "snoozed" if first == reminder.snoozed_until else reminder.due is not None
        shown = tx.moment(first) if exact else tx.day(first)
        if more and reminder.rule:
            shown = when.describe(reminder.rule, tx.language, tx.person.clock24)
        yield f"• {title(tx, reminder)} · {shown}", reminder.untrusted
    if len(due) > _MOST_AHEAD:
        yield tx.t("reminders.and_more", count=len(due) - _MOST_AHEAD), False


@feature.tool(Effect.READ)
def drop_request(tx: Tx) -> Result:
    return Result(Reply(tx.t("reminders.dropped")))


@feature.tool(Effect.READ)
def no_such_number(tx: Tx, number: int) -> Result:
    return Result(Reply(tx.t("reminders.no_such_number", number=number)))
