"""How often search finds the answer, through `cuecard import` and `cuecard search --json`.

python -m bench.recall [--data ../shared/data] [--keep FOLDER]
"""

import argparse
import asyncio
import json
import math
import os
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from statistics import fmean

from adapters.embeddings.local import LocalEmbedder
from bench.measure import DATA, ROOT, scratch
from core.search.entries import passage
from core.search.scales import FOUND, MAYBE, matrix
from core.search.words import query_terms, terms

LABELS = Path(__file__).parent / "data"
LOCOMO_TARGET = 0.77
TUNED_ON = 3


@dataclass
class Haystack:
    """One person's records, and questions with the ids of their answers."""

    group: str
    user: str
    k: int
    records: list[dict[str, str]]
    questions: list[tuple[str, set[str]]]


def locomo(path: Path) -> Iterator[Haystack]:
    for number, sample in enumerate(json.loads(path.read_text(encoding="utf-8"))):
        talk = sample["conversation"]
        records = [
            {
                "id": turn["dia_id"],
                "text": f"{turn['text']} {turn.get('blip_caption', '')}".strip(),
                "time": datetime.strptime(talk[f"{session}_date_time"], "%I:%M %p on %d %B, %Y").isoformat(),
                "speaker": turn["speaker"],
                "thread": session,
            }
            for session, turns in talk.items()
            if isinstance(turns, list)
            for turn in turns
        ]
        ids = {record["id"] for record in records}
        asked = [(each["question"], set(each["evidence"])) for each in sample["qa"] if each["category"] < 5]
        group = "LoCoMo, tuned on" if number < TUNED_ON else "LoCoMo, held out"
        yield Haystack(group, f"locomo{number}", 10, records, [each for each in asked if each[1] and each[1] <= ids])


def labelled(name: str) -> list[str]:
    return [line for line in (LABELS / name).read_text(encoding="utf-8").splitlines() if not line.startswith("#")]


def memorybank(path: Path) -> Iterator[Haystack]:
    turns = [
        {"text": turn["query"], "speaker": name, "thread": name + day, "time": f"{day}T12:00:00"}
        for name, person in json.loads(path.read_text(encoding="utf-8")).items()
        for day, talk in person["history"].items()
        for turn in talk
    ]
    turns = [turn | {"id": str(place)} for place, turn in enumerate(turns)]
    lines = (line.split(" ", 1) for line in labelled("memorybank-questions.txt"))
    questions = [(question, set(places.split(","))) for places, question in lines]
    bare = [{"id": turn["id"], "text": turn["text"]} for turn in turns]
    shuffled = [turn | {"speaker": "用户", "thread": "one"} for turn in random.Random(1).sample(bare, len(bare))]
    yield Haystack("Chinese, text alone", "bare", 5, bare, questions)
    yield Haystack("Chinese, in threads", "threads", 5, turns, questions)
    yield Haystack("Chinese, unrelated neighbours", "shuffled", 5, shuffled, questions)


def notes() -> Iterator[Haystack]:
    rows = [line.split(" | ") for line in labelled("notes.txt")]
    records = [{"id": str(place), "text": row[0]} for place, row in enumerate(rows)]
    yield Haystack("Notes", "notes", 1, records, [(row[1], {str(place)}) for place, row in enumerate(rows)])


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


def thresholds(folder: Path) -> None:
    rows = [line.split(" | ") for line in labelled("notes.txt")]
    kinds = {
        "answerable": [row[1] for row in rows],
        "near misses": [row[2] for row in rows],
        "unrelated": labelled("unrelated.txt"),
    }
    alone = {"CUECARD_WEIGHT_RELEVANCE": "1", "CUECARD_WEIGHT_RECENCY": "0", "CUECARD_WEIGHT_IMPORTANCE": "0"}
    answers = iter(search(folder, [("notes", query) for queries in kinds.values() for query in queries], **alone))
    for kind, queries in kinds.items():
        best = [next(answers)[0]["score"] for _ in queries]
        found, maybe = sum(each >= FOUND for each in best), sum(MAYBE <= each < FOUND for each in best)
        print(f"Notes, {len(best)} {kind}: {found} answered, {maybe} candidates, {len(best) - found - maybe} nothing")


def main(data: Path, folder: Path) -> bool:
    haystacks = list(notes())
    for read, name in ((locomo, "locomo/locomo-dev.json"), (memorybank, "memorybank/memory_bank_cn.json")):
        path = data / name
        if path.exists():
            haystacks += read(path)
        else:
            print(f"Skipped: there is no {path}")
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
    thresholds(folder)
    return fmean(row[0] for row in shares.get(("LoCoMo", 10), [[1]])) >= LOCOMO_TARGET


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--keep", type=Path, help="a folder to import into, which a later run uses again")
    arguments = parser.parse_args()
    with scratch() as temporary:
        (arguments.keep or temporary).mkdir(exist_ok=True)
        sys.exit(not main(arguments.data, (arguments.keep or temporary).resolve()))
