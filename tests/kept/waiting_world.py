"""Opens kept data in which much is waiting, answers it, and notes what each answer did."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager, closing
from datetime import datetime

from core.agent import FEATURES
from core.tools import Feature
from core.tools.events import Answered
from tests import peers
from tests.fakes.model import FakeModel
from tests.tasks.office import REMIND, Planner
from tests.world import World

WITH_MODEL = ("model-", "task-", "file-")
"""The other people have none, so that their words can be understood only by what was waiting."""
# Ids and timings differ from run to run. The wording of reasons, and how a task goes about its work, may change.
_UNSTEADY = re.compile(
    r"[._](id|ids|ref|key|uid|reason|why)=|=(\w+:)?[0-9a-f]{16}$|^spending|^tasks\.(?!status|rating|answer)"
)
_TALK = ("messages", "conversation", "history")


@asynccontextmanager
async def peers_running():
    model, relay = FakeModel(), peers.Relay()
    model.otherwise = Planner(REMIND, question=lambda asked: "Which client?" if "somewhere" in asked else "")
    await model.start()
    relay.server.start()
    try:
        yield model, relay
    finally:
        relay.server.stop()
        await model.stop()


def _leaves(value, path=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            if path or key not in _TALK:
                yield from _leaves(inner, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for inner in value:
            yield from _leaves(inner, path)
    elif not _UNSTEADY.search(f"{path}={value}"):
        yield f"{path}={value}"


class Opened:
    def __init__(self, world, model, relay, answered):
        self.world, self.model, self.relay, self.answered = world, model, relay, answered

    async def _records(self, name):
        try:
            export = await self.world.person(name).export()
        except AttributeError:  # The person is erased.
            return Counter()
        return Counter(_leaves(json.loads(json.dumps(export))))

    async def effect_of(self, waiting):
        """Presses its button or types its words."""
        name, world = waiting["person"], self.world
        if name.startswith(WITH_MODEL) and not world.settings.get("model"):
            await world.restart(model="scripted", OPENAI_BASE_URL=self.model.url)
        before, mails = await self._records(name), len(self.relay.mails)
        self.answered.clear()
        if "button" in waiting:
            await world.platform.press(name, waiting["button"])
        else:
            await world.platform.say(name, waiting["typed"])
        shown = [each for each in await world.news() if each.user == name]
        after = await self._records(name)
        self.text = "\n".join(each.text for each in shown)
        signs = {
            "a reply": shown,
            "no error": self.answered,
            "a file": any(each.file for each in shown),
            "buttons": any(each.buttons for each in shown),
            "a mail": len(self.relay.mails) == mails + 1,
            "no mail": len(self.relay.mails) == mails and name in ("mail", "invitation"),
            "the topic": waiting["topic"] and waiting["topic"] in self.text,
        }
        return [
            *(sign for sign, seen in signs.items() if seen),
            *(f"+{leaf}" for leaf in after - before),
            *(f"-{leaf}" for leaf in before - after),
        ]


@asynccontextmanager
async def opened(kept, folder, changes=""):
    """`changes` is SQL for the release's own tables, which runs before this version sees them."""
    about = json.loads((kept / "about.json").read_text(encoding="utf-8"))
    feature, answered = Feature(), []
    feature.on(Answered)(lambda tx, event: answered.append(event))
    async with peers_running() as (model, relay):
        places = {"{folder}": str(folder), "{smtp}": str(relay.port), "{imap}": str(peers.free_port())}

        def here(text):
            return re.sub(r"\{(folder|smtp|imap)\}", lambda found: places[found[0]], text)

        folder.mkdir(parents=True)
        for name, text in about["files"].items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(here(text), encoding="utf-8")
        with closing(sqlite3.connect(folder / "cuecard.db")) as db:
            db.executescript(here((kept / "cuecard.sql").read_bytes().decode()) + changes)
        world = World(folder)
        world.clock.set(datetime.fromisoformat(about["now"]))
        FEATURES.append(feature)
        try:
            await world.start()
            await world.news()
            yield Opened(world, model, relay, answered)
        finally:
            FEATURES.remove(feature)
            await world.stop()
