"""Checks a model's text: a claimed action needs a tool's record, and a claim about the person's past needs a source."""

import re
from collections.abc import Collection, Sequence
from enum import IntEnum
from functools import cache

from core import locale
from core.runtime.registry import Tool
from core.search.words import has_unspaced, is_unspaced, subject_terms, terms
from core.tools import Effect

# For each kind of claim in the locale files, the tool names that can support it.
_SUPPORTED_BY = {
    "sent": re.compile(r"deliver|send|reply|forward|post|message|invit|notify|shared"),
    "ordered": re.compile(r"book|buy|order|pay|purchase|reserve|transfer|event"),
    "reminded": re.compile(r"remind|event|watch|timer|alarm|schedul|routine|list|todo|digest"),
    "deleted": re.compile(r"delete|remove|cancel|forget|discard|retire|erase|clear|drop|stop|end_|change|update|trash"),
    "changed": re.compile(r"."),
}
_SENTENCE = re.compile(r".+?(?:[.!?]+(?=\s|$)|[。！？]+|\n|$)\s*", re.DOTALL)
_QUOTED = re.compile(r"```.*?(?:```|\Z)|^>[^\n]*|\"[^\"\n]*\"|“[^“”]*”|「[^「」]*」", re.DOTALL | re.MULTILINE)
_CLAUSE_END = re.compile(r"[,;，；](?!\s*[\"“「])| [—–] ")
_QUESTION = re.compile(r"[^.,;!?。，；！？\n]{1,300}[?？]")
_INVENTED, _DOUBTFUL = 1 / 3, 0.6
"""Thresholds for the share of a statement's words found in the evidence. A fair paraphrase has about half."""


@cache
def pattern(kind: str) -> re.Pattern[str]:
    def spelt_out(form: str, words: dict[str, str]) -> str:
        return re.sub(r"<([a-z]+)>", lambda name: f"(?:{spelt_out(words[name[1]], words)})", form)

    files = [locale.load(language, "claims") for language in locale.LANGUAGES]
    return re.compile("|".join(spelt_out(each, file["words"]) for file in files for each in file["claims"][kind]), re.I)


def _supports(tool: Tool, kind: str) -> bool:
    # Sending always needs approval, so a tool that needs none can only have prepared the message.
    return bool(_SUPPORTED_BY[kind].search(tool.name)) and (kind != "sent" or tool.effect is Effect.IRREVERSIBLE)


def _is_unsupported(sentence: str, done: Collection[Tool]) -> bool:
    if pattern("exempt").search(sentence):
        return False
    return any(
        pattern(kind).search(sentence) and not any(_supports(tool, kind) for tool in done) for kind in _SUPPORTED_BY
    )


def sentences(text: str) -> list[tuple[str, str]]:
    """Each sentence as written, and again with quotations blanked, since quoted or drafted text claims nothing."""
    own_words = _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text)
    return [(text[each.start() : each.end()], each[0]) for each in _SENTENCE.finditer(own_words)]


def drop_unsupported(text: str, done: Collection[Tool]) -> tuple[str, bool]:
    """Drop the sentences that claim an action which no tool in `done` took. Also returns whether any were dropped."""
    whole = sentences(text)
    kept = [sentence for sentence, own_words in whole if not _is_unsupported(own_words.strip()[:1000], done)]
    if len(kept) == len(whole):
        return text, False
    # Also drop a bare "Done!", which referred to the removed claims.
    return "".join(each for each in kept if not pattern("cheer").search(each)).strip(), True


def allows_claim_wording(request: str) -> bool:
    """Whether the request is one where "I sent it" is no claim: a translation, a draft or a question about the past."""
    return bool(pattern("asked_for").search(request[:1000]))


class Support(IntEnum):
    NONE = 0
    WEAK = 1
    ENOUGH = 2


def _share(statement: str, known: set[str]) -> float:
    words = subject_terms(pattern("reporting").sub(" ", statement))
    # Skip Chinese character pairs: those that straddle two words would be missing from any paraphrase.
    words = [word for word in words if len(word) == 1 or not is_unspaced(word)]
    return len(known.intersection(words)) / len(words) if words else 1


def without_invented(text: str, request: str, talk: Sequence[str], found: Sequence[str]) -> tuple[str, Support]:
    """Return the text without unsupported statements about the past, and the weakest support that any had.

    `talk` is all that the model was shown, and `found` is the part that came from memory or the library.
    """
    if not pattern("past").search(text) or pattern("composing").search(request[:1000]):
        return text, Support.ENOUGH
    # "Did I go to Kyoto?" is no evidence that they did.
    known = set(terms(" ".join([*(_QUESTION.sub(" ", each) for each in talk), *found])))
    scripts = {has_unspaced(each) for each in found}
    kept, worst = [], Support.ENOUGH
    for sentence, own_words in sentences(text):
        backing = Support.ENOUGH
        told = None if pattern("exempt").search(own_words.strip()) else pattern("past").search(own_words[:1000])
        if told and not pattern("denial").search(_CLAUSE_END.split(own_words[: told.end()])[-1]):
            end = _CLAUSE_END.search(own_words, told.end() + 2)
            share = _share(sentence[told.start() : end.start() if end else None], known)
            # Word overlap cannot tell a translation from an invention, so a change of script gets the benefit of doubt.
            translated = (not has_unspaced(sentence)) in scripts
            if share < _DOUBTFUL:
                backing = Support.WEAK if share >= _INVENTED or translated else Support.NONE
        kept += [sentence] if backing else []
        worst = min(worst, backing)
    return "".join(kept).strip(), worst
