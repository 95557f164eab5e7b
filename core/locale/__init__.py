"""Sentences in and out, as data: one folder a language, one TOML file a subject.

A key is `file.name`. In a file, `[say]` holds replies, as `str.format` templates; a reply that depends on
`count` is a table of `one` and `other`. `[hear]` holds lists of regular expressions that must match a whole
message. In them `<name>` stands for an entry of the file's `[words]`, or of `common.toml`'s.
"""

import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

FOLDER = Path(__file__).parent
DEFAULT = "en"
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/common.toml")))

_HAN = re.compile(r"[\u3400-\u9fff]")
_KANA_OR_HANGUL = re.compile(r"[\u3041-\u30fa\uff66-\uff9d\u3131-\u318e\uac00-\ud7a3]")
_ONLY_CHINESE = re.compile(r"提醒|我(?![々慢\u3041-\u30fa])|[的是在了](?=[\u30a1-\u30fa\uac00-\ud7a3])|[《“]")
_LATIN_WORD = re.compile(r"[A-Za-z]{2,}")
_LINK = re.compile(r"https?://\S+")
_MACRO = re.compile(r"(?<!\?P)<([a-z_]+)>")
_BEYOND_ASCII = re.compile(r"\\u(?!00[0-7])[0-9a-f]{4}|[^\x00-\x7f]")
_ESCAPE_OR_SET = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]")
_INNER_GROUP = re.compile(r"\((?:\?:|\?P<\w+>)?([^()]*)\)")
_NOT_OPTIONAL = re.compile(r"¶(?![?*{])")
_ORDINARY_LENGTH = 600
_RUN_OF_GAPS = re.compile(r"[\s,，]{16}")
_WITHIN_BOUNDS = {"timeout": 0.1, "concurrent": True}
_TRAILING = " \t\r\n.!?。！？~～…"


@cache
def load(language: str, subject: str) -> dict[str, Any]:
    path = FOLDER / language / f"{subject}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def say(language: str, key: str, /, **values: object) -> str:
    subject, name = key.split(".", 1)
    template = load(language, subject).get("say", {}).get(name)
    if template is None:
        template = load(DEFAULT, subject)["say"][name]
    if isinstance(template, dict):
        template = template["one" if values["count"] == 1 else "other"]
    return str(template).format(**values)


@cache
def _patterns(language: str, key: str, *, for_ascii: bool = False) -> tuple[re.Pattern[str], ...]:
    subject, name = key.split(".", 1)
    data = load(language, subject)
    words = load(language, "common").get("words", {}) | data.get("words", {})

    def expand(pattern: str) -> str:
        return _MACRO.sub(lambda macro: f"(?:{expand(words[macro[1]])})", pattern)

    patterns = [expand(pattern) for pattern in data.get("hear", {}).get(name, ())]
    if for_ascii:
        # For ASCII text, replace non-ASCII characters with one placeholder, which compiles far faster.
        patterns = [_BEYOND_ASCII.sub("¶", pattern) for pattern in patterns]
        patterns = [pattern for pattern in patterns if not _needs_placeholder(pattern)]
    return tuple(re.compile(pattern, re.IGNORECASE | re.DOTALL) for pattern in patterns)


def _needs_placeholder(pattern: str) -> bool:
    """Whether every match plainly holds a ¶. Each part is reduced to ¶ if that is so of it, and else to x."""

    def is_needed(choices: str) -> bool:
        return all(map(_NOT_OPTIONAL.search, choices.split("|")))

    pattern = _ESCAPE_OR_SET.sub(lambda part: "¶" if set(part[0]) == set("[¶]") else "x", pattern)
    groups = 1
    while groups:
        pattern, groups = _INNER_GROUP.subn(lambda it: "¶" if it[1][:1] != "?" and is_needed(it[1]) else "x", pattern)
    return is_needed(pattern)


class _Bounded:
    """A pattern with a timeout, which also releases the GIL. Plain `re` does neither, but compiles faster."""

    def __init__(self, pattern: re.Pattern[str]) -> None:
        import regex

        self._pattern = regex.compile(pattern.pattern, regex.IGNORECASE | regex.DOTALL)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self._run(lambda: self._pattern.fullmatch(text, **_WITHIN_BOUNDS), None)

    def finditer(self, text: str) -> list[re.Match[str]]:
        return self._run(lambda: list(self._pattern.finditer(text, **_WITHIN_BOUNDS)), [])

    def sub(self, replacement: str, text: str) -> str:
        return self._run(lambda: self._pattern.sub(replacement, text, **_WITHIN_BOUNDS), text)

    def _run(self, work: Callable[[], T], otherwise: T) -> T:
        try:
            return work()
        except TimeoutError:
            return otherwise


@cache
def _bounded(language: str, key: str) -> tuple[_Bounded, ...]:
    return tuple(map(_Bounded, _patterns(language, key)))


def _patterns_for(text: str, language: str, key: str) -> Sequence[re.Pattern[str] | _Bounded]:
    """Choose the compiled patterns for a text. A long or gappy one gets timeouts, as it can backtrack for minutes."""
    if len(text) > _ORDINARY_LENGTH or _is_gappy(text):
        return _bounded(language, key)
    if language != DEFAULT and text.isascii():
        return _patterns(language, key, for_ascii=True)
    return _patterns(language, key)


@lru_cache(8)  # Hundreds of entries are tried on one message.
def _is_gappy(text: str) -> bool:
    return _RUN_OF_GAPS.search(text) is not None


@lru_cache(32)
def _likeliest_first(text: str) -> list[str]:
    first = detect(text) or DEFAULT
    return sorted(LANGUAGES, key=lambda other: other != first)


def hear(key: str, text: str) -> dict[str, str] | None:
    """The named groups of the first pattern that matches all of the text, closing punctuation aside."""
    return next(hear_all(key, text), None)


def hear_all(key: str, text: str) -> Iterator[dict[str, str]]:
    """Like `hear`, but yields the groups of every matching pattern, for callers that must validate them."""
    text = text.strip().rstrip(_TRAILING)
    # People mix languages, so the patterns of every language are tried.
    for language in _likeliest_first(text[:_ORDINARY_LENGTH]):
        for pattern in _patterns_for(text, language, key):
            if match := pattern.fullmatch(text):
                yield {name: (value or "").strip() for name, value in match.groupdict().items()}


def find_all(key: str, text: str) -> list[re.Match[str]]:
    """Where an entry's patterns, of any language, match inside the text, from left to right."""
    found = (
        match for language in LANGUAGES for each in _patterns_for(text, language, key) for match in each.finditer(text)
    )
    return sorted(found, key=lambda match: match.start())


def without(key: str, text: str) -> str:
    """The text with a space wherever an entry's patterns matched."""
    for language in LANGUAGES:
        for pattern in _patterns_for(text, language, key):
            text = pattern.sub(" ", text)
    return " ".join(text.split())


def _is_japanese_or_korean(text: str) -> bool:
    """And not Chinese that names a song or a shop. Japanese has none of the simplified characters."""
    if not _KANA_OR_HANGUL.search(text):
        return False
    # A letter that stands alone is part of a face, as in (ツ).
    foreign = len(_KANA_OR_HANGUL.findall("".join(re.findall(r"[^\W_]{2,}", text))))
    han = "".join(_HAN.findall(text))
    simplified = han.encode("cp932", "replace").count(b"?")
    signs = simplified + len(_ONLY_CHINESE.findall(text))
    return signs * 12 < foreign and foreign * 12 > len(han)


def detect(text: str) -> str | None:
    """The language of a message, or None where it does not show one."""
    if text.startswith("/"):
        # A command's name is English for everyone, and so are zone names and the like after it.
        words_after = text.partition(" ")[2].strip()
        return detect(words_after.lstrip("/")) if " " in words_after or _HAN.search(words_after) else None
    text = _LINK.sub("", text)
    if _is_japanese_or_korean(text):
        # One letter is too little to tell by: Chinese shop names borrow の.
        return DEFAULT if len(_KANA_OR_HANGUL.findall(text)) > 1 else None
    han, words = len(_HAN.findall(text)), len(_LATIN_WORD.findall(text))
    # Chinese borrows Latin words freely, while English holds Chinese only as a name or a quotation.
    if han and (han > words * 1.5 or _HAN.match(text.lstrip()) or words < 3):
        return "zh"
    return "en" if words > 1 or re.fullmatch(r"\W*(?!ok\b)[a-z]{2,}\W*", text, re.IGNORECASE) else None
