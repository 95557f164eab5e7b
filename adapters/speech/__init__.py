"""Speech to text, here or at an endpoint."""

from typing import Protocol

from core.material import Speech


class Transcriber(Speech, Protocol):
    name: str

    def is_downloaded(self) -> bool:
        """Whether the model is ready without a download."""

    async def check(self) -> None:
        """Raises `SetupError` or `Unavailable`, in words for the owner."""

    async def close(self) -> None: ...
