"""Tools that set alerts ahead of a thing, and change how a reminder repeats."""

from collections.abc import Sequence

from core import attention
from core.reminders import links, schedule
from core.reminders.anchors import Anchor, anchor_of
from core.reminders.leads import Lead
from core.reminders.models import Again, Reminder, Sort, give_time, own_reminder
from core.reminders.options import Options, apply_options, tied_to
from core.reminders.render import line
from core.reminders.tools import answer, create
from core.reminders.tools.undo import undo_for
from core.tools import Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()


def set_alerts(tx: Tx, alerts: Sequence[tuple[Anchor, Lead]]) -> Result:
    stored = []
    for anchor, lead in alerts:
        reading = links.alert_time(anchor, anchor.coming(tx.now), lead, tx.frame)
        stored.append(create.store(tx, anchor.title, "", reading, None, Sort.REMINDER, None, tied_to(anchor.ref, lead)))
    text = "\n".join([tx.t("alerts.set", count=len(stored)), *(f"• {line(tx, each)}" for each in stored)])
    reply = Reply(text, [[create.take_back(tx, stored)]], [each.ref for each in stored])
    return Result(reply, untrusted=any(each.untrusted for each in stored))


def _count_from(tx: Tx, reminder: Reminder, options: Options) -> None:
    if (anchor := anchor_of(tx, options.anchor)) is None:
        raise Problem(tx.t("alerts.thing_gone"))
    reading = links.alert_time(anchor, anchor.coming(tx.now), options.as_lead, tx.frame)
    if reading.start is None:
        raise Problem(tx.t("alerts.lead_passed"))
    give_time(reminder, reading)
    answer.arm(tx, reminder)


@feature.tool(Effect.REVERSIBLE)
def set_options(tx: Tx, id: str, options: Options) -> Result:
    reminder = own_reminder(tx, id)
    undo, now = undo_for(tx, [reminder]), tx.runtime.clock.now()
    if options.after_done and reminder.rule and reminder.unanswered:
        # The one that has rung is the one to count from.
        tx.unschedule(schedule.DUE, reminder.id)
        reminder.armed = False
        reminder.due, reminder.day = (reminder.fired_at, None) if reminder.due else (None, tx.now.date())
    if options.anchor:
        _count_from(tx, reminder, options)
    apply_options(tx, reminder, options)
    waits = reminder.armed or reminder.snoozed_until
    if options.nag and reminder.start(tx.zone) is None:
        reminder.due, reminder.priority = schedule.next_nag(tx, reminder, now), attention.Priority.P0
        answer.arm(tx, reminder)
    elif options.nag and not reminder.snoozed_until and (reminder.unanswered or not (waits or reminder.paused)):
        schedule.alert_again(tx, reminder, Again.NAG, schedule.next_nag(tx, reminder, now))
    elif options.nag == 0 and reminder.again in (Again.NAG, Again.URGENT):
        schedule.cancel_alerts(tx, reminder)
    schedule.schedule(tx, reminder)
    text = tx.t("reminders.changed", text=line(tx, reminder))
    text = tx.t("alerts.no_more_nags", text=reminder.text) if options.nag == 0 else text
    return Result(Reply(text, [[undo]], [reminder.ref]), data={"shown": text}, untrusted=reminder.untrusted)
