"""Recognises `/routines` and requests about routines, without a model."""

from core import locale, when
from core.routines.models import KIND, routines_of
from core.routines.tools import change_routine, list_routines, save_routine, watch_call
from core.store.messages import by_number
from core.tools import Call, Feature, Problem, Tx
from core.understanding import is_a

feature = Feature()

_LIST = Call.of(list_routines).with_intent("routine.list")
_ACTIONS = ("run", "pause", "resume", "delete")


def _change(tx: Tx, text: str, key: str) -> Call | None:
    heard = locale.hear(key, text)
    if heard is None:
        return None
    action, which, own = next(name for name in _ACTIONS if heard[name]), heard.get("which", ""), routines_of(tx)
    if key == "routines.change" and is_a("own_habit", which):
        return None
    if which.isdecimal() and len(which) < 5:
        listed = by_number(tx.db, tx.person.id, KIND, int(which))
        found = [listed] if listed else [each.id for number, each in enumerate(own, 1) if number == int(which)]
    else:
        words = which.casefold().split()
        found = [
            each.id for each in own if all(word in f"{each.request} {each.timing(tx)}".casefold() for word in words)
        ]
    if not found and key == "routines.change" and not which.isdecimal():
        return None  # "Stop my skincare routine" is not about ours.
    if not own:
        return _LIST
    if not found:
        raise Problem(tx.t("routines.no_such", words=which))
    return (
        _LIST
        if found[1:]
        else Call.unchecked(change_routine, id=found[0], action=action).with_intent(f"routine.{action}")
    )


@feature.command("routines", "routines.help")
def _command(tx: Tx, words: str) -> Call:
    if not words or locale.hear("routines.list_word", words) is not None:
        return _LIST
    if call := _change(tx, words, "routines.after_command") or hear_routine(tx, words):
        return call
    raise Problem(tx.t("routines.usage"))


def hear_routine(tx: Tx, text: str) -> Call | None:
    if len(text) > 200:
        return None
    if locale.hear("routines.list", text) is not None:
        return _LIST
    for heard in locale.hear_all("routines.save", text):
        if when.read(heard["when"], tx.frame).rule or watch_call(tx, heard["when"]):
            return Call.of(save_routine, when=heard["when"]).with_intent("routine.save")
    if locale.hear("routines.save_without_time", text) is not None:
        raise Problem(tx.t("routines.ask_when"))
    return _change(tx, text, "routines.change")
