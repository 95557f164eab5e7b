import io
from dataclasses import replace

import pytest

from bot.commands.connect import connect as connect_command
from bot.settings import Settings
from core.library import folders
from core.people.identity import find_person
from core.tools import Context


@pytest.fixture
def connect(world, monkeypatch):
    """`cuecard connect KIND --set ...` for Ann, with any secret on standard input."""

    async def run(kind, name="", secret="", **given):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{secret}\n".encode())))
        settings = Settings(_env_file=None, **world.settings)
        await connect_command(settings, kind, "ann", name, [f"{key}={value}" for key, value in given.items()], False)

    return run


@pytest.fixture
async def folder(world, ann, tmp_path):
    """It is granted to Ann."""
    path = (tmp_path / "office").resolve()
    path.mkdir()
    await ann.sends("/help")
    runtime = world.agent.runtime

    def grant(db):
        person = find_person(db, "local:ann")
        folders.grant(Context.of(runtime, db, person.id).within(db, person), path)

    await runtime.db.write(grant)
    return path


@pytest.fixture
def workspace(world):
    return lambda: next((world.folder / "workspaces").glob("*/files"))


@pytest.fixture
async def world(world):
    """A file arrives as a message of its own, after the text that it belongs to. Here they count as one."""
    apart = world.news

    async def news():
        whole = []
        for each in await apart():
            whole.append(replace(whole.pop(), file=each.file) if each.file else each)
        return whole

    world.news = news
    return world
