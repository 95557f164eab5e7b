"""Connecting the MCP servers of a file in the usual `mcpServers` form."""

import hashlib
import json
import os
import re
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.connectors.kind import Found, Kind, Question, Values
from bot.connectors.tools import check_address, check_seconds
from bot.settings import Settings
from core.ports import SetupError


class _Server(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    command: str = ""
    args: list[str] = []
    env: dict[str, str] = {}
    cwd: str = ""
    url: str = ""
    type: str = ""
    headers: dict[str, str] = {}
    disabled: bool = False
    effects: dict[str, Literal["read", "reversible", "irreversible"]] = {}
    seconds: str = "60"


class _File(BaseModel):
    mcpServers: dict[str, _Server]


def _variable(match: re.Match[str]) -> str:
    if (value := os.environ.get(match[1], match[2])) is None:
        raise SetupError(f"The file uses ${{{match[1]}}}, which is not set.")
    return json.dumps(value)[1:-1]


def _servers(values: Values) -> dict[str, Values]:
    path = Path(values["file"]).expanduser().absolute()
    try:
        text = re.sub(r"\$\{(?:env:)?(\w+)(?::-([^}]*))?\}", _variable, path.read_text(encoding="utf-8-sig"))
        servers = _File.model_validate_json(text).mcpServers
    except (OSError, UnicodeError) as error:
        raise SetupError(f"{path} cannot be read: {getattr(error, 'strerror', 'it is not UTF-8')}.") from None
    except ValidationError as error:
        fault = error.errors()[0]
        raise SetupError(
            f"{path} is not in the mcpServers form: {'.'.join(map(str, fault['loc']))} {fault['msg']}."
        ) from None
    found = {}
    for name, server in servers.items():
        server.cwd = str(path.parent / server.cwd)
        keys = {"command", "args", "env", "cwd"} if server.command else {"url", "type", "headers"}
        # Tokens turn up in arguments and addresses too, so all of it is kept as a secret.
        config = server.model_dump_json(include=keys)
        if not server.disabled:
            found[name] = {"config": config, "effects": json.dumps(server.effects), "seconds": server.seconds}
    return found


async def _check(settings: Settings, values: Values) -> Found:
    from adapters.mcp import open_line

    config = json.loads(values["config"])
    check_seconds(values["seconds"])
    if "url" in config:
        if not config["url"]:
            raise SetupError("It has neither a command nor a url.")
        check_address(config["url"], has_secret=bool(config["headers"]))
    line = await open_line(values)
    try:
        tools = await line.tools()
    finally:
        await line.close()
    effects, names = json.loads(values["effects"]), [tool["name"] for tool in tools]
    if unknown := effects.keys() - set(names):
        raise SetupError(f"Its effects name {', '.join(sorted(unknown))}, but its tools are: {', '.join(names)}.")
    digest = hashlib.sha256(json.dumps(tools, sort_keys=True).encode()).hexdigest()[:16]
    changed = "; they have changed, so connect it again" if values.setdefault("tools", digest) != digest else ""
    asking = sum(effects.get(name, "irreversible") == "irreversible" for name in names)
    return Found(f"{len(tools)} tools, {asking} of them behind a card{changed}", state={"tools": tools})


MCP = Kind(
    "mcp",
    "the MCP servers of a JSON file in the usual mcpServers form",
    (Question("file", "The file's path"),),
    _check,
    several=_servers,
    hidden=("config",),
)
