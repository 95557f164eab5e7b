"""Decides from the neighbouring words whether a possible time phrase really is one."""

from core.when.grammar import ParseChart, word_list
from core.when.parts import Parse, Part
from core.when.tokens import Tokens, is_han

_BARE_CLOCK = {"hour", "minute", "strict", "weak", "cost"}
_GLUE = {"/", "-", ".", ":", "_", "@", "#", "=", "+", "\\"}


def _before(tokens: Tokens, at: int, name: str) -> bool:
    """Whether a listed word ends just before this token. A Chinese word is up to three tokens."""
    return any("".join(tokens.words[max(at - size, 0) : at]) in word_list(name) for size in (1, 2, 3))


def _after(tokens: Tokens, at: int, name: str) -> bool:
    return any("".join(tokens.words[at : at + size]) in word_list(name) for size in (1, 2, 3))


def _inside_a_code(tokens: Tokens, start: int, end: int) -> bool:
    """Part of an address, a version, a price or a longer number, such as "B12", "$5" or "a.com/today"."""

    def joins(edge: int, step: int) -> bool:
        near, far = (edge - 1, edge - 2) if step < 0 else (edge, edge + 1)
        neighbour, own = tokens.at(near), tokens.at(near - step)
        if not tokens.glued(edge):
            return False
        if own in word_list("numerals") and neighbour in word_list("numerals") and step < 0:
            return True
        if neighbour in _GLUE and not is_han(own):
            beyond = tokens.at(far)
            if neighbour == ":" and not (own.isdigit() and beyond.isdigit()):
                return False
            return neighbour == "#" or (tokens.glued(max(near, far)) and beyond.isascii() and beyond.isalnum())
        return own.isascii() and (neighbour in "$€£¥%" or (neighbour.isascii() and neighbour.isalnum()))

    labelled = _before(tokens, start, "code_labels") and tokens.at(start).isdigit() and tokens.at(start + 1) == "-"
    return labelled or joins(start, -1) or joins(end, 1)


def _pause_at(chart: ParseChart, at: int) -> bool:
    word = chart.tokens.at(at)
    return not word.isalnum() or _after(chart.tokens, at, "pause") or _time_at(chart, at)


def _time_at(chart: ParseChart, at: int) -> bool:
    return any(not fields.get("weak") or "lead" in fields for _, fields in chart.match("led_part", at))


def _counts_something(chart: ParseChart, at: int) -> bool:
    tokens = chart.tokens
    word = tokens.at(at)
    if _after(tokens, at, "counted"):
        # "At 8 each evening" counts nothing.
        return not any("every" in fields for _, fields in chart.match("led_part", at))
    if _pause_at(chart, at):
        return False
    plural = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us"))
    plural &= word not in word_list("subject_before")
    return plural or tokens.at(at + 1) in word_list("streets")


def could_be_time(chart: ParseChart, part: Part, so_far: Parse) -> bool:
    """Rules mark the matches that are often something else as `weak`, and say of which kind."""
    tokens, weak, lead = chart.tokens, part.fields.get("weak"), part.fields.get("lead")
    follows = bool(so_far.parts)
    opens = part.start == 0 or _before(tokens, part.start, "asking") or not tokens.at(part.start - 1).isalnum()
    if not weak:
        return True
    if weak == "number":
        if _counts_something(chart, part.end) or (not follows and _before(tokens, part.start, "aiming")):
            return False
        if lead == "at":
            return True
        if lead in ("by", "about") or (follows and not lead):
            return _pause_at(chart, part.end) or (follows and is_han(tokens.at(part.end)))
        named = not lead and _before(tokens, part.start, "alarm")
        return (named and _pause_at(chart, part.end)) or (not lead and opens and _time_at(chart, part.end))
    if weak == "point":
        if _after(tokens, part.end, "points") and not (follows and "part" in so_far.fields):
            return False
        if follows or opens:
            return True
        return not _before(tokens, part.start, "amounts") and part.fields.get("hour") != 1
    if weak == "ordinal":
        if _counts_something(chart, part.end) or _after(tokens, part.end, "ranked"):
            return False
        if is_han(tokens.at(part.end - 1)):
            return not _before(tokens, part.start, "numbered")
        return follows or lead in ("on", "by") or _time_at(chart, part.end) or (opens and _pause_at(chart, part.end))
    if weak == "name":
        # A month, a feast or a short weekday can be a person or a thing: "call May", "Christmas cards".
        if is_han(tokens.at(part.end - 1)):
            placed = bool(lead) or follows or opens or _time_at(chart, part.end)
            return placed and not _after(tokens, part.end, "ranked")
        timed = _time_at(chart, part.end) and "month" not in part.fields
        return (bool(lead) and lead != "about") or ((follows or opens) and _pause_at(chart, part.end)) or timed
    if weak == "word":
        return bool(lead) or follows or opens or _pause_at(chart, part.end) or is_han(tokens.at(part.end - 1))
    if weak == "short":
        # 早 and 晚 are day parts before a clock time, but "早一点" is "a little earlier".
        return (
            "hour" in part.fields and part.fields["hour"] > 4
            if "hour" in part.fields
            else (tokens.at(part.end) not in word_list("a_little"))
        )
    if weak == "list":
        moments = part.fields.get("times") or (part.fields["opens"], part.fields["closes"])
        sure = any(moment.get("weak") in (None, 0, "point") for moment in moments)
        if not sure and any("compact" in moment for moment in moments):
            return False
        if moments[-1].get("weak") == "number" and not _pause_at(chart, part.end):
            return False
        if moments[-1].get("weak") == "word":
            return follows
        return (sure or lead == "at") and not (moments[-1].get("weak") and _counts_something(chart, part.end))
    if weak == "meal":
        return follows and _pause_at(chart, part.end)
    if weak == "span":
        return _before(tokens, part.start, "alarm") or _after(tokens, part.end, "ringing")
    if weak == "fraction":
        if _counts_something(chart, part.end) or tokens.at(part.end) in word_list("of"):
            return False
        return lead in ("on", "by") or follows or opens or _time_at(chart, part.end)
    return weak == "tail" and follows


def _is_title(chart: ParseChart, parse: Parse) -> bool:
    """A time word inside a name or a greeting: "the Sunday Times", "good morning"."""
    tokens = chart.tokens
    if "lead" in parse.parts[0].fields:
        return False
    if _before(tokens, parse.start, "naming") and parse.fields.keys() <= {"weekday", "part", "every", "vague"}:
        return True
    return _after(tokens, parse.end, "titles") and parse.fields.keys() <= {"weekday", "days", "part", "every"}


def _is_a_given_name(tokens: Tokens, at: int) -> bool:
    """The 明 of 李明晚上 ends a name, and that of 小李明晚 does not."""
    if tokens.at(at) not in word_list("given_names") or not _after(tokens, at + 1, "whole_day_parts"):
        return False
    return tokens.at(at - 1) in word_list("surnames") and tokens.at(at - 2) not in word_list("before_a_surname")


def stands_alone(chart: ParseChart, parse: Parse) -> bool:
    tokens = chart.tokens
    if tokens.at(parse.end) == "'" and tokens.at(parse.end + 1) == "s":
        return False
    if _is_a_given_name(tokens, parse.start):
        return False
    edges = [parse.start, parse.end]
    if tokens.at(parse.end - 1) in word_list("numerals"):
        # In "周一三个人" and "两点十个人", the last numeral counts what follows.
        last = parse.parts[-1].fields
        counts = _after(tokens, edges.pop(), "counted") or tokens.at(parse.end) in word_list("after_one")
        if counts and (len(last.get("weekdays", ())) > 1 or last.get("minute") == 10):
            return False
    if any("".join(tokens.words[edge - 1 : edge + 1]) in word_list("unbroken") for edge in edges):
        return False
    return not _inside_a_code(tokens, parse.start, parse.end) and not _is_title(chart, parse)


def sets_a_timer(chart: ParseChart, parse: Parse) -> bool:
    return _before(chart.tokens, parse.start, "alarm") or _after(chart.tokens, parse.end, "ringing")


def _reads_as_a_name(chart: ParseChart, at: int) -> bool:
    word = chart.tokens.at(at - 1)
    return (
        word.isascii() and word.isalpha() and word not in word_list("asking") | word_list("alarm") | word_list("waking")
    )


def only_describes(chart: ParseChart, parse: Parse) -> bool:
    """Whether the time only describes the subject: "订周五的机票" asks for no reminder on the Friday."""
    tokens = chart.tokens
    led = "lead" in parse.parts[0].fields
    if tokens.at(parse.start - 1) == "for" or tokens.at(parse.start) == "for":
        # Nor does anyone who is to "book a hotel for next week".
        return any(word in word_list("booking") for word in tokens.words[: parse.start])
    if parse.start and not led and parse.fields.keys() <= _BARE_CLOCK and parse.fields.get("minute", 0) % 5:
        # A verse or a score, such as "John 3:16". People round a time, or put "at" before it.
        return tokens.at(parse.start + 1) == ":" and _reads_as_a_name(chart, parse.start)
    inside = is_han(tokens.at(parse.start - 1)) and not _before(tokens, parse.start, "asking")
    return inside and _after(tokens, parse.end, "subject_after") and not sets_a_timer(chart, parse)


def names_a_kind(chart: ParseChart, parse: Parse) -> bool:
    """A word such as "monthly", short of a year, that stands before a noun."""
    one_word = parse.end - parse.start == 1 and parse.fields.get("every") in ("day", "week", "month", "quarter")
    return one_word and not _pause_at(chart, parse.end) and not chart.match("led_part", parse.end)


def speaks_of_waking(chart: ParseChart) -> bool:
    return any(_after(chart.tokens, at, "waking") for at in range(len(chart.tokens)))


def belongs_to_subject(chart: ParseChart, parse: Parse) -> bool:
    """A time that describes the thing to do: "a table for Friday", "周五的机票"."""
    tokens = chart.tokens
    if sets_a_timer(chart, parse):
        return False
    if parse.parts[0].fields.get("lead") == "about" and parse.fields.keys().isdisjoint({"hour", "after"}):
        return True
    if tokens.at(parse.start - 1) in word_list("determiners") and not _pause_at(chart, parse.end):
        return True
    return _before(tokens, parse.start, "subject_before") or _after(tokens, parse.end, "subject_after")
