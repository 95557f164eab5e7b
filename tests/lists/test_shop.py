"""What the shop did not have is still wanted."""

import pytest


@pytest.mark.parametrize(
    ("add", "news", "item"),
    [
        (
            "add rice to my shopping list",
            "They had no rice, so poke me tomorrow at 6pm to try elsewhere",
            "rice",
        ),
        ("购物清单加上大米", "大米卖完了", "大米"),
    ],
)
async def test_an_item_that_was_sold_out_stays_on_the_list(ann, add, news, item):
    await ann.sends(add)
    await ann.sends(news)
    assert f"1. {item}" in (await ann.says("show my shopping list")).text


async def test_it_goes_when_the_person_gives_up_on_it(ann):
    await ann.sends("add rice to my shopping list")
    assert "Removed: rice" in (await ann.says("take rice off the list, its sold out")).text
