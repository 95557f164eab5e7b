"""Which reminder a person means: by number, by description, or the one in view."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import takewhile

from sqlmodel import col, select

from core import locale, when
from core.reminders.models import KIND, Reminder, Sort
from core.store.messages import Mention, Message, by_number, mentioned
from core.tools import Tx

_TOKEN = re.compile(r"[\u3400-\u9fff]+|[^\W\u3400-\u9fff]+")
_ENDING = re.compile(r"(?<=\w{3})(?:(?<=(\w))\1)?(?:ing|ed|es|s|e)$")
_DAY = timedelta(days=1)
_DAY_PART = timedelta(hours=5)


def _terms(text: str) -> set[str]:
    """English words without their endings, and Chinese characters."""
    terms: set[str] = set()
    for token in _TOKEN.findall(locale.without("reminder_talk.empty_words", text.lower())):
        if token.isascii():
            terms.add(_ENDING.sub("", token))
        else:
            terms |= set(token)
    return terms


def _share(terms: set[str], reminder: Reminder) -> float:
    return len(terms & _terms(reminder.text)) / len(terms)


def _times(tx: Tx, reminder: Reminder, until: datetime) -> list[datetime]:
    start = reminder.start(tx.zone)
    if start is None:
        return []
    later = when.occurrences(reminder.rule, start, tx.zone) if reminder.rule and until < start + 40 * _DAY else ()
    return [each.astimezone(tx.zone) for each in (start, *takewhile(lambda moment: moment < until, later))]


def _falls_on(tx: Tx, reminder: Reminder, found: when.Found) -> bool:
    for reading in (found.reading, *found.reading.alternatives):
        if (named := reading.start) is None:
            continue
        roughly = locale.hear("reminder_talk.exact_time", found.words) is None
        for moment in _times(tx, reminder, named + _DAY):
            if reading.has_date and not reading.rule and moment.date() != named.date():
                continue
            gap = abs(datetime.combine(named.date(), moment.time()) - named.replace(tzinfo=None))
            if not reading.has_time or (reminder.due and (gap < _DAY_PART if roughly else gap < timedelta(minutes=1))):
                return bool(reminder.rule) or not reading.rule
    return False


def _within(tx: Tx, reminders: Sequence[Reminder], words: str) -> tuple[Sequence[Reminder], str]:
    """Those at the time or in the stretch that the words name, and the words that are left."""
    if stretch := locale.hear("reminder_talk.stretch", words):
        monday = tx.now.replace(hour=0, minute=0, second=0, microsecond=0) - tx.now.weekday() * _DAY
        start = monday + 7 * _DAY * bool(stretch["next"])
        end = start + 7 * _DAY
        start += 5 * _DAY * bool(stretch["weekend"])
        return [each for each in reminders if any(start <= it < end for it in _times(tx, each, end))], ""
    found = when.find(words, tx.frame)
    if found is None or found.reading.start is None:
        return reminders, words
    return [each for each in reminders if _falls_on(tx, each, found)], found.rest


def matching(
    tx: Tx, reminders: Sequence[Reminder], words: str, sort: Sort = Sort.REMINDER, *, loosely: bool = False
) -> list[Reminder]:
    """Those that fit all of a description or, `loosely`, those that fit most of it."""
    reminders = [each for each in reminders if sort in (Sort.REMINDER, each.sort)]
    if not (terms := _terms(words)):
        return list(reminders)
    timely, rest = _within(tx, reminders, locale.without("reminder_talk.possessive", words))
    if timely and not _terms(rest):
        return list(timely)
    if whole := [each for each in reminders if _share(terms, each) == 1]:
        return [each for each in whole if _terms(each.text) == terms and not loosely] or whole
    if not (terms := _terms(rest)):
        return []
    shares = [(_share(terms, each), each) for each in timely]
    best = max((share for share, _ in shares), default=0)
    enough = 0.5 if loosely else 1 if all(term.isascii() for term in terms) else 0.75
    return [each for share, each in shares if share == best >= enough]


def _answerable(tx: Tx, ids: Sequence[str | None]) -> list[Reminder]:
    rows = (tx.db.get(Reminder, each) for each in ids if each)
    return [row for row in rows if row and row.person_id == tx.person.id and row.answerable]


def numbered(tx: Tx, numbers: Sequence[int]) -> list[str | None]:
    """By the list replied to, or else by the latest list."""
    if tx.replied_to:
        rows = tx.db.exec(select(Mention).where(Mention.message_id == tx.replied_to.id))
        if shown := {row.number: row.ref for row in rows if row.number and row.ref.startswith(f"{KIND}:")}:
            return [shown.get(number, "").removeprefix(f"{KIND}:") or None for number in numbers]
    return [by_number(tx.db, tx.person.id, KIND, number) for number in numbers]


def numbers_mean_reminders(tx: Tx) -> bool:
    """Not where the latest numbered list was of something else."""
    latest = select(Mention.message_id).join(Message).where(Message.person_id == tx.person.id)
    shown = tx.db.exec(latest.where(col(Mention.number).is_not(None)).order_by(col(Message.id).desc()).limit(1)).first()
    return shown is None or bool(mentioned(tx.db, tx.replied_to.id if tx.replied_to else shown, KIND))


def set_by(tx: Tx, message_id: int) -> list[Reminder]:
    rows = select(Reminder).where(Reminder.person_id == tx.person.id, Reminder.origin_id == message_id)
    return sorted(tx.db.exec(rows), key=lambda each: (each.start(tx.zone) or each.created_at, each.text))


def in_view(tx: Tx) -> list[Reminder]:
    """What the message replied to, or else the one just before, is about."""
    message = tx.replied_to or tx.previous
    if message is None:
        return []
    if message.from_person and tx.replied_to:
        return [each for each in set_by(tx, message.id) if each.answerable]
    return _answerable(tx, mentioned(tx.db, message.id, KIND))


def other_thing_in_view(tx: Tx) -> bool:
    """Just after a memory or an event, "no, Thursday" is about that."""
    if (message := tx.replied_to or tx.previous) is None:
        return False
    refs = tx.db.exec(select(Mention.ref).where(Mention.message_id == message.id))
    return any(not ref.startswith(f"{KIND}:") for ref in refs)


def latest(tx: Tx, *, told_only: bool = False) -> list[Reminder]:
    """The one in view; or else the last that was told and not answered; or else the last that was set."""
    if (seen := in_view(tx)) or tx.replied_to:
        return seen
    own = select(Reminder).where(Reminder.person_id == tx.person.id).limit(1)
    told = tx.db.exec(own.where(col(Reminder.unanswered)).order_by(col(Reminder.fired_at).desc())).first()
    if told and told.answerable and told.fired_at and tx.now - told.fired_at < 2 * _DAY:
        return [told]
    if told_only:
        return []
    spoken = select(Mention.ref).join(Message).where(Message.person_id == tx.person.id, col(Mention.number).is_(None))
    spoken = spoken.where(col(Message.at) > tx.now - _DAY)
    spoken = spoken.where(col(Mention.ref).startswith(f"{KIND}:")).order_by(col(Message.id).desc()).limit(1)
    return _answerable(tx, [ref.removeprefix(f"{KIND}:") for ref in tx.db.exec(spoken)])
