"""Tools that offer, accept, show and end sharing, and that remind another person."""

from datetime import timedelta

from core import attention, limits
from core import when as times
from core.household import people
from core.household.handover import Kind, send
from core.household.lists import end_share, make_guest_list
from core.household.models import (
    Share,
    SharedReminder,
    Status,
    live_shares,
    open_sent,
    share_by_key,
    shares_of,
    shares_of_list,
)
from core.household.people import Member
from core.household.reminders import dispatch, reading_for
from core.lists.models import SHOPPING, TODO, ListChanged, items_of, keep_list, list_named, list_names, shown_name
from core.lists.tools import show_list
from core.reminders.tools.create import set_reminder
from core.store.columns import new_id
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_SHOWN = 12
_LONGEST_TEXT = 500


def _with(tx: Tx, member: Member, shares: list[Share]) -> list[Share]:
    return [each for each in shares if people.person_at(tx, each.peer) == member.person_id]


def _offer(tx: Tx, member: Member, list_name: str = "") -> Share:
    ended = [it for it in shares_of(tx, Status.ENDED) if it.is_host and tx.now - it.created_at < timedelta(days=1)]
    if len(_with(tx, member, ended)) >= limits.ENDED_OFFERS_A_DAY:
        raise Problem(tx.t("household.asked_enough", name=member.name))
    share = Share(
        person_id=tx.person.id,
        key=new_id(),
        list_name=list_name,
        is_host=True,
        address=tx.account.name,
        peer=member.address,
        peer_name=member.name,
        created_at=tx.now,
    )
    tx.db.add(share)
    send(tx, share, Kind.OFFER, name=people.own_name(tx), list=list_name)
    return share


def described(tx: Tx, share: Share) -> str:
    key = "list_with" if share.list_name else "you_remind" if share.is_host else "reminds_you"
    return tx.t(f"household.{key}", name=share.peer_name, list=shown_name(tx, share.list_name))


def answers_to(tx: Tx, share: Share) -> list[Choice]:
    return [
        Choice(tx.t("common.confirm"), "confirm", Call.of(accept_share, id=share.id)),
        Choice(tx.t("household.decline"), "reject", Call.of(end_shares, ids=[share.id])),
    ]


def offer_text(tx: Tx, share: Share) -> str:
    key = "household.offers_list" if share.list_name else "household.offers_reminders"
    return tx.t(key, name=share.peer_name, list=shown_name(tx, share.list_name))


@feature.tool(Effect.REVERSIBLE, topic="household", guarded=True)
def share_list(tx: Tx, name: str, person: str) -> Result:
    """Offer a list to another person on this bot, who must agree."""
    name = list_named(name)
    shown = shown_name(tx, name)
    if (member := people.member_named(tx, person)) is None:
        raise Problem(tx.t("household.nobody", name=person))
    if name not in (TODO, SHOPPING, *list_names(tx)):
        raise Problem(tx.t("lists.no_such", name=shown))
    shares = shares_of_list(tx, name)
    for share in _with(tx, member, shares):
        return Result(Reply(tx.t(f"household.already_{share.status}", name=member.name, list=shown)))
    if host := next((each for each in shares if not each.is_host), None):
        raise Problem(tx.t("household.only_host", name=host.peer_name, list=shown))
    keep_list(tx, name)
    undo = Choice(tx.t("common.undo"), "undo", Call.of(end_shares, ids=[_offer(tx, member, name).id]))
    return Result(Reply(tx.t("household.asked_list", name=member.name, list=shown), [[undo]]))


@feature.tool(Effect.REVERSIBLE)
def accept_share(tx: Tx, id: str) -> Result:
    share = next((each for each in shares_of(tx, Status.ASKED) if each.id == id and not each.is_host), None)
    if share is None:
        raise Problem(tx.t("household.offer_gone"))
    private = make_guest_list(tx, share) if share.list_name else ""
    share.status = Status.ACTIVE
    attention.withdraw(tx, share.ref)
    send(tx, share, Kind.ACCEPT)
    key = "household.joined_list" if share.list_name else "household.joined_reminders"
    lines, buttons = [tx.t(key, name=share.peer_name, list=shown_name(tx, share.list_name))], []
    if share.list_name:
        buttons.append(Choice(tx.t("household.open"), "open", Call.of(show_list, name=share.list_name), keep=True))
    if private:
        lines.append(tx.t("household.kept_private", list=private))
        buttons.append(Choice(tx.t("household.add_mine"), "merge", Call.of(merge_private_list, id=id, name=private)))
    return Result(Reply("\n".join(lines), [buttons], [share.ref]), untrusted=True)


@feature.tool(Effect.REVERSIBLE)
def merge_private_list(tx: Tx, id: str, name: str) -> Result:
    if (share := next((each for each in shares_of(tx, Status.ACTIVE) if each.id == id), None)) is None:
        raise Problem(tx.t("household.not_shared"))
    present = {item.text.lower() for item in items_of(tx, share.list_name)}
    for item in items_of(tx, name):
        if item.text.lower() in present:
            tx.db.delete(item)
        else:
            item.list_name = share.list_name
    tx.emit(ListChanged(name))
    tx.emit(ListChanged(share.list_name))
    return show_list(tx, share.list_name)


@feature.tool(Effect.REVERSIBLE)
def end_shares(tx: Tx, ids: list[str]) -> Result:
    if not (shares := [each for each in live_shares(tx) if each.id in ids]):
        raise Problem(tx.t("household.not_shared"))
    declines = all(each.status == Status.ASKED and not each.is_host for each in shares)
    lines = [tx.t("household.declined" if declines else "household.ended", what=described(tx, it)) for it in shares]
    if any(each.list_name and each.status == Status.ACTIVE for each in shares):
        lines.append(tx.t("household.copies_stay"))
    for share in shares:
        end_share(tx, share)
    return Result(Reply("\n".join(lines), about=[each.ref for each in shares]), untrusted=True)


@feature.tool(Effect.REVERSIBLE, topic="household", guarded=True)
def stop_sharing(tx: Tx, name: str = "", person: str = "", reminders: bool = False) -> Result:
    """Stop sharing the list `name`, or `reminders`, or everything with a person."""
    if not (name or person or reminders):
        return show_sharing(tx)
    shares = [each for each in live_shares(tx) if not name or each.list_name == list_named(name)]
    shares = [each for each in shares if not (reminders and each.list_name)]
    if person:
        member = people.member_named(tx, person)
        shares = (
            _with(tx, member, shares) if member else [it for it in shares if it.peer_name.lower() == person.lower()]
        )
    return end_shares(tx, [each.id for each in shares])


@feature.tool(Effect.READ, topic="household")
def show_sharing(tx: Tx, *, page: int = 0) -> Result:
    """What the user shares, and the reminders that they have set for others."""
    rows: list[tuple[str, str, list[Choice]]] = []
    for share in live_shares(tx):
        if share.status == Status.ASKED and not share.is_host:
            rows.append((offer_text(tx, share), share.ref, answers_to(tx, share)))
            continue
        text = described(tx, share) + (tx.t("household.waiting") if share.status == Status.ASKED else "")
        rows.append((text, share.ref, [Choice(tx.t("household.end"), "end", Call.of(end_shares, ids=[share.id]))]))
        for sent in open_sent(tx, share):
            cancel = Choice(tx.t("common.cancel"), "cancel", Call.of(withdraw_reminder, id=sent.id))
            rows.append((_line(tx, share, sent), sent.ref, [cancel]))
    if not (shown := list(enumerate(rows, 1))[page * _SHOWN :][:_SHOWN]):
        return Result(Reply(tx.t("household.nothing")))
    buttons = [Choice(f"{it.label} {number}", it.action, it.call, keep=True) for number, row in shown for it in row[2]]
    if len(rows) > (page + 1) * _SHOWN:
        buttons.append(Choice(tx.t("common.next"), "next", Call.of(show_sharing, page=page + 1)))
    text = "\n".join(f"{number}. {row[0]}" for number, row in shown)
    return Result(Reply(text, attention.rows_of(buttons, 3), [row[1] for _, row in shown]), untrusted=True)


def _line(tx: Tx, share: Share, sent: SharedReminder) -> str:
    """Until they have agreed, the receiver's zone is not looked at, and the time stands as it was typed."""
    reading, time = reading_for(tx, share, sent) if share.status == Status.ACTIVE else None, sent.words
    if reading and reading.rule:
        time = times.describe(reading.rule, tx.language, tx.person.clock24)
    elif reading and reading.start:
        local = reading.start.replace(tzinfo=tx.zone)
        time = tx.moment(local) if reading.has_time else tx.day(local)
        if not reading.relative and local.utcoffset() != reading.start.utcoffset():
            time = tx.t("household.their_time", time=time)
    text = tx.t("household.for", name=share.peer_name, text=sent.text or tx.t("household.erased_text"))
    return f"{text} · {time}" if time else text


def own_reminder_call(tx: Tx, person: str, text: str, when: str, reading: str, note: str = "") -> Call:
    return Call.of(
        set_reminder, text=tx.t("household.tell", name=person, text=text), when=when, reading=reading, note=note
    )


@feature.tool(Effect.REVERSIBLE, topic="household", guarded=True)
def remind_person(tx: Tx, person: str, text: str, when: str = "", *, reading: str = "") -> Result | Call:
    """Remind someone other than the user. `when`: the user's own time words."""
    if not (text := text.strip()):
        raise Problem(tx.t("household.what", name=person), retryable=True)
    if (member := people.member_named(tx, person)) is None:
        return own_reminder_call(tx, person, text, when, reading, "household.not_here")
    if len(text) > _LONGEST_TEXT:
        raise Problem(tx.t("household.too_long", count=_LONGEST_TEXT), retryable=True)
    read = times.Reading.from_json(reading) if reading else times.read(when, tx.frame) if when else None
    if read and read.problem == "vague":
        text, when, read = tx.t("reminders.with_vague_time", text=text, words=when), "", None
    existing = _with(tx, member, [each for each in live_shares(tx) if each.is_host and not each.list_name])
    share = existing[0] if existing else _offer(tx, member)
    if len(open_sent(tx, share)) >= limits.REMINDERS_FOR_ANOTHER:
        raise Problem(tx.t("household.too_many", name=member.name, count=limits.REMINDERS_FOR_ANOTHER))
    sent = SharedReminder(
        person_id=tx.person.id,
        key=new_id(),
        share_key=share.key,
        text=text,
        words=when,
        reading=read.to_json() if read else "",
        untrusted=tx.untrusted,
        created_at=tx.frame.now,
    )
    if (read := reading_for(tx, share, sent) if share.status == Status.ACTIVE else read) and read.start is None:
        raise Problem(tx.t("household.bad_time", words=when, name=member.name), retryable=True)
    tx.db.add(sent)
    lines = [_line(tx, share, sent)]
    if share.status == Status.ACTIVE:
        dispatch(tx, share, sent)
    else:
        lines.append(tx.t("household.asked_reminders", name=member.name))
    undo = Choice(tx.t("common.undo"), "undo", Call.of(withdraw_reminder, id=sent.id))
    return Result(Reply("\n".join(lines), [[undo]], [sent.ref]))


@feature.tool(Effect.REVERSIBLE)
def withdraw_reminder(tx: Tx, id: str) -> Result:
    sent = tx.db.get(SharedReminder, id)
    share = share_by_key(tx, sent.share_key) if sent and sent.person_id == tx.person.id else None
    if sent is None or share is None or sent.status == Status.ENDED:
        raise Problem(tx.t("household.reminder_gone"))
    if sent.status == Status.ACTIVE:
        send(tx, share, Kind.WITHDRAW, key=sent.key)
    sent.status = Status.ENDED
    if share.status == Status.ASKED and not open_sent(tx, share):
        end_share(tx, share)
    return Result(Reply(tx.t("household.withdrawn", name=share.peer_name, text=sent.text), about=[sent.ref]))
