"""Turns a command, a phrase or a button press into a tool call, without a model."""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches

from core.conversation.card_answer import typed_verdict
from core.messages import Kind
from core.store.messages import Message
from core.tools import Call, Problem, Tx
from core.tools.gate import DECIDE

_COMMAND = re.compile(r"[/／]([A-Za-z_]+)(?:@\w+)?(?:\s+(.*)|([^\x00-\x7f].*))?", re.DOTALL)
_BUTTON = re.compile(r"([0-9]{1,15})\.(\w+)\.([0-9]{1,4})")


@dataclass(frozen=True)
class Press:
    call: Call
    project: str
    """The project of the button's message, even if the person has switched since."""
    editing: int | None = None
    spends: tuple[int, int] | None = None
    """The message and position of a button that runs once."""


def split_command(text: str) -> tuple[str, str] | None:
    match = _COMMAND.fullmatch(text)
    return (match[1].lower(), (match[2] or match[3] or "").strip()) if match else None


def pressed(tx: Tx, button_id: str) -> Press:
    match = _BUTTON.fullmatch(button_id)
    message = tx.db.get(Message, int(match[1])) if match else None
    # The nonce keeps an old button from meaning another message, after a backup was restored.
    if not (match and message and message.person_id == tx.person.id and message.extra.nonce == match[2]):
        raise Problem(tx.t("conversation.button_unknown"))
    position, choices = int(match[3]), message.extra.buttons
    if position >= len(choices):
        raise Problem(tx.t("conversation.button_unknown"))
    call = choices[position].call
    if choices[position].keep or call.tool == DECIDE:
        return Press(call, message.project)
    return Press(call, message.project, message.edit_of or message.id, (message.id, position))


def claim_button(tx: Tx, press: Press) -> None:
    """Mark a single-use button as used. A replay of the same press is allowed; another press raises `Problem`."""
    if press.spends is None or tx.message is None:
        return
    message = tx.db.get_one(Message, press.spends[0])
    spent, position = message.extra.spent, str(press.spends[1])
    if spent.get(position, tx.message.id) != tx.message.id:
        raise Problem(tx.t("conversation.button_spent"))
    message.extra = replace(message.extra, spent=spent | {position: tx.message.id})


def typed_undo(tx: Tx) -> Call | None:
    """Treat a typed "undo" as a press of the only Undo button on the replied-to or previous message."""
    shown = tx.replied_to or tx.previous
    places = [place for place, choice in enumerate(shown.extra.buttons if shown else ()) if choice.action == "undo"]
    if shown is None or len(places) != 1:
        return None
    press = pressed(tx, f"{shown.id}.{shown.extra.nonce}.{places[0]}")
    claim_button(tx, press)
    return Call(press.call.tool, press.call.args, "undo")


def match_call(tx: Tx, message: Message) -> Call | None:
    registry = tx.runtime.registry
    edited = message.kind == Kind.EDIT
    if not edited:
        if command := split_command(message.text):
            return _command(tx, *command)
        if answer := typed_verdict(tx, message.text):
            return answer
    for _, for_edits, hear in registry.phrases:
        if for_edits == edited and (call := hear(tx, message.text)):
            return call
    if edited:
        raise Problem(tx.t("conversation.edit_ignored"))
    if not (message.text or message.quote):
        raise Problem(tx.t("conversation.unreadable"))
    return None


def without_model(tx: Tx, message: Message) -> Call:
    for _, hear in tx.runtime.registry.fallbacks:
        if call := hear(tx, message.text):
            return call
    raise Problem(tx.t("conversation.not_understood"))


def _command(tx: Tx, name: str, words: str) -> Call:
    commands = tx.runtime.registry.commands
    if name in commands:
        return commands[name].parse(tx, words)
    if near := get_close_matches(name, commands, 1):
        raise Problem(tx.t("conversation.command_misspelt", name=name, near=near[0]))
    raise Problem(tx.t("conversation.command_unknown", name=name))
