"""Matches new mail against the person's watches, and reports a reply that has not come."""

import re
from collections.abc import Callable, Sequence

from core import locale
from core.attention import Priority
from core.mail.jobs import MailArrived
from core.mail.models import addresses_of
from core.mail.ports import ReceivedMail
from core.mail.tools.read import id_of, read_mail, subject_of
from core.memory import contacts
from core.tools import Call, Choice, Feature, Tx
from core.watches import notices
from core.watches.models import On, Watch, end, watches
from core.watches.notices import News

feature = Feature()

_DETAIL_CHARACTERS = 300


def sent_by(tx: Tx, who: str) -> Callable[[ReceivedMail], bool]:
    """A test of a mail's sender: by address, domain or contact, or else by the sender's display name."""
    who = who.strip().casefold()
    if addresses := addresses_of(tx, who) or ([who] if "@" in who[1:] else []):
        return lambda mail: mail.sender in addresses
    if re.fullmatch(r"@?(?:[a-z0-9-]+\.)+[a-z]{2,}", who):
        return lambda mail: mail.sender.endswith((f"@{who.lstrip('@')}", f".{who.lstrip('@')}"))
    names = [re.compile(rf"(?<![a-z]){re.escape(word)}(?![a-z])") for word in who.split()]
    return lambda mail: all(name.search(mail.who.casefold()) for name in names)


def _news(tx: Tx, arrived: MailArrived, mails: Sequence[ReceivedMail]) -> list[News]:
    return [
        News(
            tx.t("watches.new_mail", who=mail.who, subject=subject_of(tx, mail)),
            [Choice(tx.t("watches.read"), "read", Call.of(read_mail, id=id_of(arrived.mailbox, mail)), True)],
            " ".join(mail.text[:_DETAIL_CHARACTERS].split()),
        )
        for mail in mails
    ]


@feature.on(MailArrived)
def apply_rules(tx: Tx, arrived: MailArrived) -> None:
    own = arrived.mailbox.settings["address"].lower()
    for watch in watches(tx, On.REPLY):
        is_theirs = sent_by(tx, watch.source)
        if any(is_theirs(each) and not each.automatic and _is_after(each, watch) for each in arrived.letters):
            end(tx, watch)

    told = set(arrived.noted)
    for watch in sorted(watches(tx, On.MAIL), key=lambda each: each.priority):
        is_theirs = sent_by(tx, watch.source)
        matched = [each for each in arrived.letters if is_theirs(each) and watch.fits(f"{each.subject} {each.text}")]
        new, old = ([each for each in matched if (each.uid in told) == known] for known in (False, True))
        notices.fire(tx, watch, _news(tx, arrived, new), told_already=_news(tx, arrived, old))
        told |= {each.uid for each in matched}

    known = {each.email.lower(): each for each in contacts.everyone(tx) if each.email}
    rest = [each for each in arrived.letters if each.uid not in told and not each.automatic and each.sender != own]
    for vip in (each for each in contacts.everyone(tx) if each.vip):
        if theirs := list(filter(sent_by(tx, vip.email or vip.name), rest)):
            reason, news = tx.t("watches.reason_vip", name=vip.name), _news(tx, arrived, theirs)
            notices.send_notices(tx, "vip", "watches.kind_vip", reason, Priority.P1, news)
            rest = [each for each in rest if each not in theirs]

    rest = [each for each in rest if each.unread and not each.bulk]
    likely = [each for each in rest if each.sender in known or (own in each.to and _sounds_urgent(each))]
    notices.undecided(tx, _news(tx, arrived, likely))
    notices.for_digest(tx, _news(tx, arrived, [each for each in rest if each not in likely]))


def _is_after(mail: ReceivedMail, watch: Watch) -> bool:
    """Whether the mail was sent after the watch was set, allowing an hour for one that was already on its way."""
    return mail.at is None or (watch.created_at - mail.at).total_seconds() < 3600


def _sounds_urgent(mail: ReceivedMail) -> bool:
    return locale.hear("watches.pressing", f"{mail.subject} {mail.text[:500]}") is not None
