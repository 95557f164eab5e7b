"""The weather in the digest."""

import pytest
from aiohttp import web

from tests.fakes.model import calls


@pytest.fixture
async def daily(ann, services, model):
    model.script = [calls(("set_weather", {"city": "Shanghai", "in_digest": True})), ""]
    await ann.sends("I'd love it if each digest mentioned how sunny Shanghai is")


async def test_each_morning_has_that_days_weather_until_it_is_turned_off(world, ann, model, daily):
    [digest] = await world.run_until("03-11 09:00")
    assert "Weather (Open-Meteo)" in digest.text and "5 to 16°C" in digest.text
    assert len(await world.run_until("03-13 09:00")) == 2
    assert (await ann.export())["weather"] == [{"city": "Shanghai", "unit": "", "in_digest": True}]
    await ann.says("/new")
    model.script = [calls(("set_weather", {"in_digest": False})), ""]
    await ann.sends("I have had enough of hearing how sunny it is")
    assert await world.run_until("03-15 09:00") == []


async def test_through_an_outage_yesterdays_forecast_serves_and_then_none(world, services, daily):
    services.faults = [web.Response(status=503) for _ in range(200)]
    [digest] = await world.run_until("03-11 09:00")
    assert "rain, 6 to 17°C, 80% chance of rain" in digest.text
    assert await world.run_until("03-12 09:00") == []
    services.faults = []
    assert len(await world.run_until("03-13 09:00")) == 1
