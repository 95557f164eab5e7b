"""Search: its speed beside a bare LanceDB query, what indexing costs the rest of the bot, and its memory.

python -m bench.search [--records 1000 10000 100000] [--data ../shared/data]

Each record is two real sentences. Its vector is made from theirs, since embedding 100,000 would take half an hour.
"""

import argparse
import asyncio
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

import numpy as np

from adapters.embeddings.local import LocalEmbedder
from adapters.lancedb.index import LanceIndex
from bench.measure import DATA, ROOT, processor_seconds, report, resident, scratch
from bench.questions import labelled, locomo
from core.people import Person
from core.search import entries
from core.search.entries import Entry
from core.search.finder import Search
from core.search.ports import WORDS, Scope
from core.search.scales import matrix
from core.store.database import Database
from core.store.schema import migrate

NOW = datetime.now(UTC)
SCOPE = Scope("ann", projects=("", "home"))
QUERIES = 60


def corpus(data: Path) -> tuple[list[tuple[str, str]], list[str]]:
    """Turns with their speakers, and questions."""
    if (path := data / "locomo" / "locomo-dev.json").exists():
        talks = list(locomo(path))[:2]
        turns = [(record["speaker"], record["text"]) for talk in talks for record in talk.records]
        return turns, random.Random(1).sample([question for talk in talks for question, _ in talk.questions], QUERIES)
    rows = [line.split(" | ") for line in labelled("notes.txt")]
    return [("Ann", row[0]) for row in rows], [row[1] for row in rows][:QUERIES]


async def times(step: Callable[[str], Awaitable[object]], queries: list[str]) -> tuple[list[float], str]:
    await step(queries[0])
    taken, used = [], processor_seconds(os.getpid())
    for query in queries:
        start = time.perf_counter()
        await step(query)
        taken.append(time.perf_counter() - start)
    return taken, f"{(processor_seconds(os.getpid()) - used) / len(queries) * 1000:.0f} ms of processor time"


async def meanwhile(step: Callable[[], Awaitable[object]], work: Awaitable[object]) -> list[float]:
    busy, taken = asyncio.ensure_future(work), []
    while not busy.done():
        start = time.perf_counter()
        await step()
        taken.append(time.perf_counter() - start)
        await asyncio.sleep(0.05)
    await busy
    return taken


def bare_hybrid(folder: str) -> None:
    """LanceDB's own hybrid query over one table of the same rows, given the vector. It runs in its own process."""
    import lancedb
    import pyarrow as pa
    from lancedb.index import FTS, Bitmap, IvfSq

    texts, queries = json.loads(Path(folder, "bare.json").read_text())
    stored = np.load(Path(folder, "bare.npz"))
    vectors = pa.FixedSizeListArray.from_arrays(stored["records"].ravel(), stored["records"].shape[1])
    rows = pa.table({"text": texts, "person": ["ann"] * len(texts), "vector": vectors})
    table = lancedb.connect(f"{folder}/bare").create_table("rows", rows, mode="overwrite")
    table.create_index("text", config=FTS())
    table.create_index("person", config=Bitmap())
    if len(texts) > 12_000:
        table.create_index("vector", config=IvfSq())
    taken = []
    for text, vector in zip(queries, stored["queries"], strict=True):
        start = time.perf_counter()
        table.search(query_type="hybrid").vector(vector).text(text).where("person = 'ann'").limit(10).to_arrow()
        taken.append(time.perf_counter() - start)
    print(json.dumps(taken))


async def main(sizes: list[int], data: Path, folder: Path) -> bool:
    database = Database(folder / "bench.db")
    migrate(database.engine, alone=True)
    await database.write(lambda db: db.add_all(Person(id=name, created_at=NOW) for name in ("ann", "bob")))
    index, model = LanceIndex(f"{folder}/index"), LocalEmbedder()
    search, met, rng = Search(database, index, model), True, random.Random(1)
    turns, queries = corpus(data)
    await asyncio.gather(index.open(), model.load())

    async def commit() -> None:
        await database.write(lambda db: db.add(Person(created_at=NOW)))

    idle = await meanwhile(commit, asyncio.sleep(1))
    notes = [text for _, text in itertools.islice(itertools.cycle(turns), 1000)]
    rows = [Entry(person_id="bob", kind="note", owner_id="", at=NOW, text=text) for text in notes]
    began = time.perf_counter()
    await database.write(partial(entries.add, entries=rows))
    indexing = asyncio.create_task(meanwhile(commit, search.catch_up(download=True)))
    await search.find(Scope("bob"), queries[0])
    met &= report("1,000 notes stored, to the first search's answer", [time.perf_counter() - began], 15)
    during = await meanwhile(lambda: search.find(Scope("bob"), rng.choice(queries)), asyncio.shield(indexing))
    print(f"They are all embedded after {time.perf_counter() - began:.1f} s")
    report("A search meanwhile", during)
    report("A commit meanwhile", await indexing, against={"when idle": idle})

    sentences, asked = matrix(await model.embed([text for _, text in turns])), await model.embed(queries, query=True)
    shelf, made, texts, vectors = f"{model.name}/{sentences.shape[1]}", [], [], []
    for size in sizes:
        for start in range(len(made), size, 1000):
            rows = []
            for number in range(start, min(start + 1000, size)):
                first, second = number % len(turns), rng.randrange(len(turns))
                vector = sentences[first] + 0.6 * sentences[second]
                vectors.append(vector / np.linalg.norm(vector))
                texts.append(f"{turns[first][1]} {turns[second][1][:60]}")
                where = {"speaker": turns[first][0], "thread": str(number // 25), "position": number % 25}
                stored = {"text": texts[-1], "embedding": vectors[-1].tobytes(), "embedding_model": shelf}
                at = NOW - timedelta(minutes=10 * number)
                rows.append(Entry(person_id="ann", kind="record", owner_id=str(number), at=at, **where, **stored))
            made += [row.id for row in rows]
            await database.write(partial(entries.add, entries=rows))
        await search.catch_up()
        assert len(await index.ids(WORDS)) == size + len(notes)

        (folder / "bare.json").write_text(json.dumps([texts, queries]))
        np.savez(folder / "bare.npz", records=np.array(vectors), queries=matrix(asked))
        code = f"from bench.search import bare_hybrid; bare_hybrid({str(folder)!r})"
        bare = json.loads(await asyncio.to_thread(subprocess.check_output, [sys.executable, "-c", code], cwd=ROOT))
        print(f"\n{size:,} records. A bare LanceDB hybrid query: median {statistics.median(bare) * 1000:.1f} ms")
        whole, used = await times(partial(search.find, SCOPE), queries)
        met &= report(f"A search ({used})", whole, 0.08 if size <= 10_000 else 0.16, {"the bare query": bare})
        quick, used = await times(partial(search.find, SCOPE, quick=True), queries)
        report(f"A quick search, as before a model's turn ({used})", quick)
        kept = []
        for query, cosines in zip(asked, matrix(asked) @ np.array(vectors).T, strict=True):
            suggested = set(await index.find(shelf, SCOPE, query, 60))
            kept += [made[place] in suggested for place in np.argsort(-cosines)[:10]]
        await asyncio.sleep(3)
        print(f"The index suggests {statistics.fmean(kept):.3f} of the ten nearest vectors")
        held = list(resident(os.getpid()).values())[1:]
        print(f"Resident when idle, the index's and the model's processes: {sum(held)} MB", flush=True)
    await search.close()
    database.close()
    return met


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--records", type=int, nargs="+", default=[1000, 10_000, 100_000])
    parser.add_argument("--data", type=Path, default=DATA)
    arguments = parser.parse_args()
    with scratch() as temporary:
        sys.exit(not asyncio.run(main(sorted(arguments.records), arguments.data, temporary)))
