"""MCP servers, over stdio or HTTP. Each is started at its first call, kept while it is used, and fails alone."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from adapters.mcp.connection import Line


async def open_line(server: Mapping[str, str]) -> "Line":
    # The SDK takes over a second to import, which everyone else's turns must not wait for.
    module = await asyncio.to_thread(import_module, "adapters.mcp.connection")
    line: Line = module.Line(json.loads(server["config"]))
    await line.open()
    return line


class McpServers:
    def __init__(self) -> None:
        self._lines: dict[tuple[str, str], Line] = {}
        self._opening: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def call(self, id: str, server: Mapping[str, str], tool: str, args: dict[str, Any]) -> tuple[bool, str]:
        key = (id, server["config"])
        async with self._opening[id]:
            line = self._lines.get(key)
            if line is None or not await line.answers():
                line = self._lines[key] = await open_line(server)
        return await line.call(tool, args, float(server["seconds"]))

    async def close(self) -> None:
        await asyncio.gather(*(line.close() for line in self._lines.values()))
