"""Draws a chart for a phone: large type, bars that lie down so that their labels fit, and values written out."""

import io
import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from adapters.charts.fonts import Font, font_for
from core.material import Chart, Picture

_WIDTH, _MARGIN = 1080, 44
_TITLE, _TEXT = 48, 34
_INK, _FAINT = "#1f2933", "#dde2e7"
# Okabe and Ito's colours, which the colour-blind can tell apart.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9")
_MOST = {"bar": 40, "line": 2000}

Values = list[float | None]


def draw(chart: Chart) -> Picture:
    series = [[None if v is None or not math.isfinite(v) else float(v) for v in each.values] for each in chart.series]
    if not any(value is not None for values in series for value in values):
        raise ValueError("a chart needs at least one value")
    if any(len(values) != len(chart.labels) for values in series):
        raise ValueError("each series needs one value for each label")
    if len(series) > len(_COLOURS) or len(chart.labels) > _MOST[chart.kind]:
        raise ValueError(f"a {chart.kind} chart takes at most {len(_COLOURS)} series of {_MOST[chart.kind]} values")
    row = 28 + (48 if len(series) == 1 else 38) * len(series)
    sheet = _Sheet(row * len(chart.labels) if chart.kind == "bar" else 640)
    sheet.heading(chart.title, [each.name for each in chart.series])
    if chart.kind == "bar":
        _bars(sheet, chart.labels, series, row)
    else:
        _lines(sheet, chart.labels, series)
    file = io.BytesIO()
    sheet.image.crop((0, 0, _WIDTH, sheet.top + sheet.height + _MARGIN)).save(file, "PNG")
    return Picture(file.getvalue(), tuple(sheet.key))


class _Sheet:
    def __init__(self, height: int) -> None:
        self.image = Image.new("RGB", (_WIDTH, height + 600), "white")
        self.pen = ImageDraw.Draw(self.image)
        self.top, self.height = _MARGIN, height
        self.key: list[str] = []

    def heading(self, title: str, names: Sequence[str]) -> None:
        if title and font_for(title := " ".join(title.split()), _TITLE):
            size = _TITLE if _length(title, _TITLE) <= _WIDTH - 2 * _MARGIN else _TEXT
            self.write(_MARGIN, self.top + 24, _fitted(title, _WIDTH - 2 * _MARGIN, size), "lm", size)
            self.top += 84
        elif title:
            self.key.append(title)
        if len(names) > 1:
            left: float = _MARGIN
            for name, colour in zip(self.legible(names, "ABCDEF", _WIDTH - 200), _COLOURS, strict=False):
                if left + 42 + _length(name) > _WIDTH - _MARGIN:
                    left, self.top = _MARGIN, self.top + 52
                self.pen.rectangle((left, self.top + 2, left + 28, self.top + 30), colour)
                self.write(left + 42, self.top + 16, name, "lm")
                left += 84 + _length(name)
            self.top += 64

    def legible(self, words: Sequence[str], signs: Sequence[object], room: float) -> list[str]:
        """The words, or a sign for each and its meaning in the key if they cannot be drawn and told apart."""
        words = [" ".join(str(each).split()) for each in words]
        if all(font_for(each, _TEXT) for each in words):
            fitted = [_fitted(each, room) for each in words]
            if len(set(fitted)) == len(set(words)):
                return fitted
        self.key += [f"{sign} = {word}" for sign, word in zip(signs, words, strict=False)]
        return [str(sign) for sign in signs[: len(words)]]

    def write(self, x: float, y: float, text: str, anchor: str, size: int = _TEXT) -> None:
        self.pen.text((x, y), text, _INK, _font(text, size), anchor)


def _font(text: str, size: int) -> Font:
    font = font_for(text, size)
    assert font
    return font


def _length(text: str, size: int = _TEXT) -> float:
    return _font(text, size).getlength(text)


def _fitted(text: str, room: float, size: int = _TEXT) -> str:
    font = _font(text, size)
    if font.getlength(text) <= room:
        return text
    text = text[:100]
    while font.getlength(text + "...") > room:
        text = text[:-1]
    return text.rstrip() + "..."


def _figure(value: float) -> str:
    if value and not 1e-4 <= abs(value) < 1e12:
        return f"{value:.3g}"
    return f"{value:,.{2 if abs(value) >= 1 else 6}f}".rstrip("0").rstrip(".")


def _bars(sheet: _Sheet, labels: Sequence[str], series: list[Values], row: int) -> None:
    labels = sheet.legible(labels, range(1, len(labels) + 1), 380)
    known = [value for values in series for value in values if value is not None]
    low, high = min(0, *known), max(0, *known)
    left = _MARGIN + max(map(_length, labels)) + 20
    right = _WIDTH - _MARGIN - max(_length(_figure(value)) for value in known) - 14
    scale = (right - left) / (high - low or 1)
    zero, thickness = left - low * scale, (row - 28) // len(series)
    for place, label in enumerate(labels):
        top = sheet.top + place * row + 14
        sheet.write(left - 20, top + (row - 28) / 2, label, "rm")
        for values, colour in zip(series, _COLOURS, strict=False):
            if (value := values[place]) is not None:
                start, end = sorted((zero, zero + value * scale))
                if value:
                    sheet.pen.rectangle((start, top + 1, end, top + thickness - 2), colour)
                sheet.write(end + 14, top + thickness / 2, _figure(value), "lm")
            top += thickness
    sheet.pen.line((zero, sheet.top, zero, sheet.top + sheet.height), _INK, 2)


def _ticks(low: float, high: float) -> list[float]:
    """Round values around the data, from zero unless that would flatten the line."""
    if low == high or 0 < low < high / 2:
        low, high = min(0, low), max(0, high) or float(low == 0)
    rough = (high - low) / 5
    unit = 10 ** math.floor(math.log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    return [step * count for count in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _lines(sheet: _Sheet, labels: Sequence[str], series: list[Values]) -> None:
    known = [value for values in series for value in values if value is not None]
    ticks = _ticks(min(known), max(known))
    left, right = _MARGIN + max(_length(_figure(tick)) for tick in ticks) + 18, _WIDTH - _MARGIN
    top, bottom = sheet.top + 20, sheet.top + sheet.height - 56

    def x(place: int) -> float:
        return left + (right - left) * (place + 0.5) / len(labels)

    def y(value: float) -> float:
        return bottom - (bottom - top) * (value - ticks[0]) / (ticks[-1] - ticks[0])

    for tick in ticks:
        sheet.pen.line((left, y(tick), right, y(tick)), _FAINT, 2)
        sheet.write(left - 18, y(tick), _figure(tick), "rm")
    places = range(0, len(labels), math.ceil(len(labels) / 12))
    names = sheet.legible([labels[place] for place in places], [place + 1 for place in places], 300)
    every = math.ceil((max(map(_length, names)) + 50) / (x(places.step) - x(0)))
    for place, name in list(zip(places, names, strict=True))[::every]:
        half = _length(name) / 2
        sheet.pen.line((x(place), bottom, x(place), bottom + 12), _INK, 2)
        sheet.write(max(half + 10, min(x(place), _WIDTH - half - 10)), bottom + 40, name, "mm")
    # Pillow's lines are jagged, so they are drawn large and shrunk.
    zoom, dot = 3, 8 if len(labels) <= 40 else 3
    for values, colour in zip(series, _COLOURS, strict=False):
        mask = Image.new("L", (sheet.image.width * zoom, sheet.image.height * zoom))
        pen = ImageDraw.Draw(mask)
        points = [None if value is None else (x(place) * zoom, y(value) * zoom) for place, value in enumerate(values)]
        for point, following in zip(points, [*points[1:], None], strict=True):
            if point:
                pen.circle(point, dot * zoom, 255)
            if point and following:
                pen.line((point, following), 255, 6 * zoom)
        sheet.image.paste(colour, mask=mask.reduce(zoom))
