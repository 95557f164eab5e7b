"""Reads the words that ask for `Options`, or for several alerts, and gives the sentence without them."""

from dataclasses import replace
from datetime import timedelta

from core import when
from core.reminders.options import HOME, LOCAL, Options
from core.understanding import begins, end_of, find, holds, is_a, join, remove, words_of
from core.understanding.text import Text

_USUAL_NAG = timedelta(minutes=30)
_DAY = timedelta(days=1)
Span = tuple[int, int]


def _put(text: Text, span: Span, words: str = "") -> str:
    start, end = span
    head = join(text.slice(0, start), words, comma=bool(words) and text.pauses_at(start))
    return join(head, text.slice(end), comma=text.pauses_at(end) and (bool(words) or text.pauses_at(start)))


def _cut(name: str, raw: str) -> tuple[str, str]:
    """The words of a rule's first match, and the text without them."""
    text = words_of(raw)
    span = next(find(name, text), None)
    return (text.slice(*span), _put(text, span)) if span else ("", raw)


def _interval(words: str) -> timedelta | None:
    length = remove("nag_every", words) if words != "hourly" else "an hour"
    tries = (length, f"a {length}", f"1{length}", f"一{length}", length.replace(" ", " an "))
    return next(filter(None, map(when.duration, tries)), None)


def _with_edges(text: Text, span: Span) -> Span:
    """With a joint such as "and then" ahead of it, and 一次 behind."""
    start = next((at for at, end in find("nag_joint", text) if end == span[0]), span[0])
    return start, end_of("nag_tail", text, span[1])


def _cut_with_edges(raw: str, span: Span) -> str:
    return _put(words_of(raw), _with_edges(words_of(raw), span))


def _without_until(raw: str) -> tuple[str, str]:
    """In "nag me until I call Mum", what ends it is also the errand."""
    text = words_of(raw)
    for start, end in find("until_done", text):
        verb, after = end_of("until_i", text, start), text.slice(end)
        if verb > start and after and not (text.pauses_at(end) or begins("after_until", after)):
            return text.slice(start, end), _put(text, (start, verb), "to" if raw.isascii() else "")
    return _cut("until_done", raw)


def _nagging(raw: str) -> tuple[Options, str] | None:
    until, rest = _without_until(raw)
    text = words_of(rest)
    verb = next(find("nag_verb", text), None)
    if not (until or verb):
        return None
    intervals = [(length, span) for span in find("nag_interval", text) if (length := _interval(text.slice(*span)))]
    length, span = min(intervals, default=(None, None))
    asks_twice = verb is not None and holds("remind", text.slice(0, verb[0]))
    insists = bool(until) or asks_twice or begins("nag_insists", text.slice(verb[0] if verb else 0))
    if length and span and length >= _DAY:
        for_nagging = (
            verb and span[0] >= verb[1] and insists and (asks_twice or not holds("time_word", _put(text, span)))
        )
        length = length if for_nagging else None
    if length is None and not asks_twice and (intervals or verb is None):
        # "Every day at 9 until it's done" is a repeat that Done ends.
        return (Options(until_done=True), _put(text, verb, "remind me") if verb else rest) if until else None
    if not (insists or length):
        return None
    rest = _cut_with_edges(rest, span) if length and span else rest
    if verb and (verb := next(find("nag_verb", words_of(rest)), None)):
        asking = "remind me" if rest.isascii() else "提醒我"
        text = words_of(rest)
        rest = _cut_with_edges(rest, verb) if asks_twice else _put(text, (verb[0], _with_edges(text, verb)[1]), asking)
    if again := [each for each in find("nag_again", words_of(rest)) if holds("remind", _before(rest, each))]:
        rest = _cut_with_edges(rest, again[-1])
    return Options(nag=max(round((length or _USUAL_NAG).total_seconds()), 60)), _plain_ask(rest)


def _plain_ask(raw: str) -> str:
    """The 一次 of 提醒一次 belonged to the words that were taken out."""
    span = next(find("remind_once", words_of(raw)), None)
    return _put(words_of(raw), span, "提醒我") if span else raw


def _before(raw: str, span: Span) -> str:
    return words_of(raw).slice(0, span[0])


def _from_completion(raw: str, frame: when.Frame) -> tuple[Options, str] | None:
    words, rest = _cut("after_done", raw)
    if not words:
        return None
    text = words_of(rest)
    repeats = any("repeat" in each.kinds for each in when.mentions(rest, frame))
    if not repeats and (span := next(find("bare_interval", text), None)):
        if not holds("each_time", words) and not holds("each_time", rest):
            # "An hour after I take it" is once.
            return None
        length = text.slice(*next(each for each in find("length", text) if each[1] > span[0]))
        if holds("remind", text.slice(0, span[0])):
            # The 再提醒 of 隔五天再提醒 only repeats the request.
            span = span[0], max(span[1], end_of("nag_again", text, span[1] - 1))
        rest = _put(text, span, f"every {length}" if length.isascii() else f"每{length}")
    return Options(after_done=True), rest


def _doses(raw: str) -> tuple[Options, str] | None:
    words, rest = _cut("dose_count", raw)
    text = words_of(remove("total_word", words))
    number = next((text.slice(*span) for span in find("count_number", text)), "")
    # The time grammar reads numbers in words.
    length = number and (when.duration(f"{number} minutes") or when.duration(f"{number}分钟"))
    return (Options(count=round(length.total_seconds() / 60)), rest) if length else None


def _zone(raw: str) -> tuple[Options, str] | None:
    for zone in (HOME, LOCAL):
        words, rest = _cut(f"{zone}_time", raw)
        if words:
            return Options(zone=zone), rest
    return None


def read_options(raw: str, frame: when.Frame) -> tuple[Options, str]:
    options = Options()
    for read in (_nagging, lambda text: _from_completion(text, frame), _doses, _zone):
        if found := read(raw):
            options, raw = replace(options, **found[0].args), found[1]
    return options, raw


def one_lead_each(raw: str) -> list[str]:
    """The sentence once for each alert that it asks for, as in "a day and an hour before the dentist"."""
    same_day, rest = _cut("on_the_day", raw) if holds("lead_time", raw) else ("", raw)
    text = words_of(rest)
    span = next((each for each in find("several_leads", text) if not is_a("one_length", text.slice(*each))), None)
    span = span or (next(find("lead_time", text), None) if same_day else None)
    if span is None:
        return [raw]
    part = words_of(text.slice(*span))
    lengths = [part.slice(*each) for each in find("lead_item", part)]
    chinese = holds("lead_opening", part.raw)
    leads = [f"提前{each}" if chinese else f"{each} before" for each in lengths]
    leads += [("当天早上" if chinese else "on the morning of")] if same_day else []
    end = end_of("of", text, span[1]) if not chinese else span[1]
    return [_plain_ask(_put(text, (span[0], end), each)) for each in leads] or [raw]
