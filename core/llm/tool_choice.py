"""Chooses which tools a model is shown. Schemas cost bytes in every prompt, so tools are offered by topic."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from core import locale
from core.runtime.registry import Tool
from core.tools import BaseContext, Tx

MORE_TOOLS = "more_tools"
"""The call by which a model asks for a topic that it was not shown."""

Topics = Mapping[str, Sequence[Tool]]

_SEARCHED_CHARACTERS = 2000


def available(ctx: BaseContext) -> dict[str, list[Tool]]:
    """The tools that a model may call for this person, by topic."""
    # Many checks query the database, and many tools share one.
    return ctx.read_blocking(lambda db: _available(ctx.within(db, ctx.person)))


def _available(tx: Tx) -> dict[str, list[Tool]]:
    found: dict[str, list[Tool]] = {}
    is_on = cache(lambda check: check is None or check(tx))
    for tool in tx.tools().values():
        if tool.topic and is_on(tool.available):
            found.setdefault(tool.topic, []).append(tool)
    return found


def about(topic: str) -> str:
    return str(locale.load(locale.DEFAULT, topic).get("topic", {}).get("about", ""))


@cache
def _words(topic: str) -> re.Pattern[str]:
    """The pattern of a topic's keywords. A topic with no locale file, such as `mcp:NAME`, matches its name."""
    patterns = [locale.load(language, topic).get("topic", {}).get("words") for language in locale.LANGUAGES]
    name = topic.split(":")[1] if ":" in topic else topic
    # ASCII mode, so that an English word keeps its word boundaries next to Chinese characters.
    return re.compile("|".join(f"(?:{each})" for each in patterns if each) or re.escape(name), re.I | re.ASCII)


def relevant(topics: Iterable[str], *texts: str) -> list[str]:
    """The topics that the texts mention, likeliest first. An earlier text outweighs a later one."""
    hits = {topic: [len(_words(topic).findall(text[:_SEARCHED_CHARACTERS])) for text in texts] for topic in topics}
    return sorted((topic for topic in hits if any(hits[topic])), key=hits.__getitem__, reverse=True)


def size(value: object) -> int:
    """The value's size in a request, in bytes of JSON."""
    return len(json.dumps(value, ensure_ascii=False).encode())


def within(topics: Topics, wanted: Iterable[str], room: int) -> list[str]:
    """As many of the wanted topics as fit in `room` bytes, and always the first."""
    chosen: list[str] = []
    for topic in wanted:
        cost = size([tool.schema for tool in topics[topic]])
        if cost <= room or not chosen:
            chosen.append(topic)
            room -= cost
    return chosen


def schemas(topics: Topics, shown: Iterable[str]) -> list[dict[str, Any]]:
    """The `more_tools` schema, then those of the shown topics. The order is fixed, so that providers can cache it."""
    listed = "; ".join(f"{topic}: {about(topic)}" if about(topic) else topic for topic in sorted(topics))
    parameters = {
        "type": "object",
        "properties": {"topic": {"type": "string", "enum": sorted(topics)}},
        "required": ["topic"],
    }
    more = {"name": MORE_TOOLS, "description": f"Get a topic's tools. {listed}", "parameters": parameters}
    tools = [tool.schema for topic in sorted(shown) for tool in topics[topic]]
    return [{"type": "function", "function": more}, *tools] if topics else []
