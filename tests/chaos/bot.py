"""Cuecard with one more tool: an outside action that waits for approval, and whose every run can be counted."""

import os
import sys
from importlib import import_module
from pathlib import Path

import aiohttp

from bot.cli import main
from core import locale
from core.agent import FEATURES
from core.tools import Call, Effect, Feature, Reply, Result

feature = Feature()


@feature.tool(Effect.IRREVERSIBLE)
async def post_letter(ctx, tag: str):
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
    sys.argv[1:] = arguments
    FEATURES.append(feature)
    main()


for name in ("adapters.arq", "adapters.http", "adapters.model", "adapters.slack", "adapters.telegram", "openai"):
    import_module(name)
for name in ("bot.commands.serve", "bot.commands.export", "fakeredis", "psycopg", "sqlalchemy.dialects.postgresql"):
    import_module(name)
import_module("openai.resources.chat")
for language in locale.LANGUAGES:
    for path in Path(locale.__file__).parent.glob(f"{language}/*.toml"):
        for name in locale.load(language, path.stem).get("hear", ()):
            locale.hear(f"{path.stem}.{name}", "\x01")
