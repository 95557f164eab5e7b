"""Searches the library: parses a request's folder, project and period, and links each hit to its source."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache
from itertools import zip_longest

from sqlmodel import col, func, or_, select

from core import locale, projects, when
from core.library import folders, models
from core.library.models import AGENT, LONGEST_REQUEST, MEDIA, PASSAGE, SOURCE, Passage, Source, SourceKind, clip
from core.memory.models import KIND as MEMORY_KIND
from core.memory.models import Memory
from core.projects.lookup import known
from core.search.entries import Entry
from core.search.finder import Search
from core.search.ports import Scope
from core.search.score import Hit
from core.search.words import query_terms, terms
from core.tools import Context, Problem, Tx
from core.understanding.templates import begins, holds, strip

MEMORY = MEMORY_KIND

_DEPTH = 40
_FILES_REFRESHED_PER_SEARCH = 20
_MOST_IN_A_FOLDER = 20_000
_NEARBY = timedelta(minutes=15)
_MOST_MEDIA_BESIDE = 500


@dataclass(frozen=True)
class Excerpt:
    """A passage of a source, or a memory."""

    ref: str
    kind: str
    title: str
    at: datetime
    text: str
    """Exactly what its version holds from `start` on. Empty for a photo or recording with no words."""
    version: int = 1
    start: int = 0
    place: str = ""
    speaker: str = ""
    link: str = ""
    untrusted: bool = True
    relevance: float = 0
    sure: bool = False
    evidence: bool = True


@dataclass(frozen=True)
class LibraryQuery:
    words: str
    """The subject alone. It may be empty, as in "yesterday's photos"."""
    scope: Scope
    period: when.Period | None = None
    firm: bool = False
    """The period is meant as a limit, and not as a rough memory or part of the subject."""


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Compile a `[search]` locale entry, in all languages, for matching inside a text."""
    parts = (locale.load(language, "library")["search"][name] for language in locale.LANGUAGES)
    return re.compile("|".join(f"(?:{part})" for part in parts), re.IGNORECASE | re.ASCII)


def content_terms(text: str) -> set[str]:
    """The text's content words. Unlike `query_terms`, it is empty if all are filler."""
    return set(query_terms(f"qqq {text}")) - {"qqq"}


def parse_query(tx: Tx, text: str, *, any_time: bool = False) -> LibraryQuery:
    scope = Scope(tx.person.id, (PASSAGE, MEMORY), projects.visible(tx))
    if heard := locale.hear("library.in_folder", text):
        scope = replace(scope, threads=_in_folder(tx, heard["name"].strip("\"“”'")))
        text = f"{heard.get('before', '')} {heard.get('after', '')}"
    elif (heard := locale.hear("library.in_project", text)) and (name := known(tx.person.projects, heard["name"])):
        scope = replace(scope, projects=(name,))
        text = f"{heard.get('before', '')} {heard.get('after', '')}"
    period = when.period(text, tx.frame)
    if period and period.start > tx.now:
        period = None
    subject = period.rest if period else text
    words = strip(" ".join(pattern("vague").sub(" ", subject).split()), "query_opening", "query_closing")
    if not content_terms(words):
        words = "" if period or scope.threads else subject.strip()
    if period is None or any_time:
        return LibraryQuery(words, scope)
    rough = holds("rough_period", period.words) or pattern("recalling").search(text)
    firm = pattern("firm_period").search(period.words) and not rough
    return LibraryQuery(words, scope, period, bool(firm))


def _in_folder(tx: Tx, name: str) -> tuple[str, ...]:
    inside = func.lower(Source.path).contains(f"/{name.strip('/').removeprefix('~/').lower()}/", autoescape=True)
    if ids := tuple(tx.db.exec(select(Source.id).where(*models.visible(tx), inside).limit(_MOST_IN_A_FOLDER))):
        return ids
    raise Problem(tx.t("library.no_such_folder", name=clip(name, 80)))


async def find_passages(ctx: Context, text: str, *, any_time: bool = False) -> tuple[LibraryQuery, list[Excerpt]]:
    """Parse the request and search. Returns the query and the matching passages, best first."""
    await folders.refresh(ctx, _FILES_REFRESHED_PER_SEARCH)
    request = await ctx.read(lambda tx: parse_query(tx, text[:LONGEST_REQUEST], any_time=any_time))
    search, scope, period = ctx.use(Search), request.scope, request.period
    dated = replace(scope, since=period.start, until=period.end) if period else scope
    if not request.words:
        return request, await ctx.read(lambda tx: _newest(tx, dated))
    hits = await search.find(dated, request.words, _DEPTH, frame=ctx.frame)
    if period:
        undated = await search.find(scope, request.words, _DEPTH, frame=ctx.frame)
        # "Last summer" may also be what a passage says, whenever it was written.
        said = period.words.casefold()
        more = [hit for hit in undated if not request.firm or said in hit.entry.text.casefold()]
        hits = list({hit.entry.id: hit for hit in (*more, *hits)}.values())
        hits.sort(key=lambda hit: (-round(hit.relevance, 1), not period.start <= hit.entry.at < period.end))
    return request, await ctx.read(lambda tx: _with_sources(tx, [hit for hit in hits if hit.maybe], scope))


async def find_similar(ctx: Context, request: LibraryQuery, texts: Sequence[str]) -> list[Excerpt]:
    """The passages that are most like each text, however little, within the request's limits."""
    scope, period = request.scope, request.period
    scope = replace(scope, since=period.start, until=period.end) if period and request.firm else scope
    results = [await ctx.use(Search).find(scope, text, _DEPTH // 2, quick=True) for text in texts]
    hits = {hit.entry.id: hit for turn in zip_longest(*results) for hit in turn if hit}
    return await ctx.read(lambda tx: _with_sources(tx, list(hits.values()), scope))


def _found(source: Source, passage: Passage, entry: Entry) -> Excerpt:
    return Excerpt(
        source.ref,
        source.kind,
        source.title,
        entry.at,
        entry.text if passage.stop else "",
        passage.version,
        passage.start,
        passage.place,
        entry.speaker,
        source.link,
        source.untrusted,
        evidence=source.author != AGENT,
    )


def _with_sources(tx: Tx, hits: Sequence[Hit], scope: Scope) -> list[Excerpt]:
    ids = [hit.entry.owner_id for hit in hits]
    rows = tx.db.exec(select(Passage, Source).join(Source).where(col(Passage.id).in_(ids)))
    passages = {passage.id: (source, passage) for passage, source in rows}
    memories = {memory.id: memory for memory in tx.db.exec(select(Memory).where(col(Memory.id).in_(ids)))}
    found = []
    for hit in hits:
        entry = hit.entry
        if entry.owner_id in passages:
            each = _found(*passages[entry.owner_id], entry)
        elif (memory := memories.get(entry.owner_id)) and memory.type != "lesson":
            each = Excerpt(memory.ref, MEMORY, "", entry.at, memory.content, speaker=memory.author, link=memory.link)
            each = replace(each, untrusted=memory.untrusted)
        else:
            continue
        if not scope.threads or each.ref.partition(":")[2] in scope.threads:
            found.append(replace(each, relevance=hit.relevance, sure=hit.found))
    return found


def passages_of(tx: Tx, source: Source, words: str = "", most: int = 400) -> list[Excerpt]:
    """A source's passages in order or, with `words`, those that contain any of them, best first."""
    rows = select(Passage, Entry).join(Entry, col(Entry.owner_id) == Passage.id).where(Passage.source_id == source.id)
    if not (wanted := content_terms(words)):
        return [_found(source, *row) for row in tx.db.exec(rows.order_by(col(Passage.position)).limit(most))]
    found = [_found(source, *row) for row in tx.db.exec(rows.order_by(col(Passage.position)))]
    shared = [replace(each, relevance=len(wanted.intersection(terms(each.text))) / len(wanted)) for each in found]
    return sorted((each for each in shared if each.relevance), key=lambda each: -each.relevance)[:most]


def openings(tx: Tx, chosen: Sequence[Source]) -> list[Excerpt]:
    return [found for source in chosen for found in passages_of(tx, source, most=1)]


def _newest(tx: Tx, scope: Scope) -> list[Excerpt]:
    newest = select(Source).where(Source.person_id == tx.person.id, col(Source.project).in_(scope.projects))
    if scope.since and scope.until:
        newest = newest.where(Source.at >= scope.since, Source.at < scope.until)
    if scope.threads:
        newest = newest.where(col(Source.id).in_(scope.threads))
    chosen = tx.db.exec(newest.order_by(col(Source.at).desc()).limit(10)).all()
    return [replace(each, sure=True, relevance=1) for each in openings(tx, chosen)]


def nearby(tx: Tx, found: Sequence[Excerpt]) -> list[Excerpt]:
    """Photos and recordings that came in with these notes, or that a file beside them names or is named like."""
    near: dict[str, Source] = {}
    mine = select(Source).where(*models.visible(tx))
    for each in found[:3]:
        source = tx.db.get(Source, each.ref.removeprefix(f"{SOURCE}:"))
        if source and source.path:
            folder = col(Source.path).startswith(f"{source.path.rpartition('/')[0]}/", autoescape=True)
            for other in tx.db.exec(mine.where(folder, col(Source.kind).in_(MEDIA)).limit(_MOST_MEDIA_BESIDE)):
                named_alike = other.name.rpartition(".")[0] == source.name.rpartition(".")[0]
                near |= {other.ref: other} if named_alike or other.name in each.text else {}
        elif each.kind in (SourceKind.NOTE, SourceKind.MESSAGE, MEMORY):
            then = col(Source.at).between(each.at - _NEARBY, each.at + _NEARBY)
            near |= {o.ref: o for o in tx.db.exec(mine.where(then, col(Source.kind).in_(MEDIA)).limit(3))}
    shown = {each.ref for each in found}
    return openings(tx, [source for ref, source in near.items() if ref not in shown][:2])


def named(tx: Tx, words: str) -> list[Source]:
    """The sources with this title or file name or, failing that, with all these words in theirs."""
    name = words.strip(" \"“”'《》「」").casefold()
    wanted = content_terms(name)
    rows = tx.db.exec(select(Source.id, Source.title, Source.name, Source.link).where(*models.visible(tx))).all()
    ids = [id for id, *names in rows if name in map(str.casefold, (*names, names[1].rpartition(".")[0]))]
    if not ids and wanted:
        ids = [id for id, title, file, _ in rows if wanted <= set(terms(f"{title} {file}"))]
    return list(models.owned(tx, ids[:2000]).values()) if name else []


def written_by(tx: Tx, name: str) -> list[Source]:
    """The sources with this name as their author, or in a byline."""
    if not content_terms(name):
        return []
    rows = select(Source, Entry.text).join(Passage).join(Entry, col(Entry.owner_id) == Passage.id)
    holds_it = [col(each).icontains(name, autoescape=True) for each in (Source.author, Entry.text)]
    found = []
    for source, text in tx.db.exec(rows.where(*models.visible(tx), Passage.position < 2, or_(*holds_it)).limit(20)):
        lines = [line.strip("*_ ") for line in text.splitlines()[:6]]
        bylines = [source.author, *(line for line in lines if begins("names_the_author", line) and len(line) < 80)]
        found += [source] if any(set(terms(name)) <= set(terms(line)) for line in bylines) else []
    return found
