"""Puts the parts of a phrase (a day, a clock time, a repeat, a zone) together, in any order."""

from collections.abc import Callable
from typing import NamedTuple

from core.when.grammar import Fields, ParseChart

# What a rule says about its match, not about the time.
_REMARKS = ("cost", "weak", "lead")
# The same day part can be said twice ("tonight at 8 in the evening"), or loosely and then exactly.
_AGREEING = {"evening", "night", "late_night", "bedtime", "midnight"}, {"dawn", "morning", "small_hours"}
_MAY_REPEAT = {"part", "deadline", "lunar", "half", "every", "zone", "strict"}
_MOST_PARTS, _MOST_RIVALS = 8, 6


class Part(NamedTuple):
    start: int
    end: int
    fields: Fields


class Parse(NamedTuple):
    cost: int
    fields: Fields
    parts: tuple[Part, ...]

    @property
    def start(self) -> int:
        return self.parts[0].start

    @property
    def end(self) -> int:
        return self.parts[-1].end


def merge(fields: Fields, more: Fields) -> Fields | None:
    """Both sets of fields as one, or None where both speak of the same thing."""
    merged = dict(fields)
    for name, value in more.items():
        if name in _REMARKS:
            continue
        if name == "part" and any({value, fields.get(name)} <= group for group in _AGREEING):
            if value in ("evening", "night", "morning"):
                continue
        elif name == "part" and (fields.get(name), value) == ("night", "small_hours"):
            value = "late_night"
        elif name == "every" and {value, fields.get(name)} == {"day", "hour"}:
            value = "hour"
        elif name in fields and (name not in _MAY_REPEAT or fields[name] != value):
            return None
        merged[name] = value
    return merged


def parses(
    chart: ParseChart, start: int, allow: Callable[[Part, Parse], bool] | None = None, symbol: str = "led_part"
) -> list[Parse]:
    """The phrases that begin at a token: the longest first, and of those the simplest."""
    done: list[Parse] = []
    growing = [Parse(0, {}, ())]
    for _ in range(_MOST_PARTS):
        by_end: dict[int, list[Parse]] = {}
        for parse in growing:
            places = [parse.end, *(end for end, _ in chart.match("joiner", parse.end))] if parse.parts else [start]
            for at in places:
                for end, fields in chart.match(symbol, at):
                    part, merged = Part(at, end, fields), merge(parse.fields, fields)
                    if merged is None or (allow and not allow(part, parse)):
                        continue
                    rivals = by_end.setdefault(end, [])
                    cost = parse.cost + 2 + fields.get("cost", 0)
                    if not any(rival.fields == merged and rival.cost <= cost for rival in rivals):
                        rivals.append(Parse(cost, merged, (*parse.parts, part)))
        growing = [
            parse for rivals in by_end.values() for parse in sorted(rivals, key=lambda it: it.cost)[:_MOST_RIVALS]
        ]
        if not growing:
            break
        done += growing
    return sorted(done, key=lambda parse: (-parse.end, parse.cost))
