"""Cuecard with one more tool: an outside action that waits for approval, and whose every run can be counted."""

import asyncio
import faulthandler
import gc
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import aiohttp

from bot.cli import main
from core import locale
from core.agent import FEATURES
from core.tools import Call, Effect, Feature, Reply, Result
from tests.chaos.bulk import ENDING_ALL
from tests.chaos.people import WORDING, next_step
from tests.fakes.model import FakeModel
from tests.world import World

feature = Feature()


@feature.tool(Effect.IRREVERSIBLE, topic="reminders")
async def post_letter(ctx, tag: str):
    """Post a letter."""
    async with aiohttp.request("POST", f"{os.environ['POST_OFFICE']}/{tag}", raise_for_status=True):
        return Result(Reply(f"Posted {tag}."))


@feature.phrase(0)
def hear_letter(tx, text):
    return Call("post_letter", {"tag": text.split()[-1]}) if text.startswith("post the letter") else None


def run(arguments, folder, env, output):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    for stream in (1, 2):
        os.dup2(output.fileno(), stream)
    faulthandler.enable()
    sys.argv[1:] = arguments
    main()


async def fill_caches():
    """Patterns, schemas and the classifier are built at first use, which every forked process would pay for again."""
    model = FakeModel()
    model.otherwise = lambda body: next_step(body)[-1]
    await model.start()
    with tempfile.TemporaryDirectory() as folder:
        world = World(Path(folder) / "data")
        await world.start(model="scripted", OPENAI_BASE_URL=model.url, index_uri="off", weather="off")
        for text in "\n".join([*WORDING.values(), "/todo family: tea", "/todo done tea", *ENDING_ALL]).split("\n"):
            await world.person("ann").sends(text.format(tag="zqbbbb", seconds=1, gong="ybbbb"))
        await world.stop()
    await model.stop()


for name in ("adapters.arq", "adapters.http", "adapters.model", "adapters.slack", "adapters.telegram", "openai"):
    import_module(name)
for name in ("bot.commands.serve", "bot.commands.export", "fakeredis", "psycopg", "sqlalchemy.dialects.postgresql"):
    import_module(name)
import_module("openai.resources.chat")
for language in locale.LANGUAGES:
    for path in Path(locale.__file__).parent.glob(f"{language}/*.toml"):
        for name in locale.load(language, path.stem).get("hear", ()):
            locale.hear(f"{path.stem}.{name}", "\x01")
FEATURES.append(feature)
os.environ.clear()  # The developer's own settings must not reach it.
asyncio.run(fill_caches())
gc.collect()
gc.freeze()
