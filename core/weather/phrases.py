"""Reads questions about the weather, and the settings for it."""

from datetime import timedelta

from sqlmodel import col, select

from core import when
from core.store.messages import Message
from core.tools import Call, Feature, Tx, tool_name
from core.understanding import Clause, Reading, begins, find, holds, is_a, is_question, match, remove, strip, words_of
from core.understanding.phrases import is_new_request
from core.understanding.text import is_han
from core.weather.tools import Unit, get_weather, is_on, set_weather

feature = Feature()

SHOW, SET = "weather", "weather.set"
_LONGEST = 200
_MOST_PLACE_WORDS, _MOST_PLACE_CHARACTERS = 5, 12
_FOLLOW_UP_WITHIN = timedelta(minutes=10)


def _unit(words: str) -> Unit:
    return "C" if holds("weather_celsius", words) else "F" if holds("weather_fahrenheit", words) else ""


def _time(tx: Tx, raw: str) -> tuple[str, str]:
    """The words that say when, and the rest."""
    text = words_of(raw)
    if span := next(find("weather_days", text), None):
        return f"next {text.with_numbers[span[0]]} days", text.without(*span)
    if span := next(find("weather_few_days", text), None):
        return "next 7 days", text.without(*span)
    # Without spaces, 下周天气 would hold 周天 (Sunday), and 今晚会 would hold 晚会 (a party).
    spaced = remove("weather_beside_a_time", raw)
    moment = when.find(spaced, tx.frame)
    longest: when.Period | when.Found | None = when.period(spaced, tx.frame, ahead=True)
    if moment and not moment.reading.rule and (longest is None or len(moment.words) > len(longest.words)):
        longest = moment
    if longest is None:
        return "", raw
    return longest.words, longest.rest if spaced == raw else raw.replace(longest.words, " ", 1)


def _as_place(words: str) -> str:
    most = _MOST_PLACE_WORDS if words.isascii() else _MOST_PLACE_CHARACTERS
    return words if len(words) > 1 and len(words_of(words)) <= most and not begins("weather_no_place", words) else ""


def _place(raw: str) -> str:
    """In English it follows a word such as "in", or stands before "weather". In Chinese it comes first."""
    text = words_of(raw)
    if any(map(is_han, text.words)):
        start = next(find("weather_word", text), (0, 0))[0]
        return _as_place(strip(text.slice(0, start), "weather_filler", "weather_filler"))
    for _, start in find("weather_place_opening", text):
        end = next((at for at, _ in find("weather_word", text) if at > start), len(text))
        if place := _as_place(strip(text.slice(start, end), back="weather_place_closing")):
            return place
    slots = match("weather_place_first", strip(raw, "weather_question_start"))
    return _as_place(strip(slots["place"], back="weather_place_closing")) if slots else ""


@feature.intent("topic.weather")
def read_weather(tx: Tx, clause: Clause) -> Reading | None:
    raw = clause.plain
    if not is_on(tx) or holds("weather_not_covered", raw):
        return None
    asks = is_question(clause.text) or raw != clause.text
    if (
        not asks
        and (holds("weather_remark", raw) or not holds("weather_noun", raw))
        and not holds("weather_asking", raw)
    ):
        return None
    time, rest = _time(tx, raw)
    call = Call.of(get_weather, place=_place(rest), when=time, unit=_unit(raw)).with_intent(SHOW)
    return Reading(call, evidence=0.25 if holds("weather_topic", raw) else 0.0 if holds("weather_word", raw) else -0.2)


def hear_weather_setting(tx: Tx, text: str) -> Call | None:
    if len(text) > _LONGEST or not is_on(tx):
        return None
    plain = strip(text, "opening", "closing")
    for rule, wanted in (("weather_digest_on", True), ("weather_digest_off", False)):
        if is_a(rule, plain):
            return Call.of(set_weather, in_digest=wanted).with_intent(SET)
    if is_a("weather_set_unit", plain):
        return Call.of(set_weather, unit=_unit(plain)).with_intent(SET)
    slots = match("weather_set_city", plain)
    return Call.of(set_weather, city=slots["city"]).with_intent(SET) if slots and _as_place(slots["city"]) else None


def hear_weather_follow_up(tx: Tx, text: str) -> Call | None:
    """Just after a forecast, "and Friday?" or "what about Paris" changes one part of the question."""
    if tx.message is None or len(text) > _LONGEST or not (rest := _follow_up(text)):
        return None
    mine = select(Message).where(
        Message.person_id == tx.person.id, col(Message.from_person), Message.id < tx.message.id
    )
    earlier = []
    for message in tx.db.exec(mine.order_by(col(Message.id).desc()).limit(6)):
        if message.intent != SHOW or tx.message.at - message.at > _FOLLOW_UP_WITHIN:
            break
        earlier.append(message.text)
        if not _follow_up(message.text):
            break
    parts = [_asked(tx, each) for each in (text, *earlier)]
    if not (earlier and any(parts[0]) and is_on(tx)) or begins("weather_no_place", _time(tx, rest)[1]):
        return None
    if parts[0][0] and is_new_request(tx, rest):
        return None
    place, time = (next(filter(None, each), "") for each in zip(*parts, strict=True))
    return Call.of(get_weather, place=place, when=time).with_intent(SHOW)


def _follow_up(text: str) -> str:
    slots = match("weather_follow_up", text)
    return slots["rest"] if slots and not holds("weather_word", text) else ""


def _asked(tx: Tx, text: str) -> tuple[str, str]:
    """The place and the time that a question, or a follow-up to one, names."""
    changed = _follow_up(text)
    time, rest = _time(tx, changed or strip(text, "opening"))
    return _as_place(strip(rest, "weather_place_closing", "weather_place_closing")) if changed else _place(rest), time


def hear_city_answer(tx: Tx, text: str) -> Call | None:
    if (asked := tx.asked(tool_name(set_weather))) is None or is_a("withdrawal", text) or is_question(text):
        return None
    city = _as_place(strip(text, "weather_city_opening", "closing"))
    return Call(tool_name(set_weather), asked | {"city": city}, SET) if city and not is_new_request(tx, text) else None
