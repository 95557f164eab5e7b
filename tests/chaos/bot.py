"""Cuecard with one more tool: an outside action that waits for approval, and whose every run can be counted."""

import os

import aiohttp

from bot.cli import main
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


if __name__ == "__main__":
    FEATURES.append(feature)
    main()
