import pytest

from tests.workspace.asking import tries


@pytest.mark.parametrize("error", ["#DIV/0!", "#REF!", "#WERT!", "#N/A", "n/a"])
async def test_a_total_says_that_a_cell_was_left_out(ann, folder, error):
    (folder / "costs.csv").write_text(f"team,cost,hours\nred,{error},1\nred,4,#NUM!\nblue,2,3\n")
    text = (await ann.says("total cost by team in costs.csv")).text.replace("\\", "")
    assert f"One cell of “cost” holds {error} and no number, so it is left out." in text
    assert "red      4" in text and "hours" not in text


async def test_spellings_of_one_group_are_totalled_together(ann, folder):
    rows = "Besan\u00e7on,1\nBesanc\u0327on,2\nEast,10\neast,20\nEast,40\n"
    (folder / "costs.csv").write_text(f"town,cost\n{rows}", encoding="utf-8")
    text = (await ann.says("total cost by town in costs.csv")).text
    assert "East        70\nBesançon     3\n" in text and "Counted as one: East / east." in text


async def test_a_models_report_says_that_it_split_a_group(ann, model, folder):
    (folder / "costs.csv").write_text("town,cost\nEast,10\neast,20\n")
    report = {"source": "costs.csv", "sql": "SELECT town, sum(cost) FROM data GROUP BY 1", "title": "Costs"}
    replies, _ = await tries(ann, model, ("make_report", report | {"chart": "none"}))
    assert any("may be the same: East / east." in each.text for each in replies)


async def test_a_period_says_that_rows_have_no_date(ann, folder):
    (folder / "costs.csv").write_text("day,team,cost\n2027-03-02,red,4\n,red,5\n2027-03-03,red,1\n")
    assert "no date in “day” are left out: 1." in (await ann.says("plot last week's cost by team from costs.csv")).text
