"""`cuecard serve` under load: reminders that fall due among 100,000, then 10,000 people's digests at one moment.

python -m bench.load [--seconds 30]   (all the digests take about 340)
"""

import argparse
import asyncio
import re
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from adapters.telegram import TelegramChannel
from bench.crowd import FIRST_CHAT, crowd
from bench.measure import processor_seconds, report, scratch
from bench.servers import InstantTelegram
from bench.stage import served

PEOPLE, STORED, A_SECOND = 10_000, 100_000, 20
LATE_TARGET = 1.0
LIMIT = 1 / TelegramChannel.overall_interval
_LEAD = timedelta(seconds=5)


def plan(data: Path, name: str, start: datetime, count: int, a_second: float) -> dict[str, float]:
    """Reminders for different people, evenly spaced. Gives the time of each by its text."""
    dues = {f"{name} #{n}": start + timedelta(seconds=n / a_second) for n in range(count)}
    with crowd(data) as many:
        many.reminders((PEOPLE - 1 - n % PEOPLE, text, due) for n, (text, due) in enumerate(dues.items()))
    return {text: due.timestamp() for text, due in dues.items()}


async def on_time(label: str, telegram: InstantTelegram, dues: dict[str, float]) -> bool:
    await asyncio.sleep(max(dues.values()) + 2 * LATE_TARGET - time.time())
    told = [(at, found[0]) for at, _, text in telegram.received if (found := re.match(r".*?\w+ #\d+", text))]
    late = sorted(at - dues[name] for at, text in told if (name := " ".join(text.split()[-2:])) in dues)
    if len(late) != len(dues):
        print(f"{label}: {len(late)} arrived, of {len(dues)}; MISSED")
        return False
    report(label, late)
    p99 = late[int(len(late) * 0.99)]
    print(f"  p99 {p99 * 1000:.0f} ms; target {LATE_TARGET:g} s {'met' if p99 < LATE_TARGET else 'MISSED'}", flush=True)
    return p99 < LATE_TARGET


async def reminders(data: Path, telegram: InstantTelegram, pid: int, seconds: int) -> bool:
    dues = plan(data, "parcel", datetime.now(UTC) + _LEAD, seconds * A_SECOND, A_SECOND)
    used = processor_seconds(pid)
    met = await on_time(f"Lateness, {STORED:,} stored and {A_SECOND} a second due", telegram, dues)
    print(f"  {(processor_seconds(pid) - used) / len(dues) * 1000:.1f} ms of processor time for each")
    return met


async def digests(data: Path, telegram: InstantTelegram, pid: int, seconds: int) -> bool:
    eight = datetime.now(UTC) + _LEAD
    with crowd(data) as many:
        many.digests(range(PEOPLE), eight)
    dues = plan(data, "train", eight, seconds * 2, 2)
    await asyncio.sleep(eight.timestamp() - time.time())
    telegram.received.clear()
    asked = {}
    for chat in range(FIRST_CHAT + PEOPLE // 2, FIRST_CHAT + PEOPLE // 2 + seconds):
        telegram.say(chat, "remind me in 2 hours to move the box")
        asked[chat] = time.time()
        await asyncio.sleep(1)
    met = await on_time(f"Lateness of a P0 among {PEOPLE:,} digests", telegram, dues)
    confirmed = [
        at - asked.pop(chat) for at, chat, text in telegram.received if "move the box" in text and chat in asked
    ]
    report(f"A reminder confirmed meanwhile ({len(asked)} unanswered)", confirmed or [float("inf")])
    sent = [(at, chat) for at, chat, text in telegram.received if "water plant" in text]
    assert len({chat for _, chat in sent}) == len(sent), "somebody got two digests"
    until = sent[-1][0] if len(sent) == PEOPLE else time.time()
    rate = sum(at <= until for at, _, _ in telegram.received) / (until - eight.timestamp())
    first = f"the first after {sent[0][0] - eight.timestamp():.1f} s" if sent else "none"
    fast = 0.9 * LIMIT <= rate <= LIMIT + 0.5
    print(f"{len(sent):,} digests, {first}; {rate:.1f} messages a second of {LIMIT:g}; {'met' if fast else 'MISSED'}")
    return met and fast and not asked


async def main(data: Path, seconds: int) -> bool:
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    with crowd(data) as many:
        many.people(PEOPLE, "telegram")
        many.reminders((n % PEOPLE, f"later #{n}", tomorrow + timedelta(seconds=n / A_SECOND)) for n in range(STORED))
    async with served(data, CUECARD_EMBEDDING_MODEL="off") as (telegram, pid):
        return all([await reminders(data, telegram, pid, seconds), await digests(data, telegram, pid, seconds)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--seconds", type=int, default=30)
    with scratch() as folder:
        sys.exit(not asyncio.run(main(folder / "data", parser.parse_args().seconds)))
