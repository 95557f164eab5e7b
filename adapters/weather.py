"""Open-Meteo's forecast and geocoding APIs. Neither needs a key."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime
from math import isfinite
from typing import Any
from zoneinfo import ZoneInfo

from adapters.web.service import Service
from core.store.columns import storable
from core.text import clip
from core.weather.ports import Conditions, Forecast, Place

_NAME = "Open-Meteo"
_NOW = {"code": "weather_code", "low": "temperature_2m", "high": "temperature_2m"}
_VARIABLES = {
    "current": _NOW | {"humidity": "relative_humidity_2m"},
    "hourly": _NOW | {"rain_chance": "precipitation_probability", "wind": "wind_speed_10m"},
    "daily": {
        "code": "weather_code",
        "low": "temperature_2m_min",
        "high": "temperature_2m_max",
        "rain_chance": "precipitation_probability_max",
        "wind": "wind_speed_10m_max",
        "uv": "uv_index_max",
    },
}


def _conditions(part: str, values: Mapping[str, Any]) -> Conditions | None:
    """Any value may be null, as in the last hours of a forecast."""
    given = {ours: values.get(theirs) for ours, theirs in _VARIABLES[part].items()}
    known: dict[str, Any] = {name: each for name, each in given.items() if each is not None and isfinite(each)}
    return Conditions(**{"code": -1} | known) if known.keys() >= {"low", "high"} else None


def _series(part: str, answer: Mapping[str, Any]) -> Iterator[tuple[str, Conditions]]:
    columns = answer.get(part) or {"time": []}
    for at, time in enumerate(columns["time"]):
        if conditions := _conditions(part, {name: column[at] for name, column in columns.items()}):
            yield time, conditions


def _place(row: Mapping[str, Any]) -> Place:
    name, region, country, code = (
        clip(storable(str(row.get(key) or "")), 40) for key in ("name", "admin1", "country", "country_code")
    )
    position = float(row["latitude"]), float(row["longitude"])
    return Place(name, region, country, code, *position, int(row.get("population") or 0))


class OpenMeteo:
    def __init__(self, url: str = "", geocoding_url: str = "", proxy: str = "") -> None:
        self._forecasts = Service(_NAME, url or "https://api.open-meteo.com", proxy)
        self._places = Service(_NAME, geocoding_url or url or "https://geocoding-api.open-meteo.com", proxy)

    async def places(self, name: str, language: str) -> list[Place]:
        answer = await self._places.ask("GET", "/v1/search", params={"name": name, "count": 30, "language": language})
        with self._places.checking():
            return [_place(row) for row in answer.get("results") or ()]

    async def forecast(self, place: Place) -> Forecast:
        asked = {"latitude": place.latitude, "longitude": place.longitude, "timezone": "auto", "forecast_days": 14}
        wanted = {part: ",".join(dict.fromkeys(names.values())) for part, names in _VARIABLES.items()}
        answer = await self._forecasts.ask("GET", "/v1/forecast", params=asked | wanted)
        with self._forecasts.checking():
            days = {date.fromisoformat(time): each for time, each in _series("daily", answer)}
            if not days:
                raise ValueError("no days")
            hours = {datetime.fromisoformat(at).replace(tzinfo=None): each for at, each in _series("hourly", answer)}
            now = _conditions("current", answer.get("current") or {})
            return Forecast(ZoneInfo(answer["timezone"]).key, now, hours, days)
