"""Model calls and request bytes for whole jobs, beside nanobot. The jobs and their routes are in jobs.toml."""

import asyncio
import json
import re
import sys
import tomllib
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from aiohttp import web
from pydantic import BaseModel, ConfigDict

from bench.measure import refusing_url, scratch
from bench.nanobot import VERSION, Nanobot
from bench.servers import completion, listening
from bot.commands.eval_trial import START, Scenario, Trial
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import open_agent
from core.agent import FEATURES
from core.clock import SimulatedClock
from core.llm.tool_choice import MORE_TOOLS
from core.runtime.registry import Registry

SHARE_OF_BYTES, SMALL_TALK_BYTES = 0.2, 7000
AFTERWARDS = timedelta(hours=1)
"""How long Cuecard's clock runs on after a job, so that the calls of its background work count."""
TOPICS = {name: tool.topic for name, tool in Registry(FEATURES).tools.items()}


class Round(BaseModel):
    model_config = ConfigDict(extra="forbid")

    reads: str = ""
    calls: list[tuple[str, dict[str, Any]]] = []
    says: str = ""


class Job(BaseModel):
    model_config = ConfigDict(extra="forbid")

    label: str
    message: str
    files: dict[str, str] | None = None
    cuecard: list[Round] = []
    cuecard_leaves: dict[str, Any]
    nanobot: list[Round]
    nanobot_files: dict[str, str] = {}
    nanobot_reminders: dict[str, str] = {}


class ScriptedModel:
    """It follows a route, but calls only the tools that it is shown, and uses only what a request holds."""

    def __init__(self, route: list[Round]) -> None:
        self.requests: list[bytes] = []
        self.left = list(route)
        self.faults: list[str] = []

    async def answer(self, request: web.Request) -> web.Response:
        self.requests.append(await request.read())
        asked = json.loads(self.requests[-1])
        shown = {each["function"]["name"] for each in asked.get("tools") or ()}
        if not (shown and self.left):
            # Background work, in which it finds nothing, or a call that the route had hoped to save.
            return completion(self.requests, "Done." if shown else "{}")
        step = self.left[0]
        if step.reads not in json.dumps(asked["messages"], ensure_ascii=False):
            self.faults.append(f"the model was never shown {step.reads!r}")
        missing = {name for name, _ in step.calls} - shown
        if MORE_TOOLS in shown and (topics := sorted({TOPICS[name] for name in missing if name in TOPICS})):
            return completion(self.requests, calls=[(MORE_TOOLS, {"topic": topic}) for topic in topics])
        self.faults += [f"the model was never offered {name}" for name in missing]
        return completion(self.requests, self.left.pop(0).says, step.calls)


async def by_cuecard(job: Job, data: Path) -> list[bytes]:
    model, clock = ScriptedModel(job.cuecard), SimulatedClock(START)
    scenario = Scenario(
        en=[job.message], zh=[], kind="everyday", files=job.files, press="confirm", **job.cuecard_leaves
    )
    async with listening(model.answer) as url:
        options: dict[str, Any] = {"model": "instant", "OPENAI_BASE_URL": url, "embedding_model": "off"}
        settings = Settings(_env_file=None, data=data, tz="Asia/Shanghai", **options)
        async with open_agent(settings, Use.ALONE, clock, one_shot=True) as agent:
            outcome = await Trial(agent, clock).run("ann", scenario, scenario.en)
            await agent.run_until(clock, clock.now() + AFTERWARDS)
    assert outcome.passed and not model.faults, f"Cuecard, {job.label}: {outcome.why} {model.faults}"
    return model.requests


async def by_nanobot(job: Job, home: Path, nowhere: str) -> list[bytes]:
    model = ScriptedModel(job.nanobot)
    async with listening(model.answer) as url:
        peer = Nanobot(home, url, nowhere)
        peer.workspace.mkdir()
        for name, text in (job.files or {}).items():
            (peer.workspace / name).write_text(text, encoding="utf-8")
        stored = (await peer.timed("job", [job.message], job.nanobot[-1].says))["reminders"]
    assert not model.faults, f"nanobot, {job.label}: {model.faults}"
    due = {each["text"]: f"{datetime.fromtimestamp(each['ms'] / 1000, START.tzinfo):%m-%dT%H:%M}" for each in stored}
    assert due == job.nanobot_reminders, f"nanobot, {job.label}: {due}"
    for name, words in job.nanobot_files.items():
        assert re.search(words, (peer.workspace / name).read_text(encoding="utf-8")), f"nanobot, {job.label}: {name}"
    return model.requests


def row(label: str, ours: list[bytes], theirs: list[bytes], *, within: bool = True) -> bool:
    """Print a row of the table in docs/performance.md."""
    sent, their_sent = (sum(map(len, each)) for each in (ours, theirs))
    met = within and len(ours) <= len(theirs) and sent <= their_sent * SHARE_OF_BYTES
    ratio = f"{sent / their_sent:.2f}{'' if met else ', **missed**'}"
    print(f"| {label} | {len(ours)} | {len(theirs)} | {sent:,} | {their_sent:,} | {ratio} |", flush=True)
    return met


async def main(folder: Path, nowhere: str) -> bool:
    # nanobot runs on the real clock, so its dates are next year's.
    source = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    jobs = tomllib.loads(source.replace("YEAR", str(datetime.now(START.tzinfo).year + 1)))
    print(f"| Job | Cuecard's calls | nanobot {VERSION}'s | Cuecard's bytes | nanobot's | Ratio of bytes |")
    print("|---|---|---|---|---|---|")
    met = []
    for name, fields in jobs.items():
        job = Job(**fields)
        ours, theirs = await by_cuecard(job, folder / name), await by_nanobot(job, folder / f"{name}-home", nowhere)
        small = len(ours) == 1 and len(ours[0]) <= SMALL_TALK_BYTES
        met.append(row(job.label, ours, theirs, within=small or name != "small-talk"))
    return all(met)


if __name__ == "__main__":
    with scratch() as temporary, refusing_url() as refusing:
        sys.exit(not asyncio.run(main(temporary, refusing)))
