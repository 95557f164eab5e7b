"""The web, the weather and a photo, on every channel."""

from tests.pictures.samples import slanted_photo


async def test_a_search_a_page_and_the_weather(ann, services):
    services.pages["2"] = "It boils in &lt;two&gt; minutes &amp; is *quiet*."
    results = await ann.says("search the web for quiet kettles")
    assert f"{services.url}/site/2" in results.text
    assert "It boils in <two> minutes & is *quiet*." in (await ann.presses(results, "Read 2")).text
    weather = await ann.says("北京明天天气怎么样")
    assert "明天：中雨" in weather.text
    assert "北京市" in (await ann.presses(weather, "设为我的城市")).text


async def test_a_question_about_a_photo_reaches_the_model_with_the_photo(tmp_path, ann, model):
    (photo := tmp_path / "poster.jpg").write_bytes(slanted_photo("Harbour Jazz"))
    model.script = ["A concert poster."]
    assert (await ann.sends("what is this?", file=photo))[-1].text == "A concert poster."
    assert "data:image/jpeg;base64," in model.prompt()
