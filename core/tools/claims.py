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
def pattern(kind: str) -> re.Pattern[str]:
    def spelt_out(form: str, words: dict[str, str]) -> str:
        return re.sub(r"<([a-z]+)>", lambda name: f"(?:{spelt_out(words[name[1]], words)})", form)

    files = [locale.load(language, "claims") for language in locale.LANGUAGES]
    return re.compile("|".join(spelt_out(each, file["words"]) for file in files for each in file["claims"][kind]), re.I)


def _bears_out(tool: Tool, kind: str) -> bool:
    # Nothing leaves without a button, so a tool that needs none can only have prepared it.
    return bool(_BORNE_OUT_BY[kind].search(tool.name)) and (kind != "sent" or tool.effect is Effect.IRREVERSIBLE)


def _unfounded(sentence: str, done: Collection[Tool]) -> bool:
    if pattern("exempt").search(sentence):
        return False
    return any(
        pattern(kind).search(sentence) and not any(_bears_out(tool, kind) for tool in done) for kind in _BORNE_OUT_BY
    )


def sentences(text: str) -> list[tuple[str, str]]:
    """Each as written, and with its quotes blanked: what is quoted or drafted for someone else claims nothing."""
    own_words = _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text)
    return [(text[each.start() : each.end()], each[0]) for each in _SENTENCE.finditer(own_words)]


def without_unfounded(text: str, done: Collection[Tool]) -> tuple[str, bool]:
    """The text without the sentences that claim what none of the `done` tools did, and whether there were any."""
    whole = sentences(text)
    kept = [sentence for sentence, own_words in whole if not _unfounded(own_words.strip()[:1000], done)]
    if len(kept) == len(whole):
        return text, False
    # A bare "Done!" stood for the claims around it.
    return "".join(each for each in kept if not pattern("cheer").search(each)).strip(), True


def expects_such_words(request: str) -> bool:
    """A translation, a text in the person's voice, or a question about the past may rightly say "I sent it"."""
    return bool(pattern("asked_for").search(request[:1000]))
