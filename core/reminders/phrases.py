"""The commands and phrases of reminders: from a message to a call, without a model."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from core import locale, when
from core.reminders import lookup
from core.reminders.forms import guess, requests_in
from core.reminders.models import Again, Reminder, Sort, open_reminders
from core.reminders.requests import (
    PRIORITIES,
    NewReminder,
    fix_typos,
    from_body,
    hear,
    plainly,
    says,
    sort_of,
    subject_of,
)
from core.reminders.tools import bulk
from core.reminders.tools.answer import acknowledge_reminder, complete_reminder, snooze_reminder
from core.reminders.tools.browse import ask_which, list_reminders
from core.reminders.tools.change import move_reminder, rename_reminder, revise_reminders
from core.reminders.tools.create import set_reminder, set_reminders
from core.reminders.tools.undo import take_back_reminders
from core.tools import Call, Effect, Feature, Problem, Reply, Result, Tx, tool_name

feature = Feature()

_CREATE = "reminder.create"
_LIST = "reminder.list"
_UNDOING = ("restore_reminders", "take_back_reminders")
_LONGEST = 4000
_LONGEST_ORDER = 300
_FORMS = ("skip", "pause", "resume", "snooze", "later", "earlier", "move", "cancel", "done", "rank")
_MOST_NUMBERS = 100
_FOR_SEVERAL = ("cancel", "done")


def _create(requests: Sequence[NewReminder], **extra: Any) -> Call:
    if len(requests) == 1:
        return Call.of(set_reminder, **(requests[0].args | extra)).with_intent(_CREATE)
    return Call.of(set_reminders, items=[each.args | extra for each in requests]).with_intent(_CREATE)


def _commanded(tx: Tx, words: str) -> list[NewReminder]:
    return from_body((hear("after_command", words) or {}).get("body", words), tx.frame)


@feature.command("remind", "reminders.remind_help")
def remind_command(tx: Tx, words: str) -> Call:
    return reminders_command(tx, "") if says("list_word", words) else _create(_commanded(tx, words))


@feature.command("reminders", "reminders.reminders_help")
def reminders_command(tx: Tx, words: str) -> Call:
    order = order_in(tx, words, named=True) if words else None
    return order or Call.of(list_reminders, about="" if says("list_word", words) else words).with_intent(_LIST)


def _listing(text: str, form: str) -> Call | None:
    heard = hear(form, plainly(text)) if len(text) <= _LONGEST_ORDER else None
    if heard is None or says("other_alarm", text) or says("bare_wish", text):
        return None
    about = " ".join(filter(None, (heard.get("middle"), heard.get("about"))))
    return Call.of(list_reminders, about=about, sort=sort_of(heard.get("noun", ""))).with_intent(_LIST)


def hear_reminder(tx: Tx, text: str) -> Call | None:
    if len(text) > _LONGEST or not says("cue", text := fix_typos(text)):
        return None
    # The commonest request is tried first, and only where it cannot be one of the others.
    if not says("plainly_asked", plainly(text)) and (call := order_in(tx, text) or _listing(text, "list")):
        return call
    requests = requests_in(text, tx.frame)
    if requests and (tx.runtime.model is None or all(each.sure for each in requests)):
        return _again(tx, requests) or _create(requests)
    return None


def _again(tx: Tx, requests: Sequence[NewReminder]) -> Call | None:
    """Just after a reminder, "remind me again in an hour" is a snooze."""
    [first, *others] = requests
    if others or first.text or first.sort != Sort.REMINDER:
        return None
    told = [each for each in lookup.in_view(tx) if each.unanswered]
    if len(told) != 1:
        return None
    until = {"until": first.words} if first.reading and first.reading.problem != "vague" else {}
    return Call.of(snooze_reminder, **({"id": told[0].id} | until)).with_intent("reminder.snooze")


def hear_seen(tx: Tx, text: str) -> Call | None:
    repeating = [each for each in lookup.in_view(tx) if each.again == Again.URGENT] if says("seen", text) else []
    return (
        Call.of(acknowledge_reminder, id=repeating[0].id).with_intent("reminder.seen") if len(repeating) == 1 else None
    )


def hear_undo(tx: Tx, text: str) -> Call | None:
    shown = (tx.replied_to or tx.previous) if locale.hear("gate.undo", text) is not None else None
    calls = (choice.call for choice in (shown.extra.buttons if shown else ()))
    return next((Call(each.tool, each.args, "reminder.undo") for each in calls if each.tool in _UNDOING), None)


def hear_order(tx: Tx, text: str) -> Call | None:
    """Later than the other features' phrases, since "cancel the dentist" names no reminder."""
    return order_in(tx, text) if says("order_cue", text) and not says("plainly_asked", plainly(text)) else None


def guess_reminder(tx: Tx, text: str) -> Call | None:
    if len(text) > _LONGEST or not says("cue", text := fix_typos(text)):
        return None
    if requests := requests_in(text, tx.frame):
        return _create(requests)
    if says("narrative", text):
        return None
    if call := loose_cancel(tx, text) or _listing(text, "loose_list"):
        return call
    requests = guess(text, tx.frame) if len(text) <= _LONGEST_ORDER else []
    return _create(requests) if requests else None


def hear_edit(tx: Tx, text: str) -> Call | None:
    if tx.message is None or tx.message.edit_of is None:
        return None
    command = hear("command", text)
    requests = _commanded(tx, command["words"]) if command else requests_in(text[:_LONGEST], tx.frame)
    earlier = lookup.set_by(tx, tx.message.edit_of)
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
    return Call.of(revise_reminders, ids=ids, items=[each.args for each in requests]).with_intent("reminder.edit")


def _time_given(tx: Tx, asked: dict[str, Any], text: str) -> dict[str, Any] | None:
    sort = Sort(asked["sort"])
    [answer, *_] = from_body(text, tx.frame, NewReminder(sort=sort))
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
    if (asked := tx.asked(tool_name(set_reminder))) is not None:
        so_far = {name: value for name, value in asked.items() if name != "missing"}
        if says("never_mind", text):
            return Call.of(drop_request).with_intent("reminder.drop")
        if asked["missing"] == "when":
            given = _time_given(tx, asked, text)
            return Call.of(set_reminder, **(so_far | given)).with_intent(_CREATE) if given else None
        if says("no_answer", text):
            return None
        [answer, *_] = from_body(text, tx.frame)
        if answer.reading and not (asked["reading"] and when.Reading.from_json(asked["reading"]).start):
            return Call.of(set_reminder, **(so_far | answer.args)).with_intent(_CREATE)
        return Call.unchecked(set_reminder, **(so_far | {"text": subject_of(text)})).with_intent(_CREATE)
    if (asked := tx.asked(tool_name(rename_reminder))) is not None and not says("no_answer", text):
        if says("never_mind", text):
            return Call.of(take_back_reminders, ids=[asked["id"]]).with_intent("reminder.drop")
        return Call.of(rename_reminder, **(asked | {"text": subject_of(text)})).with_intent(_CREATE)
    if (asked := tx.asked(tool_name(move_reminder))) is not None:
        words = subject_of(text)
        if when.read(words, tx.frame).problem in ("", "past", "impossible", "too_often"):
            return Call.unchecked(move_reminder, **(asked | {"when": words})).with_intent("reminder.move")
    return short_answer(tx, text)


@dataclass(frozen=True)
class _Order:
    action: str
    tool: str
    args: dict[str, Any] = field(default_factory=dict)

    def call(self, tool: str, args: dict[str, Any]) -> Call:
        return Call(tool, args, f"reminder.{self.action}")


@feature.tool(Effect.READ)
def drop_request(tx: Tx) -> Result:
    return Result(Reply(tx.t("reminders.dropped")))


@feature.tool(Effect.READ)
def no_such_number(tx: Tx, number: int) -> Result:
    return Result(Reply(tx.t("reminders.no_such_number", number=number)))


def _is_time(tx: Tx, words: str) -> bool:
    return (
        when.read(words, tx.frame).problem in ("", "past", "impossible", "too_often")
        or when.duration(words) is not None
    )


def _order(tx: Tx, form: str, heard: dict[str, str]) -> _Order | None:
    words = heard.get("when", "")
    if form in ("later", "earlier"):
        length = when.duration(words)
        seconds = length.total_seconds() * (1 if form == "later" else -1) if length else 0
        return _Order("move", "move_reminder", {"shift": seconds}) if seconds else None
    if words.isdecimal():
        words = f"in {words} minutes" if form == "snooze" else f"at {words}"
    if words and not _is_time(tx, words):
        return None
    if form == "rank":
        level = next(name for name in PRIORITIES if says(name.lower(), heard["level"]))
        return _Order("priority", "set_priority", {"priority": level})
    return {
        "skip": _Order("skip", "skip_reminder"),
        "pause": _Order("pause", "skip_reminder", {"until": words}) if words else _Order("pause", "pause_reminder"),
        "resume": _Order("resume", "resume_reminder"),
        "snooze": _Order("snooze", "snooze_reminder", {"until": words} if words else {}),
        "move": _Order("move", "move_reminder", {"when": words}),
        "cancel": _Order("cancel", "cancel_reminder"),
        "done": _Order("done", "complete_reminder"),
    }[form]


def order_in(tx: Tx, text: str, *, named: bool = False) -> Call | None:
    """`named` says that the message is known to be about reminders."""
    if len(text) > _LONGEST_ORDER or says("other_alarm", text):
        return None
    text = plainly(text)
    for form in _FORMS:
        for heard in locale.hear_all(f"reminder_talk.{form}", text):
            if heard.get("told") and not any(each.unanswered for each in lookup.in_view(tx)):
                continue
            wanted = _order(tx, form, heard)
            what = heard.get("what", "")
            if heard.get("named") and says("waking", heard["named"]) and not says("with_noun", what):
                # "Don't wake me tomorrow" is about alarms alone.
                what = f"{what} alarm".strip()
            if wanted and (call := _aim(tx, wanted, what, named=named or bool(heard.get("named")))):
                return call
    return None


def loose_cancel(tx: Tx, text: str) -> Call | None:
    """With no model, a wish to cancel in a sentence of no known form: the list, whose buttons cancel."""
    heard = hear("loose_cancel", text) if len(text) <= _LONGEST_ORDER and not says("other_alarm", text) else None
    return Call.of(list_reminders, sort=sort_of(heard["noun"])).with_intent("reminder.cancel") if heard else None


def _numbers(words: str) -> list[int]:
    numbers: list[int] = []
    for first, last in (match.groups() for match in locale.find_all("reminder_talk.number_run", words)):
        numbers += range(int(first), min(int(last or first), int(first) + _MOST_NUMBERS) + 1)
    if numbers:
        return list(dict.fromkeys(numbers))
    places = [locale.load(language, "reminder_talk")["places"].split() for language in locale.LANGUAGES]
    return [index for names in places for index, name in enumerate(names, 1) if name in words.lower()]


def _aim(tx: Tx, wanted: _Order, what: str, *, named: bool) -> Call | None:
    noun = hear("with_noun", what)
    sort, named = sort_of(noun["noun"]) if noun else Sort.REMINDER, named or noun is not None
    words = f"{noun['middle']} {noun.get('about', '')}".strip() if noun else what
    if says("numbers", words) and (numbers := _numbers(words)):
        return _by_number(tx, wanted, numbers) if named or lookup.numbers_mean_reminders(tx) else None
    every = hear("every", words)
    several = wanted.action in _FOR_SEVERAL and (every is not None or bool(noun and says("plural", noun["noun"])))
    words = every["rest"] if every else words
    if says("pointer", words):
        found = _pointed_at(tx, wanted, words, sort, named=named, several=several)
        if wanted.action == "cancel" and sort != Sort.REMINDER and not several and _ringing(found):
            wanted = _Order("cancel", "complete_reminder")
        if wanted.tool == tool_name(complete_reminder) and any(each.unanswered for each in found):
            wanted = _Order(wanted.action, wanted.tool, {"told": True})
    else:
        candidates = _candidates(tx, wanted)
        found = lookup.matching(tx, candidates, words, sort)
        if named and not found and (near := lookup.matching(tx, candidates, words, sort, loosely=True)):
            return _ask_which(wanted, near)
    if not found:
        nothing = tx.t(
            "reminders.nothing_matches"
            if words
            else f"reminders.nothing_to_{'cancel' if wanted.action == 'cancel' else 'change'}"
        )
        return wanted.call("list_reminders", {"sort": sort, "note": nothing}) if named else None
    if len(found) == 1:
        return wanted.call(wanted.tool, wanted.args | {"id": found[0].id})
    if several:
        return bulk.ending(wanted.action, [each.id for each in found])
    return _ask_which(wanted, found)


def _ringing(found: Sequence[Reminder]) -> bool:
    return len(found) == 1 and found[0].unanswered


def _ask_which(wanted: _Order, found: Sequence[Reminder]) -> Call:
    ids = [each.id for each in found]
    return wanted.call("ask_which", {"ids": ids, "tool": wanted.tool, "args": wanted.args, "action": wanted.action})


def _by_number(tx: Tx, wanted: _Order, numbers: Sequence[int]) -> Call:
    ids = lookup.numbered(tx, numbers)
    if None in ids:
        return wanted.call("no_such_number", {"number": numbers[ids.index(None)]})
    if len(ids) > 1 and wanted.action in _FOR_SEVERAL:
        return bulk.ending(wanted.action, list(filter(None, ids)))
    if len(ids) > 1:
        return wanted.call("ask_which", {"ids": ids, "tool": wanted.tool, "args": wanted.args, "action": wanted.action})
    return wanted.call(wanted.tool, wanted.args | {"id": ids[0]})


def _candidates(tx: Tx, wanted: _Order) -> list[Reminder]:
    return [each for each in open_reminders(tx) if each.rule or wanted.action not in ("skip", "resume")]


def _pointed_at(tx: Tx, wanted: _Order, words: str, sort: Sort, *, named: bool, several: bool) -> list[Reminder]:
    """For "it", "the last one", or no words at all."""
    if several:
        if named:
            return lookup.matching(tx, _candidates(tx, wanted), "", sort)
        shown = lookup.in_view(tx)
        # As with the digest's button, "all done" spares what is set for later.
        fallen_due = [each for each in shown if each.unanswered or not (each.due and each.due > tx.now)]
        return (fallen_due if wanted.action == "done" else []) or shown
    of_sort = lookup.matching(tx, _candidates(tx, wanted), "", sort)
    if says("next_one", words) and wanted.action != "skip":
        return [each for each in of_sort if each.armed][:1]
    seen = [each for each in lookup.in_view(tx) if sort in (Sort.REMINDER, each.sort)]
    if says("last_one", words):
        return seen[-1:] or sorted(of_sort, key=lambda each: each.created_at)[-1:]
    if seen:
        return seen
    if wanted.action in ("skip", "pause", "resume"):
        # A bare "pause" or "resume" may be for a task or a song.
        plain = not (named or words or wanted.args)
        repeats = [each for each in of_sort if each.rule and (each.paused or not plain)]
        return [each for each in lookup.latest(tx) if each in repeats] or repeats
    if wanted.action in ("done", "snooze"):
        recent = lookup.latest(tx, told_only=tx.runtime.model is not None and not named)
        return [each for each in recent if sort in (Sort.REMINDER, each.sort)] or (of_sort if named else [])
    if wanted.action == "move" and not named and tx.runtime.model is None:
        return [] if lookup.other_thing_in_view(tx) else lookup.latest(tx)
    return of_sort if named else []


def short_answer(tx: Tx, text: str) -> Call | None:
    """A number after "which one?", a time in reply to a reminder, or a corrected time just after one."""
    if (asked := tx.asked(tool_name(ask_which))) is not None and says("numbers", text) and (numbers := _numbers(text)):
        return _by_number(tx, _Order(asked["action"], asked["tool"], asked["args"]), numbers)
    message = tx.replied_to or tx.previous
    if len(text) > 60 or message is None:
        return None
    if corrected := hear("corrected", text):
        text = f"at {corrected['when']}" if corrected["when"].isdecimal() else corrected["when"]
    elif not (tx.replied_to or message.kind == "reminder"):
        return None
    if len(seen := lookup.in_view(tx)) != 1 or text.isdecimal() or not _is_time(tx, text):
        return None
    if seen[0].unanswered:
        return Call.of(snooze_reminder, id=seen[0].id, until=text).with_intent("reminder.snooze")
    return Call.of(move_reminder, id=seen[0].id, when=text).with_intent("reminder.move")
