"""How often a question is answered from a few stored facts, and how often a near miss is.

python -m bench.near [FILE...]   (names in bench/data; by default the two that were written apart)
"""

import asyncio
import sys
from collections import Counter
from datetime import UTC, datetime

from adapters.embeddings.local import LocalEmbedder
from bench import questions
from bench.measure import scratch
from bench.questions import Case
from core.people import Person
from core.search import entries
from core.search.entries import Entry
from core.search.finder import Search
from core.search.ports import Scope
from core.store.database import Database
from core.store.schema import migrate

HELD_APART = ("near-en.jsonl", "near-zh.jsonl")
LEAST_ANSWERED, MOST_NEAR_MISSES = 0.85, 0.05


async def store(database: Database, person: str, facts: list[str]) -> None:
    now = datetime.now(UTC)
    rows = [
        Entry(person_id=person, kind="memory", owner_id=str(at), at=now, text=fact) for at, fact in enumerate(facts)
    ]
    await database.write(lambda db: db.add(Person(id=person, created_at=now)))
    await database.write(lambda db: entries.add(db, rows))


async def ask(search: Search, person: str, case: Case) -> list[str]:
    """A question counts as answered only if the right fact comes first."""
    best = (await search.find(Scope(person), case.answerable))[:1]
    near = await search.find(Scope(person), case.near_miss)
    right = bool(best) and best[0].entry.owner_id == str(case.answer)
    outcomes = {
        "answered": right and best[0].found,
        "offered": right and best[0].maybe and not best[0].found,
        "wrong": bool(best) and best[0].found and not right,
        "near": any(hit.found for hit in near),
    }
    return [name for name, happened in outcomes.items() if happened]


async def main(names: list[str]) -> bool:
    met = True
    with scratch() as folder:
        database = Database(folder / "near.db")
        migrate(database.engine, alone=True)
        sets = {name: questions.cases(name) for name in names}
        for name, cases in sets.items():
            for place, case in enumerate(cases):
                await store(database, f"{name}{place}", case.facts)
        for label, model in (("with the model", LocalEmbedder()), ("by words alone", None)):
            if model:
                await model.load()
            search = Search(database, embedder=model, patient=True)
            for name, cases in sets.items():
                counts: Counter[str] = Counter()
                for place, case in enumerate(cases):
                    counts.update(await ask(search, f"{name}{place}", case))
                answered, offered, wrong, near = (
                    counts[key] / len(cases) for key in ("answered", "offered", "wrong", "near")
                )
                print(
                    f"{name}, {len(cases)} cases, {label}: {answered:.1%} answered, {offered:.1%} only offered, "
                    f"{wrong:.1%} answered wrongly; {near:.1%} of near misses answered",
                    flush=True,
                )
                met = met and (not model or (answered >= LEAST_ANSWERED and near <= MOST_NEAR_MISSES))
            await search.close()
        database.close()
    return met


if __name__ == "__main__":
    sys.exit(not asyncio.run(main(sys.argv[1:] or list(HELD_APART))))
