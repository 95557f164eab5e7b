import pytest


async def test_a_list_is_filled_ticked_off_and_undone(ann):
    added = await ann.says("add milk, eggs and bread to groceries")
    assert added.text == "Added: milk, eggs, bread\nGroceries: 3 items"
    shown = await ann.presses(added, "Show list")
    assert "Groceries (3):\n1. milk\n2. eggs\n3. bread" in shown.text
    await ann.presses(shown, "✓ 1")
    ticked = await ann.presses(shown, "✓ 3")
    assert ticked.text == "✓ bread\n\nGroceries (1):\n1. eggs"
    assert "2. bread" in (await ann.presses(ticked, "Undo")).text
    assert "Already there" in (await ann.says("put eggs on my shopping list")).text
    await ann.says("/todo")
    assert (await ann.says("done 1")).text == "✓ eggs\nGroceries: 1 item"


async def test_lists_in_chinese(ann):
    assert "苹果、香蕉\n购物清单：共 2 项" in (await ann.says("把苹果和香蕉加到购物清单")).text
    assert "共 1 项" in (await ann.says("苹果买好了")).text
    assert "1. 香蕉" in (await ann.says("购物清单里有什么")).text
    assert "已经空了" in (await ann.says("清空购物清单")).text


async def test_named_lists_are_a_persons_own(ann, bob):
    await ann.says("/todo fix the shelf")
    await ann.says("/todo packing: socks, charger")
    assert "packing: 3 items" in (await ann.says("add passport to packing")).text
    assert (await ann.says("/todo")).labels == ["To do", "packing"]
    assert "1. fix the shelf" in (await ann.says("what's on my to-do list?")).text
    assert "no lists yet" in (await bob.says("/todo")).text
    assert len((await ann.export())["lists"]) == 4


@pytest.mark.parametrize(
    "text", ["add this song to my road trip playlist", "add 2 to 3", "put the kettle on the stove"]
)
async def test_other_adding_makes_no_list(ann, text):
    await ann.sends(text)
    assert (await ann.export())["lists"] == []
