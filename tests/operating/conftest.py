import pytest
from sqlmodel import SQLModel, select

from tests.cli.conftest import cuecard, nowhere, slack, telegram  # noqa: F401


@pytest.fixture
def every_row():
    """All that the database holds, as one text."""

    def dump(db):
        return repr([db.connection().execute(select(table)).all() for table in SQLModel.metadata.sorted_tables])

    return lambda world: world.agent.runtime.db.read(dump)
