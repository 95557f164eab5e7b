"""The fast path for what is done to an existing reminder: cancel, complete, move, snooze, skip and pause."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from core import locale, when
from core.reminders import bulk, choosing
from core.reminders.reminder import Reminder, Sort, open_reminders
from core.reminders.requests import PRIORITIES, hear, plainly, says, sort_of
from core.tools import Call, Effect, Feature, Reply, Result, Tx

feature = Feature()

_LONGEST = 300
_FORMS = ("skip", "pause", "resume", "snooze", "later", "earlier", "move", "cancel", "done", "rank")
_MOST_NUMBERS = 100
_FOR_SEVERAL = ("cancel", "done")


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


def order(tx: Tx, text: str, *, named: bool = False) -> Call | None:
    """`named` says that the message is known to be about reminders."""
    if len(text) > _LONGEST or says("other_alarm", text):
        return None
    text = plainly(text)
    for form in _FORMS:
        for heard in locale.hear_all(f"reminder_talk.{form}", text):
            if heard.get("told") and not any(each.unanswered for each in choosing.in_view(tx)):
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
    heard = hear("loose_cancel", text) if len(text) <= _LONGEST and not says("other_alarm", text) else None
    return Call("list_reminders", {"sort": sort_of(heard["noun"])}, "reminder.cancel") if heard else None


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
        return _by_number(tx, wanted, numbers) if named or choosing.numbers_mean_reminders(tx) else None
    every = hear("every", words)
    several = wanted.action in _FOR_SEVERAL and (every is not None or bool(noun and says("plural", noun["noun"])))
    words = every["rest"] if every else words
    if says("pointer", words):
        found = _pointed_at(tx, wanted, words, sort, named=named, several=several)
        if wanted.action == "cancel" and sort != Sort.REMINDER and not several and _ringing(found):
            wanted = _Order("cancel", "complete_reminder")
        if wanted.tool == "complete_reminder" and any(each.unanswered for each in found):
            wanted = _Order(wanted.action, wanted.tool, {"told": True})
    else:
        candidates = _candidates(tx, wanted)
        found = choosing.matching(tx, candidates, words, sort)
        if named and not found and (near := choosing.matching(tx, candidates, words, sort, loosely=True)):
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
    ids = choosing.numbered(tx, numbers)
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
            return choosing.matching(tx, _candidates(tx, wanted), "", sort)
        shown = choosing.in_view(tx)
        # As with the digest's button, "all done" spares what is set for later.
        fallen_due = [each for each in shown if each.unanswered or not (each.due and each.due > tx.now)]
        return (fallen_due if wanted.action == "done" else []) or shown
    of_sort = choosing.matching(tx, _candidates(tx, wanted), "", sort)
    if says("next_one", words) and wanted.action != "skip":
        return [each for each in of_sort if each.armed][:1]
    seen = [each for each in choosing.in_view(tx) if sort in (Sort.REMINDER, each.sort)]
    if says("last_one", words):
        return seen[-1:] or sorted(of_sort, key=lambda each: each.created_at)[-1:]
    if seen:
        return seen
    if wanted.action in ("skip", "pause", "resume"):
        # A bare "pause" or "resume" may be for a task or a song.
        plain = not (named or words or wanted.args)
        repeats = [each for each in of_sort if each.rule and (each.paused or not plain)]
        return [each for each in choosing.latest(tx) if each in repeats] or repeats
    if wanted.action in ("done", "snooze"):
        recent = choosing.latest(tx, told_only=tx.runtime.model is not None and not named)
        return [each for each in recent if sort in (Sort.REMINDER, each.sort)] or (of_sort if named else [])
    if wanted.action == "move" and not named and tx.runtime.model is None:
        return [] if choosing.other_thing_in_view(tx) else choosing.latest(tx)
    return of_sort if named else []


def short_answer(tx: Tx, text: str) -> Call | None:
    """A number after "which one?", a time in reply to a reminder, or a corrected time just after one."""
    if (asked := tx.asked("ask_which")) is not None and says("numbers", text) and (numbers := _numbers(text)):
        return _by_number(tx, _Order(asked["action"], asked["tool"], asked["args"]), numbers)
    message = tx.replied_to or tx.previous
    if len(text) > 60 or message is None:
        return None
    if corrected := hear("corrected", text):
        text = f"at {corrected['when']}" if corrected["when"].isdecimal() else corrected["when"]
    elif not (tx.replied_to or message.kind == "reminder"):
        return None
    if len(seen := choosing.in_view(tx)) != 1 or text.isdecimal() or not _is_time(tx, text):
        return None
    if seen[0].unanswered:
        return Call("snooze_reminder", {"id": seen[0].id, "until": text}, "reminder.snooze")
    return Call("move_reminder", {"id": seen[0].id, "when": text}, "reminder.move")
