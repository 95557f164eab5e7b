"""Reads a question, and judges how well a thing's text answers it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from core import when
from core.search import lexicon, values
from core.search.answers import Verdict, check
from core.search.pairs import Pair, accounts_for, is_content
from core.tools import Tx
from core.understanding import holds, is_question, join, remove, strip, trim

LONGEST = 200
_TIMED = values.TIMES | {"duration", "frequency"}
_NAMED_VALUES = ("email", "phone")


@dataclass(frozen=True)
class Question:
    text: str
    subject: str
    """Without the words of its period."""
    period: when.Period | None
    past: bool

    @cached_property
    def words(self) -> list[lexicon.Word]:
        return lexicon.read(self.subject)

    @cached_property
    def content(self) -> list[lexicon.Word]:
        return [word for word in self.words if is_content(word)]

    @cached_property
    def kind(self) -> str:
        """The kind of value that it asks for, such as `place`. Empty for a plain "what"."""
        if holds("asks_which_number", self.subject):
            return ""
        return next(filter(None, map(values.asked, self.words)), "")

    @property
    def asks_time(self) -> bool:
        return self.kind in _TIMED

    @cached_property
    def asks_whether(self) -> bool:
        return not self.kind and not holds("asks_what", self.subject)

    def covers(self, moment: datetime) -> bool:
        return self.period is None or self.period.start <= moment < self.period.end

    def touches(self, text: str) -> bool:
        """Whether the text has any of its words: the quick test before `judge`."""
        said = lexicon.read(text)
        return any(accounts_for(other, word) for word in self.content for other in said)


def read(tx: Tx, raw: str) -> Question:
    text = trim(strip(raw, "before_a_question", "after_a_question") or raw)
    past = holds("asks_of_the_past", text)
    period = when.period(text, tx.frame, ahead=not past)
    return Question(text, period.rest if period else text, period, past)


def asks_a_fact(raw: str) -> bool:
    """Not a favour such as "can you move it?", nor a wish for advice."""
    if len(raw) > LONGEST or not (is_question(raw) or holds("before_a_question_only", raw)):
        return False
    return not holds("asks_for_more_than_a_fact", strip(raw, "before_a_question"))


def _lacks_the_value(question: Question, text: str) -> bool:
    """ "Email Tom" has all the words of "what's Tom's email", and no address."""
    said = lexicon.read(text)
    new = [word for word in said if not any(accounts_for(word, each) for each in question.words)]
    kinds = values.held(text, said, new)
    if question.kind:
        return question.kind not in kinds
    named = {kind for kind in _NAMED_VALUES for word in question.content if word.has(f"names:{kind}")}
    if holds("asks_for_figures", question.subject):
        return not any(values.is_figure(word) or word.text.isupper() for word in new)
    if named:
        return named.isdisjoint(kinds)
    return not any(is_content(word) and not word.has("verbs") for word in new)


def judge(question: Question, text: str, *, timed: bool = False, errand: bool = False, placed: bool = False) -> Verdict:
    """`timed`: the thing has a time of its own. An `errand` such as "call the dentist" is not the visit itself.

    `placed`: it has a location, which is a place however it is spelt.
    """
    asked, located = question.subject, placed and question.kind == "place"
    if located:
        asked = " ".join(["when", *(word.text for word in question.content)])
    if question.kind == "duration" and timed:
        asked = join("when", remove("asks_how_long", asked))
    wordings = dict.fromkeys((asked, remove("any_occasion", asked)))
    if timed and question.asks_time:
        # "The museum trip" is whatever happens at the museum, but a school's gate code is not its trip's price.
        wordings[remove("an_outing", asked)] = None
    verdicts = {check(each, text, timed=timed) for each in wordings}
    if Verdict.ANSWERS not in verdicts:
        return Verdict.NEAR if Verdict.NEAR in verdicts else Verdict.UNRELATED
    if errand and question.asks_time and holds("errand_about", text) and not holds("errand_about", asked):
        return Verdict.NEAR
    has_it = located or question.asks_whether or (timed and question.asks_time) or not _lacks_the_value(question, text)
    return Verdict.ANSWERS if has_it else Verdict.NEAR


def _pair(asked: str, text: str) -> Pair:
    return Pair(asked, text, timed=False, known="")


def states(question: Question, sentence: str) -> bool:
    """Whether a sentence accounts for every word of the question, and holds what it asks for."""
    if judge(question, sentence) is not Verdict.ANSWERS:
        return False
    return not _pair(remove("any_occasion", question.subject), sentence).lacking


def unasked_words(question: Question, text: str) -> int:
    return len(_pair(question.subject, text).spare)


def names_another(words: str, text: str) -> bool:
    """As "the morning pills" does, of "take the evening pills"."""
    pair = _pair(words, text)
    return any(map(pair.has_rival, range(len(pair.asked))))
