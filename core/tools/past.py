"""A model's prose may tell the person what they once said, did or saved. Only what it was shown makes it so."""

import re
from collections.abc import Sequence
from enum import IntEnum

from core.search.words import has_unspaced, is_unspaced, subject_terms, terms
from core.tools.claims import pattern, sentences

_CLAUSE_END = re.compile(r"[,;，；](?!\s*[\"“「])| [—–] ")
_QUESTION = re.compile(r"[^.,;!?。，；！？\n]{1,300}[?？]")
_INVENTED, _DOUBTFUL = 1 / 3, 0.6
"""Shares of a statement's words that the evidence holds. A fair paraphrase keeps about half."""


class Backing(IntEnum):
    NONE = 0
    WEAK = 1
    ENOUGH = 2


def _share(statement: str, known: set[str]) -> float:
    words = subject_terms(pattern("reporting").sub(" ", statement))
    # Pairs that straddle two Chinese words would be missing from any paraphrase.
    words = [word for word in words if len(word) == 1 or not is_unspaced(word)]
    return len(known.intersection(words)) / len(words) if words else 1


def without_invented(text: str, request: str, talk: Sequence[str], found: Sequence[str]) -> tuple[str, Backing]:
    """The text less the sentences about the person's past that nothing bears out, and the worst backing in it.

    `talk` is all that the model was shown, and `found` is the part that came from memory or the library.
    """
    if not pattern("past").search(text) or pattern("composing").search(request[:1000]):
        return text, Backing.ENOUGH
    # "Did I go to Kyoto?" is no evidence that they did.
    known = set(terms(" ".join([*(_QUESTION.sub(" ", each) for each in talk), *found])))
    scripts = {has_unspaced(each) for each in found}
    kept, worst = [], Backing.ENOUGH
    for sentence, own_words in sentences(text):
        backing = Backing.ENOUGH
        told = None if pattern("exempt").search(own_words.strip()) else pattern("past").search(own_words[:1000])
        if told and not pattern("denial").search(_CLAUSE_END.split(own_words[: told.end()])[-1]):
            end = _CLAUSE_END.search(own_words, told.end() + 2)
            share = _share(sentence[told.start() : end.start() if end else None], known)
            # Words cannot tell a translation from an invention.
            translated = (not has_unspaced(sentence)) in scripts
            if share < _DOUBTFUL:
                backing = Backing.WEAK if share >= _INVENTED or translated else Backing.NONE
        kept += [sentence] if backing else []
        worst = min(worst, backing)
    return "".join(kept).strip(), worst
