"""The weather settings in an export, back from one, and when something is forgotten."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from core.tools import Feature, Tx
from core.tools.events import Document, Restoring
from core.tools.restore import read_key
from core.weather.jobs import REFRESH
from core.weather.models import WeatherChoice, choice_of

feature = Feature()


class _Exported(BaseModel, defer_build=True):
    city: str = ""
    unit: Literal["", "C", "F"] = ""
    in_digest: bool = False


def export_weather(tx: Tx) -> Document:
    choice = tx.db.get(WeatherChoice, tx.person.id)
    return {"weather": [choice.model_dump(include=set(_Exported.model_fields))] if choice else []}


def restore_weather(tx: Tx, event: Restoring) -> None:
    for each in read_key(tx, event, "weather", list[_Exported])[:1]:
        if tx.db.get(WeatherChoice, tx.person.id) is None:
            tx.db.add(WeatherChoice(person_id=tx.person.id, chosen_at=tx.now, **each.model_dump()))
            if each.in_digest:
                tx.schedule(REFRESH, "", tx.now)


def held_in_weather(tx: Tx, texts: Sequence[str]) -> list[str]:
    city = choice_of(tx).city.casefold()
    return [tx.t("weather.held")] if city and any(city in text.casefold() for text in texts) else []


feature.keeps(WeatherChoice, export=export_weather, restore=restore_weather, holds=held_in_weather)
