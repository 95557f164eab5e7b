"""Checks in code whether quotes support a claim, by comparing names, numbers, dates and negation.

The checks are strict, since a false alarm only moves the claim to the draft's open points.
"""

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from difflib import SequenceMatcher
from functools import cache
from typing import Any

from core import locale
from core.library.search import content_terms
from core.search.words import is_unspaced, terms

_DIGITS = r"\d+(?:,\d{3})*(?:\.\d+)?"
_WORD = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+")
_CAPITALISED = re.compile(r"(?<![A-Za-z'’])[A-ZÀ-Þ][A-Za-zÀ-ÿ]+")
_NEAR_COPY = 0.7


def _data(language: str) -> dict[str, Any]:
    return locale.load(language, "support")


@cache
def _pattern(name: str) -> re.Pattern[str]:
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
        return Decimal(str(cn2an.cn2an(words.replace(",", "").replace("〇", "零"), "smart")))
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


def figures(text: str) -> dict[str, str]:
    """The text's numbers and dates, normalised across languages, each mapped to its original wording."""
    text = _pattern("no_figure").sub(" ", unicodedata.normalize("NFKC", text))
    text = re.sub(r"\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)\b", lambda m: f"{m[1]} {int(m[2])}月 {m[3]}", text, flags=re.A)
    text = re.sub(r"(?<=\d):00", "", text)
    found = {}
    for language in locale.LANGUAGES:
        for name, written in _data(language)["dates"].items():
            if match := re.search(written, text, re.ASCII):
                found[name] = match[0]
                text = re.sub(written, " ", text, flags=re.ASCII)
    for match in _number().finditer(text):
        value = _chinese_number(match[0]) if match["zh"] else _english_number(match[0])
        # "One" is as often an article as a count.
        if value is not None and match[0].lower() not in ("one", "一"):
            found[f"{value.normalize():f}"] = match[0]
    return found


def names(text: str) -> set[str]:
    found = set()
    for word in _CAPITALISED.finditer(text):
        opens = not text[: word.start()].rstrip(" \"“'([").rstrip()[-1:].strip(".!?:\n")
        # A capital at the start of a sentence marks a name only if a verb of saying or doing follows.
        if not opens or _pattern("acts").match(text, word.end()):
            found.add(word[0])
    found |= {next(filter(None, match.groups()), match[0]) for match in _pattern("names").finditer(text)}
    return {name for name in found if content_terms(name) and not _pattern("no_name").fullmatch(name)}


def denies(text: str) -> bool:
    return bool(_pattern("denial").search(text))


def subject(text: str) -> set[str]:
    """The text's content words, with Chinese as pairs of characters."""
    return {term for term in content_terms(text) if len(term) > 1 or not is_unspaced(term)}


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


def _swapped(claim: str, sentence: str) -> str:
    """If the claim copies the sentence but replaces a word, return that word."""
    ours, theirs = _WORD.findall(claim.casefold()), _WORD.findall(sentence.casefold())
    matcher = SequenceMatcher(None, theirs, ours, autojunk=False)
    if sum(block.size for block in matcher.get_matching_blocks()) < _NEAR_COPY * len(ours):
        return ""
    for change, _, _, start, stop in matcher.get_opcodes():
        words = ("" if is_unspaced("".join(ours[start:stop])[:1] or "a") else " ").join(ours[start:stop])
        if change == "replace" and not figures(words) and content_terms(words) - set(terms(sentence)):
            return words
    return ""


def objection(claim: str, quotes: list[str], around: str = "") -> tuple[str, str] | None:
    """Why the quotes do not support the claim, as (kind of fault, offending words), or None if they do."""
    evidence = "\n".join(quotes)
    if wrong := unsupported_details(claim, evidence, around):
        return "particulars", ", ".join(wrong[:4])
    for quote in quotes:
        if _repeats(claim, quote) and denies(claim) != denies(quote):
            return "meaning", ""
        if word := _swapped(claim, quote):
            return "particulars", word
    # An interpretation may use new words, but a statement about the person's past must match the evidence.
    if _pattern("about_the_past").search(claim) and not _repeats(claim, f"{evidence} {around}"):
        return "meaning", ""
    return None


def _repeats(claim: str, text: str) -> bool:
    words = content_terms(_pattern("denial").sub(" ", _pattern("reporting").sub(" ", claim)))
    words = {term for term in words if len(term) == 1 or not is_unspaced(term)}
    return len(words.intersection(terms(text))) >= _NEAR_COPY * len(words) > 0


def presumes(question: str, known: list[str]) -> bool:
    """Whether a question assumes facts that are not known, as "will you use your bird-song recording?" may."""
    evidence = "\n".join(known)
    owned = [match[0] for match in _pattern("possession").finditer(question)]
    unknown = any(subject(_pattern("reporting").sub(" ", each)) - set(terms(evidence)) for each in owned)
    return unknown or bool(unsupported_details(question, evidence))
