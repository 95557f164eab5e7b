"""Reads what people say about sharing, and requests to remind someone else."""

from core.calls import SEVERAL
from core.household import people, tools
from core.household.models import live_shares, open_sent
from core.lists.models import SHOPPING, TODO, list_named, list_names
from core.lists.phrases import list_meant
from core.reminders.phrases.create import CREATE, call_for
from core.reminders.requests import ReminderRequest, from_body, left_over
from core.tools import Call, Feature, Problem, Tx
from core.understanding import Clause, Lookup, Reading, begins, end_of, holds, is_a, join, label, match, strip, words_of
from core.understanding.clauses import is_only_time
from core.understanding.templates import match_all

feature = Feature()

SHARE, STOP, SHOW = "household.share", "household.stop", "household.show"
_NAMES_A_PERSON = 1.5
"""Evidence that outweighs the classifier, which takes all such wording for the person's own reminders and lists."""


def _list(tx: Tx, clause: Clause, words: str) -> str | None:
    if is_a("that_list", words):
        words = "list"
    name, names = list_meant(tx, clause, words), list_names(tx)
    return names[0] if name == "" and len(names) == 1 else name


@feature.intent(SHARE)
def read_share(tx: Tx, clause: Clause) -> Reading | None:
    if not clause.matched or (name := _list(tx, clause, words := clause.slots["list"])) is None:
        return None
    person = clause.slots["person"]
    members, rest = people.named_first(tx, person)
    known = bool(members) and not rest
    if not (known or (name in (TODO, SHOPPING, *list_names(tx)) and holds("sharing_word", clause.text))):
        return None
    if not name:
        return Reading(Call.of(tools.show_sharing), missing=True) if not is_a("that_list", words) else None
    call = Call.of(tools.share_list, name=name, person=person)
    return Reading(call, tx.t("household.share_label", name=person), _NAMES_A_PERSON + known)


@feature.intent(STOP)
def read_stop(tx: Tx, clause: Clause) -> Reading | None:
    if not clause.matched:
        return None
    slots = clause.slots
    person, words = slots.get("person") or slots.get("reminder", ""), slots.get("list", "")
    name = "" if not words or is_a("all_shared", words) else _list(tx, clause, words)
    members, rest = people.named_first(tx, person) if person else ([], "")
    if name is None or rest or (person and not members):
        return None
    if not holds("sharing_word", clause.text) and not live_shares(tx):
        return None
    call = Call.of(tools.stop_sharing, name=name, person=person, reminders="reminder" in slots)
    return Reading(call, tx.t("household.end"), _NAMES_A_PERSON)


@feature.intent(SHOW)
def read_show(tx: Tx, clause: Clause) -> Reading | None:
    members, rest = people.named_first(tx, clause.slots["person"]) if "person" in clause.slots else (None, "")
    if "list" in clause.slots and _list(tx, clause, clause.slots["list"]) is None:
        return None
    if not clause.matched or rest or members == []:
        return None
    return Reading(Call.of(tools.show_sharing), evidence=_NAMES_A_PERSON)


@feature.intent("household.withdraw")
def read_withdrawal(tx: Tx, clause: Clause) -> Reading | None:
    members, rest = people.named_first(tx, clause.slots["person"]) if clause.matched else ([], "")
    ids = {each.person_id for each in members if not rest}
    shares = [each for each in live_shares(tx) if people.person_at(tx, each.peer) in ids] if ids else []
    if not (sent := [each for share in shares for each in open_sent(tx, share)]):
        return None
    call = Call.of(tools.withdraw_reminder, id=sent[0].id) if len(sent) == 1 else Call.of(tools.show_sharing)
    return Reading(call.with_intent("reminder.cancel"), label(tx, "remove", text=sent[0].text), _NAMES_A_PERSON)


def _someone_else(tx: Tx, text: str) -> tuple[str, str] | None:
    """A relative or a name that is not on the bot, and the words after it."""
    words = words_of(text)
    if end := end_of("someone_else", words, 0):
        return words.slice(0, end), words.slice(end)
    for parts in match_all("named_stranger", text):
        name = parts["name"]
        if len(words_of(name)) == 1 and not is_a("nobodys_name", name) and not is_only_time(name, tx.frame):
            return name, words.slice(1)
    return None


def _for_a_member(tx: Tx, name: str, request: ReminderRequest) -> Reading:
    reading = request.reading.to_json() if request.reading else ""
    call = Call.of(tools.remind_person, person=name, text=request.text, when=request.words, reading=reading)
    doubt = left_over(request, tx.frame)
    return Reading(
        call.with_intent(CREATE),
        label(tx, "remind", time=name, text=request.text),
        _NAMES_A_PERSON,
        doubt=tx.t(f"understanding.{doubt[0]}", words=doubt[1]) if doubt else "",
    )


def _member_first(tx: Tx, text: str) -> tuple[str, str] | None:
    """The name of someone on the bot, and the words after it."""
    text = strip(text, "own_relative") if begins("someone_else", text) else text
    members, body = people.named_first(tx, text)
    return (words_of(text).slice(0, len(words_of(text)) - len(words_of(body))), body) if members else None


def _for_both(tx: Tx, before: str, text: str) -> Reading | None:
    """ "Remind Tom and me to leave at 5" is two requests."""
    for parts in match_all("both_of_us", text):
        body = parts["rest"]
        found = _member_first(tx, join(parts.get("name", ""), body))
        if found and found[1] and ("name" not in parts or found[0] == parts["name"]):
            if "name" not in parts and not (
                begins("errand_opening", found[1]) or from_body(found[1], tx.frame)[0].timed
            ):
                continue
            asking = [join(before, tx.t("household.remind_them", name=found[0]), found[1])]
            asking.append(join(before, tx.t("household.remind_myself"), found[1]))
            return Reading(
                Call(SEVERAL, {"clauses": asking}, CREATE), label(tx, "remind", time="", text=text), _NAMES_A_PERSON
            )
    return None


@feature.intent("household.remind")
def read_reminder(tx: Tx, clause: Clause) -> Reading | None:
    slots = clause.slots
    before, text = slots.get("before", ""), slots.get("rest") or slots.get("member", "")
    if not clause.matched or (before and not is_only_time(before, tx.frame)):
        return None
    if both := _for_both(tx, before, text):
        return both
    if begins("me", text) and not begins("someone_else", text):
        return None
    member = _member_first(tx, text)
    if not (found := member or ("rest" in slots and _someone_else(tx, text))):
        return None
    name, body = found
    if begins("not_an_errand", body):
        return None
    requests = from_body(join(before, strip(body, "after_a_name")), tx.frame)
    request = requests[0]
    # 提醒我妈妈周五到 may as well be a reminder about her.
    if begins("me", text) and not begins("verb", request.text):
        return None
    if not request.text and (not member or "member" in slots):
        return None
    if member:
        # Errands with several times go as one, with the later times left in its words.
        rest = [join(each.words, each.text) for each in requests[1:]]
        return _for_a_member(
            tx, name, ReminderRequest(join(request.text, *rest, comma=True), request.words, request.reading)
        )
    name = strip(name, "own_relative") or name
    told = [
        ReminderRequest(
            tx.t("household.tell", name=name, text=it.text),
            it.words,
            it.reading,
            it.priority,
            note="household.not_here",
        )
        for it in requests
    ]
    return Reading(call_for(told), label(tx, "remind", time="", text=told[0].text), _NAMES_A_PERSON)


@feature.command("share", "household.help")
def share_command(tx: Tx, words: str) -> Call:
    if not words:
        return Call.of(tools.show_sharing).with_intent(SHOW)
    if (slots := match("share_stop", words)) is not None:
        name, person = slots.get("list", ""), slots.get("person", "")
        if name and not person and list_named(name) not in list_names(tx):
            name, person = "", name
        reminders = is_a("reminder_noun", name)
        return Call.of(
            tools.stop_sharing, name="" if reminders else name, person=person, reminders=reminders
        ).with_intent(STOP)
    if not (ways := match_all("share_with", words)):
        raise Problem(tx.t("household.usage"))
    # A list's own name may hold a "with".
    slots = next((each for each in ways if people.member_named(tx, each["person"])), ways[0])
    name = _list(tx, Clause(words, Lookup(tx)), slots["list"]) or slots["list"]
    return Call.of(tools.share_list, name=name, person=slots["person"]).with_intent(SHARE)
