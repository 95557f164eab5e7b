"""`/invite` and `/link`: one-time codes that let in a new person, or join two accounts and their data."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import bindparam
from sqlmodel import col, delete, select, update

from core import attention, limits
from core.messages import LOCAL
from core.people import Account, Person, pairing
from core.people.identity import TERMINAL_USER, accounts_of, lock_person
from core.people.pairing import Invitation
from core.people.tables import hand_over_rows
from core.runtime.sender import reroute_blocked
from core.search.entries import Entry, Removal, State
from core.store.columns import new_id
from core.store.database import insert_rows
from core.store.jobs import Job, unschedule
from core.store.messages import Inbox
from core.tools import Call, Effect, Feature, Problem, Reply, Result, Tx
from core.tools.events import Joined, ZoneChanged

feature = Feature()

_HOUR = timedelta(hours=1)
_CHOSEN = ("name", "owner", "language", "date_order", "region")


def require_owner(tx: Tx) -> None:
    """Raise `Problem` unless this is the owner, or the terminal's user, who can read the data folder anyway."""
    if not (tx.person.owner or (tx.account.channel, tx.account.user) == (LOCAL, TERMINAL_USER)):
        raise Problem(tx.t("people.owner_only"))


def where(tx: Tx, person_id: str) -> str:
    channels = sorted({account.channel for account in accounts_of(tx.db, person_id)})
    return tx.t("common.list_gap").join(tx.t(f"people.on_{channel}") for channel in channels)


def _issue(tx: Tx, *, links: bool, lasts: timedelta) -> str:
    now = tx.runtime.clock.now()
    mine = (col(Invitation.person_id) == tx.person.id, col(Invitation.links) == links)
    tx.db.exec(delete(Invitation).where(*mine, col(Invitation.expires_at) < now - _HOUR))
    recent = tx.db.exec(select(Invitation).where(*mine, col(Invitation.expires_at) > now + lasts - _HOUR)).all()
    if len(recent) >= limits.CODES_AN_HOUR:
        raise Problem(tx.t("people.too_many_codes", count=limits.CODES_AN_HOUR))
    code = pairing.new_code()
    tx.db.add(
        Invitation(code=code, person_id=tx.person.id, account_id=tx.account.id, links=links, expires_at=now + lasts)
    )
    return pairing.spelt(code)


@feature.tool(Effect.REVERSIBLE)
def invite(tx: Tx) -> Result:
    require_owner(tx)
    code = _issue(tx, links=False, lasts=limits.INVITATION_LASTS)
    return Result(Reply(tx.t("people.invitation", code=code, until=tx.moment(tx.now + limits.INVITATION_LASTS))))


@feature.tool(Effect.REVERSIBLE)
def offer_link(tx: Tx) -> Result:
    code = _issue(tx, links=True, lasts=limits.LINK_LASTS)
    return Result(Reply(tx.t("people.link_code", code=code, span=tx.span(limits.LINK_LASTS))))


@feature.tool(Effect.REVERSIBLE)
def try_link(tx: Tx, code: str) -> Result | Call:
    """Redeem a link code. A wrong code is returned as an error, since raising would roll back the guess count."""
    now, issued = tx.runtime.clock.now(), tx.db.get(Invitation, code)
    if issued and issued.links and issued.used_by == tx.account.id:
        # This account was new, and was linked as it came in.
        issued.used_by = tx.person.id
        return _linked(tx, issued)
    if not pairing.may_guess(tx.db, tx.account.name, now):
        text = tx.t("people.too_many_guesses")
    elif (found := pairing.invitation(tx.db, code, now)) is None:
        text = tx.t("people.code_unknown")
    elif not found.links:
        text = tx.t("people.already_in")
    elif found.person_id == tx.person.id:
        text = tx.t("people.own_code")
    else:
        return Call.of(link_people, code=code)
    return Result(Reply(text), error=text)


def _offer(tx: Tx, code: str) -> tuple[Invitation, Person]:
    found = pairing.invitation(tx.db, code, tx.runtime.clock.now())
    if not (found and found.person_id != tx.person.id and (other := lock_person(tx.db, found.person_id))):
        raise Problem(tx.t("people.code_unknown"))
    return found, other


def _link_card(tx: Tx, code: str) -> Reply:
    _, other = _offer(tx, code)
    return Reply(tx.t("people.link_card", name=other.name, where=where(tx, other.id)))


@feature.tool(Effect.IRREVERSIBLE, card=_link_card)
def link_people(tx: Tx, code: str) -> Result:
    found, other = _offer(tx, code)
    found.used_by = tx.person.id
    merge_person(tx, other)
    return _linked(tx, found)


def _linked(tx: Tx, offer: Invitation) -> Result:
    reply = Reply(tx.t("people.linked", where=where(tx, tx.person.id)))
    # Also tell the account that issued the code, in case somebody else used it.
    if (first := tx.db.get(Account, offer.account_id)) and not first.blocked:
        tx.say(reply, to=first.id)
    return Result(reply)


def merge_person(tx: Tx, other: Person) -> None:
    """Move all of `other`'s data to this person. Where both chose a setting, `other`'s wins."""
    person, zones = tx.person, {tx.zone, ZoneInfo(other.timezone or tx.runtime.timezone)}
    other_id, jobs = other.id, _take_shared_jobs(tx, other)
    _reindex_entries(tx, other)
    hand_over_rows(tx.db, other.id, person.id)
    tx.db.exec(update(Inbox).where(col(Inbox.lane) == f"person:{other.id}").values(lane=f"person:{person.id}"))

    for name in _CHOSEN:
        setattr(person, name, getattr(other, name) or getattr(person, name))
    if other.timezone and (other.timezone_confirmed or not person.timezone_confirmed):
        person.timezone, person.timezone_confirmed = other.timezone, other.timezone_confirmed
    person.clock24 = person.clock24 and other.clock24
    person.day_parts = person.day_parts | other.day_parts
    person.projects = list(dict.fromkeys([*other.projects, *person.projects]))
    person.created_at = min(person.created_at, other.created_at)
    tx.db.delete(other)
    tx.db.flush()
    tx.db.expire_all()

    tx.emit(Joined(other_id))
    for (kind, key), due in jobs.items():
        tx.schedule(kind, key, due)
    for old in zones - {tx.zone}:
        tx.emit(ZoneChanged(old))
    attention.replan(tx)
    for account in accounts_of(tx.db, person.id):
        if account.blocked:
            reroute_blocked(tx.db, tx.runtime, person, account)


def _take_shared_jobs(tx: Tx, other: Person) -> dict[tuple[str, str], datetime]:
    """Remove the jobs that both have, such as a digest, from `other`. Returns the earlier due time of each."""
    mine, theirs = (
        {
            (kind, key): due
            for kind, key, due in tx.db.exec(select(Job.kind, Job.key, Job.due).where(Job.person_id == id))
        }
        for id in (tx.person.id, other.id)
    )
    shared = {name: min(mine[name], theirs[name]) for name in mine.keys() & theirs.keys()}
    for name in shared:
        unschedule(tx.db, other.id, *name)
    return shared


def _reindex_entries(tx: Tx, other: Person) -> None:
    """Give `other`'s search entries new ids, since the index ties an id to its person. Their vectors are kept."""
    ids = tx.db.exec(select(Entry.id).where(Entry.person_id == other.id)).all()
    if ids:
        insert_rows(tx.db, Removal, *({"id": id} for id in ids))
        renamed = (
            update(Entry).where(col(Entry.id) == bindparam("old")).values(id=bindparam("new"), state=int(State.NEW))
        )
        tx.db.connection().execute(renamed, [{"old": id, "new": new_id()} for id in ids])
