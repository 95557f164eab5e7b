"""Every line of requests.txt, through the routing that a message takes with no model."""

import json
from pathlib import Path

from core.conversation import routing
from core.people.identity import find_person
from core.store.messages import Message
from core.tools import Context, Problem


def cases():
    intent = None
    for line in (Path(__file__).parent / "requests.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            intent = None if line == "[none]" else line.strip("[]")
        elif line and not line.startswith("#"):
            text, _, wanted = line.partition(" => ")
            yield text, intent, wanted


def heard(tx, text, *, in_full):
    tx.message = Message(id=0, person_id=tx.person.id, account_id=tx.account.id, from_person=True, text=text, at=tx.now)
    try:
        call = routing.match_call(tx, tx.message) or routing.without_model(tx, tx.message)
    except Problem:
        return None, ""
    if not (call.intent or "").startswith("reminder."):
        return None, ""
    if not in_full or call.tool != "set_reminder":
        return call.intent, ""
    reading = json.loads(call.args["reading"] or "{}")
    start = reading.get("start", "")[5 : 16 if reading.get("has_time") else 10].replace("T", " ")
    names = {"alarm": ("Alarm", "闹钟"), "timer": ("Timer", "计时器")}.get(call.args["sort"], ("", ""))
    return call.intent, f"{call.args['text'] or names[not text.isascii()]} @ {start}".strip()


async def test_requests_are_understood_and_other_talk_is_left_alone(world, ann):
    await ann.says("/help")
    runtime = world.agent.runtime

    def wrong(db):
        person = find_person(db, "local:ann")
        tx = Context.of(runtime, db, person.id).within(db, person)
        results = ((text, heard(tx, text, in_full=bool(wanted)), (intent, wanted)) for text, intent, wanted in cases())
        return [f"{text}: {got}" for text, got, wanted in results if got != wanted]

    faults = await runtime.db.read(wrong)
    assert not faults, "\n".join(faults)
