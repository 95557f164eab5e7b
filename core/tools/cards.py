"""Shows the cards of calls that need approval. Like calls of one batch share a card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from core.calls import Call, Choice, Reply, Result
from core.runtime.context import Tx
from core.tools.models import Approval, CallStage, record

DECIDE = "decide"
"""The pseudo-tool of an approval card's Confirm and Cancel buttons."""

CARD_LASTS = timedelta(hours=24)
_SHARED_CHARACTERS = 3_000
"""A shared card fits in one message, so that its button never stands for text that has scrolled away."""


@dataclass(frozen=True)
class Card:
    call_id: str
    call: Call
    reply: Reply
    untrusted: bool
    first: Call | None = None
    """For a call that is recorded: the call as it was given."""


def _fits(card: Card, group: Sequence[Card]) -> bool:
    every = [*group, card]
    plain = not any(each.reply.choices or each.reply.file for each in every)
    short = sum(len(each.reply.text) for each in every) <= _SHARED_CHARACTERS
    return card.call.tool == group[0].call.tool and plain and short


def _joined(tx: Tx, group: Sequence[Card]) -> Reply:
    if len(group) == 1:
        return group[0].reply
    parts = [f"{number}/{len(group)} · {each.reply.text}" for number, each in enumerate(group, 1)]
    about = [ref for each in group for ref in each.reply.about]
    return Reply("\n\n".join([tx.t("gate.together", count=len(group)), *parts]), about=about)


def show(tx: Tx, cards: Sequence[Card]) -> None:
    groups: list[list[Card]] = []
    for card in cards:
        if group := next((each for each in groups if _fits(card, each)), None):
            group.append(card)
        else:
            groups.append([card])
    for group in groups:
        _show(replace(tx, untrusted=any(each.untrusted for each in group)), group)


def _show(tx: Tx, group: Sequence[Card]) -> None:
    approvals = [
        Approval(
            person_id=tx.person.id,
            call_id=each.call_id,
            tool=each.call.tool,
            args=each.call.args,
            untrusted=each.untrusted,
            expires_at=tx.runtime.clock.now() + CARD_LASTS,
        )
        for each in group
    ]
    buttons = [
        Choice(tx.t("common.confirm"), "confirm", Call(DECIDE, {"approval": approvals[0].id, "yes": True})),
        Choice(tx.t("common.cancel"), "reject", Call(DECIDE, {"approval": approvals[0].id, "yes": False})),
    ]
    reply = _joined(tx, group)
    shown = tx.say(replace(reply, choices=[buttons, *reply.choices]))
    for card, approval in zip(group, approvals, strict=True):
        approval.card_id = shown.id
        tx.db.add(approval)
        if card.first:
            record(replace(tx, call_id=card.call_id), card.call, CallStage.WAITING, Result(waiting=True), card.first)
