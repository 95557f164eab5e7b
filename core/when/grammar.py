"""Matches the rules of every language's when.toml against tokens. docs/time.md describes their notation."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from core import locale
from core.when.tokens import TOKEN, Tokens
from core.when.zones import listed_zone, zone_openings

Fields = dict[str, Any]
Match = tuple[int, Fields]

_REFERENCE = re.compile(r"<(\w+)(?:/(\d+)-(\d+))?(?::(\w+)([+#]|\[\])?)?>")
_DIGITS, _ANY_WORD = "0", "<word>"
# Terminals that are matched in code: digits of some lengths, and two more below.
_LENGTHS = {"d": range(1, 7), "d1": (1,), "d2": (2,), "d12": (1, 2), "d34": (3, 4), "d4": (4,), "d8": (8,)}
_FIRST = dict.fromkeys([*_LENGTHS, "padded", "decimal"], _DIGITS) | {"listed_zone": _ANY_WORD}
# Bounds on repeats and on matches at one place keep the work linear in the length of any text.
_MOST_REPEATS, _MOST_MATCHES = 12, 48


class _Step(NamedTuple):
    """One element of a rule: spellings by their first token, a symbol, or (neither) "no space here"."""

    optional: bool
    repeats: bool
    spellings: dict[str, list[tuple[str, ...]]] | None = None
    symbol: str = ""
    bounds: tuple[int, int] | None = None
    field: str = ""
    operation: str = ""


class _Rule(NamedTuple):
    steps: tuple[_Step, ...]
    sets: Fields
    needs: frozenset[str]
    """Unless empty, a text must hold one of these tokens. That rules out most of the rules that start with a number."""


@cache
def _step(text: str) -> _Step:
    repeats = text.endswith(">*")
    optional = repeats or (text.endswith("?") and len(text) > 1)
    text = text[:-1] if optional else text
    if text == "^":
        return _Step(False, False)
    if reference := _REFERENCE.fullmatch(text):
        symbol, low, high, field, operation = reference.groups("")
        return _Step(optional, repeats, None, symbol, (int(low), int(high)) if low else None, field, operation)
    spellings: dict[str, list[tuple[str, ...]]] = {}
    for spelling in text.replace("_", " ").split("|"):
        words = tuple(TOKEN.findall(spelling))
        spellings.setdefault(words[0], []).append(words)
    return _Step(optional, False, spellings)


def _constant(text: str) -> object:
    if "," in text:
        return tuple(_constant(item) for item in text.split(",") if item)
    if text.lstrip("-")[:1].isdigit():
        return float(text) if "." in text else int(text)
    return text


@cache
def _rules(symbol: str) -> list[_Rule]:
    rules = []
    for language in locale.LANGUAGES:
        for line in locale.load(language, "when").get("grammar", {}).get(symbol, "").split("\n"):
            for rule in line.split(" ; "):
                pattern, _, sets = rule.partition("=>")
                if steps := tuple(map(_step, pattern.split())):
                    pairs = (item.rpartition("=") for item in sets.split())
                    fields = {name or "value": _constant(value) for name, _, value in pairs}
                    spelt = (step.spellings for step in reversed(steps[1:]) if step.spellings and not step.optional)
                    rules.append(_Rule(steps, fields, frozenset(next(spelt, ()))))
    return rules


@cache
def _by_first_token(symbol: str) -> dict[str, list[_Rule]]:
    index: dict[str, list[_Rule]] = {}
    for rule in _rules(symbol):
        first: set[str] = set()
        for step in (step for step in rule.steps if step.symbol or step.spellings):
            if step.symbol in _FIRST:
                first.add(_FIRST[step.symbol])
            else:
                first.update(_by_first_token(step.symbol) if step.symbol else step.spellings or ())
            if not step.optional:
                break
        for word in first:
            index.setdefault(_DIGITS if word[0] in "0123456789" else word, []).append(rule)
    # A rule that can start with any word competes for the words that others start with: "New York", "New Delhi".
    for rules in index.values() if _ANY_WORD in index else ():
        rules += [rule for rule in index[_ANY_WORD] if rule not in rules]
    return index


@cache
def word_list(name: str) -> frozenset[str]:
    """The words that every language lists under `[context]`."""
    lists = (locale.load(language, "when").get("context", {}).get(name, "") for language in locale.LANGUAGES)
    return frozenset(" ".join(lists).split())


def _store(fields: Fields, step: _Step, found: Fields) -> Fields | None:
    value = found.get("value", found)
    if step.bounds and not step.bounds[0] <= value <= step.bounds[1]:
        return None
    if not step.field:
        lists = {name: fields[name] + more for name, more in found.items() if type(fields.get(name)) is tuple}
        return fields | found | lists
    if step.operation == "+":
        value += fields.get(step.field, 0)
    elif step.operation == "#":
        value += fields.get(step.field, 0) * 10
    elif step.operation == "[]":
        value = (*fields.get(step.field, ()), value)
    return fields | {step.field: value}


class ParseChart:
    """Every way in which a symbol matches at a position of one text, each worked out once."""

    def __init__(self, text: str) -> None:
        self.tokens = Tokens(text)
        self._keys = [_DIGITS if word[0] in "0123456789" else word for word in self.tokens.words]
        self._present = frozenset(self.tokens.words)
        self._known: list[dict[str, list[Match]]] = [{} for _ in self._keys]

    def match(self, symbol: str, at: int) -> list[Match]:
        if at >= len(self._keys):
            return []
        found = self._known[at].get(symbol)
        if found is None:
            found = self._known[at][symbol] = self._work_out(symbol, at)
        return found

    def _work_out(self, symbol: str, at: int) -> list[Match]:
        if symbol in _FIRST:
            return self._terminal(symbol, at)
        index, key = _by_first_token(symbol), self._keys[at]
        found: list[Match] = []
        for rule in index.get(key) or (index.get(_ANY_WORD, []) if key in zone_openings() else ()):
            if not rule.needs or not rule.needs.isdisjoint(self._present):
                found += self._apply(rule, at)
        return sorted(found, key=lambda match: -match[0])[:_MOST_MATCHES] if len(found) > _MOST_MATCHES else found

    def whole(self, symbol: str) -> list[Fields]:
        """The matches of a symbol that cover the text, closing punctuation aside."""
        return [fields for end, fields in self.match(symbol, 0) if self.ends_at(end)]

    def ends_at(self, at: int) -> bool:
        return at == len(self._keys) or any(end == len(self._keys) for end, _ in self.match("closing", at))

    def _apply(self, rule: _Rule, at: int) -> list[Match]:
        states: list[Match] = [(at, {})]
        for step in rule.steps:
            moved = self._advance(states, step)
            if step.repeats:
                latest = moved
                for _ in range(_MOST_REPEATS):
                    if not (latest := self._advance(latest, step)[:4]):
                        break
                    moved = moved + latest
            states = moved + states if step.optional else moved
            if not states:
                return states
        return [(end, fields | rule.sets) for end, fields in states if end > at]

    def _advance(self, states: list[Match], step: _Step) -> list[Match]:
        words = self.tokens.words
        moved = []
        for at, fields in states:
            if at >= len(words):
                continue
            if step.spellings:
                for spelling in step.spellings.get(words[at], ()):
                    if words[at : at + len(spelling)] == spelling:
                        moved.append((at + len(spelling), fields))
            elif step.symbol:
                for end, found in self.match(step.symbol, at):
                    if (merged := _store(fields, step, found)) is not None:
                        moved.append((end, merged))
            elif self.tokens.glued(at):
                moved.append((at, fields))
        return moved

    def _terminal(self, symbol: str, at: int) -> list[Match]:
        tokens, word = self.tokens, self.tokens.words[at]
        if symbol == "listed_zone":
            return [(end, {"value": name}) for end, name in listed_zone(tokens, at)]
        if self._keys[at] != _DIGITS or len(word) > 8:
            return []
        if symbol == "decimal":
            # A comma is a decimal point in "1,5", but not in "1,000" or "1, 5".
            comma = tokens.at(at + 1) == "," and tokens.glued(at + 1) and len(tokens.at(at + 2)) < 3
            point = (comma or tokens.at(at + 1) == ".") and tokens.glued(at + 2) and self._keys[at + 2] == _DIGITS
            return [(at + 3, {"value": float(f"{word}.{tokens.at(at + 2)[:6]}")})] if point else []
        fits = len(word) == 2 and word[0] == "0" if symbol == "padded" else len(word) in _LENGTHS[symbol]
        return [(at + 1, {"value": int(word)})] if fits else []


@lru_cache(64)
def chart_of(text: str) -> ParseChart:
    """Many readers look for times in the same message, and share what has been worked out."""
    return ParseChart(text)
