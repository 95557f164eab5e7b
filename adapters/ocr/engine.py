"""RapidOCR, in a child process. Its models come with its wheel."""

import math
import os
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import median
from typing import Any

from PIL.Image import Image

from adapters.formats import pictures
from adapters.formats.decode import clean
from core.material import Unreadable

_MOST_PIXELS = 12_000_000
_LONGEST_SIDE = 2000
"""The library scales a picture down to this, so a long screenshot is read in strips."""
_OVERLAP = 200
_TALL = 2.5


@dataclass(frozen=True)
class _Box:
    text: str
    x: float
    y: float
    height: float
    angle: float


def _lines(boxes: Sequence[_Box]) -> list[str]:
    """In reading order. The slant is taken out first, or the ends of neighbouring lines would change places."""
    angle = median(box.angle for box in boxes) if boxes else 0.0
    cos, sin = math.cos(angle), math.sin(angle)
    rows: list[tuple[float, list[_Box]]] = []
    for box in sorted(boxes, key=lambda box: box.y * cos - box.x * sin):
        level = box.y * cos - box.x * sin
        if not rows or level - rows[-1][0] > box.height / 2:
            rows.append((level, []))
        rows[-1][1].append(box)
    return [" ".join(box.text for box in sorted(row, key=lambda box: box.x * cos + box.y * sin)) for _, row in rows]


class Engine:
    def do(self, job: str, *args: object) -> object:
        try:
            return getattr(self, job)(*args)
        except Unreadable as refusal:
            return refusal  # The sidecar raises it in the parent.

    def picture(self, data: bytes) -> str:
        return self._text_of(pictures.load(data, _MOST_PIXELS))

    def pages(self, data: bytes, start: int) -> tuple[list[str], bool]:
        """The text of the pages from `start` up to the first that is a scan, and whether they are the last."""
        import pypdfium2 as pdfium

        from adapters.formats.pdf import page_text

        texts = []
        with closing(pdfium.PdfDocument(data)) as pdf:
            for number in range(start, len(pdf)):
                with closing(pdf[number]) as page:
                    text, scanned = page_text(page)
                    if scanned:
                        text = self._text_of(page.render(scale=_LONGEST_SIDE / max(page.get_size())).to_pil())
                texts.append(text)
                if scanned:
                    break
            return texts, start + len(texts) == len(pdf)

    @cached_property
    def _reader(self) -> Any:
        import onnxruntime
        import rapidocr

        onnxruntime.disable_telemetry_events()
        models = Path(rapidocr.__file__).parent / "models"
        # Given their paths, it never downloads a model.
        paths = {
            f"{part}.model_path": str(max(models.glob(f"*_{part.lower()}_*.onnx"))) for part in ("Det", "Cls", "Rec")
        }
        threads = {"EngineConfig.onnxruntime.intra_op_num_threads": min(4, max(1, (os.cpu_count() or 1) - 1))}
        return rapidocr.RapidOCR(params=paths | threads)

    def _text_of(self, image: Image) -> str:
        if min(image.size) < 16:
            return ""
        strip = max(_LONGEST_SIDE, image.width) if image.height > _TALL * image.width else image.height
        boxes = []
        for top in range(0, max(image.height - _OVERLAP, 1), max(strip - _OVERLAP, 1)):
            bottom = min(top + strip, image.height)
            # A line in an overlap counts for the strip that holds its middle.
            low, high = top + _OVERLAP / 2 * (top > 0), bottom - _OVERLAP / 2 * (bottom < image.height)
            boxes += [box for box in self._boxes(image.crop((0, top, image.width, bottom)), top) if low <= box.y < high]
            if bottom == image.height:
                break
        return clean("\n".join(_lines(boxes))).strip()

    def _boxes(self, image: Image, top: int) -> list[_Box]:
        found, boxes = self._reader(image.convert("RGB")), []
        for text, corners in zip(found.txts, found.boxes, strict=True) if getattr(found, "txts", None) else ():
            (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners.tolist()
            height, angle = math.hypot(x3 - x0, y3 - y0), math.atan2(y1 - y0, x1 - x0)
            boxes.append(_Box(text, (x0 + x2) / 2, top + (y0 + y2) / 2, height, angle))
        return boxes
