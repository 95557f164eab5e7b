"""Offers the reminders that a notice calls for, and sets them. A notice's own words never set one."""

from dataclasses import replace
from typing import Any

from core import when
from core.library.tools.save import save
from core.messages import Quote
from core.pasted.errands import Errand, errands_in
from core.reminders.models import open_reminders
from core.reminders.render import line
from core.reminders.tools.create import set_reminder, set_reminders
from core.reminders.tools.original import original_button, original_text
from core.store.messages import Message
from core.text import clip
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

LONGEST = 4000
_LABEL = 28


def as_item(errand: Errand) -> dict[str, Any]:
    return {"text": errand.title, "reading": errand.ring.to_json() if errand.ring else ""}


def _as_untrusted(tx: Tx, origin: int | None) -> int | None:
    """Also the message that a notice was pasted in, so that a model never takes it for the person's words."""
    tx.untrusted = True
    message = tx.db.get(Message, origin) if origin else None
    if message is None or message.person_id != tx.person.id:
        return None
    message.untrusted = True
    return origin


def _when(tx: Tx, item: dict[str, Any]) -> str:
    reading = when.Reading.from_json(item["reading"]) if item["reading"] else None
    if reading is None or reading.start is None:
        return tx.t("reminders.no_time")
    shown = tx.moment(reading.start) if reading.has_time else tx.day(reading.start)
    return tx.t("reminders.by", when=shown) if reading.deadline else shown


@feature.tool(Effect.REVERSIBLE)
def offer_from_notice(tx: Tx, items: list[dict[str, Any]], origin: int | None) -> Result:
    """Each item has the `text` of a reminder, and the `reading` of its time."""
    origin = _as_untrusted(tx, origin)
    everything = Call.of(set_from_notice, items=items, origin=origin)
    if len(items) == 1:
        text = tx.t("pasted.offer", text=items[0]["text"], when=_when(tx, items[0]))
        return Result(Reply(text, [[Choice(tx.t("pasted.remind"), "remind", everything)]]), untrusted=True)
    lines, rows = [tx.t("pasted.offer_several")], [[Choice(tx.t("pasted.remind_all"), "remind", everything)]]
    for number, item in enumerate(items, 1):
        lines.append(tx.t("pasted.offered", number=number, text=item["text"], when=_when(tx, item)))
        one = Call.of(set_from_notice, items=[item], origin=origin)
        rows.append([Choice(f"{number}. {clip(item['text'], _LABEL)}", "remind", one, keep=True)])
    return Result(Reply("\n".join(lines), rows), untrusted=True)


@feature.tool(Effect.REVERSIBLE)
def set_from_notice(tx: Tx, items: list[dict[str, Any]], origin: int | None) -> Result:
    origin = _as_untrusted(tx, origin)
    present = {(each.text, each.start(tx.zone)): each for each in open_reminders(tx)}
    keys = [(it["text"], when.Reading.from_json(it["reading"]).start if it["reading"] else None) for it in items]
    new = [item for item, key in zip(items, keys, strict=True) if key not in present]
    if not new:
        lines = [tx.t("pasted.already_set", line=line(tx, present[key])) for key in keys]
        return Result(Reply("\n".join(lines), about=[present[key].ref for key in keys]), untrusted=True)
    if len(new) == 1:
        result = set_reminder(tx, new[0]["text"], reading=new[0]["reading"], origin=origin)
    else:
        plain = {"when": "", "priority": None, "sort": "reminder", "origin": origin}
        result = set_reminders(tx, [plain | item for item in new])
    assert result.reply
    rows = [*result.reply.choices, [original_button(tx, origin)] if origin else []]
    return replace(result, reply=replace(result.reply, choices=rows), untrusted=True)


@feature.tool(Effect.REVERSIBLE)
def leave_notice(tx: Tx, origin: int) -> Result:
    """So that "your appointment is cancelled" is not taken for the person's own request."""
    _as_untrusted(tx, origin)
    keep = Choice(
        tx.t("pasted.save"), "save", Call.of(save, text="", quote=Quote(original_text(tx, origin), outside=True))
    )
    return Result(Reply(tx.t("pasted.nothing_ahead"), [[keep]]), untrusted=True)


@feature.tool(Effect.REVERSIBLE, topic="pasted")
def read_notice(tx: Tx, text: str) -> Result:
    """Offer the user reminders, as buttons, for a ticket, appointment, bill, parcel or letter. `text`: its words."""
    if not (errands := errands_in(tx, text[:LONGEST])):
        raise Problem(tx.t("pasted.over" if errands is None else "pasted.no_date"))
    offer = offer_from_notice(tx, [as_item(each) for each in errands], tx.message.id if tx.message else None)
    return replace(offer, data="Nothing is set yet: the user was shown buttons.")
