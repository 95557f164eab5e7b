"""Downloads a model into the cache atomically, even if several processes try at once."""

import errno
import shutil
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from adapters.embeddings.convert import check, convert
from core.ports import SetupError, Unavailable

_OPTIONAL = (
    "modules.json",
    "1_Pooling/config.json",
    "sentence_bert_config.json",
    "config_sentence_transformers.json",
)

# What was tested, so that a later upload cannot change the vectors of an index that is already built.
REVISIONS = {
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}


class Download:
    setting = "CUECARD_EMBEDDING_MODEL"

    def __init__(self, model: str, mirror: str) -> None:
        self._model, self._mirror = model, mirror
        self._revision = REVISIONS.get(model)

    def install(self, folder: Path) -> None:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if folder.is_dir():
                return
            work = Path(f"{folder}.partial")
            converted = work / "converted"
            shutil.rmtree(converted, ignore_errors=True)
            converted.mkdir(parents=True)
            source = Path(self._model)
            if not source.is_absolute():
                source = work / "download"
                self._fetch(source)
            self._convert(source, converted)
            converted.rename(folder)
            shutil.rmtree(work, ignore_errors=True)

    def _convert(self, source: Path, target: Path) -> None:
        convert(source, target, self._model)

    def _fetch(self, into: Path) -> None:
        try:
            self._get("config.json", into)
        except SetupError:
            if not self._revision:
                raise
            # Some mirrors hold only the main branch. The first file decides, so that no two revisions are mixed.
            self._revision = None
            self._get("config.json", into)
        for name in _OPTIONAL:
            with suppress(SetupError):
                self._get(name, into)
        check(into)  # Before hundreds of megabytes are fetched for nothing.
        self._get("tokenizer.json", into)
        self._get("model.safetensors", into)

    def _get(self, name: str, into: Path) -> None:
        from huggingface_hub import errors, hf_hub_download

        endpoint = self._mirror.rstrip("/") or None
        try:
            hf_hub_download(self._model, name, revision=self._revision, local_dir=into, endpoint=endpoint)
        except Exception as error:
            # A mirror's plain 404 lacks the hub's own headers, and arrives wrapped as a network fault.
            cause = error.__cause__ if isinstance(error, errors.LocalEntryNotFoundError) else error
            status = getattr(getattr(cause, "response", None), "status_code", None)
            if status == 404 or isinstance(error, errors.RepositoryNotFoundError | errors.HFValidationError):
                setting = " and CUECARD_EMBEDDING_MIRROR" if self._mirror else ""
                raise SetupError(f"{self._model} has no {name}; check {self.setting}{setting}") from None
            if isinstance(error, OSError) and error.errno == errno.ENOSPC:
                raise Unavailable("the disk that holds CUECARD_CACHE is full") from None
            raise Unavailable(
                f"the download failed ({status or type(cause or error).__name__}); "
                "CUECARD_EMBEDDING_MIRROR or CUECARD_EMBEDDING_PROXY may help"
            ) from None
