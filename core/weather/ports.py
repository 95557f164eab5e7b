"""What core needs of a weather service. Times are the place's own, and measures are metric."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Protocol


@dataclass(frozen=True)
class Place:
    name: str
    region: str
    country: str
    country_code: str
    latitude: float
    longitude: float
    population: int = 0


@dataclass(frozen=True)
class Conditions:
    """Of a moment, an hour or a day."""

    code: int
    """A WMO weather code."""
    low: float
    high: float
    rain_chance: float | None = None
    wind: float | None = None
    uv: float | None = None
    humidity: float | None = None


@dataclass(frozen=True)
class Forecast:
    zone: str
    now: Conditions | None
    hours: dict[datetime, Conditions]
    days: dict[date, Conditions]


class Weather(Protocol):
    """Both methods raise `ServiceFailed`."""

    async def places(self, name: str, language: str) -> Sequence[Place]: ...

    async def forecast(self, place: Place) -> Forecast: ...
