"""Backup, restore, the move to PostgreSQL, and data of other versions."""

import sqlite3
import zipfile
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from bot.commands import backup as commands
from bot.folder import open_database
from bot.presence import Use
from bot.settings import Settings
from core.ports import SetupError
from core.store import schema
from core.tools import Call, Effect, Feature, Reply, Result
from tests.world import World


def settings_of(world, **changes):
    return Settings(_env_file=None, **world.settings | changes)


async def back_up(world, folder):
    await commands.backup(settings_of(world), folder / "kept.zip", world.clock)
    return folder / "kept.zip"


async def test_a_restore_beside_the_bot_voids_approvals_and_repeats_nothing(world, ann, tmp_path):
    feature, posted = Feature(), []

    @feature.tool(Effect.IRREVERSIBLE)
    async def post_letter(ctx):
        posted.append(1)
        return Result(Reply("Posted."))

    feature.command("post", "account.help_help")(lambda tx, words: Call("post_letter"))
    world.agent.runtime.registry.tools |= feature.tools
    world.agent.runtime.registry.commands |= feature.commands
    for words in ("at 3pm to call the bank", "every day at 11am to stretch", "on Friday at 1pm to pay the rent"):
        await ann.says(f"remind me {words}")
    await ann.says("remind me tomorrow to dust the fern, no rush")
    card = await ann.says("/post")
    await world.platform.say("ann", "remember that the spare key is with Priya")
    await world.agent.settle()  # Its answer is still in the outbox.
    file = await back_up(world, tmp_path)

    await world.news()
    await ann.presses(card, "Confirm")
    await ann.says("remember that the wombat came later")
    assert len(await world.run_until("03-11 09:00")) == 3
    await commands.restore(settings_of(world), file, world.clock)

    assert await world.news() == []
    assert "Nothing more was done" in (await ann.presses(card, "Confirm")).text and posted == [1]
    assert [each["content"] for each in (await ann.export())["memories"]] == ["the spare key is with Priya"]
    reminders = [each.text for each in await world.run_until("03-12 13:00") if each.text.startswith("⏰")]
    assert reminders == ["⏰ stretch", "⏰ stretch", "⏰ pay the rent"]

    [replaced] = (world.folder / "replaced").iterdir()
    await commands.restore(settings_of(world), replaced, world.clock)
    assert len((await ann.export())["memories"]) == 2


async def test_a_backup_restores_on_a_new_machine_and_over_a_damaged_database(world, ann, tmp_path):
    await ann.says("记住女儿对花生过敏")
    await ann.says("remind me at 3pm to call the bank")
    (world.folder / "credentials").mkdir()
    (world.folder / "credentials" / "one").write_text("{}")
    file, held = await back_up(world, tmp_path), await ann.export()
    assert file.stat().st_mode & 0o077 == 0

    new = World(tmp_path / "new")
    new.folder.mkdir()
    (new.folder / "cuecard.db").write_bytes(b"not a database" * 1000)
    await commands.restore(settings_of(new), file, new.clock)
    await new.start()
    assert await new.person("ann").export() == held
    assert (new.folder / "credentials" / "one").stat().st_mode & 0o077 == 0
    assert [each.text for each in await new.run_until("15:00")] == ["⏰ call the bank"]
    await new.stop()


async def test_a_bad_backup_changes_nothing_and_no_other_file_is_overwritten(world, ann, tmp_path):
    await ann.says("remember that the spare key is with Priya")
    file, held = await back_up(world, tmp_path), await ann.export()
    whole, bad = file.read_bytes(), tmp_path / "bad.zip"
    for content in (b"", whole[: len(whole) // 2], whole[:300] + bytes(200) + whole[500:]):
        bad.write_bytes(content)
        with pytest.raises(SetupError, match="damaged"):
            await commands.restore(settings_of(world), bad)
    with zipfile.ZipFile(file) as archive:
        archive.extractall(tmp_path / "open")
    stamp(tmp_path / "open", "9999")
    with zipfile.ZipFile(bad, "w") as archive:
        for path in (tmp_path / "open").iterdir():
            archive.write(path, path.name)
    with pytest.raises(SetupError, match="newer"):
        await commands.restore(settings_of(world), bad)
    assert await ann.export() == held

    (thesis := tmp_path / "thesis.txt").write_text("years of work")
    with pytest.raises(SetupError, match="not a backup"):
        await commands.backup(settings_of(world), thesis)


def stamp(folder, version):
    with closing(sqlite3.connect(folder / "cuecard.db")) as db, db:
        db.execute("UPDATE alembic_version SET version_num = ?", [version])


def test_a_newer_folder_is_refused_untouched(tmp_path):
    settings = Settings(_env_file=None, data=tmp_path)
    with open_database(settings, Use.SERVE):
        pass
    stamp(tmp_path, "9999")

    def contents():
        return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in tmp_path.rglob("*")}

    before = contents()
    for use in Use:
        with pytest.raises(SetupError, match="newer Cuecard"), open_database(settings, use):
            pass
    assert contents() == before


async def test_a_newer_version_does_not_migrate_beside_a_running_older_one(world, monkeypatch):
    # On PostgreSQL it comes from another machine, with a folder of its own.
    elsewhere = {"data": world.folder / "elsewhere"} if world.settings.get("database_url") else {}
    known = schema.known_versions()
    monkeypatch.setattr(schema, "known_versions", lambda: [*known, "9999"])
    refused = pytest.raises(SetupError, match="older Cuecard is serving")
    with refused, open_database(settings_of(world, **elsewhere), Use.BESIDE):
        pass
    assert schema.stored_version(world.agent.runtime.db.engine) == known[-1]


async def test_a_sqlite_installation_moves_to_postgresql(servers, tmp_path):
    if not servers:
        pytest.skip("`make test-grown` provides PostgreSQL")
    world = World(tmp_path)
    world.clock.set(datetime.now(UTC))
    await world.start()
    ann = world.person("ann")
    await ann.says("记住女儿对花生过敏")
    set_before = await ann.says("remind me in 5 minutes to call the bank")
    await world.run_until(timedelta(seconds=1))
    await ann.says("remind me in 6 minutes to stretch")
    held, grown = await ann.export(), settings_of(world, **servers)
    with pytest.raises(SetupError, match="Another Cuecard"):
        await commands.move(grown)
    await world.stop()

    await commands.move(grown)
    with pytest.raises(SetupError, match="already holds"):
        await commands.move(grown)
    await world.start(database_url=servers["database_url"].replace("postgresql:", "postgresql+asyncpg:") + "?ssl=false")
    assert await ann.export() == held
    await ann.presses(set_before, "Undo")
    assert [each.text for each in await world.run_until(timedelta(minutes=6))] == ["⏰ stretch"]
    await world.stop()
