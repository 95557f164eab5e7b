"""A BERT-family sentence model on CTranslate2, downloaded and converted once."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_cache_path

from adapters.sidecar import Sidecar
from core.search.ports import Vector

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


class LocalEmbedder:
    def __init__(
        self, model: str = DEFAULT_MODEL, *, cache: Path | None = None, mirror: str = "", proxy: str = ""
    ) -> None:
        """`model` is a name on Hugging Face, or a folder that holds such a model's files."""
        source = Path(model).expanduser()
        self._from_folder = source.is_absolute() or model.startswith(".") or source.is_dir()
        self.name = model
        if self._from_folder:
            model = str(source.resolve())
            self.name = f"{source.resolve().name}@{_fingerprint(source)}"
        self.folder = (cache or user_cache_path("cuecard")) / "models" / re.sub(r"[^\w.@-]", "--", self.name)
        env = download_environment(mirror, proxy)
        # Converting takes a gigabyte for a moment, which a process of its own gives back.
        self._download = Sidecar("adapters.embeddings.download:Download", model, mirror, env=env)
        self._encoder = Sidecar("adapters.embeddings.encoder:Encoder", self.folder)

    def is_downloaded(self) -> bool:
        return self._from_folder or self.folder.is_dir()

    async def load(self) -> None:
        if not self.folder.is_dir():
            try:
                await self._download.call("install", self.folder)
            finally:
                self._download.close()
        await self.embed([])

    async def embed(self, texts: Sequence[str], *, query: bool = False) -> list[Vector]:
        vectors: list[Vector] = await self._encoder.call("embed", list(texts), query)
        return vectors

    async def judge(self, question: str, sentences: Sequence[str]) -> list[float]:
        odds: list[float] = await self._encoder.call("judge", question, list(sentences))
        return odds

    async def close(self) -> None:
        self._download.close()
        self._encoder.close()


def download_environment(mirror: str, proxy: str) -> dict[str, str]:
    env = {"HF_HUB_DISABLE_PROGRESS_BARS": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
    if mirror or proxy:
        env["HF_HUB_DISABLE_XET"] = "1"  # That protocol goes to servers of its own.
    if proxy:
        env |= dict.fromkeys(("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"), proxy)
    return env


def _fingerprint(folder: Path) -> str:
    """Tells new weights in the same folder from the old, without reading them all."""
    try:
        with (folder / "model.safetensors").open("rb") as weights:
            size = weights.seek(0, 2)
            weights.seek(max(0, size - 65536))
            return hashlib.sha256(b"%d" % size + weights.read()).hexdigest()[:12]
    except OSError:
        return "missing"
