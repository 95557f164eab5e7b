"""Whisper on CTranslate2, downloaded and converted once, and run in a child process."""

import asyncio
import logging
import re
from pathlib import Path

from adapters.embeddings.local import download_environment
from adapters.sidecar import Sidecar
from core.material import MAX_FILE_BYTES, Cause, Unreadable
from core.ports import SetupError, Unavailable

log = logging.getLogger(__name__)

# The smaller ones mishear too much Chinese to act on.
DEFAULT_MODEL = "openai/whisper-small"
_IDLE_SECONDS = 600


class LocalWhisper:
    def __init__(self, model: str, cache: Path, *, mirror: str = "", proxy: str = "") -> None:
        """`model` is a name on Hugging Face, or a folder that holds such a model's files."""
        self.name = model = model or DEFAULT_MODEL
        if (source := Path(model).expanduser()).is_dir():
            model = str(source.resolve())
        self._folder = cache / "models" / re.sub(r"[^\w.-]", "--", model)
        env = download_environment(mirror, proxy)
        self._download = Sidecar("adapters.speech.convert:WhisperDownload", model, mirror, env=env)
        self._listener = Sidecar("adapters.speech.whisper:Listener", self._folder)
        self._turn = asyncio.Lock()
        self._dismissal: asyncio.TimerHandle | None = None

    def is_downloaded(self) -> bool:
        return self._folder.is_dir()

    async def transcribe(self, data: bytes, name: str = "") -> str:
        if not data:
            raise Unreadable(Cause.EMPTY)
        if len(data) > MAX_FILE_BYTES:
            raise Unreadable(Cause.TOO_LARGE, f"{MAX_FILE_BYTES // 2**20} MB")
        try:
            if not self.is_downloaded():
                await self._ask("vet", data)  # What is no recording needs no download.
                await self._install()
            return str(await self._ask("transcribe", data))
        except (SetupError, Unavailable) as error:
            log.warning("A recording was not transcribed: %s", error)
            raise Unreadable(Cause.NO_TRANSCRIBER) from None

    async def check(self) -> None:
        await self._install()
        await self._ask("load")

    async def close(self) -> None:
        if self._dismissal:
            self._dismissal.cancel()
        self._download.close()
        self._listener.close()

    async def _install(self) -> None:
        """If the caller stops waiting the download goes on, for the next recording."""
        if not self.is_downloaded():
            await self._download.call("install", self._folder)

    async def _ask(self, method: str, *args: object) -> object:
        async with self._turn:
            if self._dismissal:
                self._dismissal.cancel()
            if self.is_downloaded():
                self._download.close()
            try:
                return await self._listener.call(method, *args)
            except asyncio.CancelledError:
                self._listener.close()
                raise
            finally:
                self._dismissal = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._listener.close)
