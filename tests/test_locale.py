from pathlib import Path
from string import Formatter

import pytest

from core import locale

SUBJECTS = sorted(path.stem for path in (Path(locale.__file__).parent / locale.DEFAULT).glob("*.toml"))
# Values that the code supplies and English has no use for.
GIVEN = {"day_from_end": {"place"}}


def blanks(template):
    texts = template.values() if isinstance(template, dict) else [template]
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", locale.LANGUAGES)
@pytest.mark.parametrize("subject", SUBJECTS)
def test_every_language_has_every_sentence_and_its_patterns_compile(language, subject):
    english, other = locale.load(locale.DEFAULT, subject), locale.load(language, subject)
    assert other.get("say", {}).keys() == english.get("say", {}).keys()
    for name, template in other.get("say", {}).items():
        assert blanks(template) - GIVEN.get(name, set()) - {"slash", "count"} <= blanks(english["say"][name]), name
    for name in other.get("hear", {}):
        locale.hear(f"{subject}.{name}", "\x01")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("remind me to call 李明", "en"),
        ("提醒我 review the pull request", "zh"),
        ("3pm提醒我开会", "zh"),
        ("/forget 备用钥匙", "zh"),
        ("/forget spare key", "en"),
        ("/timezone Europe/Berlin", None),
        ("👍", None),
    ],
)
def test_the_language_of_a_message(text, language):
    assert locale.detect(text) == language


def test_the_patterns_for_ascii_text_hear_what_the_full_ones_hear():
    requests = (Path(__file__).parent / "reminders" / "requests.txt").read_text(encoding="utf-8").splitlines()
    texts, heard = [*[line for line in requests if line.isascii()][::10], "ok", "p1", "3", "alarm", "15:00", ""], 0

    def spans(patterns):
        each = ([[match.span() for match in pattern.finditer(text)] for text in texts] for pattern in patterns)
        return list(filter(any, each))

    for path in (Path(locale.__file__).parent / "zh").glob("*.toml"):
        for key in (f"{path.stem}.{name}" for name in locale.load("zh", path.stem).get("hear", {})):
            found = spans(locale._patterns("zh", key))
            assert found == spans(locale._patterns("zh", key, for_ascii=True)), key
            heard += len(found)
    assert heard, "no pattern matched, so nothing was compared"


@pytest.mark.parametrize(
    ("pattern", "is_tried"),
    [
        ("(?:请)?提醒(?P<what>.+)", False),
        ("(?:好|行)+[吧啊]?", False),
        ("[好行]", False),
        ("(?:好|ok)吧?", True),
        ("好|ok", True),
        ("(?:好的)*ok", True),
        ("好{0,2}ok", True),
        ("[^好]k", True),
        ("[好o]k", True),
        ("(?!好)ok", True),
        (r"(?:\(好\))?ok", True),
    ],
)
def test_a_chinese_pattern_is_tried_on_ascii_text_unless_it_cannot_match(monkeypatch, pattern, is_tried):
    monkeypatch.setattr(locale, "load", lambda language, subject: {"hear": {"it": [pattern]}})
    compiled = locale._patterns.__wrapped__("zh", "some.it", for_ascii=True)
    assert [bool(each.fullmatch("ok")) for each in compiled] == [True] * is_tried
