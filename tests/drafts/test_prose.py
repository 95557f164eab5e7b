"""Drafts that a model writes."""

import pytest

from tests.library.material import ECHO, YES_TO_ALL, parts
from tests.library.material import written as as_json

POST = "write a 100-word LinkedIn post about sound and the city from my notes"
GOOD = "Porto's arcades keep an echo alive for three seconds."
BIRDS = "Your recording of bird song at dawn opens the piece."
TEXT = f"What does a city sound like, LinkedIn?\n\n{GOOD} [1] Yards shield a town from its cars. [2]"


def written(text, questions=()):
    """An answer in which [1] is the essay on walls, whichever number the prompt gave that."""

    def answer(request):
        swapped = "[2] Walls" in request["messages"][-1]["content"]
        return as_json(
            text.replace("[1]", "[0]").replace("[2]", "[1]").replace("[0]", "[2]") if swapped else text, questions
        )

    return answer


async def test_the_post_comes_first_and_its_quotes_are_behind_a_button(model, essays, ann):
    model.script = [written(TEXT, ["Will you use your bird-song recording?", "Who is it for?"]), YES_TO_ALL]
    card = await ann.says(POST)
    draft, still_open = parts(card.text)
    assert draft.startswith(f"Draft: sound and the city\n\n{TEXT}\n\n[1] ") and ECHO not in card.text
    assert "100-word LinkedIn post" in model.prompt(0)
    assert "Who is it for?" in still_open and "bird" not in still_open and "LinkedIn" not in still_open
    assert ECHO in (await ann.presses(card, "Quotes")).text


@pytest.mark.parametrize(
    "false",
    [
        BIRDS,
        "One essay says “blackbirds sing over the river at dawn”.",
        "Stone arcades in Lisbon hold an echo.",
        "The arcades hold an echo for nine seconds.",
        "Courtyards do not protect a city from the sound of traffic.",
    ],
)
async def test_a_false_sentence_is_left_out_and_named_even_if_the_checker_agrees(model, essays, ann, false):
    model.script = [written(f"{TEXT} {false} [1][2]"), YES_TO_ALL]
    draft, still_open = parts((await ann.says(POST)).text)
    assert GOOD in draft and false not in draft and false in still_open


async def test_what_only_the_second_pass_can_see_is_left_out_too(model, essays, ann):
    claim = "Such buildings make people ill."
    model.script = [written(f"{TEXT} {claim}"), '{"unsupported": [4]}']
    draft, still_open = parts((await ann.says(POST)).text)
    assert GOOD in draft and claim not in draft and claim in still_open


async def test_what_code_cannot_confirm_stays_and_is_marked(model, essays, ann):
    model.script = [written(f"{TEXT} Planners in Utrecht would agree."), YES_TO_ALL]
    draft, still_open = parts((await ann.says(POST)).text)
    assert "would agree. [?]" in draft and "Utrecht" in still_open


@pytest.mark.parametrize("answer", [BIRDS, '{"text": 3}', 400, as_json(BIRDS)])
async def test_an_unusable_answer_leaves_the_outline(model, essays, ann, answer):
    model.otherwise = answer
    card = await ann.says(POST)
    assert ECHO in card.text and "an outline of your quotes" in card.text and "bird" not in parts(card.text)[0]
    assert "Confirm" in card.labels


async def test_shorter_revises_that_text_and_a_small_edit_shows_only_what_changed(model, essays, ann):
    model.script = [written(TEXT), YES_TO_ALL, written(TEXT.partition("\n\n")[2]), YES_TO_ALL]
    await ann.says(POST)
    *_, card = await ann.sends("make it shorter")
    assert GOOD in model.prompt(2) and "make it shorter" in model.prompt(2)
    assert "➖ What does a city sound like" in card.text and GOOD not in card.text
    *_, card = await ann.sends("add: Listen!")
    assert len(model.requests) == 4 and "➕ Listen!" in card.text
    markdown = (await ann.says("send it as markdown")).file.data.decode()
    assert markdown.index(GOOD) < markdown.index("Listen!") < markdown.index(ECHO)


async def test_a_correction_reaches_the_model_and_the_old_fact_cannot_come_back(model, essays, ann):
    right = GOOD.replace("Porto", "Braga")
    model.script = [written(TEXT), YES_TO_ALL, written(f"{right} [1] The echo of the arcades in Porto is famous. [1]")]
    model.otherwise = YES_TO_ALL
    await ann.says(POST)
    await ann.sends("no, it was in Braga, not Porto")
    assert "The user corrects" in model.prompt(2)
    draft, _ = parts((await ann.says("show me the draft")).text)
    assert right in draft and "Porto" not in draft


async def test_a_quotation_gets_the_mark_of_its_own_source(model, essays, ann):
    sentence = 'Planners like to say of every sound in a city that yards "protect a city from the sound" of it.'
    model.script = [written(f"{GOOD} [1]\n\n{sentence} [1]"), YES_TO_ALL]
    assert f"{sentence} [2]" in (await ann.says(POST)).text
