"""Exponential back-off for reconnecting after a fault."""

import asyncio
import logging

_FIRST, _LONGEST = 0.25, 30.0


class Backoff:
    """Waits twice as long after each failure in a row, and logs a fault once however long it lasts."""

    def __init__(self, log: logging.Logger) -> None:
        self._log = log
        self._delay = _FIRST
        self._fault = ""

    async def wait(self, fault: str, at_least: float | None = None) -> None:
        if fault != self._fault:
            self._log.warning("%s Trying again.", fault)
            self._fault = fault
        await asyncio.sleep(max(self._delay, at_least or 0))
        self._delay = min(self._delay * 2, _LONGEST)

    def recovered(self) -> None:
        if self._fault:
            self._log.info("Working again.")
        self._delay, self._fault = _FIRST, ""
