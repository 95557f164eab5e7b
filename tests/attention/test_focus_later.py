"""A day or two times of day name the stretch itself, where "until" names its end."""

import pytest


@pytest.mark.parametrize(
    ("text", "stretch"),
    [
        ("明天别打扰我", "从 3月11日 周四 00:00 专注到 3月12日 周五 00:00"),
        ("明天下午别打扰我", "从 3月11日 周四 12:00 专注到 18:00"),
        ("三点之前别打扰我", "专注到 15:00"),
        ("别打扰我到明天", "专注到 3月11日 周四 00:00"),
        ("don't disturb me from 2 to 4", "Focus from 14:00 until 16:00"),
        ("don't disturb me today", "Focus until Thu, Mar 11 at 00:00"),
        ("/focus tomorrow 2-4pm", "Focus from Thu, Mar 11 at 14:00 until 16:00"),
        ("I need peace and quiet until 4", "Focus until 16:00"),
        ("/focus until Friday", "Focus until Fri, Mar 12 at 00:00"),
    ],
)
async def test_the_stretch_is_the_one_named_and_the_night_is_left_alone(ann, text, stretch):
    assert (await ann.says(text)).text.startswith(stretch)
    assert (await ann.export())["hours"]["quiet_from"] == "22:00:00"


async def test_what_repeats_is_not_taken_for_once(ann):
    assert "Focus" not in (await ann.says("don't bother me on weekends")).text


async def test_a_stretch_still_to_come_is_shown_and_can_be_called_off(ann):
    await ann.says("/focus tomorrow")
    assert (await ann.says("/focus")).text.startswith("Focus from Thu, Mar 11")
    assert (await ann.says("/focus off")).text == "Focus ended."
    assert "How long" in (await ann.says("/focus")).text
