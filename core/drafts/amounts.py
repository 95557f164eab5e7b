"""The amounts in a text, each with what it measures, so that "eight weeks" and "90 days" can be compared."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from core.drafts import support
from core.search.words import terms
from core.understanding.templates import begins, holds

MONEY, SHARE, TIME = "money", "share", "time"


@dataclass(frozen=True)
class Amount:
    value: Decimal
    measures: str
    """Money, a share, a length of time, or else the word that follows the number."""
    written: str
    sign: str = ""
    """The currency's, if one stands before the number."""


@lru_cache(1024)
def amounts_in(text: str) -> tuple[Amount, ...]:
    """Dates, years and codes are no amounts."""
    text, found = support.pattern("calendar_date").sub(" ", unicodedata.normalize("NFKC", text)), []
    for value, written in support.figures(text).items():
        place = re.search(rf"([$€£¥]?)(?<![\d.A-Za-z第-]){re.escape(written)}(?!\d)[ -]?[多余]?(.{{0,14}})", text)
        if not place or not value[0].isdigit():
            continue
        sign, after = place.groups()
        if sign or begins("currency", after):
            measures = MONEY
        elif after.startswith("%") or begins("share_unit", after):
            measures = SHARE
        elif begins("time_unit", after):
            measures = TIME
        elif not after[:1].isalpha() and (not written[-1].isascii() or holds("costs", text)) and Decimal(value) > 20:
            measures = MONEY
        else:
            measures = next(iter(terms(after[:1] if not after.isascii() else after)), "") if after[:1].isalpha() else ""
        found.append(Amount(Decimal(value), measures, written, sign))
    return tuple(found)


def money_in(text: str) -> list[Amount]:
    return [each for each in amounts_in(text) if each.measures == MONEY]


def closeness(first: Amount, second: Amount) -> float:
    """1 for equal amounts, and near 0 for amounts of another order."""
    low, high = sorted((first.value, second.value))
    return float(low / high) if high else 1


def difference(first: Amount, second: Amount) -> str:
    """The subtraction, written as its figures are: "£900 − £750 = £150"."""
    low, high = sorted((first, second), key=lambda each: each.value)
    gap, scale = high.value - low.value, re.fullmatch(r"([\d.]+)(\D+)", high.written)
    shown = f"{(gap * Decimal(scale[1]) / high.value).normalize():f}{scale[2]}" if scale else f"{gap.normalize():,f}"
    shown = shown if "," in high.written else shown.replace(",", "")
    return f"{high.sign}{high.written} − {low.sign}{low.written} = {high.sign}{shown}"
