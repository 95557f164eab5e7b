"""`/invite` and `/link`: one-time codes that let in a new person, or another account of the same one."""

from datetime import timedelta

from sqlmodel import col, delete, select

from core import limits, locale
from core.account.merging import absorb
from core.messages import LOCAL
from core.people import Account, Person, pairing
from core.people.identity import TERMINAL_USER, accounts_of, lock_person
from core.people.pairing import Invitation
from core.tools import Call, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_HOUR = timedelta(hours=1)


def require_owner(tx: Tx) -> None:
    """Whoever sits at the server's terminal has the data folder anyway."""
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
    """A wrong code is answered and not raised, so that the guess stays counted."""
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
        return Call("link_people", {"code": code})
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
    absorb(tx, other)
    return _linked(tx, found)


def _linked(tx: Tx, offer: Invitation) -> Result:
    reply = Reply(tx.t("people.linked", where=where(tx, tx.person.id)))
    # The account that gave the code hears of it too, in case somebody else used it.
    if (first := tx.db.get(Account, offer.account_id)) and not first.blocked:
        tx.say(reply, to=first.id)
    return Result(reply)


@feature.command("invite", "people.invite_help")
def invite_command(tx: Tx, words: str) -> Call:
    return link_command(tx, words) if pairing.code_in(words) and "-" in words else Call("invite", intent="invite")


@feature.command("link", "people.link_help")
def link_command(tx: Tx, words: str) -> Call:
    if not words or locale.hear("people.channel", words) is not None:
        return Call("offer_link", intent="link")
    return Call("try_link", {"code": pairing.code_in(words)}, "link")


def hear_codes(tx: Tx, text: str) -> Call | None:
    if (code := pairing.code_in(text)) and tx.db.get(Invitation, code) is not None:
        return link_command(tx, text)
    if locale.hear("people.invite", text) is not None:
        return invite_command(tx, "")
    heard = locale.hear("people.link", text)
    return None if heard is None else link_command(tx, heard.get("code", ""))
