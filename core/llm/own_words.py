"""Tells whether a model's call holds only the person's own words, which no outside text can have planted."""

import re
from collections.abc import Collection
from functools import cache

from core import locale
from core.store.messages import Message
from core.text import plain
from core.tools import Call
from core.understanding.clauses import is_pasted, is_question, quotes

_KEEPS = {"remember": "content", "save": "text"}
"""Tools that keep a statement, and its argument. It must be a whole clause, since a part can say the opposite."""
_ADDS = {"create_reminder": "reminders", "create_event": "calendar", "add_to_list": "lists"}
"""Tools that only add a thing, and the topic that the message must ask for. No tool that sends or removes is listed."""
_NOT_WORDS = ("priority", "minutes")

_MOST_TYPED, _MOST_LINES = 600, 4
_PAUSE = r"[.,;!?，。；！？\n—–]"
_COLON = re.compile(r"[:：](?![0-9/])")
_SENTENCE = re.compile(r"(?:[^.!?。！？\n]|\.(?=\S))+[.!?。！？]*")


@cache
def _words(kind: str) -> str:
    return "|".join(locale.load(language, "own_words")["words"][kind] for language in locale.LANGUAGES)


def _opens(before: str) -> bool:
    form = rf"(?:^|{_PAUSE}|{_words('joint')}|(?<=[^\x00-\x7f]) )\s*(?:(?:{_words('lead')})[\s,，:：]*)*$"
    return bool(re.search(form, before, re.I))


def _closes(after: str) -> bool:
    return bool(re.match(rf"\s*(?:$|(?![.,]\d){_PAUSE}|{_words('joint')})| (?=[^\x00-\x7f])", after, re.I))


def typed(message: Message) -> str:
    """The part of a message that the person wrote themselves, without what they quote, report or paste."""
    text = message.text
    if len(text) > _MOST_TYPED or text.count("\n") >= _MOST_LINES or is_pasted(text):
        return ""
    if message.extra.spoken and message.untrusted:
        return ""
    for start, end in reversed(quotes(text)):
        text = f"{text[:start]}…{text[end:]}"
    ends = [each.start() for each in _COLON.finditer(text) if not _opens(text[: each.start()])]
    ends += [each.start() for each in re.finditer(rf"\n\s*\n|^\s*>|{_words('passed_on')}", text, re.I | re.M)]
    ends += [each.start() for each in re.finditer(rf"(?:{_words('reported')})\s*{_PAUSE}", text, re.I)]
    text = text[: min(ends)] + "…" if ends else text
    return re.sub(rf"(?:{_words('reported')})(?:[^.!?。！？\n]|\.(?=\S))*", "…", text, flags=re.I)


def _is_whole_clause(text: str, quote: str) -> bool:
    if not (quote := quote.strip().rstrip(".!。！")):
        return False
    for sentence in _SENTENCE.findall(text.replace("’", "'")):
        for found in re.finditer(re.escape(quote.replace("’", "'")), sentence, re.I):
            before, after = sentence[: found.start()], sentence[found.end() :]
            asks = is_question(quote) or after.lstrip().startswith(("?", "？"))
            if _opens(before) and _closes(after) and not asks and not re.search(_words("unless"), sentence, re.I):
                return True
    return False


def are_all_of(call: Call, message: Message, asked_topics: Collection[str]) -> bool:
    text = typed(message)
    if name := _KEEPS.get(call.tool):
        return _is_whole_clause(text, str(call.args.get(name, "")))
    if _ADDS.get(call.tool) not in asked_topics:
        return False
    told = plain(" ".join(each for each in _SENTENCE.findall(text) if not is_question(each)))
    values = [value for key, value in call.args.items() if key not in _NOT_WORDS and value]
    words = [plain(str(each)) for value in values for each in (value if isinstance(value, list) else [value])]
    return bool(words) and all(len(each) > 1 and each in told for each in words)
