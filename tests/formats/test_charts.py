import io

import pytest
from PIL import Image

from adapters.charts import Drawings
from core.material import Chart, Series

BLUE = (0, 0x72, 0xB2)


async def test_bars_are_as_long_as_their_values():
    picture = await Drawings().draw(Chart("bar", "Sales", ["Köln", "Oslo"], [Series("EUR", [100, 25])]))
    image = Image.open(io.BytesIO(picture.png))
    rows = {sum(image.getpixel((x, y)) == BLUE for x in range(image.width)) for y in range(0, image.height, 9)}
    _, short, long = sorted(rows)
    assert long / short == pytest.approx(4, abs=0.1)
    assert picture.key == ()


@pytest.mark.parametrize("kind", ["bar", "line"])
async def test_words_that_no_font_can_draw_are_numbered(kind):
    unknown = "\U000f0001"
    picture = await Drawings().draw(Chart(kind, unknown, [unknown, "Oslo"], [Series("", [1, 2])]))
    assert picture.key == (unknown, f"1 = {unknown}", "2 = Oslo")


@pytest.mark.parametrize("kind", ["bar", "line"])
@pytest.mark.parametrize("values", [[0], [5, 5], [-3, -3], [-1, None, float("nan"), 2e15], [1e-9, 2e-9]])
async def test_awkward_values_are_drawn(kind, values):
    picture = await Drawings().draw(Chart(kind, "", list(map(str, values)), [Series("", values)]))
    assert Image.open(io.BytesIO(picture.png)).width == 1080


@pytest.mark.parametrize("values", [[], [None, None], [1]])
async def test_a_chart_without_a_value_for_each_label_is_refused(values):
    with pytest.raises(ValueError, match="value"):
        await Drawings().draw(Chart("bar", "", ["a", "b"], [Series("", values)]))
