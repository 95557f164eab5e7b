"""The fast path: which messages are about reminders."""

from core import locale, when
from core.reminders.reminder import KIND
from core.store.messages import by_number
from core.tools import Call, Feature, Problem, Tx

feature = Feature()

_CREATE = "reminder.create"
_PRIORITIES = ("P3", "P2", "P0", "important")


def _request(tx: Tx, body: str, before: str = "") -> Call | None:
    """`before` is what stood ahead of "remind me", which must be time or priority words alone."""
    priority, body = _without_priority(body)
    if before:
        named, before = _without_priority(before)
        priority = priority or named
        if before and not ((found := when.find(before, tx.frame)) and not found.rest.strip(" ,，")):
            return None
    found = when.find(f"{before} {body}".strip(), tx.frame)
    subject = (locale.hear("reminders.subject", found.rest if found else body) or {}).get("text", "")
    if locale.hear("reminders.this", subject) is not None:
        subject = ""
    if priority == "important":
        # "Important" never lowers a named moment.
        priority = None if found and found.reading.has_time else "P1"
    return Call(
        "create_reminder", {"text": subject, "when": found.words if found else "", "priority": priority}, _CREATE
    )


def _without_priority(text: str) -> tuple[str | None, str]:
    for name in _PRIORITIES:
        if (heard := locale.hear(f"reminders.{name.lower()}", text)) is not None:
            return name, heard.get("rest", "")
    return None, text


@feature.command("remind", "reminders.remind_help")
def remind_command(tx: Tx, words: str) -> Call:
    body = (locale.hear("reminders.after_command", words) or {}).get("body", words)
    return _request(tx, body) or Call("create_reminder", {"text": words}, _CREATE)


@feature.command("reminders", "reminders.reminders_help")
def reminders_command(tx: Tx, words: str) -> Call:
    return _by_number(tx, words) or Call("list_reminders", intent="reminder.list")


@feature.phrase(40)
def hear_reminder(tx: Tx, text: str) -> Call | None:
    if locale.hear("reminders.list", text) is not None:
        return reminders_command(tx, "")
    if call := _by_number(tx, text):
        return call
    heard = locale.hear("reminders.create", text)
    if heard is None or locale.hear("reminders.question", heard["body"]) is not None:
        return None
    return _request(tx, heard["body"], heard.get("before", ""))


def _by_number(tx: Tx, text: str) -> Call | None:
    for action, tool in (("cancel", "cancel_reminder"), ("done", "complete_reminder")):
        if heard := locale.hear(f"reminders.{action}_number", text):
            reminder_id = by_number(tx.db, tx.person.id, KIND, int(heard["number"]))
            if reminder_id is None:
                raise Problem(tx.t("reminders.no_such_number", number=heard["number"]))
            return Call(tool, {"id": reminder_id}, f"reminder.{action}")
    return None


@feature.phrase(90)
def hear_answer(tx: Tx, text: str) -> Call | None:
    """The missing time or subject of the reminder that was just asked about."""
    # On Telegram, the comment typed with a forward arrives first, so the forward is the answer.
    if not (text or tx.pointed_at):
        return None
    if (asked := tx.asked("create_reminder")) is not None and not asked.get("text") and "when" in asked:
        subject = (locale.hear("reminders.subject", text) or {}).get("text", text)
        return Call("create_reminder", asked | {"text": subject}, _CREATE)
    for tool, intent in (("create_reminder", _CREATE), ("move_reminder", "reminder.move")):
        if (asked := tx.asked(tool)) is not None and when.read(text, tx.frame).problem in ("", "past", "impossible"):
            return Call(tool, asked | {"when": text}, intent)
    return None
