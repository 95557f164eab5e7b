"""The labelled questions that search is fitted and scored on, and a cache of their vectors."""

import json
import pickle
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from adapters.embeddings.local import LocalEmbedder
from core.search.ports import Vector
from core.search.words import has_unspaced

LABELS = Path(__file__).parent / "data"
FITTED_ON = 3
"""The older ranking weights were fitted on this many of LoCoMo's conversations."""
TUNING = ("tuning-en.txt", "tuning-zh.txt", "tuning-loose.txt")
REWORDED, FOR_THE_JUDGE = "reworded.txt", ("judge-en.txt", "judge-zh.txt")


class Case(NamedTuple):
    facts: list[str]
    answerable: str
    answer: int
    near_miss: str


def labelled(name: str) -> list[str]:
    return [line for line in (LABELS / name).read_text(encoding="utf-8").splitlines() if not line.startswith("#")]


def cases(name: str) -> list[Case]:
    """A line of a `.txt` file has one fact, and is given the next three as company."""
    if name.endswith(".jsonl"):
        return [Case(*(row[key] for key in Case._fields)) for row in map(json.loads, labelled(name))]
    rows = [line.split(" | ") for line in labelled(name)]
    facts = [row[0] for row in rows] * 2
    return [Case(facts[at : at + 4], row[1], 0, row[2]) for at, row in enumerate(rows)]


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
        group = "LoCoMo, the first three" if number < FITTED_ON else "LoCoMo, the rest"
        yield Haystack(group, f"locomo{number}", 10, records, [each for each in asked if each[1] and each[1] <= ids])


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
    yield _of_notes("Notes", [line.split(" | ") for line in labelled("notes.txt")])


def tuning_notes() -> Iterator[Haystack]:
    """One for each language, since many of the facts are written in both."""
    rows = [line.split(" | ") for name in TUNING for line in labelled(name)]
    for language, unspaced in (("English", False), ("Chinese", True)):
        yield _of_notes(f"{language} notes", [row for row in rows if has_unspaced(row[0]) == unspaced])


def _of_notes(group: str, rows: list[list[str]]) -> Haystack:
    records = [{"id": str(place), "text": row[0]} for place, row in enumerate(rows)]
    return Haystack(group, group.lower(), 1, records, [(row[1], {str(place)}) for place, row in enumerate(rows)])


def public(data: Path) -> Iterator[Haystack]:
    """For scoring only."""
    for read, name in ((locomo, "locomo/locomo-dev.json"), (memorybank, "memorybank/memory_bank_cn.json")):
        if (data / name).exists():
            yield from read(data / name)
        else:
            print(f"Skipped: there is no {data / name}")


def talks(name: str) -> Iterator[Haystack]:
    """The project's own conversations. They are short, so the first three results are scored."""
    for talk in "\n".join(labelled(name)).split("= ")[1:]:
        title, *lines = talk.splitlines()
        records, questions, day = [], defaultdict(set), ""
        for place, line in enumerate(lines):
            if line.startswith("@"):
                day = line[2:]
                continue
            turn, *asked = line.split(" | ")
            speaker, text = turn.split(": ", 1)
            time = f"{day}T12:00:00"
            records.append({"id": str(place), "text": text, "speaker": speaker, "thread": title + day, "time": time})
            for question in asked:
                questions[question].add(str(place))
        yield Haystack(f"Own conversations, {name}", f"{name}-{len(lines)}", 3, records, list(questions.items()))


class CachedEmbedder(LocalEmbedder):
    """Keeps its vectors in a file between runs. The default model embeds a query as it does a passage."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._known: dict[str, Vector] = pickle.loads(path.read_bytes()) if path.exists() else {}

    async def embed(self, texts: Sequence[str], *, query: bool = False) -> list[Vector]:
        if new := [text for text in dict.fromkeys(texts) if text not in self._known]:
            self._known.update(zip(new, await super().embed(new), strict=True))
        return [self._known[text] for text in texts]

    async def close(self) -> None:
        self._path.write_bytes(pickle.dumps(self._known))
        await super().close()
