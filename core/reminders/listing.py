"""`/reminders`, and the reminders in the digest."""

from core import attention
from core.reminders.answering import cancel_reminder
from core.reminders.reminder import open_reminders
from core.reminders.wording import when_it_is
from core.tools import Call, Choice, Effect, Feature, Reply, Result, Tx

feature = Feature()

_PAGE = 10
_BUTTONS_A_ROW = 5


@feature.tool(Effect.READ, topic="reminders")
def list_reminders(tx: Tx, page: int = 1, *, note: str = "") -> Result:
    """The user's open reminders, with their ids."""
    reminders = open_reminders(tx)
    if not reminders:
        return Result(Reply(f"{note}\n\n{tx.t('reminders.none')}".strip()), data=[])
    pages = -(-len(reminders) // _PAGE)
    page = min(max(page, 1), pages)
    first = (page - 1) * _PAGE + 1
    shown = dict(enumerate(reminders[first - 1 :][:_PAGE], first))
    lines = [f"{number}. {each.text} · {when_it_is(tx, each)}" for number, each in shown.items()]
    cancels = [
        Choice(f"✕ {number}", "cancel", Call("cancel_from_list", {"id": each.id, "page": page}))
        for number, each in shown.items()
    ]
    turning = [
        Choice(tx.t(f"common.{name}"), name, Call("list_reminders", {"page": other}))
        for name, other in (("previous", page - 1), ("next", page + 1))
        if 1 <= other <= pages
    ]
    text = "\n".join([note, "", tx.t("reminders.list", count=len(reminders)), *lines]).strip()
    rows = [cancels[:_BUTTONS_A_ROW], cancels[_BUTTONS_A_ROW:], turning]
    data = [{"id": each.id, "text": each.text, "when": when_it_is(tx, each)} for each in shown.values()]
    return Result(
        Reply(text, rows, [each.ref for each in shown.values()], numbered_from=first),
        data={"reminders": data, "pages": pages},
        marked=any(each.marked for each in shown.values()),
    )


@feature.tool(Effect.REVERSIBLE)
def cancel_from_list(tx: Tx, id: str, page: int) -> Result:
    cancelled = cancel_reminder(tx, id).reply
    assert cancelled is not None
    rest = list_reminders(tx, page, note=cancelled.text)
    assert rest.reply is not None
    choices = [*rest.reply.choices, *cancelled.choices]
    return Result(Reply(rest.reply.text, choices, rest.reply.about, rest.reply.numbered_from), marked=rest.marked)


@feature.on(attention.Digesting)
def todays_reminders(tx: Tx, event: attention.Digesting) -> None:
    today = tx.now.date()
    for reminder in open_reminders(tx):
        start = reminder.start(tx.zone)
        # A repeat has moved on to its next day by the time it is told.
        days = {moment.astimezone(tx.zone).date() for moment in (start, reminder.rule and reminder.fired_at) if moment}
        if today in days:
            section, text = "today", f"{tx.clock(reminder.due)} {reminder.text}" if reminder.due else reminder.text
        elif start and start < tx.now:
            section, text = "overdue", f"{reminder.text} · {when_it_is(tx, reminder)}"
        else:
            continue
        done = Call("complete_reminder", {"id": reminder.id})
        event.items.append(attention.Item(f"attention.{section}", reminder.ref, text, reminder.project, done))
