"""The intent files, the templates' notation, and the trained weights."""

import re
from collections import defaultdict
from datetime import UTC, datetime
from functools import cache

import pytest

from core import locale, when
from core.people.identity import find_person
from core.tools import Context
from core.understanding import classifier, intents, meaning, templates, train, words_of
from core.understanding.decision import Decision
from core.understanding.families import family_of

FRAME = when.Frame(datetime(2027, 3, 10, 9, tzinfo=UTC))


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


def test_every_rule_that_the_code_names_exists():
    named = set()
    for path in locale.FOLDER.parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        imports = " ".join(re.findall(r"from core\.understanding\S* import (\([^)]*\)|.*)", source))
        for function in {"holds", "is_a", "match", "begins", "ends", "find", "remove"} & set(
            re.findall(r"\w+", imports)
        ):
            named.update(re.findall(rf'(?<![\w.]){function}\("(\w+)"', source))
    assert len(named) > 100 and named <= templates.rule_sources().keys()


def test_no_example_is_listed_for_two_intents():
    listed = defaultdict(set)
    for text, intent in intents.examples():
        listed[words_of(text).with_numbers or text].add(intent)
    assert {words: names for words, names in listed.items() if len(names) > 1} == {}


@cache
def is_period(words):
    period = when.period(words, FRAME, ahead=True)
    return period and not period.rest


def claims(text):
    """The families whose templates fit a text most closely. A slot that a reader would refuse makes no claim."""

    def usable(slots):
        listed = "list" not in slots or templates.holds("list_noun", slots["list"])
        return listed and is_period(slots.get("when", "today"))

    found = [it for it in intents.matches(words_of(text), exact=True) if not it.opens_with_slot and usable(it.slots)]
    return {family_of(each.intent) for each in found if each.free_words == found[0].free_words}


async def test_no_two_intents_of_the_template_stage_claim_the_same_example(world, ann):
    claimed = {text: claims(text) for text, _ in intents.examples()}
    assert sum(map(bool, claimed.values())) > 1000
    await ann.says("/help")
    runtime = world.agent.runtime

    def contested(db):
        person = find_person(db, "local:ann")
        tx = Context.of(runtime, db, person.id).within(db, person)
        tied = (text for text, families in claimed.items() if len(families) > 1)
        read = {text: {family_of(it.intent) for it in Decision(tx, text).matched(text, exact=True)} for text in tied}
        return {text: families for text, families in read.items() if len(families) > 1}

    assert await runtime.db.read(contested) == {}


def test_the_weights_are_those_of_the_examples():
    assert classifier.weights().trained_on == train.digest(), "run make train"
    assert list(meaning.from_vector(bytes(4 * 384))) == classifier.weights().intents, "run make train"


def test_training_gives_the_same_weights_each_time():
    examples = sorted(intents.examples())[::40]
    assert train.by_words(examples) == train.by_words(examples)


def test_few_lookarounds_are_left_in_the_locale_files():
    texts = (path.read_text(encoding="utf-8") for path in locale.FOLDER.rglob("*.toml"))
    assert sum(len(re.findall(r"\(\?<?[=!]", text)) for text in texts) < 100
