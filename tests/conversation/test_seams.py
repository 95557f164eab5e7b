"""What a tool's context allows, and how features answer each other's queries."""

import pytest
from sqlalchemy.exc import DBAPIError
from sqlmodel import select

from core.agent import FEATURES
from core.people.identity import Person, find_person
from core.runtime.registry import Registry
from core.store.messages import Message
from core.tools import Context, Feature, Reply
from core.tools.events import Holding, Naming, Reporting, Seeking


@pytest.fixture
async def ctx(world, ann):
    await ann.says("hello")
    runtime = world.agent.runtime
    return await runtime.db.read(lambda db: Context.of(runtime, db, find_person(db, "local:ann").id))


async def test_a_transaction_cannot_open_another_or_call_a_model(ctx):
    assert await ctx.read(lambda tx: [name for name in ("read", "write", "ask_model") if hasattr(tx, name)]) == []


@pytest.mark.parametrize(
    "change",
    [
        lambda tx: tx.db.add(Person(created_at=tx.now)),
        lambda tx: tx.db.delete(tx.db.exec(select(Message)).first()),
        lambda tx: setattr(tx.db.get(Person, tx.person.id), "name", "Changed"),
        lambda tx: tx.say(Reply("Hello")),
        lambda tx: tx.schedule("scrub", "", tx.now),
    ],
    ids=["add", "delete", "assign", "say", "schedule"],
)
async def test_a_read_cannot_write(ctx, change):
    with pytest.raises((RuntimeError, DBAPIError)):
        await ctx.read(change)


async def test_a_query_returns_what_is_answered_and_what_a_listener_adds(ctx):
    feature = Feature()
    feature.answers(Holding)(lambda tx, query: [f"answered {query.texts[0]}"])
    feature.on(Holding)(lambda tx, event: event.names.append("added"))
    feature.on(Seeking)(lambda tx, event: setattr(event, "call", event.call or "offered"))
    feature.on(Naming)(lambda tx, event: event.names.update({"plant:1": "Fern"}))

    @feature.on(Reporting)
    def report(tx, event):
        event.lines += ["3 plants"]

    ctx.runtime.registry = Registry([*FEATURES, feature])
    assert await ctx.read(lambda tx: tx.gather(Holding(("fern",)))) == ["answered fern", "added"]
    assert await ctx.read(lambda tx: tx.gather(Reporting(tx.now))) == ["3 plants"]
    assert await ctx.read(lambda tx: tx.gather(Seeking("fern"))) == ["offered"]
    assert await ctx.read(lambda tx: tx.gather(Naming(("plant:1",)))) == [{"plant:1": "Fern"}]
