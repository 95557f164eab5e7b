"""What a person has chosen about the weather."""

from datetime import datetime
from typing import Any

from sqlmodel import SQLModel, col

from core import when
from core.memory.models import Memory, in_use
from core.store.columns import json_column, person_key
from core.tools import Tx


class WeatherChoice(SQLModel, table=True):
    person_id: str = person_key(primary=True)
    city: str = ""
    chosen_at: datetime | None = None
    unit: str = ""
    """`C` or `F`. Empty: what is usual in their region."""
    in_digest: bool = False
    outlook: dict[str, Any] = json_column()
    """For the digest: the conditions of today and tomorrow, by date."""


def choice_of(tx: Tx) -> WeatherChoice:
    return tx.db.get(WeatherChoice, tx.person.id) or WeatherChoice(person_id=tx.person.id)


def city_of(tx: Tx) -> str:
    """The city that they chose, or the home that they told of, whichever is newer."""
    choice = choice_of(tx)
    homes = [each for each in in_use(tx, col(Memory.attribute) == "home", col(Memory.standing)) if each.value]
    if homes and not (choice.city and choice.chosen_at and choice.chosen_at >= homes[0].created_at):
        return homes[0].value
    return choice.city


def unit_of(tx: Tx) -> str:
    return choice_of(tx).unit or ("F" if when.region_of(tx.frame) == "US" else "C")
