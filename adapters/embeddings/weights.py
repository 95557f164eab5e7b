"""Reads the weights of a converted model where they lie, so that only the pages in use take memory."""

import mmap
import struct
from pathlib import Path
from typing import Any

import numpy as np

_TYPES = ("<f4", "i1", "<i2", "<i4", "<f2")
"""By CTranslate2's numbers for them."""


class Weights:
    def __init__(self, folder: Path) -> None:
        with (folder / "model.bin").open("rb") as file:
            self._file = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._arrays: dict[str, Any] = {}
        self._numbers("I"), self._name(), self._numbers("I")  # The format's version, the kind of model and its version.
        for _ in range(*self._numbers("I")):
            name = self._name()
            *shape, kind, size = self._numbers("I" * self._numbers("B")[0] + "BI")
            start = self._file.tell()
            self._arrays[name] = np.ndarray(shape, _TYPES[kind], self._file, start)
            self._file.seek(start + size)
        for _ in range(*self._numbers("I")):
            alias = self._name()
            self._arrays[alias] = self._arrays[self._name()]

    def stored(self, name: str) -> Any:
        return self._arrays[f"encoder/{name}"]

    def rows(self, name: str, chosen: Any = slice(None)) -> Any:
        """Rows of a quantised matrix, as floats."""
        return self.stored(name)[chosen] / self.stored(f"{name}_scale")[chosen, None]

    def release(self) -> None:
        """Let go of the pages that were read. They come back from the system's file cache."""
        if hasattr(mmap, "MADV_DONTNEED"):
            self._file.madvise(mmap.MADV_DONTNEED)

    def _numbers(self, layout: str) -> tuple[int, ...]:
        return struct.unpack(f"<{layout}", self._file.read(struct.calcsize(f"<{layout}")))

    def _name(self) -> str:
        return self._file.read(*self._numbers("H"))[:-1].decode()
