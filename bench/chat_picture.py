"""Draws the README's example conversation as `docs/chat.svg`. Run it with `python -m bench.chat_picture`."""

import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from unicodedata import east_asian_width

ROOT = Path(__file__).parent.parent
PICTURE = ROOT / "docs" / "chat.svg"
_WIDTH, _WIDEST_LINE, _MARGIN, _PADDING, _LINE, _BUTTON = 560, 480, 14, 10, 19, 24


def _width(text: str) -> int:
    """A generous guess in pixels, since the reader's browser chooses the font."""
    return round(sum(15 if east_asian_width(each) in "WF" else 4.6 if each in " .,:·'il" else 8.2 for each in text))


def _wrapped(text: str) -> Iterator[str]:
    line = ""
    for word in re.findall(r"[!-~]+ *|.", text):
        if line and _width(line + word.rstrip()) > _WIDEST_LINE:
            yield line.rstrip()
            line = ""
        line += word
    yield line


def _box(x: int, y: int, width: int, height: int, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="10" fill="{fill}"/>'


def _bubble(texts: list[str], top: int, *, own: bool) -> tuple[list[str], int]:
    """Its shapes, and where it ends."""
    lines = [line for text in texts for line in _wrapped(text)]
    width, height = max(map(_width, lines)) + 2 * _PADDING, len(lines) * _LINE + 12
    left = _WIDTH - _MARGIN - width if own else _MARGIN
    shapes = [_box(left, top, width, height, "#d5f2c4" if own else "#fff")]
    for number, line in enumerate(lines, 1):
        shapes.append(f'<text x="{left + _PADDING}" y="{top + number * _LINE + 1}">{escape(line)}</text>')
    return shapes, top + height


def _buttons(labels: list[str], top: int) -> Iterator[str]:
    left = _MARGIN
    for label in labels:
        width = _width(label) + 3 * _PADDING
        yield _box(left, top, width, _BUTTON, "#4a6f94")
        yield f'<text x="{left + width // 2}" y="{top + 17}" text-anchor="middle" fill="#fff">{escape(label)}</text>'
        left += width + 4


def draw(readme: str) -> str:
    chat = readme.partition("```chat\n")[2].partition("```")[0]
    shapes, top = [], _MARGIN
    for turn in re.split(r"^> ", chat, flags=re.MULTILINE)[1:]:
        said, *reply = turn.strip().splitlines()
        labels = re.findall(r"\[(.+?)\]", reply.pop()) if reply[-1].startswith("[") else []
        question, top = _bubble([said], top, own=True)
        answer, top = _bubble(reply, top + 6, own=False)
        shapes += [*question, *answer, *_buttons(labels, top + 3)]
        top += _MARGIN + _BUTTON * bool(labels)
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{top}" viewBox="0 0 {_WIDTH} {top}" '
        'font-family="Helvetica, Arial, sans-serif" font-size="14" fill="#17212b">'
    )
    return "\n".join([opening, _box(0, 0, _WIDTH, top, "#e3eaf1"), *shapes, "</svg>\n"])


if __name__ == "__main__":
    PICTURE.write_text(draw((ROOT / "README.md").read_text(encoding="utf-8")), encoding="utf-8")
