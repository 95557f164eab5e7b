"""Speech to text, here or at an endpoint."""

from typing import Protocol

from core.material import Speech


class Transcriber(Speech, Protocol):
    name: str

    def at_hand(self) -> bool:
        """Whether it needs no download first."""

    async def check(self) -> None:
        """Raises `SetupError` or `Unavailable`, in words for the owner."""

    async def close(self) -> None: ...
