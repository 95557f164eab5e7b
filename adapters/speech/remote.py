"""Any OpenAI-compatible `/audio/transcriptions` endpoint."""

import asyncio
import io
import logging
import wave
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from core.material import Cause, Unreadable
from core.ports import SetupError, Unavailable

if TYPE_CHECKING:
    import httpx

log = logging.getLogger(__name__)

_MAX_BYTES = 25 * 2**20
# Endpoints go by the name's ending, and Telegram's `.oga` is not on every list.
_ENDINGS = {b"OggS": ".ogg", b"ftyp": ".m4a", b"\x1aE\xdf\xa3": ".webm", b"RIFF": ".wav", b"fLaC": ".flac"}


class RemoteWhisper:
    def __init__(self, url: str, model: str, *, key: str = "", proxy: str = "") -> None:
        self.name = model or "whisper-1"
        self._url = url.removesuffix("/audio/transcriptions") + "/audio/transcriptions"
        self._key, self._proxy = key, proxy

    def is_downloaded(self) -> bool:
        return True

    async def transcribe(self, data: bytes, name: str = "") -> str:
        if not data:
            raise Unreadable(Cause.EMPTY)
        if len(data) > _MAX_BYTES:
            raise Unreadable(Cause.TOO_LARGE, f"{_MAX_BYTES // 2**20} MB")
        try:
            return await self._ask(data, name)
        except (SetupError, Unavailable) as error:
            log.warning("A recording was not transcribed: %s", error)
            raise Unreadable(Cause.NO_TRANSCRIBER) from None

    async def check(self) -> None:
        silence = io.BytesIO()
        with wave.open(silence, "wb") as file:
            file.setparams((1, 2, 16000, 0, "NONE", ""))
            file.writeframes(bytes(32000))
        try:
            await self._ask(silence.getvalue(), "")
        except Unreadable:
            raise SetupError("the endpoint refused a test recording; check CUECARD_SPEECH_MODEL") from None

    async def close(self) -> None:
        """No connection is kept: recordings come minutes apart."""

    def _client(self) -> "httpx.AsyncClient":
        import httpx

        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        try:
            return httpx.AsyncClient(headers=headers, proxy=self._proxy or None, timeout=120)
        except (ValueError, httpx.InvalidURL):
            raise SetupError("check CUECARD_SPEECH_PROXY and CUECARD_SPEECH_KEY") from None

    async def _ask(self, data: bytes, name: str) -> str:
        client = await asyncio.to_thread(self._client)
        import httpx

        known = (ending for start, ending in _ENDINGS.items() if start in data[:8])
        file = ("recording" + next(known, PurePosixPath(name).suffix or ".mp3"), data)
        try:
            async with client:
                answer = await client.post(self._url, data={"model": self.name}, files={"file": file})
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Unavailable(f"CUECARD_SPEECH_URL did not answer: {type(error).__name__}") from None
        if answer.status_code in (401, 403):
            raise SetupError("the endpoint refused the key; check CUECARD_SPEECH_KEY")
        if answer.status_code in (400, 415, 422) and "model" not in answer.text:
            raise Unreadable(Cause.BROKEN)
        if answer.status_code != 200:
            raise Unavailable(
                f"the endpoint answered {answer.status_code}; check CUECARD_SPEECH_URL and CUECARD_SPEECH_MODEL"
            )
        try:
            return str.strip(answer.json()["text"])
        except (ValueError, KeyError, TypeError):
            raise Unavailable("CUECARD_SPEECH_URL did not answer with a transcript") from None
