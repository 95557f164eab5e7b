"""Showing the weather, and choosing the city, the unit and whether the digest has it."""

from dataclasses import replace
from typing import Literal

from core import attention
from core.text import clip
from core.tools import BaseContext, Call, Choice, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx
from core.tools.approvals import escaped
from core.weather import jobs, render
from core.weather.models import choice_of, city_of, unit_of
from core.weather.places import find_place
from core.weather.ports import Forecast, Place, Weather
from core.web.ports import ServiceFailed
from core.web.trust import is_own_wording

feature = Feature()

Unit = Literal["", "C", "F"]


def is_on(ctx: BaseContext) -> bool:
    return Weather in ctx.runtime.services


async def _look_up(ctx: Context, name: str) -> tuple[Place, Forecast]:
    try:
        if place := await find_place(ctx.use(Weather), name):
            return place, await ctx.use(Weather).forecast(place)
    except ServiceFailed as failure:
        raise Problem(failure.sentence(ctx.language)) from None
    raise Problem(ctx.t("weather.unknown_place", place=clip(name, 80)), retryable=True)


def _choose_city(tx: Tx, city: str) -> None:
    choice = choice_of(tx)
    choice.city, choice.chosen_at, choice.outlook = city, tx.now, {}
    tx.db.add(choice)
    if choice.in_digest:
        tx.schedule(jobs.REFRESH, "", tx.now)


def _card(tx: Tx, place: str = "", **_: object) -> Reply:
    return Reply(tx.t("weather.card", place=escaped(place)))


@feature.tool(
    Effect.READ,
    topic="weather",
    available=is_on,
    guarded=True,
    exempt=lambda tx, place, **_: place == city_of(tx) or is_own_wording(tx, place),
    card=_card,
    timeout=60,
)
async def get_weather(ctx: Context, place: str = "", when: str = "", *, unit: Unit = "") -> Result:
    """The forecast. Leave `place` out for the user's own city."""
    city, usual = await ctx.read(lambda tx: (city_of(tx), unit_of(tx)))
    if not (name := place.strip() or city):
        return Result(Reply(ctx.t("weather.which_city"), asks=Call.unchecked(set_weather, when=when)))
    found, forecast = await _look_up(ctx, name)
    mine = [] if city else [Choice(ctx.t("weather.my_city"), "city", Call.of(set_weather, city=name), keep=True)]
    return Result(Reply(render.report(ctx, found, forecast, when.strip(), unit or usual), [mine]), untrusted=True)


@feature.tool(Effect.REVERSIBLE, topic="weather", available=is_on, guarded=True, timeout=60)
async def set_weather(
    ctx: Context, city: str = "", in_digest: bool | None = None, unit: Unit = "", *, when: str | None = None
) -> Outcome:
    """Set the user's city, their unit, or whether the daily digest has the weather."""
    # `when` is set where the city answers a question about the weather, which is then answered too.
    city = city.strip()
    if not (city or unit or in_digest is False) and (in_digest is None or not await ctx.read(city_of)):
        return Result(Reply(ctx.t("weather.which_city"), asks=Call.unchecked(set_weather, in_digest=in_digest)))
    looked_up = await _look_up(ctx, city) if city else None

    def store(tx: Tx) -> Result:
        choice, lines = choice_of(tx), []
        tx.db.add(choice)
        tx.db.flush()
        if looked_up:
            _choose_city(tx, city)
            lines.append(tx.t("weather.city_set", place=render.label(tx, looked_up[0])))
        if unit:
            choice.unit = unit
            lines.append(tx.t("weather.unit_set", unit=unit))
        if in_digest is not None:
            choice.in_digest = in_digest
            tx.schedule(jobs.REFRESH, "", tx.now)
            attention.withdraw(tx, jobs.REF)
            lines.append(tx.t("weather.digest_on" if in_digest else "weather.digest_off"))
        if looked_up and when is not None:
            try:
                lines += ["", render.report(tx, *looked_up, when, unit_of(tx))]
            except Problem as problem:
                lines += ["", problem.text]
        daily = Choice(tx.t("weather.daily"), "digest", Call.of(set_weather, in_digest=True), keep=True)
        reply = Reply("\n".join(lines))
        return Result(replace(reply, choices=[[daily]]) if looked_up and not choice.in_digest else reply)

    return store
