"""One connection to a server. A task of its own holds the SDK's client, so its failures cancel nobody else."""

import asyncio
import json
import logging
import os
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx2
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.sse import sse_client
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.types import INVALID_PARAMS, METHOD_NOT_FOUND, CallToolResult

from adapters.api import without_secret
from adapters.loopback import is_loopback
from core.mcp.tools import Interrupted
from core.ports import Unavailable

log = logging.getLogger(__name__)

_START_SECONDS, _PROBE_SECONDS, _IDLE_SECONDS = 30, 5, 900
_MOST_TOOLS, _LONGEST_DESCRIPTION = 200, 600
_SHORTEST_SECRET = 8


def _cause(error: BaseException) -> str:
    """The error's type alone, since its message may quote a token."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, httpx2.HTTPStatusError):
        return f"HTTP {error.response.status_code}"
    if isinstance(error, MCPError):
        return "it closed the connection, or refused it"
    return (error.strerror if isinstance(error, OSError) else "") or type(error).__name__


def _text(result: CallToolResult) -> str:
    parts = [
        getattr(each, "text", None) or getattr(getattr(each, "resource", None), "text", None) or f"({each.type})"
        for each in result.content
    ]
    structured = result.structured_content
    return "\n".join(parts) or ("" if structured is None else json.dumps(structured, ensure_ascii=False))


class Line:
    def __init__(self, config: dict[str, Any]) -> None:
        self._config = config
        self._client: Client | None = None
        self._settled, self._over = asyncio.Event(), asyncio.Event()
        self._fault = f"no answer in {_START_SECONDS} s"
        self._used = time.monotonic()

    async def open(self) -> None:
        self._task = asyncio.create_task(self._hold())
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._settled.wait(), _START_SECONDS)
        finally:
            if self._client is None:
                self._task.cancel()
        if self._client is None:
            await self.close()
            raise Unavailable(self._fault)

    async def _transport(self, stack: AsyncExitStack) -> Any:
        config = self._config
        if "command" in config:
            # The SDK passes on only PATH, HOME and the like. What a server logs may hold anyone's text.
            given = {name: config[name] for name in ("command", "args", "env", "cwd")}
            return stdio_client(StdioServerParameters(**given), stack.enter_context(Path(os.devnull).open("w")))
        direct = is_loopback(urlsplit(config["url"]).hostname or "")
        http = httpx2.AsyncClient(
            headers=config["headers"], timeout=httpx2.Timeout(10, read=None), trust_env=not direct
        )
        if config["type"] == "sse":
            return sse_client(config["url"], httpx_client_factory=lambda *_, **__: http)
        return streamable_http_client(config["url"], http_client=await stack.enter_async_context(http))

    async def _hold(self) -> None:
        try:
            async with AsyncExitStack() as stack:
                self._client = await stack.enter_async_context(Client(await self._transport(stack)))
                self._settled.set()
                while not self._over.is_set() and time.monotonic() - self._used < _IDLE_SECONDS:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._over.wait(), 60)
                self._client = None
        except Exception as error:
            self._fault = _cause(error)
            log.warning("An MCP server failed: %s", self._fault)
        finally:
            self._client = None
            self._settled.set()

    async def tools(self) -> list[dict[str, Any]]:
        found: list[dict[str, Any]] = []
        cursor = None
        try:
            while self._client and len(found) < _MOST_TOOLS:
                page = await self._client.list_tools(cursor=cursor, cache_mode="bypass")
                for tool in page.tools:
                    description = " ".join((tool.description or "").split())[:_LONGEST_DESCRIPTION]
                    found.append({"name": tool.name, "description": description, "schema": tool.input_schema})
                if not (page.tools and (cursor := page.next_cursor)):
                    break
        except Exception as error:
            raise Unavailable(_cause(error)) from None
        if self._client is None:
            raise Unavailable(self._fault)
        return found[:_MOST_TOOLS]

    async def answers(self) -> bool:
        """Ping the server before a call, so that the call is not lost on one that died while idle."""
        self._used = time.monotonic()
        if not self._over.is_set():
            with suppress(Unavailable, TimeoutError):
                await asyncio.wait_for(self.tools(), _PROBE_SECONDS)
                return True
        await self.close()
        return False

    async def call(self, tool: str, args: dict[str, Any], seconds: float) -> tuple[bool, str]:
        if self._client is None:
            raise Unavailable(self._fault)
        self._used = time.monotonic()
        try:
            result = await asyncio.wait_for(self._client.call_tool(tool, args), seconds)
            worked, text = not result.is_error, _text(result)
        except Exception as error:
            if not (isinstance(error, MCPError) and error.code in (INVALID_PARAMS, METHOD_NOT_FOUND)):
                self._over.set()
                raise Interrupted from None
            worked, text = False, str(error)
        for secret in (*self._config.get("env", {}).values(), *self._config.get("headers", {}).values()):
            if len(secret) >= _SHORTEST_SECRET and not Path(secret).is_absolute():
                text = without_secret(text, secret)
        return worked, text

    async def close(self) -> None:
        self._over.set()
        if (await asyncio.wait([self._task], timeout=8))[1]:
            self._task.cancel()
