"""Listing sources, and deleting them."""

from collections.abc import Iterator

from sqlmodel import col, func, or_, select

from core import locale
from core.library import drafts, searching, sources
from core.library.citations import in_rows, label
from core.library.finding import listed, number_in, shortlist
from core.library.sources import PASSAGE, SOURCE, Kind, Passage, Source, brief, clip, feature
from core.search.entries import Entry
from core.store.messages import Mention, Message, mentioned
from core.tools import Call, Choice, Context, Effect, Outcome, Problem, Reply, Result, Tx
from core.tools.events import Erasing, Naming, Reporting, Seeking

_PAGE = 8
MOST_NAMED = 10


def _line(tx: Tx, source: Source) -> str:
    if source.kind in (Kind.NOTE, Kind.MESSAGE):
        return f"{clip(source.title, 70)} · {tx.day(source.at)}"
    return label(tx, searching.Found(source.ref, source.kind, source.title, source.at, ""))


@feature.tool(Effect.READ)
def list_sources(tx: Tx, page: int = 1) -> Result:
    count = tx.db.exec(select(func.count()).select_from(Source).where(*sources.visible(tx))).one()
    if not count:
        return Result(Reply(tx.t("library.empty")))
    last = (count - 1) // _PAGE + 1
    page = min(max(page, 1), last)
    first = (page - 1) * _PAGE + 1
    newest = select(Source).where(*sources.visible(tx)).order_by(col(Source.at).desc(), col(Source.title))
    shown = dict(enumerate(tx.db.exec(newest.offset(first - 1).limit(_PAGE)), first))
    opens = [
        Choice(tx.t("library.open_number", number=number), "context", Call("open_source", {"ref": each.ref}), True)
        for number, each in shown.items()
    ]
    turns = [
        Choice(tx.t(f"common.{action}"), action, Call("list_sources", {"page": to}))
        for action, to in (("previous", page - 1), ("next", page + 1))
        if 1 <= to <= last
    ]
    lines = "\n".join(f"{number}. {_line(tx, each)}" for number, each in shown.items())
    text = f"{tx.t('library.list', count=count)}\n{lines}\n\n{tx.t('library.list_hint', number=first)}"
    about = [each.ref for each in shown.values()]
    return Result(Reply(text, [*in_rows(opens), turns], about=about, numbered_from=first), marked=True)


def _meant(tx: Tx, words: str) -> list[str]:
    if locale.hear("library.everything", words) is not None:
        return list(tx.db.exec(select(Source.id).where(*sources.visible(tx))))
    if (number := number_in(words)) is not None:
        ref = call.args["ref"] if (call := listed(tx, number)) else ""
        if not ref.startswith(f"{SOURCE}:"):
            raise Problem(tx.t("library.no_such_number"))
        return [ref.removeprefix(f"{SOURCE}:")]
    if not words or locale.hear("memory.this", words) is not None:
        shown = tx.replied_to or tx.previous
        if shown and len(ids := mentioned(tx.db, shown.id, SOURCE)) == 1:
            return ids
        raise Problem(tx.t("library.delete_what"))
    return [source.id for source in searching.named(tx, words)]


@feature.tool(Effect.READ, topic="library")
async def delete_source(ctx: Context, name: str) -> Outcome:
    """Ask the user to confirm deleting a source."""
    ids = await ctx.read(lambda tx: _meant(tx, name.strip()))
    if not ids:
        _, found = await searching.look(ctx, name)
        kept = shortlist([each for each in found if each.sure and each.ref.startswith(SOURCE)], 1)
        ids = [each.ref.removeprefix(f"{SOURCE}:") for each in kept]
    if not ids:
        raise Problem(ctx.t("library.nothing_to_delete"))
    return Call("delete_sources", {"ids": ids})


def _card(tx: Tx, ids: list[str]) -> Reply:
    if not (doomed := sources.owned(tx, ids[:MOST_NAMED]).values()):
        raise Problem(tx.t("library.source_gone"))
    lines = [f"• {_line(tx, source)}" for source in doomed]
    if len(ids) > MOST_NAMED:
        lines.append(tx.t("library.and_more", count=len(ids) - MOST_NAMED))
    text = tx.t("library.delete_card", count=len(ids), lines="\n".join(lines))
    refs = {f"{SOURCE}:{id}" for id in ids}
    if citing := [draft for draft, body in drafts.all_current(tx) if refs.intersection(body.sources)]:
        names = tx.t("common.list_gap").join(tx.t("library.quoted", text=draft.topic) for draft in citing)
        text += "\n" + tx.t("library.delete_cited", names=names)
    tx.marked = True
    return Reply(text, about=[source.ref for source in doomed])


@feature.tool(Effect.IRREVERSIBLE, card=_card)
def delete_sources(tx: Tx, ids: list[str]) -> Result:
    doomed = [each for at in range(0, len(ids), 5000) for each in sources.owned(tx, ids[at : at + 5000]).values()]
    if not doomed:
        raise Problem(tx.t("library.source_gone"))
    # The replies that quoted it would bring it back to a model's prompt.
    shown = select(Mention.ref).join(Message).where(Message.person_id == tx.person.id).distinct()
    refs = set(tx.db.exec(shown.where(or_(*(col(Mention.ref).startswith(f"{kind}:") for kind in (SOURCE, PASSAGE))))))
    passages = tx.db.exec(select(Passage.id, Passage.source_id).where(Passage.person_id == tx.person.id))
    gone = {source.id for source in doomed}
    refs &= {source.ref for source in doomed} | {f"{PASSAGE}:{id}" for id, source_id in passages if source_id in gone}
    sources.drop(tx.db, list(gone))
    origins = frozenset(source.origin_id for source in doomed[:5000] if source.origin_id)
    tx.emit(Erasing(frozenset(refs), origins, ()))
    return Result(Reply(tx.t("library.deleted", count=len(doomed))))


@feature.answers(Seeking)
def _seek(tx: Tx, query: Seeking) -> Iterator[Call]:
    """A source that the words name, or a saved note that holds them all. Not a book that mentions them."""
    ids = [source.id for source in searching.named(tx, query.words)]
    if not ids and (wanted := searching.content_terms(query.words)):
        notes = select(Source.id).join(Passage).join(Entry, col(Entry.owner_id) == Passage.id)
        notes = notes.where(*sources.visible(tx), col(Source.kind).in_((Kind.NOTE, Kind.MESSAGE, *sources.MEDIA)))
        ids = list(tx.db.exec(notes.where(*(col(Entry.terms).like(f"% {term} %") for term in wanted)).distinct()))
    if ids:
        yield Call("delete_sources", {"ids": ids})


@feature.answers(Naming)
def _naming(tx: Tx, query: Naming) -> Iterator[dict[str, str]]:
    ids = [ref.removeprefix(f"{PASSAGE}:") for ref in query.refs]
    for id, title in tx.db.exec(select(Passage.id, Source.title).join(Source).where(col(Passage.id).in_(ids))):
        yield {f"{PASSAGE}:{id}": clip(title, 60)}


@feature.answers(Reporting)
def _report(tx: Tx, query: Reporting) -> Iterator[str]:
    if count := tx.db.exec(select(func.count()).select_from(Source).where(Source.person_id == tx.person.id)).one():
        yield tx.t("library.stats", count=count)


@brief
def hear_sources(tx: Tx, text: str) -> Call | None:
    if locale.hear("library.list", text) is not None:
        return Call("list_sources", intent="library.list")
    if heard := locale.hear("library.delete", text):
        return Call("delete_source", {"name": heard.get("name", "")}, "library.delete")
    # "Delete street.md" says what it is about only through the name.
    heard = locale.hear("library.delete_file", text)
    if heard and searching.named(tx, heard["name"]):
        return Call("delete_source", {"name": heard["name"]}, "library.delete")
    return None
