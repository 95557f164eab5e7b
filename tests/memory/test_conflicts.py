import pytest

from tests.memory.reading import kept


@pytest.mark.parametrize(
    ("old", "new"),
    [("the rent is 1,200", "we pay 1,350 rent"), ("我妈的生日是5月6号", "母亲生日是5月8号")],
)
async def test_another_value_in_other_words_asks_whether_it_replaces(ann, old, new):
    await ann.says(f"/remember {old}")
    asked = await ann.says(f"/remember {new}")
    assert old in asked.text and sorted(await kept(ann)) == sorted([old, new])
    await ann.presses(asked, asked.labels[0])
    assert (await kept(ann), await kept(ann, "superseded")) == ([new], [old])


async def test_a_value_for_something_else_is_simply_added(ann):
    await ann.says("/remember the front tyre takes 34 psi")
    assert "front" not in (await ann.says("/remember the rear tyre takes 36 psi")).text
