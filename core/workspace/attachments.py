"""Finds the file or the report that a mail should carry, by its path or by the words of its name."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from core import locale
from core.mail.attachments import Located, Locating
from core.search.words import query_terms, terms
from core.tools import Feature, Problem, Tx
from core.workspace import paths

feature = Feature()

_MOST_SEARCHED = 5000
_REPORT_PARTS = (".md", ".png", ".csv")


def _newest_named(tx: Tx, words: str) -> Path | None:
    own, wanted = list(islice(paths.walk(paths.root(tx)), _MOST_SEARCHED)), set(query_terms(words))
    found = [each for each in own if wanted and wanted <= set(terms(paths.name_of(tx, each)))]
    # "The weekly report" is seldom its title.
    if not found and locale.hear("mail.any_report", words) is not None:
        found = [each for each in own if each.parent == paths.root(tx) / "reports" and each.suffix == ".md"]
    return max(found, key=lambda each: (each.stat().st_mtime_ns, each.name), default=None)


def _files(tx: Tx, words: str) -> list[Path]:
    with suppress(Problem):
        if (exact := paths.find(tx, words)).is_file():
            return [exact]
    named = _newest_named(tx, words)
    if named and named.parent == paths.root(tx) / "reports" and not words.lower().endswith(named.suffix):
        parts = (named.with_suffix(suffix) for suffix in _REPORT_PARTS)
        return [each for each in parts if each.is_file() and not each.is_symlink()] or [named]
    return [named] if named else []


@feature.answers(Locating)
def locate_files(tx: Tx, query: Locating) -> Iterator[Located]:
    for path in _files(tx, query.words) if paths.is_on(tx) else ():
        yield Located(paths.name_of(tx, path), path.name, partial(paths.load, tx, path))
