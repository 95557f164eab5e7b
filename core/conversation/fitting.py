"""Keeping a turn's requests within their bytes, whatever the person pasted and the model or its tools returned."""

from collections.abc import Sequence
from typing import Any

from core.conversation.history import clipped
from core.tools.topics import size

Said = dict[str, Any]

_SHORTENED_BYTES = 500
_LEAST_OF_REQUEST = 4_000
_SEALED = ("reasoning_details", "reasoning_items")
"""Signed or encrypted reasoning. It cannot be shortened, and its bytes say little about its tokens."""


def _shortened(said: Said, most: int) -> Said:
    whole = said["content"] or ""
    content = clipped(whole, most)
    if whole.startswith("<outside>") and not content.endswith("</outside>"):
        content += "</outside>"
    said = said | {"content": content}
    said |= {name: clipped(said[name], most) for name in ("reasoning", "reasoning_content") if name in said}
    if calls := said.get("tool_calls"):
        # Cut arguments would be no JSON, which strict servers refuse.
        bare = [each | {"function": each["function"] | {"arguments": "{}"}} for each in calls]
        said["tool_calls"] = [short if size(each) > most else each for each, short in zip(calls, bare, strict=True)]
    return said


def _without_middle(request: Said, most: int) -> Said:
    """A long paste keeps its start and its end, where the question usually is."""
    text, half = request["content"], (most - 100) // 2
    start, end = clipped(text, half), clipped(text[::-1], half)[::-1]
    return request | {"content": f"{start}\n[the middle is left out: too long]\n{end}"}


def fitted(opening: list[Said], exchanges: list[Said], room: int) -> list[Said]:
    """The talk within `room` bytes.

    The oldest history goes first, then the bulk of earlier rounds, the middle of a long request, earlier rounds
    altogether, and last the bulk of the latest round.
    """
    instructions, *history, request = opening
    rounds: list[list[Said]] = []
    for said in exchanges:
        rounds += [[]] if said["role"] == "assistant" else []
        rounds[-1].append(said)

    def talk() -> list[Said]:
        return [instructions, *history, request, *(said for each in rounds for said in each)]

    def over() -> int:
        return size([{name: said[name] for name in said if name not in _SEALED} for said in talk()]) - room

    while history and over() > 0:
        history.pop(0)
    for index, each in enumerate(rounds[:-1]):
        if over() > 0:
            rounds[index] = [_shortened(said, _SHORTENED_BYTES) for said in each]
    least = max(min(_LEAST_OF_REQUEST, room // 2), _SHORTENED_BYTES)
    if over() > 0 and size(request) > least:
        request = _without_middle(request, max(size(request) - over(), least))
    while len(rounds) > 1 and over() > 0:
        rounds.pop(0)
    most = room // 2
    while rounds and over() > 0 and most > _SHORTENED_BYTES // 2:
        rounds[0], most = [_shortened(said, most) for said in rounds[0]], most * 2 // 3
    return talk()


def within(messages: Sequence[Said], room: int) -> list[Said]:
    """Any talk within `room` bytes. The request is the last thing that the person said before the calls."""
    calls = next((index for index, said in enumerate(messages) if said.get("tool_calls")), len(messages))
    if calls < 2 or size(messages) <= room:
        return list(messages)
    return fitted(list(messages[:calls]), list(messages[calls:]), room)
