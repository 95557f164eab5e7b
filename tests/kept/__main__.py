"""`make fixture`: use this version for two days, and keep its data folder for every later version to open."""

import asyncio
import json
import os
import sqlite3
import sys
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path

from core.agent import FEATURES
from core.runtime.registry import Registry
from tests.fakes.model import FakeModel
from tests.kept import waiting
from tests.world import World

HERE = Path(__file__).parent
ANN = [
    "/timezone Asia/Shanghai",
    "/quiet 23:00-07:00",
    "remind me at 3pm to call the bank",
    "remind me every weekday at 9am to water the fern",
    "remind me on April 2 at 10am to renew the passport",
    "remind me on Friday to book the train",
    "remind me to sort the photos, no rush",
    "/todo buy stamps",
    "add milk to my shopping list",
    "remember that the spare key is with Priya",
    "remember that I live in Leeds",
    "remember that I live in York",
    "remember that Priya's email is priya@example.com",
    "/project Garden",
    "remember that the roses need pruning in March",
    "/save The north bed floods in spring, so plant irises there.",
    "/draft irises",
    "/project off",
    "add lunch with Sam to my calendar Friday 12-1",
    "/watch events 15 minutes before",
    "/agenda tomorrow",
    "do this every Friday at 4pm",
    "/link",
]
BOB = ["明天下午三点提醒我给银行打电话", "每周一早上八点提醒我交周报", "记住女儿对花生过敏", "提醒我给绿萝浇水，不急"]


def stored_names():
    """Each tool's arguments, an optional one with a "?", and the kinds of job."""
    registry = Registry(FEATURES)
    tools = {
        name: " ".join(each + "?" * (not field.is_required()) for each, field in tool.arguments.model_fields.items())
        for name, tool in sorted(registry.tools.items())
    }
    return {"tools": tools, "jobs": sorted(registry.jobs)}


async def write(folder):
    with tempfile.TemporaryDirectory() as scratch:
        world, model = World(Path(scratch, "data")), FakeModel()
        await world.start(index_uri="off")
        ann, bob = world.person("ann"), world.person("bob")
        for person, lines in ((ann, ANN), (bob, BOB)):
            for line in lines:
                await person.sends(line)
        (notes := Path(scratch, "street.md")).write_text(
            "# Our street\n\nThe bakery opens at seven. 面包店七点开门。\n"
        )
        await ann.sends("", file=notes)
        await ann.sends("remind me tomorrow at 5pm about this", forward="The budget is due on Monday.")
        await world.run_until("03-11 23:30")
        await model.start()
        await world.restart(model="scripted", OPENAI_BASE_URL=model.url)
        await ann.sends("how are you this evening?")
        await ann.sends("/tasks new plan the garden party")
        await model.stop()
        card = await ann.says("/forget spare key")
        about = {
            "now": world.clock.now().isoformat(),
            "waiting_button": card.buttons[0].id,
            "exports": {person.name: await person.export() for person in (ann, bob)},
        }
        await world.stop()

        folder.mkdir(exist_ok=True)
        (folder / "about.json").write_text(json.dumps(about, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
        (folder / "names.json").write_text(json.dumps(stored_names(), indent=1) + "\n", encoding="utf-8")
        with closing(sqlite3.connect(world.folder / "cuecard.db")) as db:
            dump = "\n".join(db.iterdump()).replace(scratch, "/scratch")
            (folder / "cuecard.sql").write_text(f"{dump}\n", encoding="utf-8")
            tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
            empty = [name for name in tables if not db.execute(f'SELECT 1 FROM "{name}"').fetchone()]
    print(f"Wrote {folder}. Tables with no rows: {', '.join(empty)}")


if __name__ == "__main__":
    for name in [name for name in os.environ if name.startswith(("CUECARD_", "OPENAI_"))]:
        del os.environ[name]
    version = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    if (HERE / version).exists():
        sys.exit(f"{HERE / version} exists. A released version's folder is never written again.")
    asyncio.run(write(HERE / version))
    os.environ |= {"CUECARD_INDEX_URI": "off", "CUECARD_SPEECH_MODEL": "off"}
    asyncio.run(waiting.write(HERE / f"{version}-waiting"))
