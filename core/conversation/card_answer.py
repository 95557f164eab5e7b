"""A typed "yes" or "no" answers a card, if it is the only one waiting and the last thing seen."""

from core import locale
from core.tools import Call, Problem, Tx, approvals
from core.tools.gate import DECIDE


def typed_verdict(tx: Tx, text: str) -> Call | None:
    yes = locale.hear("gate.yes", text) is not None
    if not yes and locale.hear("gate.no", text) is None:
        return None
    if begun := approvals.confirmed_by(tx):
        return Call(DECIDE, {"approval": begun.id, "yes": True})
    cards = approvals.waiting(tx)
    if not cards or tx.previous is None or tx.message is None:
        return None
    # A "yes" typed before the card existed cannot be about it.
    last_seen = tx.previous.id if tx.previous.id < tx.message.id else None
    if tx.replied_to and tx.replied_to.id != last_seen:
        return None
    if {card.card_id for card in cards} == {last_seen} and last_seen:
        return Call(DECIDE, {"approval": cards[0].id, "yes": yes})
    if any(card.card_id == tx.previous.id for card in cards):
        raise Problem(tx.t("conversation.press_the_card"))
    return None
