"""Gets a model into the cache: whole or not at all, however many processes try at once."""

import shutil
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


class Download:
    def __init__(self, model: str, mirror: str) -> None:
        self._model, self._mirror = model, mirror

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
            convert(source, converted, self._model)
            converted.rename(folder)
            shutil.rmtree(work, ignore_errors=True)

    def _fetch(self, into: Path) -> None:
        from huggingface_hub import errors, hf_hub_download

        def get(name: str) -> None:
            hf_hub_download(self._model, name, local_dir=into, endpoint=self._mirror.rstrip("/") or None)

        try:
            get("config.json")
            for name in _OPTIONAL:
                try:
                    get(name)
                except errors.RemoteEntryNotFoundError:
                    continue
            check(into)  # Before hundreds of megabytes are fetched for nothing.
            get("tokenizer.json")
            get("model.safetensors")
        except (errors.RepositoryNotFoundError, errors.RemoteEntryNotFoundError, errors.HFValidationError):
            raise SetupError(
                f"there is no model {self._model} with tokenizer.json and model.safetensors; "
                "check CUECARD_EMBEDDING_MODEL"
            ) from None
        except SetupError:
            raise
        except Exception as error:
            raise Unavailable(
                f"the download failed with {type(error).__name__}; "
                "CUECARD_EMBEDDING_MIRROR or CUECARD_EMBEDDING_PROXY may help"
            ) from None
