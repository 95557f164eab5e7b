"""A feature written from the manual of release 0.1.0. Never update it: such features have to keep working.

`add_plant` and `hear_plant` are the manual's example, word for word. The rest follows the notes under it.
"""

from dataclasses import dataclass, field

from sqlmodel import SQLModel, select

from core import locale
from core.attention import Busy, Digesting, Item
from core.store.columns import origin_key, person_key, random_key
from core.tools import Call, Choice, Context, Effect, Feature, Problem, Reply, Result, Tx
from core.tools.events import Erasing, Exporting, Leaving, Restoring


class Plant(SQLModel, table=True):
    id: str = random_key()
    person_id: str = person_key()
    name: str
    origin_id: int | None = origin_key()


@dataclass
class Greenhouse:
    """Stands for what a feature keeps outside SQL."""

    people: set = field(default_factory=set)


feature = Feature()


@feature.tool(Effect.REVERSIBLE, topic="plants")
def add_plant(tx: Tx, name: str) -> Result:
    """Add a plant to the user's list."""
    plant = Plant(person_id=tx.person.id, name=name)
    tx.db.add(plant)
    undo = Choice(tx.t("common.undo"), "undo", Call("remove_plant", {"id": plant.id}))
    return Result(Reply(tx.t("plants.added", name=name), [[undo]], about=[f"plant:{plant.id}"]))


@feature.phrase()
def hear_plant(tx: Tx, text: str) -> Call | None:
    heard = locale.hear("plants.add", text)
    return Call("add_plant", heard, intent="plant.add") if heard else None


@feature.tool(Effect.REVERSIBLE)
async def remove_plant(ctx: Context, id: str):
    ctx.use(Greenhouse).people.add(ctx.person.id)

    def remove(tx: Tx) -> Result:
        if (plant := tx.db.get(Plant, id)) is None:
            raise Problem(tx.t("projects.gone"))
        tx.db.delete(plant)
        return Result(Reply(tx.t("plants.removed", name=plant.name)))

    return remove


def plants_of(tx):
    return tx.db.exec(select(Plant).where(Plant.person_id == tx.person.id)).all()


@feature.on(Exporting)
def export(tx, event):
    event.document["plants"] = [plant.name for plant in plants_of(tx)]


@feature.on(Restoring)
def restore(tx, event):
    for name in set(event.document.get("plants", ())) - {plant.name for plant in plants_of(tx)}:
        tx.db.add(Plant(person_id=tx.person.id, name=name))


@feature.on(Erasing)
def erase(tx, event):
    for plant in plants_of(tx):
        if any(plant.name in text for text in event.texts):
            tx.db.delete(plant)


@feature.on(Leaving)
def leave(tx, event):
    tx.use(Greenhouse).people.discard(tx.person.id)


@feature.on(Digesting)
def add_to_digest(tx, event):
    event.items.extend(Item("plants.heading", f"plant:{plant.id}", f"Water {plant.name}") for plant in plants_of(tx))


@feature.on(Busy)
def add_spans(tx, event):
    event.spans += [(event.since, event.until) for _ in plants_of(tx)]
