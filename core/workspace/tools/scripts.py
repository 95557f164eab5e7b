"""Tools that list and run registered scripts. Arguments are passed as a list, never through a shell."""

import json
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Protocol

from pydantic import Field

from core import connections
from core.ports import SetupError
from core.store.columns import storable
from core.tools import Call, Context, Effect, Feature, Problem, Reply, Result, Tx, tool_name
from core.tools.approvals import escaped
from core.workspace import paths

feature = Feature()

SCRIPT = "script"
LONGEST_SECONDS = 600
_SHOWN_CHARACTERS = 3000

Arguments = Annotated[list[Annotated[str, Field(max_length=1000)]], Field(max_length=30)]


@dataclass(frozen=True)
class ProcessResult:
    status: int | None
    """None where it ran out of time."""
    output: str
    cut: bool


class Processes(Protocol):
    async def run(self, command: Sequence[str], folder: Path, seconds: float) -> ProcessResult:
        """Run a command, and kill it and its children after `seconds`. Raises `SetupError` if it cannot start."""


_has_scripts = connections.has(SCRIPT)


@feature.tool(Effect.READ, topic="system", available=_has_scripts)
def list_scripts(tx: Tx) -> Result:
    """The scripts that can be run."""
    own = connections.connected(tx, SCRIPT)
    lines = [" — ".join(filter(None, (f"• {each.name}", each.settings["about"]))) for each in own]
    return Result(Reply("\n".join([tx.t("system.scripts"), *lines])))


@feature.tool(Effect.REVERSIBLE, topic="system", available=_has_scripts)
def run_script(tx: Tx, name: Annotated[str, Field(min_length=1)], arguments: Arguments = []) -> Call:  # noqa: B006
    """Run a registered script."""
    script = connections.named(tx, SCRIPT, name)
    # An option can make a harmless program write files or start others.
    harmless = script.settings["ask"] == "no" and not any(each.startswith("-") for each in arguments)
    args = {"name": script.name, "command": json.loads(script.settings["argv"]), "arguments": arguments}
    return Call(tool_name(run_harmless_script) if harmless else tool_name(run_approved_script), args)


def _card(tx: Tx, name: str, command: list[str], arguments: list[str]) -> Reply:
    lines = [tx.t("system.card", name=name, command=shlex.join(command))]
    lines += [tx.t("system.argument", number=number, text=escaped(each)) for number, each in enumerate(arguments, 1)]
    return Reply("\n".join(lines))


@feature.tool(Effect.IRREVERSIBLE, card=_card, timeout=LONGEST_SECONDS + 10)
async def run_approved_script(ctx: Context, name: str, command: list[str], arguments: list[str]) -> Result:
    script = await ctx.read(lambda tx: connections.named(tx, SCRIPT, name))
    if json.loads(script.settings["argv"]) != command:
        raise Problem(ctx.t("system.changed", name=name))
    seconds = int(script.settings["seconds"])
    try:
        ran = await ctx.use(Processes).run([*command, *arguments], paths.ready(ctx), seconds)
    except SetupError as fault:
        raise Problem(ctx.t("system.cannot_start", name=name, fault=fault)) from None
    key = "system.ran" if ran.status == 0 else "system.too_slow" if ran.status is None else "system.failed"
    output = storable(ran.output).strip()
    cut = ctx.t("system.cut") if ran.cut or len(output) > _SHOWN_CHARACTERS else ""
    lines = (ctx.t(key, name=name, status=ran.status, seconds=seconds), output[:_SHOWN_CHARACTERS], cut)
    text = "\n".join(filter(None, lines))
    return Result(
        Reply(text), {"cut": ran.cut, "output": output}, untrusted=True, error="" if ran.status == 0 else text
    )


@feature.tool(Effect.REVERSIBLE, guarded=True, card=_card, timeout=LONGEST_SECONDS + 10)
async def run_harmless_script(ctx: Context, name: str, command: list[str], arguments: list[str]) -> Result:
    if (await ctx.read(lambda tx: connections.named(tx, SCRIPT, name))).settings["ask"] != "no":
        raise Problem(ctx.t("system.changed", name=name))
    return await run_approved_script(ctx, name, command, arguments)
