"""The weather in the digest. It is fetched ahead, so that a slow service never delays a digest."""

import logging
from collections.abc import Iterator
from dataclasses import asdict
from datetime import timedelta

from core import attention
from core.tools import Context, Feature, Tx
from core.weather import render
from core.weather.models import choice_of, city_of, unit_of
from core.weather.places import find_place
from core.weather.ports import Conditions, Weather
from core.web.ports import ServiceFailed

log = logging.getLogger(__name__)
feature = Feature()

REFRESH, REF = "weather_for_digest", "weather:today"
_EVERY, _AFTER_A_FAULT = timedelta(hours=6), timedelta(minutes=30)


@feature.job(REFRESH)
async def refresh(ctx: Context, key: str) -> None:
    wanted, city = await ctx.read(lambda tx: (choice_of(tx).in_digest, city_of(tx)))
    if not wanted:
        return
    outlook: dict[str, object] | None = {}
    try:
        if city and Weather in ctx.runtime.services and (place := await find_place(ctx.use(Weather), city)):
            days, last = (await ctx.use(Weather).forecast(place)).days, ctx.now.date() + timedelta(days=1)
            outlook = {day.isoformat(): asdict(each) for day, each in days.items() if day <= last}
    except ServiceFailed as failure:
        log.warning("No weather for a digest: %s", failure.sentence())
        outlook = None

    def store(tx: Tx) -> None:
        choice = choice_of(tx)
        if not choice.in_digest:
            return
        moved = city_of(tx) != city
        if outlook is not None and not moved:
            choice.outlook = outlook
        if not attention.waiting_for(tx, REF):
            attention.want_digest(tx, REF)
        pause = timedelta(seconds=1) if moved else _AFTER_A_FAULT if outlook is None else _EVERY
        tx.schedule(REFRESH, "", tx.runtime.clock.now() + pause)

    await ctx.write(store)


@feature.answers(attention.Digesting)
def todays_weather(tx: Tx, query: attention.Digesting) -> Iterator[attention.Item]:
    choice = choice_of(tx)
    if choice.in_digest and (today := choice.outlook.get(tx.now.date().isoformat())):
        yield attention.Item("weather.section", REF, render.describe(tx, Conditions(**today), unit_of(tx)))
