"""Sentence templates, in hassil's notation: `(set|start) [a] <timer> for {length}`.

`(a|b)` is a choice, `[a]` is optional, `<name>` is a rule from `core/locale/*/rules/`, and `{name}` is a slot that
takes one or more words. Three signs are added: `0` is any number, `,` asks for a pause and `:` for a colon. Other
punctuation in a message is passed over. The matcher is our own, for those signs and for rules that mix languages.
"""

import re
import tomllib
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache

from core import locale
from core.understanding.text import Text, words_of

Slots = tuple[tuple[str, int, int], ...]
Step = tuple[int, Slots]
"""Where a match has got to, and the name, start and end of each slot that it has filled."""

_PIECE = re.compile(r"<\w+>|\{\w+\}|[()\[\]|,:\n]|[^()\[\]|,:\n<>{}]+")
# A long text that repeats a template's words could otherwise be matched in millions of ways.
_MOST_WAYS, _MOST_STEPS = 400, 60_000


class Node(ABC):
    starts: frozenset[str] | None = None
    """The words that it can begin with. None for any word."""
    can_be_empty = False

    @cached_property
    def first(self) -> frozenset[str] | None:
        """The words of which one must come next for it to match, if there are such."""
        return None if self.can_be_empty else self.starts

    @abstractmethod
    def steps(self, text: Text, at: int) -> Sequence[Step]:
        """Every way to match from this word on."""


def _union(nodes: Sequence[Node]) -> frozenset[str] | None:
    sets = [node.starts for node in nodes]
    return None if None in sets else frozenset().union(*filter(None, sets))


class _Words(Node):
    def __init__(self, words: tuple[str, ...]) -> None:
        self.words, self.starts = words, frozenset(words[:1])

    def steps(self, text: Text, at: int) -> Sequence[Step]:
        end = at + len(self.words)
        return ((end, ()),) if text.words[at:end] == self.words else ()


class _Mark(Node):
    def __init__(self, mark: str) -> None:
        self.mark, self.starts, self.can_be_empty = mark, frozenset(), True

    def steps(self, text: Text, at: int) -> Sequence[Step]:
        holds = text.pauses_at(at) if self.mark == "," else at > 0 and any(it in text.gap(at) for it in ":\n")
        return ((at, ()),) if holds else ()


class _Slot(Node):
    def __init__(self, name: str) -> None:
        self.name = name

    def steps(self, text: Text, at: int) -> Sequence[Step]:
        return [(end, ((self.name, at, end),)) for end in range(at + 1, len(text) + 1)]


class _Choice(Node):
    def __init__(self, options: Sequence[Node], *, optional: bool = False) -> None:
        self.optional = optional
        self.open = [option for option in options if option.first is None]
        self.by_word: dict[str, list[Node]] = {}
        for option in options:
            for word in option.first or ():
                self.by_word.setdefault(word, []).append(option)
        self.starts, self.can_be_empty = _union(options), optional or any(each.can_be_empty for each in options)

    def steps(self, text: Text, at: int) -> Sequence[Step]:
        found: list[Step] = []
        for option in self.by_word.get(text.words[at], ()) if at < len(text.words) else ():
            found += option.steps(text, at)
        for option in self.open:
            found += option.steps(text, at)
        if self.optional:
            found.append((at, ()))
        return found


class _Row(Node):
    def __init__(self, nodes: Sequence[Node]) -> None:
        self.nodes = nodes
        needed = next((at for at, node in enumerate(nodes) if not node.can_be_empty), len(nodes))
        self.starts, self.can_be_empty = _union(nodes[: needed + 1]), needed == len(nodes)

    def steps(self, text: Text, at: int) -> Sequence[Step]:
        ways: Iterable[Step] = [(at, ())]
        words, count = text.words, len(text.words)
        most = min(_MOST_WAYS, _MOST_STEPS // (count + 1) + 1)
        for node in self.nodes:
            first, tried = node.first, 0
            further: dict[Step, None] = {}
            for start, slots in ways:
                if first is None or (start < count and words[start] in first):
                    for end, more in node.steps(text, start):
                        further[end, slots + more] = None
                    if (tried := tried + 1) == most:
                        break
            if not further:
                return ()
            ways = further
        return list(ways)


@cache
def _words(piece: str) -> _Words | None:
    words = Text(piece).words
    return _Words(words) if words else None


def _parse(pieces: Iterator[str], *, optional: bool = False) -> Node:
    rows: list[list[Node]] = [[]]
    for piece in pieces:
        if piece in ")]":
            break
        if piece in "|\n":
            rows.append([])
        elif piece in "([":
            rows[-1].append(_parse(pieces, optional=piece == "["))
        elif piece in ",:":
            rows[-1].append(_Mark(piece))
        elif piece[0] in "<{":
            rows[-1].append(rule(piece[1:-1]) if piece[0] == "<" else _Slot(piece[1:-1]))
        elif words := _words(piece):
            rows[-1].append(words)
    options = [row[0] if len(row) == 1 else _Row(row) for row in rows if row]
    return options[0] if len(options) == 1 and not optional else _Choice(options, optional=optional)


@cache
def rule_sources() -> dict[str, list[str]]:
    """Languages add to the same rules, which is why a message may mix them."""
    sources = defaultdict(list)
    for path in sorted(locale.FOLDER.glob("*/rules/*.toml")):
        for name, source in tomllib.loads(path.read_text(encoding="utf-8")).items():
            sources[name].append(source)
    return dict(sources)


@cache
def rule(name: str) -> Node:
    return _parse(iter(_PIECE.findall("\n".join(rule_sources()[name]))))


def size(slots: Slots) -> int:
    return sum(end - start for _, start, end in slots)


def filled(text: Text, slots: Slots) -> dict[str, str]:
    return {name: text.slice(start, end) for name, start, end in slots}


class Template:
    def __init__(self, source: str) -> None:
        self.source = source
        self.node = _parse(iter(_PIECE.findall(source)))

    @cached_property
    def needs(self) -> list[frozenset[str]]:
        """A message can match only if it holds a word of each of these sets."""
        nodes = self.node.nodes if isinstance(self.node, _Row) else [self.node]
        return sorted((node.first for node in nodes if node.first is not None), key=len)

    def matches(self, text: Text, starts: Sequence[int] = (0,)) -> Iterator[tuple[Slots, bool]]:
        """Each way to match from one of the starts to the end: its slots, and whether it begins with one."""
        if any(text.vocabulary.isdisjoint(words) for words in self.needs):
            return
        for start in starts:
            for end, slots in self.node.steps(text, start):
                if end == len(text):
                    yield slots, bool(slots) and slots[0][1] == start


def match_all(name: str, raw: str) -> list[dict[str, str]]:
    """The slots of each way in which a rule matches the whole text, those with the fewest words in slots first."""
    text = words_of(raw)
    ways = [slots for end, slots in rule(name).steps(text, 0) if end == len(text)]
    return [filled(text, slots) for slots in sorted(ways, key=size)]


def match(name: str, raw: str) -> dict[str, str] | None:
    return next(iter(match_all(name, raw)), None)


def is_a(name: str, raw: str) -> bool:
    """Whether a rule matches the whole text."""
    return match(name, raw) is not None


def end_of(name: str, text: Text, at: int) -> int:
    """Where the longest match of a rule that begins at this word ends. With no match, that is `at`."""
    node = rule(name)
    if node.first is not None and (at >= len(text.words) or text.words[at] not in node.first):
        return at
    return max([end for end, _ in node.steps(text, at)], default=at)


def find(name: str, text: Text) -> Iterator[tuple[int, int]]:
    """The start and end of each match inside a text, from left to right."""
    first, end = rule(name).first, 0
    if first is not None and text.vocabulary.isdisjoint(first):
        return
    for at, word in enumerate(text.words):
        if at >= end and (first is None or word in first) and (end := end_of(name, text, at)) > at:
            yield at, end


@lru_cache(512)  # The readers of one message ask much the same.
def holds(name: str, raw: str) -> bool:
    return next(find(name, words_of(raw)), None) is not None


def begins(name: str, raw: str) -> bool:
    return end_of(name, words_of(raw), 0) > 0


def _start_of(name: str, text: Text, end: int, floor: int = 0) -> int:
    node = rule(name)
    near = (at for at in range(max(floor, end - 12), end) if node.first is None or text.words[at] in node.first)
    return next((at for at in near if any(step == end for step, _ in node.steps(text, at))), end)


def ends(name: str, raw: str) -> bool:
    text = words_of(raw)
    return _start_of(name, text, len(text)) < len(text)


def strip(raw: str, front: str = "", back: str = "") -> str:
    """Without any run of one rule's matches at the front, and of another's at the back."""
    text = words_of(raw)
    start, end = 0, len(text)
    while front and (further := end_of(front, text, start)) > start and not text.is_inside_a_code(further):
        start = further
    while back and (nearer := _start_of(back, text, end, start)) < end:
        end = nearer
    return text.slice(start, end)


def remove(name: str, raw: str) -> str:
    """With a space in place of each match."""
    text = words_of(raw)
    edges = [0, *(edge for span in find(name, text) for edge in span), len(text)]
    if len(edges) == 2:
        return raw
    return " ".join(filter(None, (text.slice(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True))))
