"""Search: its speed, what it costs the rest of the bot, and recall on LoCoMo.

python -m bench.search [--records 10000] [--data ../shared/data]
"""

import argparse
import asyncio
import importlib
import json
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from pathlib import Path

from sqlmodel import Session

from adapters.embeddings.local import LocalEmbedder
from adapters.lancedb.index import LanceIndex
from core.people import Person
from core.search import entries
from core.search.entries import Entry
from core.search.finder import Search
from core.search.ports import Scope
from core.store.database import Database
from core.store.schema import migrate

NOW = datetime.now(UTC)
VOCABULARY = """
key door garden train doctor invoice sister lake painting recipe meeting ticket school piano winter
bank coffee museum letter bicycle 钥匙 发票 会议 医生 火车 花园 学校 咖啡
"""


def sentence(rng: random.Random, length: int) -> str:
    return " ".join([*rng.choices(VOCABULARY.split(), k=length), str(rng.randrange(5000))])


async def store(database: Database, person: str, records: dict[str, tuple[str, str]]) -> None:
    def write(db: Session) -> None:
        db.add(Person(id=person, created_at=NOW))
        db.flush()
        rows = (
            Entry(person_id=person, kind="record", owner_id=ref, ref=ref, speaker=speaker, text=text, at=NOW)
            for ref, (speaker, text) in records.items()
        )
        entries.add(db, rows)

    await database.write(write)


async def timed(label: str, step: Callable[[], Awaitable[object]], during: Awaitable[object]) -> None:
    busy, times, began = asyncio.ensure_future(during), [], time.perf_counter()
    while not busy.done():
        start = time.perf_counter()
        await step()
        times.append((time.perf_counter() - start) * 1000)
        await asyncio.sleep(0.02)
    await busy
    took = time.perf_counter() - began
    print(f"{label} ({took:.1f} s): median {statistics.median(times):.1f} ms, worst {max(times):.0f} ms")


async def locomo(database: Database, search: Search, path: Path) -> None:
    shares = []
    for number, sample in enumerate(json.loads(path.read_text(encoding="utf-8"))):
        turns = [turn for part in sample["conversation"].values() if isinstance(part, list) for turn in part]
        records = {t["dia_id"]: (t["speaker"], f"{t['text']} {t.get('blip_caption', '')}") for t in turns}
        await store(database, f"locomo{number}", records)
        await search.catch_up()
        for question in sample["qa"]:
            evidence = set(question["evidence"])
            if question["category"] < 5 and evidence and evidence <= records.keys():
                hits = await search.find(Scope(f"locomo{number}"), question["question"], 10)
                shares.append(len(evidence & {hit.entry.ref for hit in hits}) / len(evidence))
    print(f"LoCoMo evidence recall@10 over {len(shares)} questions: {statistics.mean(shares):.3f}")


async def main(count: int, data: Path, folder: str) -> None:
    rng = random.Random(1)
    database = Database(f"sqlite:///{folder}/bench.db")
    migrate(database.engine, alone=True)
    index, model = LanceIndex(f"{folder}/index"), LocalEmbedder()
    search = Search(database, index, model)

    async def commit() -> None:
        await database.write(lambda db: db.add(Person(created_at=NOW)))

    async def find() -> None:
        await search.find(Scope("ann"), sentence(rng, 2))

    await timed("A commit, idle", commit, asyncio.sleep(1))
    await timed("A commit while the index and model load", commit, asyncio.gather(index.open(), model.load()))
    on_a_thread = asyncio.to_thread(importlib.import_module, "lancedb")
    await timed("A commit while a thread imports LanceDB, for comparison", commit, on_a_thread)
    await store(database, "ann", {str(number): ("", sentence(rng, 12)) for number in range(count)})
    await timed(f"A search while {count} records are indexed", find, search.catch_up(download=True))
    await timed(f"A search over {count} records", find, asyncio.sleep(5))
    if (path := data / "locomo" / "locomo-dev.json").exists():
        await locomo(database, search, path)
    else:
        print(f"LoCoMo is skipped: there is no {path}")
    await search.close()
    database.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--records", type=int, default=10_000)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(arguments.records, arguments.data, temporary))
