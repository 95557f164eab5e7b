"""Checks in code whether quotes support a claim, by comparing names, numbers, dates and negation."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from difflib import SequenceMatcher
from functools import cache, lru_cache
from itertools import permutations
from typing import Any

from core import locale
from core.drafts.likeness import key_terms, key_words
from core.library.search import content_terms
from core.search.words import is_unspaced, terms

_DIGITS = r"\d+(?:,\d{3})*(?:\.\d+)?"
# Compiled at first use, since a range of Chinese characters takes milliseconds.
_WORD = r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+"
_CAPITALISED = re.compile(r"(?<![A-Za-z'’])[A-ZÀ-Þ][A-Za-zÀ-ÿ]+")
_NEAR_COPY = 0.7
_MOST_OPERANDS, _MOST_IN_A_TEXT = 6, 24

MILD = ("unconfirmed", "unconfirmed_past")
"""Faults that show only that code could not find something, and not that it is wrong."""


def _data(language: str) -> dict[str, Any]:
    return locale.load(language, "support")


@cache
def pattern(name: str) -> re.Pattern[str]:
    parts = [part for language in locale.LANGUAGES if (part := _data(language).get(name))]
    return re.compile("|".join(f"(?:{part.strip()})" for part in parts), re.IGNORECASE | re.ASCII)


def _english_number(words: str) -> Decimal:
    values, total, group = _data("en")["numbers"], Decimal(0), Decimal(0)
    for word in re.findall(rf"{_DIGITS}|[a-z]+", words.lower()):
        value = Decimal(word.replace(",", "") if word[0].isdigit() else values.get(word, 0))
        if word == "hundred":
            group = (group or 1) * value
        elif value >= 1000 and word in values:
            total, group = total + (group or 1) * value, Decimal(0)
        else:
            group += value
    return total + group


def _chinese_number(words: str) -> Decimal | None:
    import cn2an

    with suppress(ValueError, KeyError, IndexError, ArithmeticError):
        return round(Decimal(str(cn2an.cn2an(words.replace(",", "").replace("〇", "零"), "smart"))), 4)
    return None


@cache
def _number() -> re.Pattern[str]:
    values = _data("en")["numbers"]
    word = rf"(?:{'|'.join(values)})\b"
    scale = rf"(?:{'|'.join(name for name, value in values.items() if value >= 100)})\b"
    return re.compile(
        rf"(?P<zh>{_DIGITS}[百千万亿]+|[零〇一二两三四五六七八九十][零〇一二两三四五六七八九十百千万亿]*)"
        rf"|(?P<en>{_DIGITS}(?: {scale})*|\b{word}(?:(?:[ -]|(?<=hundred) and ){word})*)",
        re.IGNORECASE | re.ASCII,
    )


@lru_cache(512)
def figures(text: str) -> dict[str, str]:
    """The text's numbers and dates, normalised across languages, each mapped to its original wording."""
    text = pattern("no_figure").sub(" ", unicodedata.normalize("NFKC", text))
    text = re.sub(r"\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)\b", lambda m: f"{m[1]} {int(m[2])}月 {m[3]}", text, flags=re.A)
    text = re.sub(r"(?<=\d):00", "", text)
    found = {}
    for language in locale.LANGUAGES:
        for name, written in _data(language)["dates"].items():
            if match := re.search(written, text, re.ASCII):
                found[name] = match[0]
                text = re.sub(written, lambda m: " " + "".join(filter(None, m.groups())), text, flags=re.ASCII)
    for match in _number().finditer(text):
        value = _chinese_number(match[0]) if match["zh"] else _english_number(match[0])
        # "One" is as often an article as a count.
        if value is not None and match[0].lower() not in ("one", "一"):
            found[f"{value.normalize():f}"] = match[0]
    return found


def amounts(text: str) -> dict[str, set[str]]:
    """The text's figures by their unit: a sign such as $ or %, the word that follows, or "year"."""
    text, found = unicodedata.normalize("NFKC", text), dict[str, set[str]]()
    for value, written in figures(text).items():
        place = re.search(rf"([$€£¥]?)(?<![\d.]){re.escape(written)}(?!\d)[ -]?[多余个]*(%|[^\W\d]*)", text)
        if not place or not value[0].isdigit():
            continue
        unit = place[1] or next(iter(terms(place[2])), place[2])
        if _data("en")["percent"] in place[2] or f"{_data('zh')['percent']}{written}" in text:
            unit = "%"
        elif not place[1] and re.fullmatch(r"(?:1[6-9]|20)\d\d", written):
            unit = "year"
        if unit == "%" or place[1] or key_terms(unit) or is_unspaced(unit):
            found.setdefault(unit, set()).add(value)
    return found


def _follows(value: str, known: Iterable[str]) -> bool:
    """Whether a figure is a sum, difference, product, ratio or percentage of two known ones, or one rounded."""
    if not value[0].isdigit():
        return False
    wanted, numbers = Decimal(value), [Decimal(each) for each in known if each[0].isdigit()][:_MOST_OPERANDS]
    results = [sum(numbers, Decimal(0))]
    for a, b in permutations(numbers, 2):
        results += [a + b, a - b, a * b, *((a / b, 100 * a / b, 100 * abs(a - b) / b) if b else ())]
    half_a_digit = Decimal(10) ** -len(value.partition(".")[2]) / 2
    step = Decimal(10) ** (len(value) - len(value.rstrip("0")))
    rounded = step > 1 and any(abs(wanted - each) <= min(each / 20, step) for each in numbers)
    return rounded or any(abs(wanted - each) <= half_a_digit for each in results)


def sums_of(known: Iterable[str]) -> set[str]:
    """The exact sums, differences and percentages of these figures, less the small ones, which fit by chance."""
    numbers = [Decimal(each) for each in known if each[0].isdigit()][:_MOST_IN_A_TEXT]
    large = [each for each in numbers if each >= 100]
    results = [result for a, b in permutations(large, 2) for result in (a + b, a - b)]
    results += [a * b / 100 for a in large for b in numbers if b < 100]
    return {f"{each.normalize():f}" for each in results if each >= 100}


def _is_a_title(text: str) -> bool:
    words = text.split()
    plain = text[-1:] != "." and text.isascii() and not re.search(r"[\d:]", text)
    return plain and len(words) > 2 and all(len(word) < 4 or not word.islower() for word in words)


def names(text: str) -> set[str]:
    found = set()
    for word in () if _is_a_title(text) else _CAPITALISED.finditer(text):
        opens = not text[: word.start()].rstrip(" \"“'([•*-–—").rstrip()[-1:].strip(".!?:\n")
        # A capital at the start of a sentence marks a name only if a verb of saying or doing follows.
        if not opens or (key_terms(word[0]) and pattern("acts").match(text, word.end())):
            found.add(word[0])
    found |= {next(filter(None, match.groups()), match[0]) for match in pattern("names").finditer(text)}
    return {name for name in found if content_terms(name) and not pattern("no_name").fullmatch(name)}


def denies(text: str) -> bool:
    return bool(pattern("denial").search(pattern("no_denial").sub(" ", text)))


def unsupported_details(claim: str, evidence: str, around: str = "") -> list[str]:
    """The claim's figures that are not in the evidence, and its names that are in neither that nor `around`."""
    known, everything = figures(evidence), f"{evidence} {around}"
    held = set(terms(everything))
    wrong = [written for name, written in figures(claim).items() if name not in known]
    for name in sorted(names(claim)):
        present = name in everything if is_unspaced(name) else held.issuperset(terms(name))
        if not present and not figures(name):
            wrong.append(name)
    return wrong


def _swapped(claim: str, sentence: str, evidence: str) -> str:
    """If the claim copies the sentence but for one place, and the evidence lacks what it has there, return that."""
    ours, theirs = re.findall(_WORD, claim.casefold()), re.findall(_WORD, sentence.casefold())
    changes = [each for each in SequenceMatcher(None, theirs, ours, autojunk=False).get_opcodes() if each[0] != "equal"]
    if len(changes) != 1 or changes[0][0] != "replace":
        return ""
    *_, start, stop = changes[0]
    words = ("" if is_unspaced(ours[start]) else " ").join(ours[start:stop])
    new = not figures(words) and key_terms(words) - set(terms(evidence))
    return words if new and stop - start <= (1 - _NEAR_COPY) * len(ours) else ""


def objection(claim: str, quotes: list[str], sources: str = "", around: str = "") -> tuple[str, str] | None:
    """Why the quotes do not support the claim, as (kind of fault, offending words), or None if they do.

    Its figures may also come from the text of its `sources`, and its names from all that is `around`.
    """
    quoted = "\n".join(quotes)
    evidence, everything = f"{quoted}\n{sources}", f"{quoted}\n{sources}\n{around}"
    stated, given = figures(claim), figures(quoted)
    # Arithmetic may use the figures of the quotes, and the claim's own that the sources confirm.
    operands = dict.fromkeys([*(each for each in stated if each in figures(evidence)), *given])
    computed = {written for value, written in stated.items() if _follows(value, operands)}
    wrong = [each for each in unsupported_details(claim, evidence, around) if each not in computed]
    for quote in quotes:
        if not _repeats(claim, quote, wrong):
            continue
        lost = figures(quote).keys() - stated.keys() or {name for name in names(quote) if name not in claim}
        if wrong and lost:
            return "particulars", ", ".join(wrong[:4])
        if denies(claim) != denies(quote) and _repeats(quote, claim, []):
            return "meaning", ""
    if word := next(filter(None, (_swapped(claim, quote, everything) for quote in quotes)), ""):
        return "unconfirmed", word
    if _unheard_of(claim, everything):
        return "invented", ""
    if wrong:
        return "unconfirmed", ", ".join(wrong[:4])
    # An opinion may use new words, but a statement about the person's past must share some with the evidence.
    told, held = key_words(claim), key_words(everything)
    if not quotes and pattern("about_the_past").search(claim) and 3 * len(told & held) < len(told):
        return "unconfirmed_past", ""
    return None


def _unheard_of(claim: str, evidence: str) -> bool:
    """Whether the claim speaks of the person's recording, photo or interview, and the evidence of none."""
    owned = pattern("owned_media").search(claim)
    return bool(owned) and not pattern("media").search(evidence)


def _repeats(claim: str, text: str, apart_from: list[str]) -> bool:
    words = key_terms(pattern("denial").sub(" ", pattern("reporting").sub(" ", claim)))
    words = frozenset(term for term in words if len(term) == 1 or not is_unspaced(term))
    words -= set(terms(" ".join(apart_from)))
    return len(words.intersection(terms(text))) >= _NEAR_COPY * len(words) > 0


def presumes(question: str, known: list[str]) -> bool:
    """Whether a question assumes facts that are not known, as "will you use your bird-song recording?" may."""
    evidence = "\n".join(known)
    owned = [match[0] for match in pattern("possession").finditer(question)]
    unknown = any(key_words(pattern("reporting").sub(" ", each)) - set(terms(evidence)) for each in owned)
    return unknown or bool(unsupported_details(question, evidence))
