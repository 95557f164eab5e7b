"""Whether a sentence answers a question, judged by words alone."""

import pytest

from core.search.answers import Verdict, check
from core.search.conflicts import Claim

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
    assert check("did I run?", "we have 3") is Verdict.UNRELATED
    assert check("", "") is check("?", "the bins go out on Tuesday") is Verdict.UNRELATED


def test_a_title_answers_when_if_it_has_a_time_of_its_own():
    assert check("when is my flight", "Flight to Oslo", timed=True) is Verdict.ANSWERS
    assert check("when is my flight", "Flight to Oslo") is Verdict.NEAR


@pytest.mark.parametrize(
    ("old", "new", "conflict"),
    [
        ("The rent is 1,200", "we pay 1,350 rent", True),
        ("Mum's birthday is on 14 May", "my mother was born on 15 May", True),
        ("the spare key is in the shed", "I keep the extra key under the mat", True),
        ("toms cell is 917 555 0142", "Tom's mobile number is 917 555 0199", True),
        ("我妈的生日是5月6号", "母亲生日是5月8号", True),
        ("护照在书房抽屉里", "我把护照放在保险柜", True),
        ("Mum's birthday is on 14 May", "my mother was born on 14 May", False),
        ("Mum's birthday is on 14 May", "Dad's birthday is on 15 May", False),
        ("the front tyre takes 34 psi", "the rear tyre takes 36 psi", False),
        ("Jonas owes me 25 for the taxi", "Jonas owes me 40 for the tickets", False),
        ("the recital is on Friday", "the recital is in the town hall", False),
        ("the wifi password at the office is 1234", "the wifi password at the cabin is 5678", False),
        ("我的工号是30417", "我的学号是20931", False),
        ("老王的电话是13800138000", "小王的电话是13900139000", False),
    ],
)
def test_two_values_for_one_thing_conflict_in_any_words(old, new, conflict):
    assert Claim(new).conflicts_with(Claim(old)) is conflict
    assert not conflict or any(clue in old.lower() for clue in Claim(new).clues())
