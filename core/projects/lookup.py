"""Decides which project a message belongs to. Naming a project is enough, since people forget to switch."""

import re
from collections.abc import Sequence

from core import locale
from core.people import Person
from core.search.words import query_terms
from core.tools import BaseContext

_PLACEHOLDER = "\ue000"
"""Stands for the name while a sentence is matched, so that one pattern serves every project."""


def visible(ctx: BaseContext) -> tuple[str, ...]:
    """The projects that this message may read from."""
    return ("", ctx.project)


def known(names: Sequence[str], name: str) -> str | None:
    return next((each for each in names if each.casefold() == name.casefold()), None)


def _whole(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z0-9@/._-]){re.escape(name)}(?![a-z0-9@_-]|\.\w)", re.IGNORECASE)


def is_named(project: str, text: str) -> bool:
    return _whole(project).search(text) is not None


def strip_project(ctx: BaseContext, query: str) -> str:
    """Remove the current project's name from a search query, since its records rarely contain it."""
    if not ctx.project:
        return query
    marked = _whole(ctx.project).sub(_PLACEHOLDER, query, 1)
    heard = locale.hear("projects.named_in", marked) if marked != query else None
    rest = f"{heard['before']} {heard['after']}".strip() if heard else ""
    return rest if set(query_terms(rest)) <= set(query_terms(query)) and rest else query


def route(person: Person, text: str) -> tuple[str, str]:
    """Return a message's project, and its text without a prefix such as "Apollo:" or "in project Apollo,"."""
    named: list[tuple[str, str]] = []
    rest = text
    # Longest first, so that "Apollo 2" is not taken for "Apollo".
    for name in sorted(person.projects, key=len, reverse=True):
        whole = _whole(name)
        if not whole.search(rest):
            continue
        sentence = whole.sub(_PLACEHOLDER, text, 1)
        everyday = len(name) == 1 or locale.hear("projects.everyday_word", name) is not None
        if (heard := locale.hear("projects.addressed", sentence)) is not None:
            closing = text[len(text.rstrip("?？!！")) :]
            return name, f"{heard.get('before', '')} {heard['rest']}".strip() + closing
        if not everyday or locale.hear("projects.meant", sentence) is not None:
            named.append((name, text))
        rest = whole.sub(" ", rest)
    return named[0] if len(named) == 1 else (person.project, text)
