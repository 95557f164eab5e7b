"""Gives a column its type. A column takes a type only if all of it fits, and only if it reads one way."""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import partial

from core.material import AmbiguousColumn, Cell, ColumnType

_MISSING = {"-", "--", "–", "—", "n/a", "na", "null", "none", "nan", "无"}
# A spreadsheet's errors, in any language: #DIV/0!, #NAME?, #WERT!, Err:502.
_ERROR = re.compile(r"#[^\s#]{2,15}[!?]|#N/?[ADV]|#{3,}|Err:\d{3}", re.IGNORECASE)
_TRUTH = {"true": True, "false": False}
_CURRENCY = re.compile(r"(?:US|HK|NT|R)?[$€£¥₹]|元|\b(?:USD|EUR|GBP|CNY|RMB|CHF)\b")
_NUMBER = {
    comma: re.compile(
        rf"(0|[1-9]\d*|[1-9]\d{{0,2}}(?:[{group} '’]\d{{2,3}})*[{group} '’]\d{{3}})?(?:[{point}](\d+))?([eE][-+]?\d+)?"
    )
    for comma, group, point in ((False, ",", "."), (True, ".", ","))
}
_CLOCK = r"(\d\d?):(\d\d)(?::(\d\d))? ?([ap]m)?"
_TIME = re.compile(_CLOCK, re.IGNORECASE)
_DATE = re.compile(rf"(\d{{1,4}}) ?([-/.年]) ?(\d\d?) ?[-/.月] ?(\d{{1,4}}) ?日?(?:,?[ T]({_CLOCK}))?", re.IGNORECASE)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_NAMED_DATE = re.compile(
    rf"(?i)(?:[a-z]+,? )?(?:\d\d?\w*[ -]{_MONTH}|{_MONTH} \d\d?\w*),?[ -]\d\d(?:\d\d)?(?:,? {_CLOCK})?"
)
_TYPES: dict[frozenset[type], ColumnType] = {
    frozenset({int}): "integer",
    frozenset({float}): "number",
    frozenset({int, float}): "number",
    frozenset({bool}): "boolean",
    frozenset({date}): "date",
    frozenset({datetime}): "datetime",
    frozenset({date, datetime}): "datetime",
    frozenset({time}): "time",
}


@dataclass(frozen=True)
class Column:
    type: ColumnType
    values: list[Cell]
    doubt: AmbiguousColumn | None = None


Readings = dict[bool, Column]
"""By the decimal comma for numbers, and by the day's coming first for dates."""


def shape(cell: Cell) -> str:
    """`number`, `date`, or nothing for words."""
    if not isinstance(cell, str):
        return "" if cell is None else "number" if isinstance(cell, int | float) else "date"
    if any(_number(cell, comma) is not None for comma in (False, True)):
        return "number"
    return "date" if any(_moment(cell, first) is not None for first in (False, True)) else ""


def typed(
    header: Sequence[str], columns: list[list[Cell]], day_first: bool | None, decimal_comma: bool | None, delimiter: str
) -> list[Column]:
    numbers = [{} if _mixes_currencies(column) else _readings(column, _number) for column in columns]
    dates = [{} if found else _readings(column, _moment) for column, found in zip(columns, numbers, strict=True)]
    day_first = _proven(dates) if day_first is None else day_first
    decimal_comma = _proven(numbers) if decimal_comma is None else decimal_comma
    chinese = bool(re.search("[\u4e00-\u9fff]", "".join(header)))
    result = []
    for name, column, as_numbers, as_dates in zip(header, columns, numbers, dates, strict=True):
        readings, choice = (as_numbers, decimal_comma) if as_numbers else (as_dates, day_first)
        words: list[Cell] = [None if each is None else str(each) for each in column]
        if not readings:
            result.append(Column("text", words))
        elif len(readings) == 1 or readings[False].values == readings[True].values:
            result.append(next(iter(readings.values())))
        elif choice is not None:
            result.append(readings[choice])
        else:
            pairs = zip(words, readings[False].values, readings[True].values, strict=True)
            example = next(str(word) for word, one, other in pairs if one != other)
            # Chinese, dollars and pounds have a decimal point, and so has a file whose commas part its fields.
            if as_numbers and (chinese or re.match(r"-?[$£¥]", example) or (delimiter == "," and "." in example)):
                result.append(readings[False])
            else:
                result.append(Column("text", words, AmbiguousColumn(name, "number" if as_numbers else "date", example)))
    return result


def _proven(columns: list[Readings]) -> bool | None:
    """One column that reads only one way settles it for the others."""
    ways = {next(iter(readings)) for readings in columns if len(readings) == 1}
    return ways.pop() if len(ways) == 1 else None


def _mixes_currencies(column: list[Cell]) -> bool:
    return len({sign for each in column if isinstance(each, str) for sign in _CURRENCY.findall(each)} - {"元"}) > 1


def _readings(column: list[Cell], parse: Callable[[str, bool], Cell]) -> Readings:
    return {way: found for way in (False, True) if (found := _reading(column, partial(_either, parse, way)))}


def _either(parse: Callable[[str, bool], Cell], way: bool, text: str) -> Cell:
    return _TRUTH.get(text.lower(), parse(text, way))


def _reading(column: list[Cell], parse: Callable[[str], Cell]) -> Column | None:
    known: dict[str, Cell] = {}
    for cell in column:
        if isinstance(cell, str) and cell not in known:
            known[cell] = parse(cell)
            if known[cell] is None and cell.lower() not in _MISSING and not _ERROR.fullmatch(cell):
                return None
    values = [known[cell] if isinstance(cell, str) else cell for cell in column]
    kind = _TYPES.get(frozenset(type(each) for each in values if each is not None))
    if kind == "number":
        values = [float(each) if isinstance(each, int) else each for each in values]
    elif kind == "datetime":
        values = [datetime.combine(each, time()) if type(each) is date else each for each in values]
    return Column(kind, values) if kind else None


def _number(text: str, decimal_comma: bool) -> Cell:
    # Longer ones, and those with a leading zero or a country code, are names for things.
    if len(text) > 40 or re.fullmatch(r"\+[\d ]{8,}|\d{16,}", text):
        return None
    text = _CURRENCY.sub("", unicodedata.normalize("NFKC", text)).replace("−", "-").strip()
    sign = 1
    if signed := re.fullmatch(r"\((.+)\)|[-–](.+)|(.+)-", text):
        sign, text = -1, signed[signed.lastindex or 0]
    percent = text.endswith("%")
    match = _NUMBER[decimal_comma].fullmatch(text.removeprefix("+").removesuffix("%").strip())
    if not match or not (match[1] or match[2]):
        return None
    whole = re.sub(r"\D", "", match[1] or "0")
    if not (match[2] or match[3] or percent):
        return sign * int(whole) if len(whole) < 19 else None
    value = sign * float(f"{whole}.{match[2] or 0}{match[3] or ('e-2' if percent else '')}")
    return value if math.isfinite(value) else None


def _moment(text: str, day_first: bool) -> Cell:
    text = " ".join(unicodedata.normalize("NFKC", text[:60]).split())
    try:
        if match := _TIME.fullmatch(text):
            hour = int(match[1]) % 12 + 12 * (match[4].lower() == "pm") if match[4] else int(match[1])
            return time(hour, int(match[2]), int(match[3] or 0))
        if match := _DATE.fullmatch(text):
            day = _day(match[1], match[2], match[3], match[4], day_first)
            clock = _moment(match[5], day_first) if match[5] else None
            return datetime.combine(day, clock) if day and isinstance(clock, time) else None if match[5] else day
        if re.match(r"\d{4}-\d\d-\d\d[T ]\d", text):
            moment = datetime.fromisoformat(text)
            return moment.astimezone(UTC) if moment.tzinfo else moment
        if _NAMED_DATE.fullmatch(text):
            from dateutil.parser import parse

            moment = parse(text, dayfirst=True)
            return moment if ":" in text else moment.date()
    except (ValueError, OverflowError):
        pass
    return None


def _day(first: str, separator: str, middle: str, last: str, day_first: bool) -> date | None:
    if len(first) == 4:
        return date(int(first), int(middle), int(last))
    if len(last) != 4 and (len(last) != 2 or separator != "/"):  # 1.2.10 is a version, and 24-01-02 anything.
        return None
    year = int(last) if len(last) == 4 else datetime.strptime(last, "%y").year
    day, month = (first, middle) if day_first or separator == "." else (middle, first)
    return date(year, int(month), int(day))
