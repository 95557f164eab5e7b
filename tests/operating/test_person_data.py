"""Every table that holds a person's data takes part in export and restore, or says why it does not."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from sqlmodel import select

from core.agent import FEATURES
from core.people.identity import find_person
from core.people.tables import personal_tables
from core.runtime.registry import Registry
from core.tools import Context
from core.tools.events import Restoring
from tests.world import World

DECLARED = Registry(FEATURES).person_data
KEPT = Path(__file__).parents[1] / "kept" / "0.1.0"


def test_every_table_with_a_person_id_is_declared_once():
    declared = [table.__table__.name for tables, _ in DECLARED for table in tables]
    assert sorted(declared) == sorted(table.name for table in personal_tables())


def test_each_is_exported_and_restored_or_says_why_not():
    for tables, parts in DECLARED:
        assert ("export" in parts) != bool(parts.get("not_exported")), tables
        assert ("restore" in parts) != bool(parts.get("not_restored") or parts.get("not_exported")), tables


def test_the_functions_are_in_each_features_export_file():
    modules = {part.__module__ for _, parts in DECLARED for part in parts.values() if callable(part)}
    assert {module.rpartition(".")[2] for module in modules} == {"export"}


async def test_a_table_that_is_declared_as_restored_gets_its_rows_back(tmp_path, world, ann):
    restored = [table for tables, parts in DECLARED if "restore" in parts for table in tables]

    async def context(world):
        runtime = world.agent.runtime
        return await runtime.db.read(lambda db: Context.of(runtime, db, find_person(db, "local:ann").id))

    def with_rows(tx):
        return {each for each in restored if tx.db.exec(select(each).where(each.person_id == tx.person.id)).first()}

    (folder := tmp_path / "old").mkdir()
    with closing(sqlite3.connect(folder / "cuecard.db")) as db:
        db.executescript((KEPT / "cuecard.sql").read_bytes().decode())
    old, now = World(folder), json.loads((KEPT / "about.json").read_text(encoding="utf-8"))["now"]
    for each in (old, world):
        each.clock.set(datetime.fromisoformat(now))
    await old.start()
    try:
        before, document = await (await context(old)).read(with_rows), await old.person("ann").export()
    finally:
        await old.stop()

    await ann.says("hello")
    new = await context(world)
    await new.write(lambda tx: tx.emit(Restoring(json.loads(json.dumps(document)))))
    assert len(before) >= 10
    assert before - await new.read(with_rows) == set()
