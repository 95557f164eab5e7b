"""Shows the ticket, bill or letter that a reminder was made from."""

from core.reminders.models import Reminder
from core.store.messages import Message
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()


def original_text(tx: Tx, message_id: int | None) -> str:
    message = tx.db.get(Message, message_id) if message_id else None
    if message is None or message.person_id != tx.person.id or not (message.from_person and message.untrusted):
        return ""
    return message.quote.text if message.quote and message.quote.outside else message.text


def original_of(tx: Tx, reminder: Reminder) -> str:
    """Empty where the reminder's own text says it all, or the original has been erased."""
    text = original_text(tx, reminder.origin_id) if reminder.untrusted else ""
    return "" if reminder.text in text else text


def original_button(tx: Tx, message_id: int) -> Choice:
    return Choice(tx.t("pasted.original"), "original", Call.of(show_original, message=message_id), keep=True)


@feature.tool(Effect.READ)
def show_original(tx: Tx, message: int) -> Result:
    if not (text := original_text(tx, message)):
        raise Problem(tx.t("pasted.original_gone"))
    return Result(Reply(text), untrusted=True)
