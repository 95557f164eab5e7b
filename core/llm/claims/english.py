"""The acts that an English clause claims. A finished act has a past form, so every such word is looked at."""

import re
from collections.abc import Iterator

from core.llm.claims.acts import ACTED, ALTERED, Act, Doer, Scene, Subjects, act_of, look_in, verb_at
from core.understanding.templates import begins, end_of, ends, holds, is_a, remove, strip
from core.understanding.text import Text

_LONGEST_NOUN = 4
"""Words in the subject of a headline such as "All three books renewed"."""
_ROUNDABOUT = re.compile(
    r"\bI(?:['’]ve| have)? (?:did|managed to|was able to|been able to) (?!(?:not|say|think|it|that|the|a|my)\b)([a-z]+)"
)
_HAD_DONE = re.compile(r"\b(?:got|had) (you|it|that|them|(?:the|your) \w+) (?:all )?(\w+ed|sent|set|paid)\b")
_NAME_AS_VERB = re.compile(r"\b(?!(?:you|they|she|who|that|there|what|how|why|where|rsvp)['’])([a-z]{3,})['’]d\b", re.I)
_PAST_OF = {"send": "sent", "find": "found", "get": "got", "pay": "paid", "buy": "bought", "tell": "told"}
_PAST_OF |= {"see": "saw", "make": "made", "set": "set", "put": "put", "read": "read", "write": "wrote"}


def _in_plain_past(clause: str) -> str:
    """ "I managed to book it" and "I got it booked" are "I booked it"."""

    def past(found: re.Match[str]) -> str:
        verb = found[1]
        forms = (f"{verb.removesuffix('e')}ed", f"{verb}{verb[-1]}ed", f"{verb[:-1]}ied")
        known = (each for each in forms if is_a("claim_harmless", each) or verb_at(Text(each), 0, "did")[0])
        return f"I {_PAST_OF.get(verb) or next(known, forms[0])}"

    return _HAD_DONE.sub(r"\2 \1", _ROUNDABOUT.sub(past, _NAME_AS_VERB.sub(r"\1ed", clause)))


def _is_past(word: str) -> bool:
    regular = len(word) > 4 and word.endswith("ed") and not word.endswith("eed")
    return regular or is_a("claim_irregular", word)


def past_verbs(text: Text) -> Iterator[tuple[str, int, int]]:
    """The kind, start and end of each."""
    for at in (at for at, word in enumerate(text.words) if _is_past(word)):
        kind, end = verb_at(text, at, "did")
        yield kind, at, end


def _at(name: str, text: Text, at: int) -> bool:
    return end_of(name, text, at) > at


def _heads_a_claim(text: Text, at: int, end: int) -> bool:
    """As in "Sent to Dana", but not in "Paid invoices are kept" or "Set the oven to 200"."""
    if _at("claim_imperative", text, at) or holds("claim_finite", text.slice(end, end + 3)):
        return False
    return end == len(text) or end - at > 1 or _at("claim_object", text, end) or text.slice(end)[:1].isupper()


def _is_headline(text: Text, at: int, end: int, noun: str) -> bool:
    """As in "Order placed with the shop", but not in "Priya replied on Monday"."""
    if not 0 < len(Text(noun)) <= _LONGEST_NOUN or holds("claim_not_a_noun", noun):
        return False
    goes_on = _at("claim_preposition", text, end) and not holds("claim_finite", text.slice(end))
    return (end == len(text) or goes_on) and (ends("claim_matter", noun) or not _at("claim_needs_no_object", text, at))


def _passive_needs(clause: str, before: str, kind: str, scene: Scene) -> Subjects | None:
    subject = strip(before, back="claim_been")
    if holds("claim_in_general", clause) or holds("claim_long_ago", clause) or holds("claim_public", subject):
        return None
    its_own = not subject or ends("claim_ours", subject)
    if holds("claim_for_you", clause):
        return Subjects.AGENT
    if its_own and kind:
        return Subjects.ITS_THINGS
    if scene.has_read and not (kind or ends("claim_thing", subject)):
        return None
    # "The permit is renewed" speaks of one thing, and "Permits are renewed" of how things go.
    one_thing = holds("claim_matter", subject) or (begins("claim_definite", subject) and not scene.has_read)
    one_thing &= not holds("claim_procedure", clause)
    return Subjects.ANY if ends("claim_perfect", before) or (kind and one_thing) else None


def _needs(text: Text, at: int, before: str, scene: Scene) -> Subjects | None:
    """The least `Subjects` under which this verb, which does not follow "I", is a claim."""
    kind, end = verb_at(text, at, "did")
    if _at("claim_describes", text, at):
        return None
    if scene.reports or {kind, text.words[at]} & scene.told or _at("claim_history", text, end):
        return None
    if not before:
        if scene.doer is Doer.OTHER or not _heads_a_claim(text, at, end):
            return None
        if not scene.has_read:
            return Subjects.AGENT if kind else Subjects.ANY
        # A brief lists what others did in this form too: "Raised its prices in May".
        return Subjects.ANY if kind in ("", ACTED, ALTERED) else Subjects.ITS_THINGS
    if ends("claim_been", before):
        return _passive_needs(text.raw, before, kind, scene)
    plain = kind or ends("claim_thing" if scene.has_read else "claim_matter", before)
    plain = plain or holds("claim_for_you", text.raw)
    return Subjects.ANY if plain and _is_headline(text, at, end, before) else None


def _tells_a_habit(text: Text, at: int, end: int) -> bool:
    """ "I set reminders" is in the present."""
    bare = text.words[at - 1 : at] == ("i",) and end == at + 1 and _at("claim_same_in_past", text, at)
    return bare and not _at("claim_object", text, end) and not text.slice(end)[:1].isupper()


def acts_in(clause: str, scene: Scene) -> Iterator[Act]:
    clause = _in_plain_past(clause)
    text = Text(strip(clause, front="claim_opening"))
    for kind, at, end in past_verbs(text):
        before = strip(text.slice(0, at), back="claim_just")
        # "I picked 9 am" and "locked in for Friday" act on nothing but a time.
        timed = kind in ("", ACTED) and _at("claim_only_a_time", text, end) and not ends("claim_been", before)
        no_object = end == len(text) or (_at("claim_pronoun", text, end) and not _at("claim_determiner", text, end + 1))
        vague = no_object and not (kind or scene.claimed or _at("claim_to_someone", text, end + 1))
        act = act_of("changed" if timed or vague else kind, clause)
        counts = end_of("claim_harmless", text, at) < end and scene.counts(act) and not _at("claim_none", text, end)
        # In "noted that you paid and left", the next clause is no longer the agent's.
        next_doer = Doer.OTHER if holds("claim_reported", text.slice(end)) else Doer.AGENT
        hedges = remove("claim_no_hedge", before)
        if ends("claim_hedge_before_i", hedges) if ends("claim_doer", before) else holds("claim_hedge", hedges):
            scene.doer = Doer.OTHER if holds("claim_other_doer", before) else scene.doer
            break
        if ends("claim_doer", before) or (not before and scene.doer is Doer.AGENT):
            if not _tells_a_habit(text, at, end):
                scene.doer = next_doer
                yield from [*look_in(text.slice(at)), *[act] * counts]
            return
        if not before and scene.doer is Doer.UNSAID and not scene.reports:
            yield from look_in(text.raw)
        if counts and (needed := _needs(text, at, before, scene)) is not None and scene.subjects >= needed:
            scene.doer = scene.doer if before else next_doer
            yield act
            return
        # After "Dana replied" comes what she wrote.
        scene.reports |= scene.has_read and kind == "sent" and bool(before) and not ends("claim_been", before)
        if before and (ends("claim_other_doer", before) or _at("claim_determiner", text, end)):
            scene.doer = Doer.OTHER
            return
    if holds("claim_denial", text.raw):
        scene.doer = Doer.OTHER
