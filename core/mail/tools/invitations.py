"""Sends meeting invitations and updates by mail, and records the guests' replies."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pydantic_core import to_jsonable_python
from sqlmodel import select

from core import attention, connections
from core.attention import Priority
from core.calendar import render, slots
from core.calendar.models import Event, EventRow, name_of, push, settle, writable
from core.calendar.ports import EventSeries, GuestReply, Ics, Occurrence
from core.calendar.tools import change, create
from core.calendar.tools.change import change_event
from core.calendar.tools.create import Minutes, Title
from core.mail.models import MAIL, addresses_of, has_mail, one_line, recipient, recipients
from core.mail.ports import ReceivedMail
from core.mail.tools import send
from core.mail.tools.send import SEND_SECONDS, Body, Mail, OutcomeUnknown, People
from core.tools import BaseContext, Call, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx

feature = Feature()


def _body(ctx: BaseContext, at: Occurrence, rule: str = "") -> str:
    when, *rest = create.described(ctx, at, rule)
    return "\n".join([at.title, when if at.all_day else f"{when} ({ctx.zone.key})", *rest, "", at.notes]).strip()


@feature.tool(Effect.REVERSIBLE, topic="calendar", available=has_mail)
def send_invitation(
    tx: Tx,
    title: Title,
    when: str,
    attendees: People,
    minutes: Minutes = 0,
    room: str = "",
    notes: Body = "",
    *,
    loose: bool = False,
) -> Call:
    """Add a meeting and invite addresses or contact names, once the user confirms."""
    mailbox, slot, guests = connections.named(tx, MAIL), slots.read(tx, when, loose=loose), recipients(tx, attendees)
    if "@" in room or addresses_of(tx, room):
        booked = replace(recipient(tx, room), room=True)
        guests, room = [*(each for each in guests if each.email != booked.email), booked], booked.name or booked.email
    at = create.planned(slot, one_line(title), minutes, one_line(room))
    at = replace(at, notes=notes.strip(), organizer=mailbox.settings["address"], guests=tuple(guests))
    mail = Mail(mailbox.id, guests, tx.t("mail.invitation_subject", title=at.title), _body(tx, at, slot.rule))
    args = {"mail": to_jsonable_python(mail), "at": render.plain(at), "rule": slot.rule}
    return Call.unchecked(deliver_invitation, **(args | {"calendar": writable(tx)}))


def _card(tx: Tx, mail: Mail, at: Occurrence, rule: str, calendar: str) -> Reply:
    clashing = render.clashes(tx, at, "")
    heading = [tx.t("mail.invite_card", calendar=name_of(tx, calendar)), *render.clash_lines(tx, clashing)]
    reply = send.card(tx, "\n".join(heading), mail)
    tx.untrusted = tx.untrusted or any(each.entry.untrusted for each in clashing)
    return reply


async def _safe_to_replay(ctx: Context, **args: object) -> None:
    """Always allow a replay: `dispatch` sends at most once, and writing the event again changes nothing."""


@feature.tool(
    Effect.IRREVERSIBLE, card=_card, verify=_safe_to_replay, timeout=SEND_SECONDS, attests={"sent", "scheduled"}
)
async def deliver_invitation(ctx: Context, mail: Mail, at: Occurrence, rule: str, calendar: str) -> Outcome:
    at, uid = render.local(ctx, at), create.uid_for(ctx, at.title)
    made = await create.composed(ctx, uid, at, rule)
    doubt = await _mail_guests(ctx, mail, made, "REQUEST")
    notes = [doubt] if doubt else []
    try:
        series = await push(ctx, calendar, uid, made)
    except Problem as problem:
        # The guests are already invited, so keep the event in the built-in calendar.
        series, calendar = made, ""
        notes.append(problem.text)

    def finish(tx: Tx) -> Result:
        entry = settle(tx, calendar, uid, series)
        assert entry is not None
        entry.invited_from = mail.mailbox
        name = name_of(tx, calendar)
        heading = (
            tx.t("calendar.added_in", calendar=name, title=at.title) if doubt else tx.t("mail.invited", calendar=name)
        )
        this, text = Event(entry, at).id, send.format_mail(tx, "\n".join([*notes, heading]), mail)
        data = {"id": this, "start": tx.iso(at.start), "invited": [each.email for each in mail.to]}
        return Result(Reply(text, about=[f"event:{this}"]), data, error=doubt)

    return finish


async def _mail_guests(ctx: Context, mail: Mail, series: EventSeries, method: str) -> str:
    """Mail the event to its guests. Returns a warning for the person if delivery is unknown, or else ""."""
    try:
        await send.dispatch(ctx, mail, await asyncio.to_thread(ctx.use(Ics).export, series.ics, method), method)
    except OutcomeUnknown as doubt:
        return doubt.text
    return ""


@feature.tool(Effect.REVERSIBLE)
def update_invitation(tx: Tx, event: str, to: Occurrence | None, whole: bool) -> Call:
    """Prepare the mail to the guests when the calendar changes a meeting that the person invited them to."""
    found = change.own_event(tx, event)
    own = {each.id for each in connections.connected(tx, MAIL)}
    mailbox = connections.named(tx, MAIL, found.entry.invited_from if found.entry.invited_from in own else "")
    at = replace(found.at, start=to.start, end=to.end, all_day=to.all_day) if to else found.at
    what = "moved" if to else "cancelled_all" if whole and at.instance else "cancelled"
    guests = [replace(recipient(tx, each.email), room=each.room) for each in at.guests]
    if not guests:
        return Call.unchecked(change_event, event=event, to=to and render.plain(to), whole=whole)
    mail = Mail(mailbox.id, guests, tx.t(f"mail.{what}_subject", title=at.title), _body(tx, render.local(tx, at)))
    args = {"event": event, "to": to and render.plain(to), "whole": whole, "mail": to_jsonable_python(mail)}
    return Call.of(deliver_update, **args)


def _update_card(tx: Tx, event: str, to: Occurrence | None, whole: bool, mail: Mail) -> Reply:
    found = change.own_event(tx, event)
    reply = send.card(tx, f"{change.summary(tx, found, to, whole, 'card')}\n\n{tx.t('mail.guests_get')}", mail)
    tx.untrusted = tx.untrusted or found.entry.untrusted
    return reply


@feature.tool(
    Effect.IRREVERSIBLE, card=_update_card, verify=_safe_to_replay, timeout=SEND_SECONDS, attests={"sent", "deleted"}
)
async def deliver_update(ctx: Context, event: str, to: Occurrence | None, whole: bool, mail: Mail) -> Outcome:
    found = await ctx.read(lambda tx: change.own_event(tx, event))
    calendar, uid = found.entry.calendar, found.entry.uid
    made = await asyncio.to_thread(change.revised, ctx, found, to, whole)
    doubt = await _mail_guests(ctx, mail, made, "CANCEL" if made.cancelled else "REQUEST")
    told = doubt or ctx.t("mail.guests_told", who=", ".join(each.name or each.email for each in mail.to))
    try:
        series = await push(ctx, calendar, uid, None if made.cancelled else made)
    except Problem as problem:
        raise Problem(f"{told}\n{problem.text}") from None

    def finish(tx: Tx) -> Result:
        settle(tx, calendar, uid, series)
        text = f"{change.summary(tx, found, to, whole, 'done')}\n{told}"
        return Result(Reply(text), untrusted=found.entry.untrusted, error=doubt)

    return finish


async def note_answers(ctx: Context, mails: Sequence[ReceivedMail]) -> set[str]:
    """Record the replies to the person's invitations, and return their mail uids. Each is announced only once."""
    noted = set()
    for letter in (each for each in mails if each.calendar):
        for answer in await asyncio.to_thread(ctx.use(Ics).answers, letter.calendar.encode()):
            # A guest answers only for themselves.
            if answer.guest.email.lower() == letter.sender and await _note(ctx, answer):
                noted.add(letter.uid)
    return noted


async def _note(ctx: Context, reply: GuestReply) -> bool:
    said = reply.guest
    own = select(EventRow).where(
        EventRow.person_id == ctx.person.id, EventRow.uid == reply.uid, EventRow.invited_from != ""
    )
    entry = await ctx.read(lambda tx: tx.db.exec(own).first())
    invited = ctx.use(Ics).guests(entry.ics) if entry else ()
    guest = next((each for each in invited if each.email.lower() == said.email.lower()), None)
    if entry is None or guest is None or said.answer not in render.ANSWERS:
        return False
    if guest.answer == said.answer or reply.version < entry.version:
        return True
    guest = replace(guest, answer=said.answer)
    series = replace(ctx.use(Ics).answer(entry.ics, guest), href=entry.href, etag=entry.etag)
    # An unreachable server must not hold up the mail. The reply is then stored only in our copy.
    with suppress(Problem):
        series = await push(ctx, entry.calendar, entry.uid, series) or series

    def tell(tx: Tx) -> None:
        settle(tx, entry.calendar, entry.uid, series)
        attention.notify(
            tx,
            kind="mail.kind_answers",
            ref=f"answer:{entry.id}:{guest.email}",
            text=tx.t("mail.answered", answer=render.answer(tx, guest), title=entry.title),
            reason=tx.t("mail.answered_reason"),
            priority=Priority.P1 if guest.answer == "declined" else Priority.P2,
            untrusted=entry.untrusted,
        )

    await ctx.write(tell)
    return True
