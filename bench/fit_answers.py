"""The part of `bench.fit` that fits whether a sentence answers a question: three tables, and the judge's readout."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from adapters.embeddings import judge
from adapters.embeddings.encoder import tokenizer
from adapters.embeddings.local import LocalEmbedder
from adapters.embeddings.weights import Weights
from bench import questions
from core.search.answers import Comparison
from core.search.embedder import EmbeddingModel
from core.search.scales import cosines

TABLES = ("answer_by_words", "answer_by_meaning", "answer_by_judge")
NEAR_MISSES_ANSWERED = 0.035
"""The threshold is set for this share, which leaves room under the target of 5%."""
FOLDS = 5
SUMMARY_SPREAD, STATE_SPREAD = 0.17, 0.011
"""The judge's features are scaled to these. The smaller a feature, the more the penalty holds its weight back."""
ANSWERS, NEAR, UNRELATED = range(3)

Table = dict[str, float]


class Example(NamedTuple):
    compared: Comparison
    kind: int
    fold: int
    scored: bool
    """Whether it counts for the threshold. The judge's own files have more near misses in other words than life has."""


def as_rows(signals: Sequence[Table], names: Sequence[str]) -> np.ndarray:
    return np.array([[each.get(name, 0) for name in names] for each in signals], float)


def logistic(rows: np.ndarray, labels: np.ndarray, found: np.ndarray, penalty: float = 0.3) -> np.ndarray:
    """Newton's method, from the weights `found`."""
    for _ in range(30):
        chance = 1 / (1 + np.exp(-rows @ found))
        weighed = (rows * np.sqrt(chance * (1 - chance))[:, None]).astype(np.float32)
        curvature = weighed.T @ weighed + penalty * np.eye(len(found))
        step = np.linalg.solve(curvature, rows.T @ (chance - labels) + penalty * found)
        found = found - step
        if np.abs(step).max() < 0.05:
            break
    return found


def examples(names: Sequence[str]) -> Iterator[Example]:
    """Each fact with its questions and its near misses, and one of its questions with another fact."""
    for name in names:
        rows, scored = [line.split(" | ") for line in questions.labelled(name)], name not in questions.FOR_THE_JUDGE
        for place, (fact, *asked) in enumerate(rows):
            pairs = [(each, fact, ANSWERS if at < len(asked) / 2 else NEAR) for at, each in enumerate(asked)]
            for question, sentence, kind in (*pairs, (asked[0], rows[(place + 2) % len(rows)][0], UNRELATED)):
                yield Example(Comparison(question, sentence), kind, place % FOLDS, scored)


async def with_meaning(model: EmbeddingModel, names: Sequence[str], *, shared: bool) -> list[Example]:
    found = list(examples(names))
    texts = [[each.sentence, each.question, *[each.shared or each.question] * shared] for each, *_ in found]
    vectors = iter(await model.embed([text for each in texts for text in each]))
    for (compared, *_), own in zip(found, texts, strict=True):
        sentence, *asked = (next(vectors) for _ in own)
        compared.add_meaning(*map(model.scale.closeness, cosines(sentence, asked)))
    return found


def judge_features(found: Sequence[Example]) -> np.ndarray:
    folder = LocalEmbedder().folder
    reader, tokenize = judge.Judge(Weights(folder)), tokenizer(folder, 128)
    return np.array([reader.features(tokenize(each.question), tokenize(each.sentence)) for each, *_ in found])


def fit_table(name: str, found: Sequence[Example], more: np.ndarray | None = None) -> tuple[Table, np.ndarray]:
    """The weights of the named signals, and those of the columns in `more`."""
    names = sorted({"bias"}.union(*(each.compared.signals for each in found)))
    rows = as_rows([each.compared.signals | {"bias": 1} for each in found], names)
    rows = rows if more is None else np.hstack([rows, more])
    kinds, folds, scored = np.array([each[1:] for each in found]).T
    whole, odds = logistic(rows, kinds == ANSWERS, np.zeros(rows.shape[1])), np.zeros(len(found))
    for fold in range(FOLDS):
        odds[folds == fold] = rows[folds == fold] @ logistic(
            rows[folds != fold], kinds[folds != fold] == ANSWERS, whole
        )
    by_kind = [odds[(kinds == kind) & (scored > 0)] for kind in (ANSWERS, NEAR, UNRELATED)]
    threshold = np.quantile(by_kind[NEAR], 1 - NEAR_MISSES_ANSWERED)
    shares = "{:.1%} answered, {:.1%} of near misses, {:.1%} from another fact".format(
        *((each > threshold).mean() for each in by_kind)
    )
    print(f"{name}, cross-validated on {len(by_kind[ANSWERS])} facts: {shares}", flush=True)
    table = dict(zip(names, whole, strict=False))
    return table | {"bias": table["bias"] - threshold}, whole[len(names) :]


async def fit(model: EmbeddingModel, *, write: bool) -> dict[str, Table]:
    words, meaning, judged = TABLES
    tables = {
        words: fit_table(words, list(examples(questions.TUNING)))[0],
        meaning: fit_table(meaning, await with_meaning(model, questions.TUNING, shared=True))[0],
    }
    found = await with_meaning(model, (*questions.TUNING, questions.REWORDED, *questions.FOR_THE_JUDGE), shared=False)
    features = judge_features(found)
    scale = np.where(np.arange(features.shape[1]) < judge.SUMMARIES, SUMMARY_SPREAD, STATE_SPREAD) / features.std(0)
    table, readout = fit_table(judged, found, (features - features.mean(0)) * scale)
    if write:
        np.save(judge.READOUT, (readout * scale).astype(np.float32))
    bias = table["bias"] - features.mean(0) @ (readout * scale)
    return tables | {judged: table | {"judged": 1, "bias": bias}}
