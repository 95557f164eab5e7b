"""Recognises mail requests without a model."""

import re

from core import connections, locale
from core.calendar import slots
from core.mail import attachments
from core.mail.models import MAIL, addresses_of, has_mail
from core.mail.tools.invitations import send_invitation
from core.mail.tools.read import open_attachment, read_mail, search_mail
from core.mail.tools.send import has_slack, message_colleague, reply_to_mail, send_mail
from core.store.messages import by_number, mentioned
from core.tools import Call, Problem, Tx

_SUBJECT_CHARACTERS = 60
_LONGEST_JOB = 600
_LONGEST_QUESTION = 400


def _people(words: str) -> list[str]:
    separators = "|".join(locale.load(each, "mail")["people"]["between"] for each in locale.LANGUAGES)
    return [who for each in re.split(separators, words) if (who := each.strip())]


def _known(tx: Tx, people: list[str]) -> bool:
    return all("@" in who or addresses_of(tx, who) for who in people)


def _looks_like_a_name(who: str) -> bool:
    """Whether this could be a contact's name. In "email address: …", "address" is not."""
    return " " not in who and not who.islower()


def _as_typed(text: str, heard: str) -> str:
    """The matched text with its final punctuation, which matching drops."""
    return text[text.rindex(heard) :].strip()


def _which_mail(tx: Tx, number: str) -> str | None:
    if number:
        if mail_id := by_number(tx.db, tx.person.id, MAIL, int(number)):
            return mail_id
        raise Problem(tx.t("mail.no_such_number", number=number))
    shown = tx.replied_to or tx.previous
    ids = mentioned(tx.db, shown.id, MAIL) if shown else []
    return ids[0] if len(ids) == 1 else None


def _reading(tx: Tx, text: str) -> Call | None:
    if locale.hear("mail.unread", text) is not None:
        return Call.of(search_mail, unread=True).with_intent("mail.search")
    heard = locale.hear("mail.search", text)
    if heard and (not heard.get("sender") or len(heard["sender"].split()) == 1 or _known(tx, [heard["sender"]])):
        return Call.unchecked(search_mail, **heard).with_intent("mail.search")
    if heard := locale.hear("mail.read", text):
        return Call.unchecked(read_mail, id=_which_mail(tx, heard["number"])).with_intent("mail.read")
    if (heard := locale.hear("mail.attachment", text)) is not None and (mail_id := _which_mail(tx, "")):
        return Call.of(open_attachment, id=mail_id, which=heard.get("which") or "1").with_intent("mail.read")
    return None


def _writing(tx: Tx, text: str) -> Call | None:
    if tx.runtime.model and locale.hear("mail.second_request", text[:_LONGEST_JOB]) is not None:
        return None
    heard = locale.hear("mail.reply", text)
    if heard and (mail_id := _which_mail(tx, heard.get("number", ""))):
        args = {"id": mail_id, "body": _as_typed(text, heard["body"]), "to_all": bool(heard.get("all"))}
        return Call.unchecked(reply_to_mail, **args).with_intent("mail.reply")
    heard = locale.hear("mail.send", text)
    if heard and (to := _people(heard["to"])) and (_known(tx, to) or all(map(_looks_like_a_name, to))):
        body = _as_typed(text, heard["body"])
        first = body.splitlines()[0]
        subject = heard.get("subject") or first[:_SUBJECT_CHARACTERS] + "…" * (len(first) > _SUBJECT_CHARACTERS)
        args = {"to": to, "subject": subject, "body": body, "draft": bool(heard.get("draft"))}
        return Call.unchecked(send_mail, **args).with_intent("mail.send")
    return None


def _sending_a_file(tx: Tx, text: str) -> Call | None:
    """Only for known people and a real file, since "send Dana my love" has the same shape."""
    for heard in locale.hear_all("mail.send_file", text):
        to, what = _people(heard["to"]), heard["what"]
        # A model could make the report that is missing. With none, it is best to say that there is no such file.
        surely_a_file = re.search(r"\w\.[a-z]{2,4}$", what) or locale.hear("mail.any_report", what) is not None
        if to and _known(tx, to) and ((surely_a_file and not tx.runtime.model) or attachments.locate(tx, what)):
            body = _as_typed(text, heard["body"]) if heard.get("body") else ""
            subject = what if "." in what else what[0].upper() + what[1:]
            return Call.of(send_mail, to=to, subject=subject, body=body, files=(what,)).with_intent("mail.send")
    return None


def _inviting(tx: Tx, text: str) -> Call | None:
    for heard in locale.hear_all("mail.invite", text):
        words, people = f"{heard.get('when', '')} {heard['what']}".strip(), _people(heard["who"])
        if not people or locale.hear("mail.more_to_do", words) is not None or not _known(tx, people):
            continue
        slot = slots.find(words, tx.frame)
        if isinstance(slot, slots.Slot) and not slot.all_day:
            place = locale.hear("mail.in_room", slot.rest) or {}
            what = f"{place['what']} {place.get('more', '')}".strip() if place else slot.rest
            title = (locale.hear("mail.event_title", what) or {}).get("title") or tx.t("mail.meeting")
            args = {"title": title, "when": words, "attendees": people, "room": place.get("room", ""), "loose": True}
            return Call.unchecked(send_invitation, **args).with_intent("mail.invite")
    return None


def hear_mail(tx: Tx, text: str) -> Call | None:
    if (heard := locale.hear("mail.slack", text)) and has_slack(tx):
        return Call.of(message_colleague, to=heard["to"], text=_as_typed(text, heard["body"])).with_intent("mail.slack")
    call = _writing(tx, text)
    if call is None and len(text) <= _LONGEST_QUESTION:
        call = _reading(tx, text) or _sending_a_file(tx, text) or _inviting(tx, text)
    if call and not has_mail(tx):
        connections.named(tx, MAIL)
    return call
