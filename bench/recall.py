"""How often search finds the answer, through `cuecard import` and `cuecard search --json`.

python -m bench.recall [--data ../shared/data] [--keep FOLDER]
"""

import argparse
import asyncio
import json
import math
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from adapters.embeddings.local import LocalEmbedder
from bench.measure import DATA, ROOT, scratch
from bench.questions import Haystack, notes, public, talks
from core.search.entries import passage
from core.search.scales import matrix
from core.search.words import query_terms, terms

LOCOMO_TARGET = 0.77


def cuecard(folder: Path, *arguments: str, lines: Sequence[object] = (), **settings: str) -> list[str]:
    env = os.environ | {"CUECARD_DATA": str(folder / "data"), "CUECARD_TZ": "UTC", "PYTHONPATH": str(ROOT)} | settings
    asked = "".join(json.dumps(line) + "\n" for line in lines)
    command = [sys.executable, "-m", "bot", *arguments]
    done = subprocess.run(command, input=asked, stdout=subprocess.PIPE, text=True, cwd=folder, env=env, check=True)
    return done.stdout.splitlines()


def search(folder: Path, asked: list[tuple[str, str]], **settings: str) -> list[list[dict]]:
    lines = [{"user": user, "query": query} for user, query in asked]
    return [json.loads(line)["hits"] for line in cuecard(folder, "search", "--json", lines=lines, **settings)]


def passages(haystack: Haystack) -> list[str]:
    return [passage(record.get("speaker", ""), record["text"]) for record in haystack.records]


def bm25(haystack: Haystack) -> Iterator[list[float]]:
    texts = [Counter(terms(text)) for text in passages(haystack)]
    spread, mean = Counter(term for text in texts for term in text), fmean(text.total() for text in texts)
    damping = [1.2 * (0.25 + 0.75 * text.total() / mean) for text in texts]
    for question, _ in haystack.questions:
        rarity = {t: math.log(1 + (len(texts) - spread[t] + 0.5) / (spread[t] + 0.5)) for t in query_terms(question)}
        yield [
            sum(weight * text[term] / (text[term] + damped) for term, weight in rarity.items())
            for text, damped in zip(texts, damping, strict=True)
        ]


async def plain_vectors(haystacks: list[Haystack]) -> list[list[list[float]]]:
    model, scores = LocalEmbedder(), []
    await model.load()
    for haystack in haystacks:
        questions = await model.embed([question for question, _ in haystack.questions], query=True)
        scores.append((matrix(questions) @ matrix(await model.embed(passages(haystack))).T).tolist())
    await model.close()
    return scores


def ranked(haystack: Haystack, scores: list[float]) -> list[str]:
    return [haystack.records[place]["id"] for place in sorted(range(len(scores)), key=lambda place: -scores[place])]


def main(data: Path, folder: Path) -> bool:
    haystacks = [*notes(), *talks("talk-apart.txt"), *public(data)]
    rows = (record | {"user": haystack.user} for haystack in haystacks for record in haystack.records)
    (folder / "history.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    cuecard(folder, "import", "history.jsonl")
    answers = iter(search(folder, [(each.user, question) for each in haystacks for question, _ in each.questions]))

    shares: dict[tuple[str, int], list[list[float]]] = {}
    for haystack, by_vector in zip(haystacks, asyncio.run(plain_vectors(haystacks)), strict=True):
        for (_, evidence), *plain in zip(haystack.questions, bm25(haystack), by_vector, strict=True):
            orders = [[hit["ref"] for hit in next(answers)], *(ranked(haystack, scores) for scores in plain)]
            row = [len(evidence.intersection(order[: haystack.k])) / len(evidence) for order in orders]
            for group in {haystack.group, "LoCoMo" if haystack.user.startswith("locomo") else haystack.group}:
                shares.setdefault((group, haystack.k), []).append(row)
    for (group, k), table in sorted(shares.items()):
        ours, words, vectors = map(fmean, zip(*table, strict=True))
        print(f"{group}, {len(table)} questions, recall@{k}: {ours:.3f} (BM25 {words:.3f}, vectors {vectors:.3f})")
    return fmean(row[0] for row in shares.get(("LoCoMo", 10), [[1]])) >= LOCOMO_TARGET


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--keep", type=Path, help="a folder to import into, which a later run uses again")
    arguments = parser.parse_args()
    with scratch() as temporary:
        (arguments.keep or temporary).mkdir(exist_ok=True)
        sys.exit(not main(arguments.data, (arguments.keep or temporary).resolve()))
