"""Offering readings as buttons, and taking the one that is pressed."""

from typing import Any

from core.store.messages import Message
from core.tools import Call, Choice, Effect, Feature, Reply, Result, Tx
from core.understanding import learned

feature = Feature()


def teaching(tx: Tx, intent: str, call: Call) -> Call:
    """For a button: the same call, by which the person also says what their message meant."""
    origin = tx.message.id if tx.message else None
    return Call.of(take_reading, intent=intent, tool=call.tool, args=call.args, origin=origin)


@feature.tool(Effect.READ)
def offer_readings(tx: Tx, readings: list[dict[str, Any]], question: str = "") -> Result:
    """Each reading has a `label`, an `intent`, and the `tool` and `args` of its call."""
    rows = [
        [Choice(each["label"], each["intent"], teaching(tx, each["intent"], Call(each["tool"], each["args"])))]
        for each in readings
    ]
    return Result(Reply(question or tx.t("understanding.offer" if len(rows) > 1 else "understanding.offer_one"), rows))


@feature.tool(Effect.REVERSIBLE)
def take_reading(tx: Tx, intent: str, tool: str, args: dict[str, Any], origin: int | None) -> Call:
    message = tx.db.get(Message, origin) if origin else None
    if message and message.text and all(row.origin_id != origin for row in learned.of(tx)):
        learned.learn(tx, message, intent)
    # What the call keeps was said in the earlier message, and is erased with it.
    takes_origin = (found := tx.tool(tool)) is not None and "origin" in found.arguments.model_fields
    return Call(tool, args | {"origin": origin} if takes_origin else args)


@feature.tool(Effect.READ)
def not_understood(tx: Tx, chat: bool) -> Result:
    """Where the model is only away, the person has been told that already."""
    return Result() if tx.runtime.model else Result(Reply(tx.t(f"understanding.{'chat' if chat else 'beyond'}")))
