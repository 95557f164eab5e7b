"""A model's prose may say that something was done. Only a tool's record makes it so."""

import re
from collections.abc import Collection
from functools import cache

from core import locale
from core.tools.registry import Effect, Tool

# What a tool's name must hold to bear out each kind of claim that the locale files list.
_BORNE_OUT_BY = {
    "sent": re.compile(r"deliver|send|reply|forward|post|message|invit|notify|shared"),
    "ordered": re.compile(r"book|buy|order|pay|purchase|reserve|transfer|event"),
    "reminded": re.compile(r"remind|event|watch|timer|alarm|schedul|routine|list|todo|digest"),
    "deleted": re.compile(r"delete|remove|cancel|forget|discard|retire|erase|clear|drop|stop|end_|change|update|trash"),
    "changed": re.compile(r"."),
}
_SENTENCE = re.compile(r".+?(?:[.!?]+(?=\s|$)|[。！？]+|\n|$)\s*", re.DOTALL)
_QUOTED = re.compile(r"```.*?(?:```|\Z)|^>[^\n]*|\"[^\"\n]*\"|“[^“”]*”|「[^「」]*」", re.DOTALL | re.MULTILINE)


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    def spelt_out(pattern: str, words: dict[str, str]) -> str:
        return re.sub(r"<([a-z]+)>", lambda name: f"(?:{spelt_out(words[name[1]], words)})", pattern)

    files = [locale.load(language, "claims") for language in locale.LANGUAGES]
    return re.compile("|".join(spelt_out(each, file["words"]) for file in files for each in file["claims"][kind]), re.I)


def _bears_out(tool: Tool, kind: str) -> bool:
    # Nothing leaves without a button, so a tool that needs none can only have prepared it.
    return bool(_BORNE_OUT_BY[kind].search(tool.name)) and (kind != "sent" or tool.effect is Effect.IRREVERSIBLE)


def _unfounded(sentence: str, done: Collection[Tool]) -> bool:
    if _pattern("exempt").search(sentence):
        return False
    return any(
        _pattern(kind).search(sentence) and not any(_bears_out(tool, kind) for tool in done) for kind in _BORNE_OUT_BY
    )


def without_unfounded(text: str, done: Collection[Tool]) -> tuple[str, bool]:
    """The text without the sentences that claim what none of the `done` tools did, and whether there were any."""
    # What is quoted or drafted for someone else claims nothing.
    own_words = _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text)
    sentences = list(_SENTENCE.finditer(own_words))
    kept = [text[each.start() : each.end()] for each in sentences if not _unfounded(each[0].strip()[:1000], done)]
    return ("".join(kept).strip(), True) if len(kept) < len(sentences) else (text, False)


def expects_such_words(request: str) -> bool:
    """A translation, a text in the person's voice, or a question about the past may rightly say "I sent it"."""
    return bool(_pattern("asked_for").search(request[:1000]))
