"""Goes through a reply's sentences, clause by clause, and gives the acts that each claims."""

import re
from collections.abc import Iterator

from core.llm.claims import chinese, english
from core.llm.claims.acts import Act, Doer, Scene, Subjects, act_of
from core.understanding.templates import begins, ends, find, holds, is_a, strip
from core.understanding.text import Text, is_han

_CLAUSE_END = re.compile(
    r"[;，；—–(（|~～\u2300-\u27bf\U0001f300-\U0001faff]|[,:：](?!\d)| - | (?:but|so|and|then|or) |(?<![合一])(?=并)"
)
_SHORT_IS = re.compile(r"(?<!\bhe)(?<!\bshe)(?<!\bwho)['’]s (?=(?:been|all|now|\w+ed|sent|set|paid)\b)", re.IGNORECASE)
_REQUEST_CLAUSE = re.compile(r"[,;.!?，；。！？]|(?<=[^\x00-\x7f]) ")
_LONGEST = 300
"""Characters of a clause or a request that are searched."""


def _asks_for_news(clause: str) -> bool:
    clause = strip(clause, front="greeting")
    if begins("favour", clause) or begins("claim_please", clause):
        return begins("asks_about_state", strip(clause, front="opening"))
    asks = ends("claim_question_end", clause) and not holds("claim_order", clause)
    return asks or begins("asks_about_state", clause) or holds("asks_about_state_anywhere", clause)


def subjects_for(request: str) -> Subjects:
    """The answer to a question is mostly news of what others did, and the answer to an order is not."""
    clauses = [each.strip() for each in _REQUEST_CLAUSE.split(request[:_LONGEST]) if each.strip()]
    asking = [at for at, each in enumerate(clauses) if _asks_for_news(each)]
    orders_too = asking and any(
        holds("claim_order", each) and not _asks_for_news(each) for each in clauses[asking[0] :]
    )
    return Subjects.AGENT if asking and not orders_too else Subjects.ANY


def _told(request: str) -> frozenset[str]:
    """For "I finally paid it off", the word "paid" and its kind. "I moved house" must not excuse "Saved"."""
    told = set[str]()
    for clause in map(Text, _REQUEST_CLAUSE.split(request)):
        # "Set a timer" and 把它删了 have the form of the past, and are orders.
        past = [each for each in english.past_verbs(clause) if not is_a("claim_same_in_past", clause.words[each[1]])]
        past += [] if holds("claim_order", clause.raw) or request.endswith("吧") else chinese.past_verbs(clause)
        told |= {clause.words[at] for _, at, _ in past}
        told |= set() if holds("claim_order", request) else {kind for kind, _, _ in past} & {"sent", "ordered"}
    return frozenset(told)


def _stated(clause: str, scene: Scene) -> Iterator[Act]:
    """Claims that have no verb in the past, such as "it's on its way"."""
    text = Text(clause)
    for kind in ("reminded", *(("sent", "ordered", "changed") if scene.subjects and not scene.reports else ())):
        for start, _ in find(f"says_{kind}", text):
            if not holds("claim_hedge", strip(text.slice(0, start), front="claim_opening")):
                yield act_of(kind, clause) if kind == "changed" else Act(kind)
    if is_a("says_done", clause) and not scene.on_text:
        yield Act("changed")


def _names_a_source(clause: str) -> bool:
    text = Text(clause)
    before = (text.slice(0, start) for start, _ in find("claim_source", text))
    return any(not (holds("claim_doer", each) or holds("claim_not_a_source", each)) for each in before)


class ClaimReader:
    """For one reply, whose sentences it must be given in order."""

    def __init__(self, request: str, subjects: Subjects, *, has_read: bool) -> None:
        on_text = holds("asks_for_text_work", request[:_LONGEST]) and not holds("asks_for_action", request[:_LONGEST])
        self._on_text = on_text
        self._scene = Scene(subjects, on_text, _told(request[:_LONGEST]), has_read)

    def acts_in(self, sentence: str) -> set[Act]:
        scene, sentence = self._scene, _SHORT_IS.sub(" is ", sentence.strip()[:1000])
        clauses = [each.strip()[:_LONGEST] for each in _CLAUSE_END.split(sentence) if len(Text(each))]
        if sentence.endswith(("?", "？")) and clauses:
            # Only the last clause asks: "I've sent it, anything else?"
            clauses = [] if begins("claim_question", clauses[0]) else clauses[:-1]
        found, scene.doer = set[Act](), Doer.UNSAID
        scene.on_text = self._on_text or (holds("claim_this_reply", sentence) and not holds("claim_deed", sentence))
        supposed = False
        for clause in clauses:
            # After "if" or "when", only an English past of the agent's own is a fact.
            supposed |= begins("claim_condition", clause) and not begins("claim_no_hedge", clause)
            if ends("claim_question_end", clause) or (supposed and not begins("claim_doer", clause)):
                continue
            scene.reports |= _names_a_source(clause)
            if not is_a("says_done", clause):
                found.update((chinese if any(map(is_han, clause)) else english).acts_in(clause, scene))
            scene.claimed |= bool(found)
            if supposed:
                continue
            if scene.doer is not Doer.OTHER or begins("claim_doer", clause) or begins("says_reminded", clause):
                found.update(_stated(clause, scene))
        return found
