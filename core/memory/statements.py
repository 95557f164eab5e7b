"""Parses a sentence into a subject, an attribute and a value, without a model or the database."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from core import locale

Type = Literal["fact", "preference", "event", "lesson"]

ME, AGENT = "@me", "@agent"
"""The subjects of the profile."""

PROFILE = ("name", "agent_name", "home", "employer", "diet", "need")
CONTACT = ("email", "slack_id", "phone", "vip")
ABOUT_THINGS = ("value", "figure", "time", "place", "who", "trait")
_READ = (*PROFILE, "not_vip", *CONTACT, "preference", "liking", "decision", *ABOUT_THINGS)
_ONE_AT_A_TIME = ("name", "agent_name", "home", "diet", "need", "slack_id", "vip", "preference", "liking")
_THING = [("subject", "no_thing"), ("all", "no_fact")]
_REFUSED: dict[str, list[tuple[str, str]]] = {
    **{key: [("value", "no_name")] for key in ("name", "agent_name")},
    **{key: [("subject", "no_town")] for key in ("vip", "not_vip")},
    **{key: [("subject", "no_taste")] for key in ("need", "liking")},
    **{key: [("value", "no_taste")] for key in ("preference", "decision")},
    **{key: [*_THING] for key in ABOUT_THINGS},
    "place": [*_THING, ("all", "no_place")],
    "home": [("value", "no_town"), ("all", "no_home")],
    "employer": [("value", "no_town"), ("value", "no_employer")],
    "choice": [("other", "no_choice")],
    "telling": [("own", "no_own_news"), ("news", "no_news")],
}
"""For an entry of `statements.toml`: a part of its match, and the entry that this part must not match."""
_LONGEST = 300
_SENTENCE = re.compile(r"(?:[^.!?。！？\n]|\.(?=\S))+[.!?。！？]*")


@dataclass(frozen=True)
class Statement:
    content: str
    type: Type = "fact"
    subject: str = ""
    attribute: str = ""
    value: str = ""
    condition: str = ""
    corrects: bool = False
    """It says that something has changed or was wrong."""
    adds: bool = False

    @property
    def replaces(self) -> bool:
        """Whether it plainly takes the place of an earlier value of the same attribute."""
        if self.attribute == "trait":  # A car can be both red and dirty.
            return False
        return not self.adds and (self.corrects or self.attribute in _ONE_AT_A_TIME)

    @property
    def personal(self) -> bool:
        """Whether it is about the person, their tastes or their contacts, and so worth storing unasked."""
        return bool(self.attribute) and self.attribute not in ABOUT_THINGS


def says(key: str, text: str) -> bool:
    return _hear(key, text) is not None


def _hear(key: str, text: str) -> dict[str, str] | None:
    for heard in locale.hear_all(f"statements.{key}", text):
        parts = heard | {"all": text}
        if not any(parts.get(part) and says(refusal, parts[part]) for part, refusal in _REFUSED.get(key, ())):
            return heard
    return None


def sentences(text: str) -> list[str]:
    return [each.strip() for each in _SENTENCE.findall(text) if each.strip()]


def is_question(text: str) -> bool:
    return text.rstrip().endswith(("?", "？")) or locale.hear("memory.question", text) is not None


def looks_secret(text: str) -> bool:
    return any(says("secret", text[start : start + 500]) for start in range(0, len(text), 400))


def read(text: str) -> list[Statement]:
    """One statement, or two for "weekday meetings in the morning, weekend ones after lunch"."""
    if len(text) > _LONGEST or "\n" in text:
        return [Statement(text)]
    correction = _hear("correcting", _rest("lead", text))
    if correction:
        text = correction["rest"]
    plain = Statement(
        text,
        "event" if says("event", text) else "fact",
        corrects=bool(correction) or says("changed", text),
        adds=says("adding", text),
    )
    if cases := _hear("two_cases", text):
        first = _understood(replace(plain, content=cases["first"]))
        second = _with_subject(cases["second"], first.subject)
        both = [first, _understood(replace(plain, content=_joined(cases["verb"], second)))]
        if all(each.type == "preference" for each in both) and first.condition != both[1].condition:
            return [first, replace(both[1], subject=both[1].subject or first.subject)]
    if facts := _hear("two_facts", text):
        both = [_understood(replace(plain, content=facts[part])) for part in ("first", "second")]
        if all(each.personal for each in both):
            return both
    return [_understood(plain)]


def without_lead(text: str) -> str:
    """Strip an opener: "By the way, I'm vegetarian." becomes "I'm vegetarian"."""
    return _rest("lead", text)


def bare(subject: str) -> str:
    """Normalise a subject, so that "the spare keys" and "my spare key" are equal."""
    return "".join(_rest("article", subject).casefold().split()).replace("的", "").replace("’", "'").removesuffix("s")


def _rest(key: str, text: str) -> str:
    return (_hear(key, text) or {}).get("rest", text)


def _joined(*parts: str) -> str:
    return locale.say(locale.detect(" ".join(parts)) or locale.DEFAULT, "common.word_gap").join(filter(None, parts))


def _around(heard: dict[str, str], middle: str = "") -> str:
    return _joined(heard.get("before", ""), middle, heard.get("after", ""))


def _with_subject(clause: str, subject: str) -> str:
    return _around(heard, subject) if (heard := _hear("same_subject", clause)) else clause


def _understood(plain: Statement) -> Statement:
    text = without_lead(plain.content)
    for _ in range(4):
        text = _around(padded) if (padded := _hear("padding", text)) else text
    attribute, heard = next(((each, found) for each in _READ if (found := _hear(each, text))), ("", {}))
    if not attribute:
        return plain
    subject, value = heard.get("subject", ""), heard.get("value", "")
    statement = replace(plain, attribute=attribute, subject=subject, value=value)
    match attribute:
        case "preference":
            return _preference(statement, text)
        case "liking" | "need" | "diet":
            value = "no" if says("negative", text) else value if attribute == "diet" else "yes"
            kind: Type = "fact" if attribute == "need" else "preference"
            return replace(statement, type=kind, subject=subject or ME, value=value, adds=False)
        case "not_vip":
            return replace(statement, attribute="vip", value="")
        case "agent_name":
            return replace(statement, type="fact", subject=AGENT)
        case "decision":
            return statement
    return replace(statement, type="fact", subject=subject or ME)


def _preference(statement: Statement, text: str) -> Statement:
    condition = ""
    if (limited := _hear("condition", text)) and (rest := _hear("preference", _around(limited))):
        condition, statement = limited["condition"], replace(statement, value=rest["value"])
    parts = _hear("choice", statement.value) or {"value": statement.value}
    # "Tea over coffee" and "coffee over tea" are about the same choice.
    subject = " / ".join(sorted((parts["value"], parts["other"]))) if "other" in parts else parts.get("subject", "")
    return replace(statement, type="preference", subject=subject, value=parts["value"], condition=condition)
