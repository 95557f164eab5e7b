"""Messages and tools in the form that the strictest servers take. The others take it too."""

from collections.abc import Collection, Sequence
from typing import Any

Json = dict[str, Any]

_ONE_SCHEMA = ("items", "additionalProperties", "not")
_LISTED_SCHEMAS = ("anyOf", "oneOf", "allOf", "prefixItems")
_NAMED_SCHEMAS = ("properties", "$defs", "definitions", "patternProperties")


def strict_messages(messages: Sequence[Json], without: Collection[str] = ()) -> list[Json]:
    """The person speaks first and the roles alternate, as Mistral's and Gemma's templates demand.

    `without` names fields to leave out, and "system" for a template with no such role.
    """
    talk: list[Json] = []
    for message in messages:
        said = {name: value for name, value in message.items() if name not in without}
        if said["role"] == "system" and "system" in without:
            said["role"] = "user"
        if said.get("tool_calls") and not (said.get("content") or "").strip():
            said["content"] = None
        role, before = said["role"], talk[-1]["role"] if talk else "system"
        if talk and role == before != "tool":
            said["content"] = "\n\n".join(filter(None, (talk.pop()["content"], said["content"])))
        elif (before, role) == ("system", "assistant"):
            talk.append({"role": "user", "content": "(earlier messages are not shown)"})
        elif (before, role) == ("tool", "user"):
            talk.append({"role": "assistant", "content": "…"})
        talk.append(said)
    return talk


def strict_tools(tools: Sequence[Json]) -> list[Json]:
    """An MCP server's schemas may leave out what Gemini and OpenAI insist on."""
    found = []
    for tool in tools:
        parameters = {"type": "object", "properties": {}} | _with_items(tool["function"].get("parameters") or {})
        found.append(tool | {"function": tool["function"] | {"parameters": parameters}})
    return found


def _with_items(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    schema = dict(schema)
    for key, value in schema.items():
        if key in _ONE_SCHEMA:
            schema[key] = _with_items(value)
        elif key in _LISTED_SCHEMAS and isinstance(value, list):
            schema[key] = [_with_items(each) for each in value]
        elif key in _NAMED_SCHEMAS and isinstance(value, dict):
            schema[key] = {name: _with_items(each) for name, each in value.items()}
    kind, items = schema.get("type"), schema.get("items")
    if (kind == "array" or (isinstance(kind, list) and "array" in kind)) and not (items and isinstance(items, dict)):
        places = items if isinstance(items, list) else schema.get("prefixItems")
        schema["items"] = _with_items(places[0]) if places and isinstance(places, list) else {"type": "string"}
    return schema
