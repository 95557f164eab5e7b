"""Gives `recall` its answers from outside the search, and hears the questions that have a sure one."""

from collections.abc import Iterator

from core.memory.tools.recall import Answer, Asking, recall
from core.questions import done, fit, said, things
from core.tools import Call, Feature, Tx
from core.understanding import holds, remove
from core.understanding.descriptions import terms_of

feature = Feature()

_SET_WORDINGS = (things.time_left, done.overdue, done.what_was_done, done.open_for, done.whether_done, things.in_view)


def _in_set_words(tx: Tx, question: fit.Question) -> Answer | None:
    return next(filter(None, (answer(tx, question) for answer in _SET_WORDINGS)), None)


def _answers(tx: Tx, question: fit.Question) -> Iterator[Answer]:
    if whole := _in_set_words(tx, question):
        yield whole
    else:
        yield from filter(None, (answer(tx, question) for answer in (things.named, said.by_date)))


def _never_kept(tx: Tx, question: fit.Question) -> Answer | None:
    return said.in_passing(tx, question) or things.offered(tx, question)


@feature.answers(Asking)
def answer_question(tx: Tx, query: Asking) -> Iterator[Answer]:
    if len(query.words) > fit.LONGEST:
        return
    question = fit.read(tx, query.words)
    if query.last_resort:
        yield from filter(None, [said.remembered(tx, question) or _never_kept(tx, question)])
    else:
        yield from _answers(tx, question)


def _is_answered(tx: Tx, question: fit.Question) -> bool:
    answers = list(_answers(tx, question))
    if any(each.sure for each in answers) or said.remembered(tx, question):
        return True
    # A model has the conversation, and may make more of a near miss.
    return tx.runtime.model is None and bool(any(each.complete for each in answers) or _never_kept(tx, question))


def _question_in(tx: Tx, text: str) -> fit.Question | None:
    """None also for one about all of a kind, such as tomorrow's meetings, which have a list of their own."""
    if not fit.asks_a_fact(text) or holds("noun", text) or (tx.message and tx.message.quote and not tx.replied_to):
        return None
    question = fit.read(tx, text)
    of_a_kind = holds("event_noun", text) and not terms_of(remove("asks_the_calendar", question.subject))
    return None if of_a_kind and (question.period or holds("next_word", text) or not question.kind) else question


def hear_pointed_question(tx: Tx, text: str) -> Call | None:
    """One that asks for a single value or in set words, and so must not get the whole day's agenda."""
    question = _question_in(tx, text)
    if question is None or holds("list_noun", text):
        return None
    answer = _in_set_words(tx, question) or (things.named(tx, question) if question.kind else None)
    return Call.of(recall, query=text).with_intent("memory.recall") if answer and answer.sure else None


def hear_question(tx: Tx, text: str) -> Call | None:
    """A question that the person's own things answer, whatever the classifier makes of its wording."""
    question = _question_in(tx, text)
    return Call.of(recall, query=text).with_intent("memory.recall") if question and _is_answered(tx, question) else None
