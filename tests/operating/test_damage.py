"""Broken files are named, with the cure, and nothing is left lying about."""

import asyncio
import errno
import json
import os
import sqlite3
import sys
from contextlib import closing

import pytest
from sqlalchemy.exc import DatabaseError

from bot.commands import doctor_checks, health
from bot.commands.backup import backup, restore
from bot.settings import Settings
from core.ports import SetupError, Unavailable
from core.search.finder import Search
from core.store.probe import try_writing
from tests.cli.conftest import ROOT


def settings_of(world):
    return Settings(_env_file=None, **world.settings)


@pytest.fixture
def file(world):
    if not world.agent.runtime.db.sqlite:
        pytest.skip("It is about SQLite's file.")
    return world.folder / "cuecard.db"


def garble_table(file, table):
    with closing(sqlite3.connect(file)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
        [(size,)] = db.execute("PRAGMA page_size")
    with file.open("r+b") as raw:
        raw.seek((page - 1) * size)
        raw.write(b"\xff" * size)


async def test_an_emptied_database_is_refused_until_it_is_restored(world, ann, file, tmp_path_factory):
    await ann.says("remind me at 3pm to call the bank")
    await world.stop()
    backups = tmp_path_factory.mktemp("backups")
    await backup(settings_of(world), backups)
    file.write_bytes(b"")
    for attempt in (health.health, doctor_checks.database, lambda _: world.start()):
        with pytest.raises(SetupError, match=r"0 bytes.*cuecard restore"):
            await attempt(settings_of(world))
    await restore(settings_of(world), backups, world.clock)
    await world.start()
    assert len((await ann.export())["reminders"]) == 1


async def test_a_damaged_table_fails_health_doctor_and_the_running_bots_probe(world, ann, file):
    await ann.says("remind me at 3pm to call the bank")
    await world.stop()
    garble_table(file, "reminder")
    for check in (health.health, doctor_checks.database):
        with pytest.raises(SetupError, match=r"is damaged.*cuecard restore"):
            await check(settings_of(world))
    await world.start()
    with pytest.raises(DatabaseError):
        await ann.export()
    with pytest.raises(SetupError, match="is damaged"):
        await try_writing(world.agent.runtime.db)


async def test_a_full_disk_fails_health_and_doctor(world, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    for check in (health.health, doctor_checks.data_folder):
        with pytest.raises(SetupError, match=r"No space left.*make room"):
            await check(settings_of(world))


async def test_health_tells_why_the_running_bot_cannot_write(world, file):
    database, probed = world.agent.runtime.db, asyncio.Event()
    await database.write(lambda db: db.connection().exec_driver_sql("PRAGMA query_only=ON"))

    async def probe():
        try:
            await try_writing(database)
        finally:
            probed.set()

    beating = asyncio.create_task(health.beat(world.folder, probe))
    await probed.wait()
    with pytest.raises(SetupError, match="takes no writes"):
        await health.health(settings_of(world))
    beating.cancel()
    await asyncio.gather(beating, return_exceptions=True)
    database.engine.dispose()


async def test_a_garbled_index_is_named_and_rebuilt_and_erasing_still_erases(world, ann, bob, tmp_path_factory):
    index = tmp_path_factory.mktemp("index")

    def held():
        return b"".join(path.read_bytes() for path in index.rglob("*") if path.is_file())

    await world.restart(index_uri=str(index), embedding_model="off")
    await ann.says("remember that the safe word is zqxjkvw")
    await ann.says("remember that my bike lock is wvkjxqz")
    await bob.says("remember that my plant is called mnbvcxz")
    search = world.agent.runtime.use(Search)
    await search.catch_up()
    assert b"zqxjkvw" in held()
    for path in index.rglob("*.manifest"):
        path.write_bytes(b"garbled")
    with pytest.raises(Unavailable, match="cuecard reindex"):
        await doctor_checks.index(settings_of(world))
    await ann.taps(await ann.says("/forget zqxjkvw"), "Confirm")
    assert b"zqxjkvw" not in held()
    await search.catch_up()
    assert b"wvkjxqz" in held()
    await ann.taps(await ann.says("/erase"), "Confirm")
    assert b"wvkjxqz" not in held() and b"mnbvcxz" in held()


async def test_a_killed_backup_leaves_no_copy(tmp_path):
    script = (
        "import pathlib, sys, time; from core.backup.scratch import scratch_in\n"
        "with scratch_in(pathlib.Path(sys.argv[1]), 'cuecard.db') as folder:\n"
        "    (folder / 'cuecard.db').write_text('secrets'); print(flush=True); time.sleep(60)"
    )
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", script, str(tmp_path), cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    await process.stdout.readline()
    assert list(tmp_path.glob(".cuecard-*/cuecard.db"))
    process.kill()
    await process.communicate()  # The remover shares its output, and so has ended too.
    assert list(tmp_path.glob(".cuecard-*")) == []


async def test_a_backup_removes_the_copy_that_a_power_cut_left(world, ann, tmp_path_factory):
    backups = tmp_path_factory.mktemp("backups")
    (backups / ".cuecard-left").mkdir()
    (backups / ".cuecard-left" / "cuecard.db").write_text("secrets")
    await ann.says("/help")
    await backup(settings_of(world), backups)
    assert [path.suffix for path in backups.iterdir()] == [".zip"]


async def test_two_peoples_exports_of_one_day_are_two_files(world, ann, bob):
    files = [shown.file for each in (ann, bob) for shown in await each.sends("/export") if shown.file]
    paths = [world.platform.channel.save(each, world.folder / "downloads") for each in files]
    assert [json.loads(path.read_bytes())["accounts"] for path in paths] == [["local:ann"], ["local:bob"]]
