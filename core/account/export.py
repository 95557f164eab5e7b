"""The person and their messages in an export, and `/export`."""

import json
from dataclasses import asdict

from sqlmodel import col, select

from core import locale
from core.messages import File
from core.people import Account
from core.store.messages import Message
from core.tools import Call, Effect, Feature, Reply, Result, Tx
from core.tools.events import Exporting

feature = Feature()

FORMAT = 1
_SETTINGS = {"name", "timezone", "language", "date_order", "clock24", "region", "day_parts", "project", "projects"}


@feature.on(Exporting)
def export_person(tx: Tx, event: Exporting) -> None:
    accounts = tx.db.exec(select(Account).where(Account.person_id == tx.person.id))
    messages = tx.db.exec(select(Message).where(Message.person_id == tx.person.id).order_by(col(Message.id)))
    event.document |= {
        "cuecard": FORMAT,
        "person": tx.person.model_dump(include=_SETTINGS),
        "accounts": [f"{account.channel}:{account.user}" for account in accounts],
        "messages": [
            {
                "from": "person" if message.from_person else "agent",
                "text": message.text,
                "at": tx.iso(message.at),
                "kind": message.kind,
                "outside": message.marked,
                "project": message.project or None,
                "quote": asdict(message.quote) if message.quote else None,
            }
            for message in messages
            if message.text or message.quote
        ],
    }
    for key in ("reminders", "memories", "tasks", "drafts"):
        event.document.setdefault(key, [])


@feature.tool(Effect.READ)
def send_export(tx: Tx) -> Result:
    document = json.dumps(tx.emit(Exporting()).document, ensure_ascii=False, indent=1)
    file = File(f"cuecard-{tx.now:%Y-%m-%d}.json", document.encode(), "application/json")
    return Result(Reply(tx.t("account.exported"), file=file))


@feature.command("export", "account.export_help")
def export_command(tx: Tx, words: str) -> Call:
    return Call("send_export", intent="export")


def hear_export(tx: Tx, text: str) -> Call | None:
    return export_command(tx, "") if locale.hear("account.export", text) is not None else None
