"""Remembered dates as things that reminders are tied to, and the offer to be reminded of a birthday or an expiry."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from sqlmodel import col, func, select

from core import when
from core.memory import models
from core.memory.models import KIND, Memory, MemoryStatus
from core.reminders import links
from core.reminders.anchors import Anchor, AnchorOf, DatesNamed
from core.reminders.leads import Lead
from core.reminders.tools.alerts import set_alerts
from core.tools import Call, Choice, Effect, Feature, Problem, Result, Tx
from core.understanding import find, holds, join, match, remove, strip, words_of
from core.understanding.descriptions import terms_of, weight
from core.when.calendars import lunar_month_of
from core.when.rules import Rule

feature = Feature()

_LONGEST, _SEARCHED, _KEY = 200, 3000, 8
_BIRTHDAY_LEADS, _EXPIRY_LEADS = (3, 0), (30, 7, 1)


def _yearly(frame: when.Frame, month: int, day: int, *, lunar: bool) -> when.Reading | None:
    since = frame.now.replace(hour=0, minute=0, second=0, microsecond=0)
    rule = Rule(since.replace(tzinfo=None), "YEARLY", has_time=False, month_days=(day,), months=(month,), lunar=lunar)
    valid = 1 <= month <= 12 and 1 <= day <= (30 if lunar else 31)
    return _repeating(str(replace(rule, start=rule.start - timedelta(days=1))), frame) if valid else None


def _repeating(rule: str, frame: when.Frame) -> when.Reading | None:
    first = next(when.occurrences(rule, frame.now - timedelta(days=1), frame.zone), None)
    return when.Reading(first, rule=rule) if first else None


def _lunar_in_figures(content: str, frame: when.Frame) -> tuple[when.Reading | None, str] | None:
    """The time grammar reads lunar dates in Chinese only."""
    text = words_of(content)
    for start, end in find("lunar_figures", text):
        first, second = (int(word) for word in text.with_numbers[start:end] if word.isdecimal())
        day, month = (first, second) if match("lunar_day_first", text.slice(start, end)) else (second, first)
        return _yearly(frame, month, day, lunar=True), text.without(start, end)
    return None


def _anniversary(content: str, frame: when.Frame) -> tuple[when.Reading | None, str]:
    if holds("lunar_word", content) and all(word.isascii() for word in words_of(content).words):
        if all(each.isdecimal() for each in words_of(content).with_numbers if each[0].isdigit()) and (
            figures := _lunar_in_figures(content, frame)
        ):
            return figures
        content, lunar = remove("lunar_word", content), True
    else:
        lunar = False
    # A date of birth is read as if its year were about to begin.
    years = [int(word) for word in words_of(content).with_numbers if word.isdecimal() and 1902 <= int(word) < 2099]
    then = replace(frame, now=datetime(years[0] - 1, 12, 31, tzinfo=frame.zone)) if years else frame
    found = when.find(content, then)
    if found is None or (start := found.reading.start) is None or not (found.reading.has_date or found.reading.rule):
        return None, content
    if found.reading.rule:
        return _repeating(found.reading.rule, frame), found.rest
    if not lunar and holds("lunar_word", found.words):
        return _repeating_lunar(found.words, start, frame), found.rest
    return _yearly(frame, start.month, start.day, lunar=lunar), found.rest


def _repeating_lunar(words: str, start: datetime, frame: when.Frame) -> when.Reading | None:
    # By its words where it can be, since the 30th falls on the 29th in a short month.
    if rule := when.read(join("每年", words), frame).rule:
        return _repeating(rule, frame)
    month = lunar_month_of(start.date())
    return _yearly(frame, month.number, (start.date() - month.first).days + 1, lunar=True) if month else None


def _anchor(tx: Tx, memory: Memory, ref: str = "") -> Anchor | None:
    """Keyed by the start of its fingerprint, since an import may give it another id."""
    if memory.status != MemoryStatus.ACTIVE or len(memory.content) > _LONGEST:
        return None
    frame = replace(tx.frame, now=memory.created_at.astimezone(tx.zone))
    if holds("yearly_date", memory.content) and not holds("one_occasion", memory.content):
        reading, rest = _anniversary(memory.content, frame)
    else:
        found = when.find(memory.content, frame)
        dated = found and found.reading.start and (found.reading.has_date or found.reading.rule)
        reading, rest = (found.reading, found.rest) if found and dated else (None, "")
    if reading is None:
        return None
    title = strip(rest, "date_edge", "date_edge") or memory.content
    ref = ref or f"{KIND}:{memory.fingerprint[:_KEY]}"
    return Anchor(ref, title, reading, untrusted=memory.untrusted, version=memory.content)


@feature.answers(AnchorOf)
def memory_by_ref(tx: Tx, query: AnchorOf) -> Iterator[Anchor]:
    """A corrected date stands in for the one that it replaced."""
    if not (key := query.key(KIND)):
        return
    alike = select(Memory).where(col(Memory.fingerprint) >= key, col(Memory.fingerprint) < f"{key}g")
    for memory in [each for each in tx.db.exec(alike) if each.person_id == tx.person.id]:
        newest, seen = memory, {memory.id}
        while newest.superseded_by not in seen and (newer := models.owned(tx, [newest.superseded_by])):
            newest = newer[0]
            seen.add(newest.id)
        if anchor := _anchor(tx, newest, query.ref):
            yield anchor


def _terms(words: str) -> set[str]:
    return {*terms_of(remove("birth_word", words)), *(["birthday"] if holds("birth_word", words) else [])}


def _strong_terms(words: str) -> set[str]:
    return {term for term in _terms(remove("date_word", words)) if weight(term) == 1}


def _names(wanted: set[str], term: str) -> bool:
    return term in wanted or f"{term}s" in wanted or term.removesuffix("s") in wanted


@feature.answers(DatesNamed)
def memories_by_words(tx: Tx, query: DatesNamed) -> Iterator[Anchor]:
    ids = [ref.removeprefix(f"{KIND}:") for ref in query.refs if ref.startswith(f"{KIND}:")]
    yield from filter(None, (_anchor(tx, each) for each in models.owned(tx, ids[:1])))
    if not (wanted := _strong_terms(query.words)):
        return
    short = models.visible(tx, MemoryStatus.ACTIVE).where(func.length(Memory.content) <= _LONGEST)
    fitting = []
    for memory in tx.db.exec(short.limit(_SEARCHED)):
        held = _terms(memory.content)
        if all(_names(held, term) for term in wanted) and (anchor := _anchor(tx, memory)):
            others = sum(not _names(wanted, term) for term in _strong_terms(anchor.title))
            # 婆婆's birthday is not 老婆's, and "my birthday" is not Mum's.
            if not (others and holds("yearly_date", memory.content)):
                fitting.append((others, anchor))
    yield from (anchor for _, anchor in sorted(fitting, key=lambda pair: pair[0]))


def _offered(tx: Tx, memory: Memory) -> list[tuple[Anchor, Lead]]:
    yearly = holds("yearly_date", memory.content)
    anchor = _anchor(tx, memory) if yearly or holds("expiry_word", memory.content) else None
    if anchor is None or anchor.reading is None or memory.untrusted or (yearly and not anchor.reading.rule):
        return []
    earlier = models.predecessors(tx, [memory])
    if any(links.has_alerts(tx, f"{KIND}:{it.fingerprint[:_KEY]}") for it in (memory, *earlier)):
        return []
    leads = [Lead(timedelta(days)) for days in (_BIRTHDAY_LEADS if yearly else _EXPIRY_LEADS)]
    usable = [(anchor, each) for each in leads if links.alert_time(anchor, (), each, tx.frame).start]
    return usable if yearly else usable[:1]


def offer_reminder(tx: Tx, memory: Memory) -> list[Choice]:
    """For the reply that confirms a new memory, and for no other, so that it is offered once."""
    if not (alerts := _offered(tx, memory)):
        return []
    _, lead = alerts[0]
    key = "alerts.offer_yearly" if holds("yearly_date", memory.content) else "alerts.offer_before"
    label = tx.t(key, lead=tx.span(lead.length))
    return [Choice(label, "remind", Call.of(remind_of_date, id=memory.id), keep=True)]


@feature.tool(Effect.REVERSIBLE)
def remind_of_date(tx: Tx, id: str) -> Result:
    if not (alerts := _offered(tx, models.one(tx, id))):
        raise Problem(tx.t("alerts.none_to_set"))
    return set_alerts(tx, alerts)
