"""Keeps data that is full of waiting buttons and questions, with what this version does on each answer."""

import io
import json
import re
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from bot.commands.connect import connect
from bot.settings import Settings
from tests import peers
from tests.kept.waiting_cases import CASES
from tests.kept.waiting_world import WITH_MODEL, opened, peers_running
from tests.world import World


async def _play(world, model, name, steps):
    for step in steps:
        if not isinstance(step, str):
            model.script.append(step)
        elif label := re.fullmatch(r"\[(.+)\]", step):
            await world.person(name).taps(_last_with_buttons(world, name), label[1])
        else:
            await world.person(name).sends(step)
            model.script.clear()


def _last_with_buttons(world, name):
    return next((each for each in reversed(world.platform.shown) if each.user == name and each.buttons), None)


async def _connect(world, name, kind, imap, smtp):
    given = {
        "workspace": [],
        "script": ["command=echo"],
        "mail": ["address=ann0@example.com", f"imap=127.0.0.1:{imap}", f"smtp=127.0.0.1:{smtp}"],
    }
    await world.person(name).sends("/help")
    with patch("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{peers.PASSWORD}\n".encode()))):
        settings = Settings(_env_file=None, **world.settings)
        await connect(settings, kind, name, "echo" if kind == "script" else "", given[kind], False)


def _rounds(world):
    """A round has one answer from each person, and starts from the kept data, so no answer spoils another."""
    rounds = {}
    for name, case in CASES.items():
        last = _last_with_buttons(world, name)
        kinds = {re.sub(r"\d+$", "", each.label): each for each in reversed(last.buttons if last else [])}
        answers = [{"label": each.label, "button": each.id} for each in reversed(kinds.values())]
        answers += [{"typed": case.answer}] if case.answer else []
        for number, answer in enumerate(answers):
            rounds.setdefault(number, []).append({"person": name, "topic": case.topic} | answer)
    return [sorted(each, key=lambda answer: answer["person"].startswith(WITH_MODEL)) for each in rounds.values()]


async def _use(world, model, imap, smtp):
    await world.start()
    for name, case in CASES.items():
        await _play(world, model, name, case.yesterday)
    await world.run_until("03-11 08:01")
    for name, case in sorted(CASES.items(), key=lambda pair: pair[0].startswith(WITH_MODEL)):
        if name.startswith(WITH_MODEL) and not world.settings.get("model"):
            await world.restart(model="scripted", OPENAI_BASE_URL=model.url)
        if case.connect:
            await _connect(world, name, case.connect, imap, smtp)
        await _play(world, model, name, case.steps)
    await world.stop()


async def write(kept):
    def save():
        (kept / "about.json").write_text(json.dumps(about, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")

    def anywhere(text):
        text = re.sub(rf"(?<=127.0.0.1:){imap}\b", "{imap}", text.replace(str(world.folder), "{folder}"))
        return re.sub(rf"(?<=127.0.0.1:){relay.port}\b", "{smtp}", text)

    with tempfile.TemporaryDirectory() as scratch:
        world = World(Path(scratch, "data"))
        with peers.dovecot() as imap:
            async with peers_running() as (model, relay):
                await _use(world, model, imap, relay.port)
        kept.mkdir(exist_ok=True)
        with closing(sqlite3.connect(world.folder / "cuecard.db")) as db:
            dump = anywhere("\n".join(db.iterdump()))
        (kept / "cuecard.sql").write_text(f"{dump}\n", encoding="utf-8")
        files = [each for each in world.folder.rglob("*") if each.is_file() and each.stat().st_size]
        files = [each for each in files if not each.name.startswith("cuecard.")]
        texts = {str(each.relative_to(world.folder)): anywhere(each.read_text(encoding="utf-8")) for each in files}
        about = {"now": world.clock.now().isoformat(), "files": texts, "rounds": _rounds(world)}
        save()
        for number, answers in enumerate(about["rounds"]):
            async with opened(kept, Path(scratch, str(number))) as data:
                for answer in answers:
                    answer |= {"effect": await data.effect_of(answer), "reply_then": data.text[:100]}
        save()
