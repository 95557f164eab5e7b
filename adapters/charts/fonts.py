"""Finds a font on this machine that can draw a given text."""

import os
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

Font = ImageFont.FreeTypeFont

_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts", "C:/Windows/Fonts")
# File names, as they start. Latin first: Chinese fonts lack many accented letters.
_WANTED = (
    *("notosans-regular", "dejavusans.", "liberationsans-regular", "arial.", "helvetica."),
    *("notosanscjk-regular", "notosanscjksc-regular", "notosanssc", "sourcehansans", "pingfang", "hiragino sans gb"),
    *("msyh.", "wqy-", "notosanscjk", "notoserifcjk", "stheiti", "simhei", "droidsansfallback", "uming"),
)


def _folders() -> tuple[str, ...]:
    own = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    return (*_FOLDERS, f"{own}/fonts", "~/.fonts", "~/Library/Fonts")


@cache
def _files(folders: tuple[str, ...]) -> list[Path]:
    found = sorted(path for folder in folders for path in Path(folder).expanduser().rglob("*.[toTO][tT][fcFC]"))
    return [path for start in _WANTED for path in found if path.name.lower().startswith(start)]


@lru_cache(maxsize=64)
def _font(path: Path | None, size: int) -> Font:
    if path is None:
        built_in = ImageFont.load_default(size)
        assert isinstance(built_in, Font)
        return built_in
    # Noto's collection holds Japanese and Korean shapes first, and simplified Chinese third.
    return ImageFont.truetype(path, size, index=2 if "cjk" in path.name.lower() and path.suffix == ".ttc" else 0)


def font_for(text: str, size: int) -> Font | None:
    for path in [*_files(_folders()), None]:
        with suppress(OSError):
            font = _font(path, size)
            box = bytes(font.getmask("\U0010fffe"))  # What this font draws for a letter that it lacks.
            if all(bytes(font.getmask(letter)) != box for letter in set(text) if not letter.isspace()):
                return font
    return None
