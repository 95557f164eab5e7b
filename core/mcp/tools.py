"""Offers the tools of a person's MCP servers.

Their schemas are stored when a server is connected. So only a tool call ever waits for a server, and a server cannot
change its tool descriptions without the owner knowing.
"""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Protocol

from sqlmodel import Session, select

from core import connections
from core.connections import Connection
from core.llm import tool_choice
from core.ports import Rejected, SetupError, Unavailable
from core.runtime.registry import Tool
from core.store.columns import storable
from core.tools import BaseContext, Context, Effect, Feature, Problem, Reply, Result, Tx
from core.tools.approvals import escaped

feature = Feature()

MCP = "mcp"
_TOPIC_BYTES = 5000
"""A server with many tools is offered in parts, so that a prompt stays small."""
_SHOWN_CHARACTERS, _KEPT_CHARACTERS = 1000, 16_000
_TO_START_SECONDS = 45


class Interrupted(Exception):
    """The call may have arrived, but no answer came."""


class Servers(Protocol):
    async def call(self, id: str, server: Mapping[str, str], tool: str, args: dict[str, Any]) -> tuple[bool, str]:
        """Call a tool and return (success, text). Raises `Unavailable` if nothing was sent, or `Interrupted`."""


@dataclass(frozen=True)
class _Remote(Tool):
    described: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def schema(self) -> dict[str, Any]:
        parameters = {"type": "object", "properties": {}} | self.described["schema"]
        function = {"name": self.name, "description": self.described["description"], "parameters": parameters}
        return {"type": "function", "function": function}

    def accept(self, args: dict[str, Any], *, proposed: bool) -> dict[str, Any]:
        from jsonschema import Draft202012Validator, validators
        from referencing import Registry

        schema = self.described["schema"]
        # With an empty registry, a reference to another address is an error and not a download.
        validator = validators.validator_for(schema, Draft202012Validator)(schema, registry=Registry())
        if faults := [f"{each.json_path}: {each.message[:200]}" for each in validator.iter_errors(args)]:
            raise ValueError("; ".join(faults[:5]))
        return {"args": args}


def _card(server: str, tool: str, tx: Tx, args: dict[str, Any]) -> Reply:
    return Reply(tx.t("mcp.card", server=server, tool=tool) + (f"\n{escaped(args)}" if args else ""))


async def _run(server: Connection, tool: str, effect: Effect, ctx: Context, args: dict[str, Any]) -> Result:
    reads = effect is Effect.READ
    try:
        values = connections.values_of(ctx.runtime.data, server)
        worked, text = await ctx.use(Servers).call(server.id, values, tool, args)
    except (Unavailable, SetupError, Rejected) as fault:
        raise Problem(ctx.t("mcp.away", server=server.name, fault=fault), retryable=reads) from None
    except Interrupted:
        unknown = ctx.t("mcp.no_answer", server=server.name) if reads else ctx.t("gate.unknown_outcome")
        raise Problem(unknown, retryable=reads) from None
    text = storable(text)[:_KEPT_CHARACTERS]
    start = text[:_SHOWN_CHARACTERS] + ("…" if text[_SHOWN_CHARACTERS:] else "")
    shown = f"{ctx.t('mcp.done' if worked else 'mcp.failed', server=server.name, tool=tool)}\n{start}".strip()
    return Result(None if reads and worked else Reply(shown), text, untrusted=True, error="" if worked else shown)


def _name(server: str, tool: str) -> str:
    """A tool name that model APIs accept: ASCII, and at most 64 characters."""
    name = f"{server}__{tool}"
    fit = re.sub(r"[^\w-]", "_", name, flags=re.ASCII)
    return name if fit == name and len(name) <= 64 else f"{fit[:55]}_{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def _tools_of(server: Connection) -> Iterator[Tool]:
    effects = json.loads(server.settings["effects"])
    topic, part, used = MCP + ":" + re.sub(r"[^\w-]", "_", server.name), 1, 0
    for described in server.state["tools"]:
        size, name = tool_choice.size(described), described["name"]
        part, used = (part + 1, size) if used and used + size > _TOPIC_BYTES else (part, used + size)
        # Only the owner's settings can make a tool harmless. The server's own hints are ignored.
        effect = Effect(effects.get(name, Effect.IRREVERSIBLE))
        yield _Remote(
            run=partial(_run, server, name, effect),
            effect=effect,
            topic=topic if part == 1 else f"{topic}:{part}",
            card=partial(_card, server.name, name),
            guarded=True,
            available=None,
            verify=None,
            timeout=float(server.settings["seconds"]) + _TO_START_SECONDS,
            name=_name(server.name, name),
            described=described,
        )


@feature.supplies()
def _tools(ctx: BaseContext) -> list[Tool]:
    def look(db: Session) -> Sequence[Connection]:
        if MCP not in connections.kinds_of(db, ctx.person.id):
            return ()
        own = select(Connection).where(Connection.person_id == ctx.person.id, Connection.kind == MCP)
        return db.exec(own.order_by(Connection.name)).all()

    servers = ctx.read_blocking(look)
    return [tool for server in servers for tool in _tools_of(server)]
