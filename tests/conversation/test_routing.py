"""The call that each message of `routing.jsonl` becomes without a model, in each of a few states.

A line holds a message, its call in a new chat, and its call in each state where that differs. The calls are recorded,
not judged: they show what a change to routing alters. After a change that is meant, record them again with
`python -m tests.conversation.test_routing` and read the diff.
"""

import asyncio
import json
import re
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest

from core.conversation import routing
from core.people.identity import find_person
from core.store.messages import Message
from core.tools import Context, Problem
from tests.world import World

GOLDEN = Path(__file__).with_name("routing.jsonl")
THINGS = [
    "remind me at 3pm to call the bank",
    "明天上午9点提醒我交周报",
    "add milk to my shopping list",
    "remember that my sister is called Mei",
]
STATES = {
    "new": [],
    "rung": [*THINGS, "@15:00"],
    "listed": [*THINGS, "/reminders"],
    "asked": ["remind me"],
    "card": [*THINGS, "/forget sister"],
}
"""What was said before. `@` moves the clock."""
SHORT = 24
"""What came before matters most to short messages, so only they are tried in every state."""


def call_of(tx, text):
    message = Message(
        id=10**6, person_id=tx.person.id, account_id=tx.account.id, from_person=True, text=text, at=tx.now
    )
    tx, stage = replace(tx, message=message), ""
    try:
        if (call := routing.match_call(tx, message)) is None:
            stage = "fallback "
            call = routing.without_model(tx, message)
    except Problem:
        return f"{stage}problem"
    args = " ".join(f"{name}={value!r}" for name, value in sorted(call.args.items()))
    return re.sub(r"\b[0-9a-f]{16}\b", "ID", f"{stage}{call.intent} {call.tool} {args}".strip())


async def calls_in(world, state, texts):
    ann, runtime = world.person("ann"), world.agent.runtime
    for text in ["hello", *STATES[state]]:
        await (world.run_until(text[1:]) if text.startswith("@") else ann.sends(text))
    ctx = await runtime.db.read(lambda db: Context.of(runtime, db, find_person(db, "local:ann").id))
    tried = [text for text in texts if state == "new" or len(text.encode()) <= SHORT]
    return await ctx.read(lambda tx: {text: call_of(tx, text) for text in tried})


def recorded():
    return {row["text"]: row for row in map(json.loads, GOLDEN.read_text(encoding="utf-8").splitlines())}


@pytest.mark.parametrize("state", STATES)
async def test_each_message_becomes_the_recorded_call(world, state):
    rows = recorded()
    calls = await calls_in(world, state, rows)
    assert len(calls) > 100
    assert calls == {text: rows[text].get(state, rows[text]["new"]) for text in calls}


async def record():
    rows = {text: {"text": text} for text in recorded()}
    for state in STATES:
        with tempfile.TemporaryDirectory() as folder:
            world = World(Path(folder))
            await world.start(index_uri="off", speech_model="off", model="")
            for text, call in (await calls_in(world, state, rows)).items():
                if call != rows[text].get("new"):
                    rows[text][state] = call
            await world.stop()
    GOLDEN.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows.values()), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(record())
