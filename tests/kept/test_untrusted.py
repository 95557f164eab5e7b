"""The flag is `untrusted` in Python, and keeps its released names in arguments, columns and JSON."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from sqlmodel import SQLModel

import core.agent  # noqa: F401
from core.attention import Item
from core.search.entries import Entry
from core.tools import Note, Result


@pytest.mark.parametrize("made", [Result(marked=True), Note("text", marked=True), Item("", "", "", marked=True)])
def test_the_released_argument_sets_the_flag(made):
    assert made.untrusted and made.marked
    assert not replace(made, marked=False).untrusted


def test_a_row_takes_and_gives_the_flag_under_its_stored_name():
    entry = Entry(person_id="p", kind="plant", owner_id="1", at=datetime.now(UTC), text="fern", outside=True)
    assert entry.untrusted
    assert entry.model_dump(include={"untrusted"}) == {"outside": True}
    assert Entry.model_validate(entry.model_dump()).untrusted


def test_no_column_is_renamed():
    names = {column.name for table in SQLModel.metadata.tables.values() for column in table.columns}
    assert {"marked", "outside"} <= names and "untrusted" not in names
