"""What is released: the wheel, its migrations, its pins and its reference."""

import json
import re
import tomllib
import zipfile
from pathlib import Path

import typer
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from sqlmodel import SQLModel

from bot.cli import app
from bot.folder import open_database
from bot.presence import Use
from bot.settings import Settings, variables
from core.agent import FEATURES
from core.runtime.registry import Registry
from core.store.schema import known_versions

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


async def test_the_wheel_holds_every_file_and_runs_from_another_folder(cuecard, tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
        packed = set(archive.namelist())
    needed = [*ROOT.glob("core/locale/*/*.toml"), *ROOT.glob("core/store/migrations/**/*.py")]
    assert needed and {path.relative_to(ROOT).as_posix() for path in needed} <= packed

    cuecard.settings["PYTHONPATH"] = str(tmp_path / "installed")
    [answer] = (await cuecard("chat", "--json", lines=[{"user": "bo", "text": "两小时后提醒我喝水"}])).lines
    assert answer["intent"] == "reminder.create"
    assert (await cuecard("--version")).out == f"cuecard {PROJECT['version']}\n"
    assert json.loads((await cuecard("manifest")).out)["features"]["slash_commands"][0]["command"] == "/cue"


def test_the_migrations_make_the_tables_that_the_code_declares(tmp_path):
    with open_database(Settings(_env_file=None, data=tmp_path), Use.ALONE) as db, db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


async def test_a_first_start_makes_the_tables_that_the_migrations_make(cuecard):
    cuecard.forks = None  # Only the tables that a start imports by itself count.
    await cuecard("chat", "--json", lines=[{"text": "/help"}])
    settings = Settings(_env_file=None, data=cuecard.settings["CUECARD_DATA"])
    with open_database(settings, Use.ALONE) as db, db.engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == known_versions()[-1]
        assert compare_metadata(context, SQLModel.metadata) == []


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    lines = [line for line in (ROOT / "constraints.txt").read_text().splitlines() if not line.startswith("#")]
    assert [line for line in lines if not re.fullmatch(r"[\w.-]+==[\w.]+", line)] == []
    pins = {canonicalize_name(name): version for name, version in (line.split("==") for line in lines)}
    for wanted in map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["dev"]):
        if wanted.name != "cuecard" and (wanted.marker is None or wanted.marker.evaluate()):
            pin = pins.get(canonicalize_name(wanted.name))
            assert pin and pin in wanted.specifier, f"{wanted}: run `make constraints`"


def test_the_reference_names_every_setting_command_flag_and_slash_command():
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    root = typer.main.get_command(app)
    options = [flag for each in [root, *root.commands.values()] for option in each.params for flag in option.opts]
    names = [
        *variables(),
        *(f"cuecard {name}" for name in root.commands),
        *(flag for flag in options if flag.startswith("-")),
        *(f"/{name}" for name in Registry(FEATURES).commands),
    ]
    assert [name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", reference)] == []


def test_the_example_file_holds_only_real_settings():
    named = re.findall(r"^#? ?([A-Z_]+)=", (ROOT / ".env.example").read_text(), re.MULTILINE)
    assert named and set(named) <= set(variables())
