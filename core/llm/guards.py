"""Checks a model's text: a claimed action needs a tool's record, and a claim about the person's past needs a source."""

import re
from collections.abc import Collection, Sequence
from enum import IntEnum
from functools import cache

from core import locale
from core.llm.claims import ACTED, ALTERED, READ, Act, ClaimReader, Subjects, asks_for_writing, sentences, subjects_for
from core.runtime.registry import Claim, Tool
from core.search.words import has_unspaced, is_unspaced, subject_terms, terms
from core.tools import Effect
from core.understanding.templates import begins, holds, is_a

__all__ = ["Subjects", "Support", "allows_claim_wording", "drop_unsupported", "sentences", "without_invented"]

# A tool that declares nothing, such as an MCP server's, is judged by its name.
_NAMED: dict[Claim, re.Pattern[str]] = {
    "sent": re.compile(r"deliver|send|reply|forward|post|message|invit|notify|share"),
    "ordered": re.compile(r"book|buy|order|pay|purchase|reserve|transfer"),
    "scheduled": re.compile(r"book|event|schedul"),
    "reminded": re.compile(r"remind|timer|alarm|schedul|todo"),
    "deleted": re.compile(r"delete|remove|cancel|forget|discard|retire|erase|clear|drop|stop|end_|trash"),
}
_ONLY_ADDS = re.compile(r"create_|add_|save$|remember$")
_PLACES_OF = {
    "reminders": ("reminders",),
    "household": ("reminders", "lists"),
    "routines": ("reminders", "mail", "web"),
    "watches": ("reminders",),
    "pasted": ("reminders", "calendar"),
    "lists": ("lists",),
    "calendar": ("calendar",),
    "mail": ("mail",),
    "memory": ("notes",),
    "library": ("notes", "web"),
    "web": ("web",),
    "weather": ("web",),
}
"""Where the tools of each topic or feature act and read."""
_CLAUSE_END = re.compile(r"[,;，；](?!\s*[\"“「])| [—–] | (?:so|but|which|you might|you could|and there) ")
_QUESTION = re.compile(r"[^.,;!?。，；！？\n]{1,300}[?？]")
_INVENTED, _DOUBTFUL = 1 / 3, 0.6
"""Thresholds for the share of a statement's words found in the evidence. A fair paraphrase has about half."""


@cache
def pattern(kind: str) -> re.Pattern[str]:
    def spelt_out(form: str, words: dict[str, str]) -> str:
        return re.sub(r"<([a-z]+)>", lambda name: f"(?:{spelt_out(words[name[1]], words)})", form)

    files = [locale.load(language, "claims") for language in locale.LANGUAGES]
    return re.compile("|".join(spelt_out(each, file["words"]) for file in files for each in file["claims"][kind]), re.I)


def _attests(tool: Tool, act: Act) -> bool:
    feature = tool.topic if tool.topic in _PLACES_OF else tool.run.__module__.removeprefix("core.").partition(".")[0]
    # Nothing is known of where another feature's tool acts, such as an MCP server's or a script's.
    places = _PLACES_OF.get(feature)
    places = (*places, "calendar") if places and "scheduled" in tool.attests else places
    if act.places and places is not None and act.places.isdisjoint(places):
        return False
    if act.kind == READ or tool.effect is Effect.READ:
        return act.kind == READ
    kinds = set[str](tool.attests or (kind for kind, names in _NAMED.items() if names.search(tool.name)))
    # Sending always needs approval, so a tool that needs none can only have prepared the message.
    kinds -= set() if tool.effect is Effect.IRREVERSIBLE else {"sent"}
    kinds |= set() if _ONLY_ADDS.match(tool.name) else {ALTERED}
    # A mail can thank, decline or complain.
    return act.kind in {*kinds, "changed"} or (act.kind == ACTED and (places is None or "sent" in kinds))


def drop_unsupported(
    text: str, done: Collection[Tool], request: str = "", subjects: Subjects = Subjects.ANY
) -> tuple[str, bool]:
    """Drop the sentences that claim an action which no tool in `done` attests. Also returns whether any were dropped.

    `done` holds the tools that read too. Writing that `request` asked for is left alone.
    """
    changes = sum(tool.effect is not Effect.READ for tool in done)
    reader = ClaimReader(request, min(subjects, subjects_for(request)), has_read=changes < len(done))

    def stands(act: Act) -> bool:
        return any(_attests(tool, act) for tool in done) and (changes > 1 or not act.further)

    whole = sentences(text, request)
    kept = [sentence for sentence, own_words in whole if all(map(stands, reader.acts_in(own_words)))]
    if len(kept) == len(whole):
        return text, False
    # Also drop a bare "Done!", which referred to the removed claims.
    return "".join(each for each in kept if not is_a("claim_cheer", each[:100])).strip(), True


def allows_claim_wording(request: str) -> bool:
    """Whether "I sent it" may speak of an earlier turn, because the request asks about the past."""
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
    if not pattern("past").search(text) or asks_for_writing(request):
        return text, Support.ENOUGH
    # "Did I go to Kyoto?" is no evidence that they did.
    stated = (
        _QUESTION.sub(lambda asked: " " if holds("asks_about_own_past", asked[0]) else asked[0], each) for each in talk
    )
    known = set(terms(" ".join([*stated, *found])))
    scripts = {has_unspaced(each) for each in found}
    kept, worst = [], Support.ENOUGH
    for sentence, own_words in sentences(text):
        backing = Support.ENOUGH
        exempt = own_words.rstrip().endswith(("?", "？")) or begins("claim_condition", own_words[:100])
        told = None if exempt else pattern("past").search(own_words[:1000])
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
