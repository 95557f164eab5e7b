"""Making, changing and deleting lists, by direct calls."""

from tests.direct import run, shown


async def test_an_empty_list_lasts_and_asks_for_items(ann):
    await ann.says("/todo")
    assert (await run(ann, "create_list"))[0].reply.asks.tool == "create_list"
    result, reply = await run(ann, "create_list", name="Packing")
    assert result.reply.asks.args == {"name": "packing"}
    assert (await ann.export())["list_names"] == ["packing"]
    assert (await ann.says("/todo")).text == "packing: nothing left."
    await ann.presses(reply, "Undo")
    assert (await shown(ann, "show_list", note="Which list?")).text.startswith("Which list?\n\nYou have no lists")


async def test_every_change_to_a_list_is_undone(ann):
    await ann.says("/todo")
    result, _ = await run(ann, "add_to_list", name="packing", items=["socks", "hat", "charger"])
    first = int(result.about[0].partition(":")[2])
    before = (await ann.export())["lists"]
    for tool, args, expected in (
        ("remove_items", {"ids": [first]}, "Removed: socks\npacking: 2 items"),
        ("clear_list", {"name": "packing"}, "packing: nothing left."),
        ("delete_list", {"name": "packing"}, "Deleted the list"),
        ("rename_list", {"name": "packing", "new": "trip"}, "trip: 3 items"),
        ("rename_item", {"id": first, "text": "boots"}, "socks → boots"),
    ):
        reply = await shown(ann, tool, **args)
        assert expected in reply.text
        undone = await ann.presses(reply, "Undo")
        assert "packing (3):\n1. socks\n2. hat" in (await ann.presses(undone, "Show list")).text
        assert (await ann.export())["lists"] == before


async def test_only_ones_own_lists_change(ann, bob):
    await ann.says("/todo")
    await bob.says("/todo")
    result, _ = await run(ann, "create_list", name="packing", items=["socks"])
    assert "no list called" in (await shown(bob, "delete_list", name="packing")).text
    assert (await run(bob, "remove_items", ids=[int(result.about[0].partition(":")[2])]))[0].error
    await run(ann, "create_list", name="trip")
    assert "already have" in (await shown(ann, "rename_list", name="trip", new="packing")).text
