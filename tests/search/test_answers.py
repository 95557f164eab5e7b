"""Whether a sentence answers a question, judged by words alone."""

import pytest

from core.search.answers import Verdict, check

CASES = [
    ("the front tyre pressure is 34 psi", "what's the pressure of the front tires?", "what's the rear tyre pressure?"),
    ("Marta's birthday is on 4 June", "when was Marta born?", "when is Marco's birthday?"),
    ("toms cell is 917 555 0142", "whats toms phone number", "whats toms email"),
    ("Anna's door code is 4410", "what's Anna's door code?", "what's my door code?"),
    ("the recital is in the town hall", "where is the recital?", "when is the recital?"),
    ("the zither is in the attic", "where did I put the zither?", "where did I put the oboe?"),
    ("我的工号是30417", "我工号多少来着", "我的学号是多少"),
    ("老王的电话是13800138000", "老王手机号多少", "小王电话多少"),
    ("我妈的生日是5月6号", "妈妈哪天过生日", "我婆婆生日是哪天"),
]


@pytest.mark.parametrize(("fact", "question", "near_miss"), CASES)
def test_a_fact_answers_its_own_question_and_no_other(fact, question, near_miss):
    assert check(question, fact) is Verdict.ANSWERS
    assert check(near_miss, fact) is not Verdict.ANSWERS


def test_a_near_miss_is_told_from_what_is_unrelated():
    assert check("whats toms email", "toms cell is 917 555 0142") is Verdict.NEAR
    assert check("whats toms email", "the bins go out on Tuesday") is Verdict.UNRELATED
    assert check("", "") is check("?", "the bins go out on Tuesday") is Verdict.UNRELATED


def test_a_title_answers_when_if_it_has_a_time_of_its_own():
    assert check("when is my flight", "Flight to Oslo", timed=True) is Verdict.ANSWERS
    assert check("when is my flight", "Flight to Oslo") is Verdict.NEAR
