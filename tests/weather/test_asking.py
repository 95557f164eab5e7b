"""Asking for the weather, with no model."""

import pytest
from aiohttp import web


async def test_the_city_is_asked_for_once_and_the_question_is_then_answered(ann, services):
    assert "Which city" in (await ann.says("will it rain tomorrow afternoon?")).text
    assert services.requests == []
    assert "can't find a place called “Atlantis”" in (await ann.says("weather in Atlantis")).text
    await ann.says("will it rain tomorrow afternoon?")
    answer = await ann.says("im in shanghai")
    assert "Tomorrow, 12:00–18:00: rain, 12 to 14°C, 80% chance of rain" in answer.text
    assert (await ann.says("what's the weather")).text == (
        "Shanghai · Open-Meteo\n"
        "Now: partly cloudy, 12°C, humidity 64%\n"
        "Today: mostly clear, 5 to 16°C, 5% chance of rain, wind 16 km/h, UV 4\n"
        "Tomorrow: rain, 6 to 17°C, 80% chance of rain"
    )
    assert "digest will have" in (await ann.presses(answer, "Add to my digest")).text


async def test_the_newer_of_a_remembered_home_and_a_chosen_city_counts(world, ann, services):
    await ann.says("remember that I live in Paris")
    assert "Île-de-France" in (await ann.says("do i need an umbrella")).text
    await world.run_until("11:00")
    await ann.says("set my city to Portland, ME")
    await ann.says("use fahrenheit")
    answer = (await ann.says("whats the forecast")).text
    assert "Portland, Maine" in answer and "41 to 62°F" in answer and "10 mph" in answer
    assert "Oregon" in (await ann.says("what about portland oregon")).text
    answer = (await ann.says("and friday?")).text
    assert "Oregon" in answer and "Fri" in answer
    assert "Open-Meteo" not in (await ann.says("and remind me to pack at 5pm")).text


async def test_questions_in_both_languages_name_their_place_and_time(ann, services):
    await ann.says("set my city to Shanghai")
    for question, *expected in [
        ("weather in paris next week", "Île-de-France", "Mar 15", "Mar 21"),
        ("is it going to be cold in new york this weekend", "New York", "Sat", "Sun"),
        ("portland maine weather tomorrow", "Portland, Maine", "Tomorrow: rain"),
        ("how windy will it be at 4pm", "Shanghai", "16:00", "wind 10 km/h"),
        ("what's the forecast for Saturday, please?", "Shanghai", "Sat"),
        ("5 day forecast", "Shanghai", "Sun"),
        ("what was the weather yesterday", "not past weather"),
        ("whats the weather on june 3", "only as far as"),
        ("北京明天天气怎么样", "北京市 ·", "明天：中雨，6～17°C"),
        ("明天杭州会下雨吗", "杭州，浙江", "降雨概率 80%"),
        ("帮我查一下浙江省杭州市的天气", "杭州，浙江", "现在"),
        ("杭州下周天气如何", "杭州，浙江", "3月15日", "3月21日"),
        ("今晚会下雪吗", "Shanghai", "今天 17:00"),
        ("下午会下雨吗", "Shanghai", "12:00–18:00"),
        ("外面冷不冷", "Shanghai", "现在：多云"),
        ("后天呢", "Shanghai", "7～18°C"),
    ]:
        answer = (await ann.says(question)).text
        assert all(each in answer for each in expected), (question, answer)


async def test_remarks_and_reminders_about_the_weather_call_no_service(ann, services):
    await ann.says("set my city to Shanghai")
    services.requests.clear()
    for text in ["lovely weather today", "its raining again", "remind me at 5pm to check the weather", "今天好冷啊"]:
        await ann.sends(text)
    assert services.requests == []


@pytest.mark.parametrize(
    ("on", "off"),
    [("add the weather to my digest", "no weather in my digest"), ("每天早上给我发天气", "摘要里不要天气了")],
)
async def test_the_digest_is_turned_on_and_off(world, ann, services, on, off):
    await ann.says(on)
    await ann.says("杭州")
    [digest] = await world.run_until("03-11 09:00")
    assert "°C" in digest.text
    await ann.says(off)
    assert await world.run_until("03-12 09:00") == []


async def test_an_outage_gets_one_line(ann, services):
    for response, line in [
        (web.json_response({"error": True, "reason": "Daily API request limit exceeded"}, status=429), "limiting"),
        (web.Response(status=502), "couldn't reach"),
        (web.json_response({"results": [{"name": "Paris"}]}), "can't use"),
    ]:
        services.faults = [response]
        answer = (await ann.says("weather in Paris")).text
        assert line in answer and "Open-Meteo" in answer and "\n" not in answer
