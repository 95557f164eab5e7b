"""Finds what a sentence leaves unaccounted for in a question.

A near miss shares most of its words with the sentence, so likeness cannot tell it from an answer. What is left
over can: "rear" in "the rear tyre's pressure", when the sentence has "front" in its place.
"""

from collections import defaultdict
from collections.abc import Sequence

from core.search import owners, values
from core.search.pairs import Pair, is_content, is_loose, size
from core.search.words import has_unspaced


def align(question: str, sentence: str, *, timed: bool, known: str) -> tuple[dict[str, float], str]:
    """Return the signals for and against an answer, and the question without the words that the sentence lacks."""
    pair = Pair(question, sentence, timed=timed, known=known)
    rivals = set(filter(pair.has_rival, range(len(pair.asked))))
    signals: dict[str, float] = defaultdict(float)
    signals |= {"rival": bool(rivals), "other_owner": owners.differ(pair), "stranger": owners.names_a_stranger(pair)}
    for first, last in _gaps(pair, [at for at in pair.lacking if at not in rivals]):
        part = _part(pair, first, last)
        signals[part] = min(signals[part] + _gap_size(pair, first, last), 1 if part in ("verb", "category") else 3)
        if part in ("thing", "sort") and pair.replaced(first, last):
            signals["replaced"] = 1
    for kind in filter(None, map(values.asked, pair.asked)):
        signals["value" if kind in pair.kinds else "no_value"] = 1

    content = [word for word, links in zip(pair.asked, pair.links, strict=True) if links and is_content(word)]
    held, lacked = sum(map(size, content)), sum(size(pair.asked[at]) for at in pair.lacking)
    subject, spare = pair.subject(), [pair.said[at] for at in pair.spare]
    signals |= {
        "held": held / (held + lacked) if held else 0.0,
        "nothing_held": not held,
        "all_held": bool(held) and not lacked,
        "subject_unasked": len(pair.spare.intersection(subject)) / max(len(subject), 1),
        "other_verb": bool(signals.get("verb")) and any(word.has("verbs") for word in spare),
        "yes_or_no": bool(pair.lacking) and (pair.asked[0].has("yes_or_no") or pair.asked[-1].has("yes_or_no")),
        "scattered": pair.scattered(),
    }
    shared = question
    for at in reversed(pair.lacking):
        shared = shared[: pair.asked[at].start] + shared[pair.asked[at].end :]
    return dict(signals), " ".join(shared.split()) if pair.lacking and held else ""


def _gaps(pair: Pair, places: Sequence[int]) -> list[tuple[int, int]]:
    """The first and last place of each word. Unlisted Chinese characters that stand together are taken as one."""
    runs: list[tuple[int, int]] = []
    for at in places:
        if runs and runs[-1][1] == at - 1 and is_loose(pair.asked[at]) and is_loose(pair.asked[at - 1]):
            runs[-1] = (runs[-1][0], at)
        else:
            runs.append((at, at))
    return runs


def _gap_size(pair: Pair, first: int, last: int) -> float:
    text = pair.question[pair.asked[first].start : pair.asked[last].end]
    if not has_unspaced(text) or pair.asked[first].has("people", "qualifiers"):
        return 1
    return min(sum(0.1 if each in pair.sentence else 0.5 for each in text), 1.25)


def _part(pair: Pair, first: int, last: int) -> str:
    """What a missing word does in the question, which decides how much it is missed.

    In "which city" it names the `sort` of thing wanted, and an answer seldom repeats it, least of all a `category`.
    """
    word, before = pair.asked[first], pair.asked[max(first - 1, 0)]
    if (first and values.is_name(word)) or word.key[0].isdigit():
        return "stranger"
    selected = first and before.has("selectors")
    if selected or (first > 1 and pair.asked[first - 2].has("selectors") and is_content(before)):
        if word.has("categories"):
            return "category"
        if selected or not (word.has("verbs") or word.text.endswith("s")):
            return "sort"
        return "verb"
    if word.has("people", "qualifiers"):
        return "stranger" if word.has("people") else "qualifier"
    if word.has("names:person") and last == len(pair.asked) - 1:
        return "thing"
    if first and (before.has("determiners") or (before.key == "s" and not word.text.endswith(("ed", "ing")))):
        return "thing"
    after_subject = first and (before.has("before_verbs") or before.key == "be" or values.is_name(before))
    verb = word.has("verbs") or word.text.endswith("ed") or (first and before.has("before_verbs"))
    return "verb" if first == last and (verb or (after_subject and word.text.endswith("ing"))) else "thing"
