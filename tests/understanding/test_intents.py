"""The intent files, the templates' notation, and the trained weights."""

import re
from collections import defaultdict

import pytest

from core import locale
from core.understanding import classifier, intents, meaning, templates, train, words_of
from core.understanding.decision import family_of


def slots(template, text):
    found = templates.Template(template).matches(words_of(text))
    return [templates.filled(words_of(text), each) for each, _ in found]


@pytest.mark.parametrize(
    ("template", "text", "expected"),
    [
        ("(set|start) [a] timer for {length}", "Start timer for 5 min!", [{"length": "5 min"}]),
        ("(set|start) [a] timer for {length}", "stop a timer for 5 min", []),
        ("dont <remind> {body}", "Don’t remnd me about “Bo's call”", [{"body": "about “Bo's call”"}]),
        ("{list} : {items}", "groceries: milk, eggs", [{"list": "groceries", "items": "milk, eggs"}]),
        ("{list} : {items}", "groceries milk", []),
        ("删除 <alarm_noun> 0", "刪除鬧鐘 12", [{}]),
        ("<remind> {body}", "remind我开会", [{"body": "开会"}]),
    ],
)
def test_the_notation(template, text, expected):
    assert slots(template, text) == expected


def test_every_rule_and_template_can_be_read():
    assert all(templates.rule(name) for name in templates.rule_sources())
    for language in locale.LANGUAGES:
        for _, template in (*intents.templates(language, exact=True), *intents.templates(language, exact=False)):
            assert all(template.source.count(one) == template.source.count(other) for one, other in ("()", "[]", "{}"))


def test_no_example_is_listed_for_two_intents():
    listed = defaultdict(set)
    for text, intent in intents.examples():
        listed[words_of(text).with_numbers or text].add(intent)
    assert {words: names for words, names in listed.items() if len(names) > 1} == {}


def claims(text, matches):
    """The families whose templates account for the whole text, or leave as few words as any does to a slot."""
    closest = [each for each in matches if each.free_words == 0]
    return {family_of(each.intent) for each in closest}


def test_no_two_intents_of_the_template_stage_claim_the_same_example():
    claimed = {text: claims(text, intents.matches(words_of(text), exact=True)) for text, _ in intents.examples() if len(text) < 32}
    assert sum(map(bool, claimed.values())) > 100
    assert {text: families for text, families in claimed.items() if len(families) > 1} == {}


def test_the_weights_are_those_of_the_examples():
    assert classifier.weights().trained_on == train.digest(), "run make train"
    assert list(meaning.from_vector(bytes(4 * 384))) == classifier.weights().intents, "run make train"


def test_training_gives_the_same_weights_each_time():
    examples = sorted(intents.examples())[::40]
    assert train.by_words(examples) == train.by_words(examples)


def test_few_lookarounds_are_left_in_the_locale_files():
    texts = (path.read_text(encoding="utf-8") for path in locale.FOLDER.rglob("*.toml"))
    assert sum(len(re.findall(r"\(\?<?[=!]", text)) for text in texts) < 100
