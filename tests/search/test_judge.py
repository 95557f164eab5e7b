"""The default model as a judge of two texts read together."""

from pathlib import Path

import pytest

from adapters.embeddings.local import LocalEmbedder
from core.ports import SetupError, Unavailable
from core.search.conflicts import Claim
from core.search.finder import Search

CLASHES = [line.split(" | ") for line in Path(__file__).with_name("clashes.txt").read_text("utf-8").splitlines()[1:]]


@pytest.fixture
async def search(world):
    model = LocalEmbedder()
    try:
        await model.load()
    except (Unavailable, SetupError) as error:
        await model.close()
        pytest.skip(f"the embedding model cannot be had: {error}")
    search = Search(world.agent.runtime.db, embedder=model, patient=True, clock=world.clock)
    world.agent.runtime.services.provide(Search)(search)
    await search.vectors_of([])
    yield search
    await search.close()


async def test_a_question_in_other_words_is_answered_and_a_near_miss_is_not(search, ann):
    for fact, reworded, near_miss in (
        ("my parrot is scared of the hoover", "what frightens my parrot?", "what is my parrot called?"),
        ("我的行李箱是二十四寸", "我的行李箱多大？", "我的背包多大？"),
    ):
        await ann.says(f"/remember {fact}")
        assert len((await ann.says(f"/memories {reworded}")).text.splitlines()) == 1, reworded
        assert "1. " in (await ann.says(f"/memories {near_miss}")).text, near_miss


async def test_the_model_finds_clashes_that_words_miss_and_no_false_one(search):
    by_words = by_either = false = 0
    for old, clashing, beside in (map(Claim, row) for row in CLASHES):
        by_words += clashing.conflicts_with(old)
        by_either += clashing.conflicts_with(old) or await search.clash(clashing, old)
        false += await search.clash(beside, old)
    assert by_either >= 2 * by_words and false == 0, (by_words, by_either, false)


async def test_a_clash_by_meaning_is_asked_about_in_the_digest(search, ann):
    await ann.says("remember that the gym costs 40 a month")
    await ann.says("remember that the pool costs 25 a month")
    assert (await ann.says("remember that my fitness club fee is 45 a month")).labels == ["Undo"]
    digest = await ann.says("/digest")
    assert "fitness club" in digest.text and "the gym costs 40" in digest.text and "pool" not in digest.text
    review = await ann.says("/review")
    assert "Before: the gym costs 40 a month" in (await ann.presses(review, "Replace 1")).text
