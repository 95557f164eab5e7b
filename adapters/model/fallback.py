"""Two models as one: the second answers while the first is away."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from adapters.model.forms import Json
from core.ports import Completion, Model, Rejected, Unavailable

log = logging.getLogger(__name__)

_RESTS_SECONDS = 60
"""So that each round of a turn does not wait again for a server that is down."""
_BY_SECOND = "by_fallback"
"""Marks the second model's tool calls in `Completion.echo`, which comes back on their message."""


def _for_one(messages: Sequence[Json], *, second: bool) -> list[Json]:
    """A provider wants its own signed reasoning back, and may refuse another's."""

    def fitted(said: Json) -> Json:
        if "tool_calls" not in said or said.get(_BY_SECOND, False) == second:
            return {name: value for name, value in said.items() if name != _BY_SECOND}
        calls = [{name: call[name] for name in ("id", "type", "function")} for call in said["tool_calls"]]
        return {"role": said["role"], "content": said["content"], "tool_calls": calls}

    return list(map(fitted, messages))


class WithFallback:
    def __init__(self, first: Model, second: Model, seconds: Callable[[], float] = time.monotonic) -> None:
        self._first, self._second, self._seconds = first, second, seconds
        self._first_rests_until = 0.0

    @property
    def _first_is_away(self) -> bool:
        return self._seconds() < self._first_rests_until

    @property
    def room(self) -> int | None:
        return (self._second if self._first_is_away else self._first).room

    async def warm(self) -> None:
        await self._first.warm()

    async def complete(
        self,
        messages: Sequence[Json],
        tools: Sequence[Json] = (),
        on_text: Callable[[str], None] | None = None,
        on_retry: Callable[[], None] = lambda: None,
    ) -> Completion:
        """If both fail, the first model's fault is the one that is raised."""
        faults: dict[bool, Exception] = {}
        for second in (True, False) if self._first_is_away else (False, True):
            model = self._second if second else self._first
            if faults:
                on_retry()
            try:
                completion = await model.complete(_for_one(messages, second=second), tools, on_text, on_retry)
            except (Unavailable, Rejected) as fault:
                log.warning("The %s model did not answer: %s", "fallback" if second else "first", fault)
                faults[second] = fault
                self._first_rests_until = 0.0 if second else self._seconds() + _RESTS_SECONDS
            else:
                return replace(completion, echo=completion.echo | {_BY_SECOND: True}) if second else completion
        raise faults[False]

    async def close(self) -> None:
        await self._first.close()
        await self._second.close()
