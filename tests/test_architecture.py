"""The feature in docs/architecture.md works as printed, and the paths on that page exist."""

import importlib
import re
import sys
import tomllib
from pathlib import Path

import pytest
from sqlmodel import SQLModel

import core
from core import agent, locale
from core.library.disk import context_of
from core.tools.events import Restoring

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"```(?:python|toml)\n# (\S+)\n(.*?)```", PAGE, re.DOTALL))


@pytest.fixture
async def books(world, tmp_path, monkeypatch):
    (folder := tmp_path / "example/books").mkdir(parents=True)
    for path, text in FILES.items():
        if path.startswith("core/books/"):
            (folder / Path(path).name).write_text(text, encoding="utf-8")
    words, load = tomllib.loads(FILES["core/locale/en/books.toml"]), locale.load
    monkeypatch.setattr(locale, "load", lambda *which: words if which == ("en", "books") else load(*which))
    monkeypatch.setattr(core, "__path__", [*core.__path__, str(folder.parent)])
    module = importlib.import_module("core.books")
    agent.FEATURES.append(module.feature)
    try:
        await world.restart()
        module.models.Book.__table__.create(world.agent.runtime.db.engine, checkfirst=True)
        yield
    finally:
        agent.FEATURES.remove(module.feature)
        SQLModel.metadata.remove(module.models.Book.__table__)
        for name in [name for name in sys.modules if name.startswith("core.books")]:
            del sys.modules[name]
        del core.books


async def test_the_example_feature(books, world, ann):
    printed = {}
    exec(FILES["tests/books/test_books.py"], printed)
    await printed["test_a_book_is_added_and_undone"](ann)

    assert (await ann.says("/book")).text.startswith("Which book?")
    await ann.says("/book Middlemarch")
    ctx = await context_of(world.agent.runtime, "ann")
    await ctx.write(lambda tx: tx.emit(Restoring({"books": ["Middlemarch", "Kim"]})))
    assert sorted((await ann.export())["books"]) == ["Kim", "Middlemarch"]
    await ann.says("remember that I lent Middlemarch to Sam")
    assert "the book “Middlemarch”" in (await ann.says("/forget Middlemarch")).text
    await ann.taps(await ann.says("/erase"), "Confirm")
    assert (await ann.export())["books"] == []


def test_the_map_names_every_folder_of_core_and_no_missing_file():
    paths = re.findall(r"`((?:core|bot|tests|docs)/[\w/.]*)`", PAGE)
    assert [path for path in paths if "books" not in path and not (ROOT / path).exists()] == []
    folders = [path.parent.name for path in (ROOT / "core").glob("*/__init__.py")]
    assert [name for name in folders if f"`{name}/`" not in PAGE] == []
