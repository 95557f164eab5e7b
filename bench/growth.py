"""The time of a message with ten times the people, and with ten times one person's history."""

import asyncio
import statistics
import sys
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bench.crowd import FIRST_CHAT, crowd
from bench.measure import scratch
from bench.servers import ANSWER, InstantModel, listening
from bench.stage import Chat, chatting
from core.llm.history import Discussion
from core.messages import LOCAL

PEOPLE, HISTORY = 1_000, 10_000
ROUNDS = 40
TARGET = 1.5
USER = str(FIRST_CHAT)


def fill(data: Path, people: int, history: int) -> int:
    """Ten messages and a reminder for each person. The first has a history too, and a done reminder for each ten."""
    now = datetime.now(UTC)
    with crowd(data) as many:
        many.people(people, LOCAL)
        many.messages([*(n for n in range(people) for _ in range(10)), *[0] * history])
        many.reminders((n, f"later #{n}", now + timedelta(days=1)) for n in range(people))
        many.reminders((0, f"done #{n}", now - timedelta(days=1, minutes=n)) for n in range(history // 10))
    return people * 10 + history


async def one_round(chat: Chat, number: int) -> dict[str, float]:
    reminder = await chat.remind(f"remind me tomorrow at 3pm to move box #{number}", USER)
    turn, reply = await chat.ask(f"name another good novel, number {number}", USER)
    assert reply.text == ANSWER, reply.text
    return {"a reminder": reminder, "a model's turn": turn}


async def main(folder: Path) -> bool:
    sizes = {
        f"{PEOPLE:,} people, {HISTORY:,} messages of one": (PEOPLE, HISTORY),
        "Ten times the people": (PEOPLE * 10, HISTORY),
        "Ten times the history": (PEOPLE, HISTORY * 10),
    }
    async with AsyncExitStack() as stack:
        url, chats = await stack.enter_async_context(listening(InstantModel().answer)), {}
        for number, (name, size) in enumerate(sizes.items()):
            messages = fill(data := folder / str(number), *size)
            options = {"embedding_model": "off", "model": "instant", "OPENAI_BASE_URL": url}
            chats[name] = await stack.enter_async_context(chatting(data, **options))
            # As it would be by then: a summary stands for all but the last messages.
            summary = Discussion(person_id="p0", project="", through=messages - 20, summary="Novels.")
            await chats[name].agent.runtime.db.write(lambda db, summary=summary: db.add(summary))
        # In turns, so that a busy moment slows all three.
        rounds = [{name: await one_round(chat, number) for name, chat in chats.items()} for number in range(ROUNDS)]
    met, base = True, next(iter(sizes))
    for kind in rounds[0][base]:
        medians = {name: statistics.median(each[name][kind] for each in rounds) for name in sizes}
        for name, median in medians.items():
            ratio = median / medians[base]
            met &= ratio <= TARGET
            verdict = (
                "" if name == base else f"; {ratio:.2f} ×, target {TARGET} {'met' if ratio <= TARGET else 'MISSED'}"
            )
            print(f"{name}, {kind}: median {median * 1000:.1f} ms{verdict}")
    return met


if __name__ == "__main__":
    with scratch() as temporary:
        sys.exit(not asyncio.run(main(temporary)))
