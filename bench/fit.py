"""Fits the weights of search on the project's own notes and conversations. Public sets are only scored.

python -m bench.fit [answers] [rank] [--data ../shared/data] [--cache FILE] [--write]
"""

import argparse
import asyncio
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean

import numpy as np
from platformdirs import user_cache_path
from sqlmodel import Session

from bench import fit_answers, questions
from bench.fit_answers import Table, as_rows
from bench.measure import DATA, scratch
from bench.questions import CachedEmbedder, Haystack
from core import when
from core.people import Person
from core.search import entries, question
from core.search.candidates import CandidateQuery, Suggested
from core.search.embedder import EmbeddingModel
from core.search.entries import Entry, State
from core.search.ports import Scope
from core.search.scales import WEIGHTS, weights
from core.search.verdicts import Ranker
from core.store.database import Database
from core.store.schema import migrate

NOW = datetime(2027, 3, 10, tzinfo=UTC)
LATER_SIGNALS = ("related_words", "phrase")

Pool = tuple[Haystack, Ranker, set[str]]
"""One question's candidates, and the ids of those that answer it."""


async def pools(db: Session, model: EmbeddingModel, haystack: Haystack) -> list[Pool]:
    """Gathers candidates as a search does without an index, from SQL."""
    rows = [
        Entry(
            person_id=haystack.user,
            kind="memory",
            owner_id=record["id"],
            position=place,
            at=datetime.fromisoformat(record["time"]).replace(tzinfo=UTC) if "time" in record else NOW,
            **{key: record.get(key, "") for key in ("text", "speaker", "thread")},
        )
        for place, record in enumerate(haystack.records)
    ]
    for row, vector in zip(rows, await model.embed([row.passage for row in rows]), strict=True):
        row.embedding, row.embedding_model, row.state = vector, model.model, State.COMPLETE
    db.add(Person(id=haystack.user, created_at=NOW))
    db.flush()
    entries.add(db, rows)
    db.flush()
    asked = [question.read(db, haystack.user, text, when.Frame(NOW)) for text, _ in haystack.questions]
    found, vectors, ids = [], await model.embed([each.text for each in asked]), {row.owner_id: row.id for row in rows}
    for each, vector, (_, evidence) in zip(asked, vectors, haystack.questions, strict=True):
        spans = [{}, *([{"since": each.period.start, "until": each.period.end}] if each.period else [])]
        queries = [CandidateQuery(Scope(haystack.user, **span), each.wanted, vector, model.model, 60) for span in spans]
        ranker = Ranker(each, [Suggested(query, None, None) for query in queries], model.scale)
        ranker.gather(db, None, behind=False)
        found.append((haystack, ranker, {ids[id] for id in evidence}))
    return found


def fit_rank(training: Sequence[Pool], start: Table, free: Sequence[str], penalty: float = 1) -> Table:
    """Minimises the softmax loss of each question's answers, changing only the `free` weights."""
    names, cases = list(start), []
    for _, ranker, evidence in training:
        signals = ranker.signals()
        if (right := np.array([id in evidence for id in signals])).any():
            cases.append((as_rows(list(signals.values()), names), right / right.sum()))
    found, places = np.array([0.0 if name in free else start[name] for name in names]), list(map(names.index, free))
    for _ in range(40):
        slope, curvature = penalty * found[places], penalty * np.eye(len(places))
        for rows, right in cases:
            chance = np.exp(rows @ found - (rows @ found).max())
            chance, own = chance / chance.sum(), rows[:, places]
            slope = slope + own.T @ (chance - right)
            curvature = curvature + (own.T * chance) @ own - np.outer(chance @ own, chance @ own)
        found[places] -= 0.5 * np.linalg.solve(curvature, slope)
    return dict(zip(names, found, strict=True))


def recall(scored: Sequence[Pool], table: Table) -> Table:
    weights("rank").update(table)
    shares = defaultdict(list)
    for haystack, ranker, evidence in scored:
        best = {each.candidate.id for each in ranker.verdict(strict=True)[: haystack.k]}
        shares[f"{haystack.group}, recall@{haystack.k}"].append(len(best & evidence) / len(evidence))
    return {group: fmean(each) for group, each in shares.items()}


async def choose_rank(model: EmbeddingModel, data: Path, folder: Path) -> Table:
    """Keeps the present weights unless a refit scores better on average, on sets that it was not fitted on."""
    database, present = Database(folder / "fit.db"), dict(weights("rank"))
    migrate(database.engine, alone=True)
    fitted_on = [*questions.tuning_notes(), *questions.talks("talk-fit.txt")]
    apart = [*questions.notes(), *questions.talks("talk-apart.txt"), *questions.public(data)]
    with Session(database.engine) as db:
        training = [pool for haystack in fitted_on for pool in await pools(db, model, haystack)]
        scored = [pool for haystack in apart for pool in await pools(db, model, haystack)]
    database.close()
    tables = {
        "present": present,
        "later signals refitted": fit_rank(training, present, LATER_SIGNALS),
        "all refitted": fit_rank(training, present, [name for name in present if name != "bias"]),
    }
    scores = {name: recall(scored, table) for name, table in tables.items()}
    for name, table in tables.items():
        print(f"\n{name}:", ", ".join(f"{signal} {weight:.1f}" for signal, weight in table.items()))
        print("\n".join(f"  {share:.3f}  {group}" for group, share in scores[name].items()))
    counts = Counter(f"{haystack.group}, recall@{haystack.k}" for haystack, _, _ in scored)
    best = max(tables, key=lambda name: fmean(scores[name].values(), [counts[group] for group in scores[name]]))
    print(f"\nBest: {best}")
    return tables[best]


async def main(parts: Sequence[str], data: Path, cache: Path, write: bool) -> None:
    model = EmbeddingModel(CachedEmbedder(cache))
    await model.wait(None, download=True)
    if not model.model:
        raise SystemExit("Fitting needs the default embedding model.")
    tables = {name: dict(weights(name)) for name in (*fit_answers.TABLES, "rank")}
    if "answers" in parts:
        tables |= await fit_answers.fit(model, write=write)
    if "rank" in parts:
        with scratch() as folder:
            tables["rank"] = await choose_rank(model, data, folder)
    await model.close()
    if write:
        lines = ["# Written by `python -m bench.fit --write`."]
        for name, table in tables.items():
            lines += ["", f"[{name}]", *(f"{signal} = {weight:.2f}" for signal, weight in table.items())]
        WEIGHTS.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=["answers", "rank"], help="answers, rank, or both")
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--cache", type=Path, default=user_cache_path("cuecard") / "fit-vectors.pickle")
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    asyncio.run(main(arguments.parts, arguments.data, arguments.cache, arguments.write))
