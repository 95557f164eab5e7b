"""The fast path for setting and listing reminders, and for answering a question about one."""

from collections.abc import Sequence
from typing import Any

from core import locale, when
from core.reminders import choosing, managing
from core.reminders.forms import guess, requests_in
from core.reminders.reminder import Again, Sort
from core.reminders.requests import Request, from_body, hear, plainly, says, sort_of, subject_of
from core.reminders.slips import respelt
from core.tools import Call, Feature, Problem, Tx

feature = Feature()

_CREATE = "reminder.create"
_LIST = "reminder.list"
_UNDOING = ("restore_reminders", "take_back_reminders")
_LONGEST = 4000
_LONGEST_ORDER = 300


def _create(requests: Sequence[Request], **extra: Any) -> Call:
    if len(requests) == 1:
        return Call("set_reminder", requests[0].args | extra, _CREATE)
    return Call("set_reminders", {"items": [each.args | extra for each in requests]}, _CREATE)


def _commanded(tx: Tx, words: str) -> list[Request]:
    return from_body((hear("after_command", words) or {}).get("body", words), tx.frame)


@feature.command("remind", "reminders.remind_help")
def remind_command(tx: Tx, words: str) -> Call:
    return reminders_command(tx, "") if says("list_word", words) else _create(_commanded(tx, words))


@feature.command("reminders", "reminders.reminders_help")
def reminders_command(tx: Tx, words: str) -> Call:
    order = managing.order(tx, words, named=True) if words else None
    return order or Call("list_reminders", {"about": "" if says("list_word", words) else words}, _LIST)


def _listing(text: str, form: str) -> Call | None:
    heard = hear(form, plainly(text)) if len(text) <= _LONGEST_ORDER else None
    if heard is None or says("other_alarm", text) or says("bare_wish", text):
        return None
    about = " ".join(filter(None, (heard.get("middle"), heard.get("about"))))
    return Call("list_reminders", {"about": about, "sort": sort_of(heard.get("noun", ""))}, _LIST)


def hear_reminder(tx: Tx, text: str) -> Call | None:
    if len(text) > _LONGEST or not says("cue", text := respelt(text)):
        return None
    # The commonest request is tried first, and only where it cannot be one of the others.
    if not says("plainly_asked", plainly(text)) and (call := managing.order(tx, text) or _listing(text, "list")):
        return call
    requests = requests_in(text, tx.frame)
    if requests and (tx.runtime.model is None or all(each.sure for each in requests)):
        return _again(tx, requests) or _create(requests)
    return None


def _again(tx: Tx, requests: Sequence[Request]) -> Call | None:
    """Just after a reminder, "remind me again in an hour" is a snooze."""
    [first, *others] = requests
    if others or first.text or first.sort != Sort.REMINDER:
        return None
    told = [each for each in choosing.in_view(tx) if each.unanswered]
    if len(told) != 1:
        return None
    until = {"until": first.words} if first.reading and first.reading.problem != "vague" else {}
    return Call("snooze_reminder", {"id": told[0].id} | until, "reminder.snooze")


def hear_seen(tx: Tx, text: str) -> Call | None:
    repeating = [each for each in choosing.in_view(tx) if each.again == Again.URGENT] if says("seen", text) else []
    return Call("acknowledge_reminder", {"id": repeating[0].id}, "reminder.seen") if len(repeating) == 1 else None


def hear_undo(tx: Tx, text: str) -> Call | None:
    shown = (tx.replied_to or tx.previous) if locale.hear("gate.undo", text) is not None else None
    calls = (choice.call for choice in (shown.extra.buttons if shown else ()))
    return next((Call(each.tool, each.args, "reminder.undo") for each in calls if each.tool in _UNDOING), None)


def hear_order(tx: Tx, text: str) -> Call | None:
    """Later than the other features' phrases, since "cancel the dentist" names no reminder."""
    return managing.order(tx, text) if says("order_cue", text) and not says("plainly_asked", plainly(text)) else None


def guess_reminder(tx: Tx, text: str) -> Call | None:
    if len(text) > _LONGEST or not says("cue", text := respelt(text)):
        return None
    if requests := requests_in(text, tx.frame):
        return _create(requests)
    if says("narrative", text):
        return None
    if call := managing.loose_cancel(tx, text) or _listing(text, "loose_list"):
        return call
    requests = guess(text, tx.frame) if len(text) <= _LONGEST_ORDER else []
    return _create(requests) if requests else None


def hear_edit(tx: Tx, text: str) -> Call | None:
    if tx.message is None or tx.message.edit_of is None:
        return None
    command = hear("command", text)
    requests = _commanded(tx, command["words"]) if command else requests_in(text[:_LONGEST], tx.frame)
    earlier = choosing.set_by(tx, tx.message.edit_of)
    if not earlier:
        return _create(requests, origin=tx.message.edit_of) if requests else None
    live = [each for each in earlier if each.answerable]
    if len(requests) != len(live):
        raise Problem(tx.t("reminders.edit_ignored" if live else "reminders.edit_too_late"))
    # Pair each with the one that it still resembles, and the rest in order.
    ids = []
    for request in requests:
        same = next((each for each in live if each.text == request.text or each.words == request.words), live[0])
        ids.append(same.id)
        live.remove(same)
    return Call("revise_reminders", {"ids": ids, "items": [each.args for each in requests]}, "reminder.edit")


def _time_given(tx: Tx, asked: dict[str, Any], text: str) -> dict[str, Any] | None:
    sort = Sort(asked["sort"])
    [answer, *_] = from_body(text, tx.frame, Request(sort=sort))
    if answer.reading is None or answer.text:
        bare = when.read(f"at {text}", tx.frame)
        return {"when": text, "reading": bare.to_json()} if bare.start else None
    earlier = when.Reading.from_json(asked["reading"]) if asked["reading"] else None
    if earlier and earlier.start and (both := when.read(f"{asked['when']} {answer.words}", tx.frame)).start:
        return {"when": answer.words, "reading": both.to_json()}
    return {"when": answer.words, "reading": answer.reading.to_json()}


def hear_reminder_answer(tx: Tx, text: str) -> Call | None:
    """The missing time or subject of the reminder that was just asked about."""
    # On Telegram, the comment typed with a forward arrives first, so the forward is the answer.
    if not (text or tx.pointed_at) or len(text) > _LONGEST:
        return None
    if (asked := tx.asked("set_reminder")) is not None:
        so_far = {name: value for name, value in asked.items() if name != "missing"}
        if says("never_mind", text):
            return Call("drop_request", intent="reminder.drop")
        if asked["missing"] == "when":
            given = _time_given(tx, asked, text)
            return Call("set_reminder", so_far | given, _CREATE) if given else None
        if says("no_answer", text):
            return None
        [answer, *_] = from_body(text, tx.frame)
        if answer.reading and not (asked["reading"] and when.Reading.from_json(asked["reading"]).start):
            return Call("set_reminder", so_far | answer.args, _CREATE)
        return Call("set_reminder", so_far | {"text": subject_of(text)}, _CREATE)
    if (asked := tx.asked("rename_reminder")) is not None and not says("no_answer", text):
        if says("never_mind", text):
            return Call("take_back_reminders", {"ids": [asked["id"]]}, "reminder.drop")
        return Call("rename_reminder", asked | {"text": subject_of(text)}, _CREATE)
    if (asked := tx.asked("move_reminder")) is not None:
        words = subject_of(text)
        if when.read(words, tx.frame).problem in ("", "past", "impossible", "too_often"):
            return Call("move_reminder", asked | {"when": words}, "reminder.move")
    return managing.short_answer(tx, text)
