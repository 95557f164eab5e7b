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
    for path in (Path(locale.__file__).parent / "zh").glob("*.toml"):
        for key in (f"{path.stem}.{name}" for name in locale.load("zh", path.stem).get("hear", {})):
            for full, quick in zip(
                locale._patterns("zh", key), locale._patterns("zh", key, for_ascii=True), strict=True
            ):
                found = [[match.span() for match in full.finditer(text)] for text in texts]
                assert found == [[match.span() for match in quick.finditer(text)] for text in texts], key
                heard += any(found)
    assert heard, "no pattern matched, so nothing was compared"
