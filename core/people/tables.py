"""Deletes or reassigns a person's rows in every table that has a `person_id`."""

from collections.abc import Collection, Iterator
from itertools import count
from typing import Any

from sqlalchemy import Connection, PrimaryKeyConstraint, String, Table, UniqueConstraint, delete, select, update
from sqlmodel import Session, SQLModel


def personal_tables(without: Collection[str] = ()) -> list[Table]:
    """The tables with a `person_id`, referenced tables first."""
    return [table for table in SQLModel.metadata.sorted_tables if "person_id" in table.c and table.name not in without]


def delete_rows(db: Session, person_id: str, without: Collection[str]) -> None:
    db.flush()
    for table in reversed(personal_tables(without)):
        db.connection().execute(delete(table).where(table.c.person_id == person_id))


def hand_over_rows(db: Session, giver: str, taker: str) -> None:
    """Move all rows to `taker`. On a name clash the taker's row is renamed; on a key clash the giver's row wins."""
    db.flush()
    connection = db.connection()
    for table in personal_tables():
        for names in _unique_with_person(table):
            _make_room(connection, table, names, giver, taker)
        connection.execute(update(table).where(table.c.person_id == giver).values(person_id=taker))


def _unique_with_person(table: Table) -> Iterator[list[str]]:
    keys: list[Any] = [each for each in table.constraints if isinstance(each, PrimaryKeyConstraint | UniqueConstraint)]
    for key in [*keys, *(index for index in table.indexes if index.unique)]:
        if "person_id" in key.columns:
            yield [column.name for column in key.columns if column.name != "person_id"]


def _make_room(connection: Connection, table: Table, names: list[str], giver: str, taker: str) -> None:
    def keys_of(person_id: str) -> set[tuple[Any, ...]]:
        rows = select(table.c.person_id, *(table.c[name] for name in names)).where(table.c.person_id == person_id)
        return {tuple(row[1:]) for row in connection.execute(rows)}

    given, held = keys_of(giver), keys_of(taker)
    last = table.c[names[-1]] if names else None
    named = last is not None and not last.primary_key and isinstance(getattr(last.type, "impl", last.type), String)
    for key in given & held:
        row = [table.c.person_id == taker, *(table.c[name] == value for name, value in zip(names, key, strict=True))]
        if named:
            others = ((*key[:-1], f"{key[-1]} ({number})") for number in count(2))
            free = next(other for other in others if other not in given and other not in held)
            held.add(free)
            connection.execute(update(table).where(*row).values({names[-1]: free[-1]}))
        else:
            connection.execute(delete(table).where(*row))
