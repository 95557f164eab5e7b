"""Whether everybody got what they asked for, once. Each function gives the faults that it finds."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from tests.chaos.people import TAG, is_alert, is_nag

_RINGING = ("reminder", "chinese", "model", "paused", "tied", "nagging")
_SET_ASIDE = re.compile(r"Message (\d+) is set aside: (\d+) attempts were cut off, and (\d+) failed")
_TOLD = re.compile("set it aside|先搁置了|被重启了好几次")
_CUT_OFF = re.compile("can't tell whether|无法确定")


def _is_preview(shown):
    """What a model has written so far. It does not wait in the outbox, and is no answer yet."""
    return shown.text.endswith(" …")


def said(request, words):
    return any(words in shown.text and not _is_preview(shown) for shown in request.seen)


def was_cut_off(request):
    return any(_CUT_OFF.search(shown.text) for shown in _card_edits(request))


def _card_edits(request):
    cards = {shown.id for shown in request.seen if shown.buttons and not is_alert(shown)}
    return [shown for shown in request.platform.shown if shown.edit and shown.id in cards]


def _lacks(request):
    if not request.seen:
        return "an answer"
    if request.kind in _RINGING and not any(map(is_alert, request.seen)):
        return "its alert"
    if request.kind in ("letter", "paused") and not (request.pressed and _card_edits(request)):
        return "a card that was closed"
    if request.kind in ("model", "paused") and not said(request, "So much for"):
        return "the end of the model's turn"
    if request.kind == "nagging" and not (request.pressed and said(request, "✓")):
        return "a nag, and the answer to its Done"
    return None


def lost(people):
    return [
        f"{each.kind} {each.tag} of {each.name} lacks {it}" for each in people.requests.values() if (it := _lacks(each))
    ]


def out_of_order(people):
    """Each person's requests are first answered in the order in which they were made, unless tried again."""
    wrong = []
    for platform, name in people.chats:
        first = {}
        for shown in platform.shown:
            is_answer = shown.user == name and not (is_alert(shown) or _is_preview(shown))
            for tag in TAG.findall(shown.text) if is_answer else ():
                first.setdefault(tag, shown.at)
        retries = [shown.at for shown in people.retries.values() if shown.user == name]
        for tag, at in list(first.items()):
            request = people.requests[tag]
            if request.name != name:
                wrong.append(f"{name} heard of {request.name}'s {tag}")
            if request.kind in ("model", "paused") and any(request.at < retry < at for retry in retries):
                del first[tag]
        wrong += [f"{name} heard of {b} after {a}" for a, b in pairwise(first) if a > b]
    return wrong


def wrong_actions(people):
    wrong = []
    for request in people.requests.values():
        posted = people.posted[request.tag]
        if posted > (request.pressed == "Confirm"):
            wrong.append(f"the letter {request.tag} was posted {posted} times after {request.pressed or 'no press'}")
        elif request.pressed == "Confirm" and not was_cut_off(request) and not (posted and said(request, "Posted")):
            wrong.append(f"the letter {request.tag} was approved, and not both posted and reported")
    return wrong


def wrongly_stored(people, exports):
    wrong = []
    for request in people.requests.values():
        held, tag = exports[request.name], request.tag
        reminders = [each for each in held["reminders"] if tag in each["text"]]
        stored = len(reminders) + sum(tag in each["content"] for each in held["memories"])
        listed = sum(each["text"] == tag for each in held["lists"])
        if (stored, listed) != (request.kind != "letter", request.kind == "paused"):
            wrong.append(f"{request.kind} {tag} is stored {stored} times, and listed {listed} times")
        elif request.kind == "tied" and not reminders[0]["before"]:
            wrong.append(f"{tag} is no longer tied")
        elif request.kind == "nagging" and request.pressed:
            done = next((shown.at for shown in request.seen if "✓" in shown.text), None)
            late = done and any(is_nag(shown) and shown.at > done for shown in request.seen)
            if late or reminders[0]["status"] != "done" or reminders[0]["delivery"]["again_at"]:
                wrong.append(f"{tag} nags after Done")
    return wrong


def repeats(people, kills):
    """How many sends were repeated, for each chat and each life of the server that sent the earlier copy."""
    repeated = Counter()
    for platform, name in people.chats:
        copies = defaultdict(list)
        for shown in platform.shown:
            if shown.user != name or shown.edit:
                continue
            if (tag := TAG.search(shown.text)) and not is_nag(shown):
                # A late reminder is worded differently, so a second telling must count as a copy too.
                copies[tag[0] if is_alert(shown) else shown.text].append(shown.at)
            elif shown.buttons:
                copies[shown.buttons[0].id].append(shown.at)
        for times in copies.values():
            repeated.update((name, sum(kill < at for kill in kills)) for at in times[:-1])
    return repeated


def told_of_setting_aside(people):
    return sum(bool(_TOLD.search(shown.text)) for shown in people.retries.values())


def set_aside_without_cause(people, log, kills_during):
    """The only good cause is that the message was being handled at three kills or more, and the log must say so."""
    logged = {int(found[1]): (int(found[2]), int(found[3])) for found in map(_SET_ASIDE.search, log) if found}
    wrong = [
        f"message {id} was set aside after {cut} interruptions and {failed} errors; {kills_during[id]} kills hit it"
        for id, (cut, failed) in logged.items()
        if failed or not 3 <= cut <= kills_during[id]
    ]
    if (told := told_of_setting_aside(people)) != len(logged):
        wrong.append(f"people were told of {told} messages set aside, and the log names {len(logged)}")
    return wrong
