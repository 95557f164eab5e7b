"""Where a feature's own phrases stand among the built-in stages."""

import pytest

from core import stages
from core.agent import FEATURES
from core.runtime.registry import Registry
from core.tools import Call, Effect, Feature, Reply, Result


def hearing_everything(world, register):
    feature = Feature()

    @feature.tool(Effect.READ)
    def take_it(tx):
        return Result(Reply("Mine."))

    register(feature)(lambda tx, text: Call("take_it"))
    world.agent.runtime.registry = Registry([*FEATURES, feature])


def test_no_built_in_handler_is_ordered_anywhere_else():
    others = Registry(each for each in FEATURES if each is not stages.feature)
    assert others.phrases == others.fallbacks == []


@pytest.mark.parametrize(("order", "taken"), [(0, 4), (37, 3), (50, 2), (60, 1), (99, 1)])
async def test_a_phrase_takes_its_place_by_its_order(world, ann, order, taken):
    hearing_everything(world, lambda feature: feature.phrase(order=order))
    texts = ["stop", "remind me at 3pm to call the bank", "add milk to my shopping list", "blorp"]
    assert [(await ann.says(text)).text == "Mine." for text in texts] == [False] * (4 - taken) + [True] * taken


async def test_a_fallback_gets_only_what_no_stage_took(world, ann):
    hearing_everything(world, lambda feature: feature.fallback())
    assert "milk" in (await ann.says("add milk to my shopping list")).text
    assert (await ann.says("blorp")).text == "Mine."
