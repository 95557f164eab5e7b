import random

import pytest
import regex

from adapters.long_text import split, utf16_length
from adapters.markup import render

PIECES = [
    "word",
    " ",
    " ",
    "\n",
    "\r\n",
    "绿萝",
    "。",
    "😀",
    "👩‍👩‍👧‍👦",
    "🇨🇳",
    "👍🏽",
    "e\u0301",
    "1️⃣",
    "*",
    "_",
    "<&>",
]


def characters(text):
    return [character for character in regex.findall(r"\X", text) if not character.isspace()]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (" fits \n", [" fits \n"]),
        ("one two\nthree four", ["one two", "three four"]),
        ("one two three four", ["one two", "three four"]),
        ("今天天气很好啊。我们出去走走吧", ["今天天气很好啊。", "我们出去走走吧"]),
        ("a\n" + "b" * 20, ["a\n" + "b" * 10, "b" * 10]),
        ("a" + "\n" * 40 + "b", ["a", "b"]),
        ("e" + "\u0301" * 15, ["e" + "\u0301" * 11, "\u0301" * 4]),
    ],
)
def test_cuts_fall_at_the_end_of_a_line_or_word(text, parts):
    assert split(text, 12) == parts


def test_any_text_fits_with_every_character_whole():
    dice = random.Random(1)
    for _ in range(400):
        text = "x" + "".join(dice.choices(dice.sample(PIECES, dice.randint(1, 8)), k=dice.randint(1, 150)))
        limit = dice.randint(12, 80)
        parts = split(text, limit)
        assert all(part.strip() and utf16_length(part) <= limit for part in parts)
        assert [one for part in parts for one in characters(part)] == characters(text)


def test_code_stays_code_and_prose_stays_prose():
    dice = random.Random(2)
    for _ in range(150):
        fence = dice.choice(["```", "~~~", "````"])
        blocks = [
            dice.choice([f"{fence}py\n" + "CODE * 1\n" * dice.randint(1, 30) + fence, "prose " * dice.randint(1, 30)])
            for _ in range(5)
        ]
        text, limit = "\n\n".join(blocks), dice.randint(90, 200)
        code = prose = ""
        for part in split(text, limit, markdown=True):
            assert utf16_length(part) <= limit
            shown = render(part)
            code += "".join(shown.text[span.start : span.end] for span in shown.spans if span.style == "pre")
            prose += shown.text
        assert (code.count("CODE"), code.count("prose")) == (text.count("CODE"), 0)
        assert prose.count("prose") == text.count("prose")
        assert fence not in prose
