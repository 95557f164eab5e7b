import pytest

from core.memory import extraction, statements


@pytest.mark.parametrize(
    ("text", "attribute", "value"),
    [
        ("You can call me Mary Jane.", "name", "Mary Jane"),
        ("以后叫我小安吧", "name", "小安"),
        ("我叫李明", "name", "李明"),
        ("I'll call you Max", "agent_name", "Max"),
        ("你以后就叫小卡", "agent_name", "小卡"),
        ("we just moved from Paris to New York last week", "home", "New York"),
        ("我上个月搬到杭州了", "home", "杭州"),
        ("I work at Acme now", "employer", "Acme"),
        ("Dana Lee's new email address is dana@example.com", "email", "dana@example.com"),
        ("小王的电话是 138 0013 8000", "phone", "138 0013 8000"),
        ("Tom's birthday is 14 June", "value", "14 June"),
        ("I'm no longer allergic to cats", "need", "no"),
        ("我喜欢靠窗的座位", "preference", "靠窗"),
        ("call me tomorrow", "", ""),
        ("call me a taxi", "", ""),
        ("叫我起床", "", ""),
        ("我叫了外卖", "", ""),
        ("I moved to the other desk", "", ""),
        ("I prefer the second one", "", ""),
        ("I love it", "", ""),
        ("我喜欢这个", "", ""),
    ],
)
def test_what_a_sentence_says(text, attribute, value):
    [said] = statements.read(text)
    assert (said.attribute, said.value) == (attribute, value)


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("my bank PIN is 4821", True),
        ("the password for the router: tr0ub4dor", True),
        ("use sk-" + "a1B2" * 8, True),
        ("postgres://app:swordfish@db.example.com/app", True),
        ("家里wifi密码是88886666", True),
        ("the password is in the blue notebook", False),
        ("the spare key is with Priya", False),
        ("the gate code is 4711", False),
        ("密码本在抽屉里", False),
    ],
)
def test_what_looks_like_a_secret(text, secret):
    assert statements.looks_secret(text) == secret


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("my daughter starts school in September", True),
        ("Priya owes Tom for the tickets", True),
        ("我女儿九月上小学", True),
        ("I'm fine, thanks", False),
        ("nice weather today", False),
        ("write me a poem about my cat", False),
        ("that is so cool", False),
        ("今天天气真好", False),
        ("帮我写一首诗", False),
    ],
)
def test_what_is_worth_a_models_look(text, holds):
    assert extraction.may_state_a_fact(text) == holds
