"""Searching and reading, with no model."""

from aiohttp import web


async def test_results_are_listed_paged_read_and_saved_only_on_request(ann, services):
    services.pages["6"] = "The Ebb boils in two minutes."
    first = await ann.says("search the web for quiet kettles")
    assert first.text.startswith(f"1. Kettle 1\nReview number 1.\n{services.url}/site/1\n\n2. ")
    second = await ann.presses(first, "More results")
    assert "More results" not in (await ann.presses(second, "More results")).labels
    page = await ann.presses(second, "Read 6")
    assert "boils in two minutes" in page.text and (await ann.export())["sources"] == []
    assert "error 404" in (await ann.presses(second, "Read 7")).text
    await ann.presses(page, "Save")
    assert len((await ann.export())["sources"]) == 1


async def test_wordings_give_the_query_alone(ann, services):
    for text, query in [
        ("Could you search the internet for C++ books, please?", "C++ books"),
        ("look up air fryer reviews online", "air fryer reviews"),
        ("google best budget phones", "best budget phones"),
        ("do a web search on heat pumps", "heat pumps"),
        ("帮我上网搜一下签证政策", "签证政策"),
        ("百度一下 空气炸锅 推荐", "空气炸锅 推荐"),
    ]:
        assert "Kettle 1" in (await ann.says(text)).text, text
        assert services.requests[-1].replace("%2B", "+").startswith(f"/search?q={query}&"), services.requests[-1]
    assert "What should I search" in (await ann.says("search the web")).text
    assert "Kettle 1" in (await ann.says("kettles")).text


async def test_a_page_is_opened_without_being_saved(ann, services):
    services.pages["a"] = "Descale it monthly."
    for text in ("read {}", "what's on {}?", "看看这个网页讲什么 {}"):
        assert "Descale it monthly." in (await ann.says(text.format(f"{services.url}/site/a"))).text, text
    assert (await ann.export())["sources"] == []


async def test_words_that_do_not_name_the_web_stay_on_this_machine(ann, services):
    for text in (
        "find my passport",
        "check in online",
        "look up the plumber's number",
        "google calendar is down again",
        "搜一下我的笔记",
    ):
        await ann.sends(text)
    assert services.requests == []


async def test_off_empty_too_long_and_down_each_get_one_line(world, ann, services):
    services.hits, services.faults = [], [web.Response(status=429)]
    for words, line in (("kettles", "limiting requests"), ("kettles", "found nothing"), ("a b " * 30, "too long")):
        assert line in (await ann.says(f"search the web for {words}")).text
    await world.restart(search_url="")
    assert "Web search is off" in (await ann.says("search the web for kettles")).text


async def test_with_a_model_it_answers_and_while_it_is_away_results_are_listed(ann, services, model):
    model.script = ["Let me think."]
    assert (await ann.says("search the web for kettles")).text == "Let me think."
    model.script = [401]
    assert "Kettle 1" in (await ann.sends("search the web for kettles"))[-1].text
