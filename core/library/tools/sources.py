"""Tools that list, open and delete library sources."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from sqlmodel import col, func, or_, select

from core import locale
from core.library import folders, models, search
from core.library.citations import Citation, label, text_at
from core.library.files import MOST_KEPT_BYTES, mime_of
from core.library.models import MEDIA, PASSAGE, SOURCE, Citing, Original, Passage, Source, SourceKind, clip
from core.library.search import MEMORY, Excerpt
from core.messages import File
from core.search.entries import Entry
from core.store.messages import Mention, Message, latest_before, mentioned
from core.tools import BaseContext, Call, Choice, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx
from core.tools.events import Erasing, Naming, Reporting, Seeking
from core.understanding.templates import match_all

feature = Feature()

_BEFORE, _WINDOW = 300, 1200
_PAGE, _MOST_LISTED = 8, 12
MOST_NAMED = 10


def shortlist(found: list[Excerpt], most: int, *, rows: int = 1) -> list[Excerpt]:
    """Keep one passage for each source, so that a long one does not crowd out the rest. A chat keeps `rows`."""
    seen: Counter[str] = Counter()
    chosen = []
    for each in found:
        seen[each.ref] += 1
        if seen[each.ref] <= (rows if each.kind == SourceKind.HISTORY else 1):
            chosen.append(each)
    return chosen[:most]


@feature.tool(Effect.READ, topic="library")
def read_source(tx: Tx, ref: str, about: str = "") -> Result:
    """Read more of a source that find gave."""
    source = models.one(tx, ref.removeprefix(f"{SOURCE}:"))
    found = search.passages_of(tx, source, about, 5) or search.passages_of(tx, source, most=5)
    return Result(data=[each.text[:1000] for each in found], untrusted=source.untrusted)


@feature.tool(Effect.READ)
def open_source(tx: Tx, ref: str, version: int = 0, at: int = 0, exactly: bool = False) -> Result:
    """The text around `at`, in the version that was cited."""
    kind, _, id = ref.partition(":")
    if kind == MEMORY:
        if (text := text_at(tx, ref, 1, at - _BEFORE, at + _WINDOW)) is None:
            raise Problem(tx.t("library.source_gone"))
        return Result(Reply(f"{tx.t('library.your_note')}\n\n{text}", about=[ref]), untrusted=True)
    source = models.one(tx, id)
    version = version or source.version
    start = at if exactly else max(at - _BEFORE, 0)
    text = models.excerpt(tx.db, id, version, start, start + _WINDOW + 1)
    first = text.find("\n", 0, at - start) + 1 or text.find(" ", 0, at - start) + 1 if start else 0
    more = len(text) > _WINDOW
    last = max(text.rfind(sign, _WINDOW - 200, _WINDOW) + 1 for sign in "\n 。") or _WINDOW if more else len(text)
    body = f"{'…' if start else ''}{text[first:last].strip()}{'…' if more else ''}" or tx.t("library.no_text")
    head = [label(tx, Excerpt(ref, source.kind, source.title, source.at, "", speaker=_sender(source))), source.link]
    if version != source.version:
        head.append(tx.t("library.older_version", version=version, latest=source.version))
    buttons = []
    if more:
        onward = Call.of(open_source, ref=ref, version=version, at=start + last, exactly=True)
        buttons.append(Choice(tx.t("common.next"), "next", onward, keep=True))
    if source.kind in MEDIA:
        buttons.append(Choice(tx.t("library.send_file"), "download", Call.of(send_original, id=id), keep=True))
    buttons.append(Choice(tx.t("library.delete"), "delete", Call.of(delete_sources, ids=[id]), keep=True))
    reply = Reply("\n".join(filter(None, head)) + f"\n\n{body}", [buttons], about=[ref])
    return Result(reply, untrusted=source.untrusted)


def _sender(source: Source) -> str:
    return source.author if source.kind == SourceKind.MESSAGE else ""


@feature.tool(Effect.READ)
def send_original(tx: Tx, id: str) -> Result:
    source = models.one(tx, id)
    if original := tx.db.get(Original, id):
        data = original.data
    else:
        path = folders.resolve(tx, source.path) if source.path and folders.granted(tx) else None
        if path is None or not path.is_file() or path.stat().st_size > MOST_KEPT_BYTES:
            raise Problem(tx.t("library.cannot_send", name=source.name))
        data = path.read_bytes()
    return Result(Reply("", file=File(source.name, data, mime_of(source.name))))


def number_in(words: str) -> int | None:
    """2 for "the second source" or "第二个", and -1 for the last."""
    known = {word: n for each in locale.LANGUAGES for word, n in locale.load(each, "library")["ordinals"].items()}
    for heard in match_all("source_number", words[:60]):
        word = heard["number"].strip("#[]").lower()
        if word in known or (word.isdecimal() and len(word) < 6):
            return int(known.get(word, word))
    return None


def listed(tx: Tx, number: int) -> Call | None:
    """The call that opens the source with this number in the replied-to list, or else in the latest list."""
    ours = or_(col(Mention.ref).startswith(f"{SOURCE}:"), col(Mention.ref).startswith("draft:"))
    lists = select(Message).join(Mention).where(Message.person_id == tx.person.id, col(Mention.number).is_not(None))
    if tx.replied_to:
        lists = lists.where((col(Message.id) == tx.replied_to.id) | (col(Message.edit_of) == tx.replied_to.id))
    message = tx.db.exec(lists.where(ours).order_by(col(Message.id).desc()).limit(1)).first()
    if message is None:
        return None
    numbered = select(Mention.number, Mention.ref).where(Mention.message_id == message.id)
    refs = {n: ref for n, ref in tx.db.exec(numbered) if n and not ref.startswith("draft:")}
    number = max(refs, default=0) if number < 0 else number
    if number not in refs:
        return None
    buttons = [each.call for each in message.extra.buttons if each.action == "context"]
    place = number - min(refs)
    return buttons[place] if place < len(buttons) else Call.of(open_source, ref=refs[number])


def in_list(tx: Tx) -> list[str]:
    """The refs of the sources that were listed in one of the last few messages, in their order."""
    near = [tx.replied_to] if tx.replied_to else latest_before(tx.db, tx.message, 6) if tx.message else ()
    if not any(mentioned(tx.db, message.id, SOURCE) for message in near):
        return []
    calls = takewhile(bool, (listed(tx, number) for number in range(1, _MOST_LISTED + 1)))
    return list(dict.fromkeys(call.args["ref"] for call in calls if call))


def _line(tx: Tx, source: Source) -> str:
    if source.kind in (SourceKind.NOTE, SourceKind.MESSAGE):
        return f"{clip(source.title, 70)} · {tx.day(source.at)}"
    return label(tx, search.Excerpt(source.ref, source.kind, source.title, source.at, ""))


@feature.tool(Effect.READ)
def list_sources(tx: Tx, page: int = 1) -> Result:
    count = tx.db.exec(select(func.count()).select_from(Source).where(*models.visible(tx))).one()
    if not count:
        return Result(Reply(tx.t("library.empty")))
    last = (count - 1) // _PAGE + 1
    page = min(max(page, 1), last)
    first = (page - 1) * _PAGE + 1
    newest = select(Source).where(*models.visible(tx)).order_by(col(Source.at).desc(), col(Source.title))
    shown = dict(enumerate(tx.db.exec(newest.offset(first - 1).limit(_PAGE)), first))
    opens = [
        Choice(tx.t("library.open_number", number=number), "context", Call.of(open_source, ref=each.ref), True)
        for number, each in shown.items()
    ]
    turns = [
        Choice(tx.t(f"common.{action}"), action, Call.of(list_sources, page=to))
        for action, to in (("previous", page - 1), ("next", page + 1))
        if 1 <= to <= last
    ]
    lines = "\n".join(f"{number}. {_line(tx, each)}" for number, each in shown.items())
    text = f"{tx.t('library.list', count=count)}\n{lines}\n\n{tx.t('library.list_hint', number=first)}"
    about = [each.ref for each in shown.values()]
    return Result(Reply(text, [*in_rows(opens), turns], about=about, numbered_from=first), untrusted=True)


def _meant(tx: Tx, words: str) -> list[str]:
    if locale.hear("library.everything", words) is not None:
        return list(tx.db.exec(select(Source.id).where(*models.visible(tx))))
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
    return [source.id for source in search.named(tx, words)]


@feature.tool(Effect.READ, topic="library")
async def delete_source(ctx: Context, name: str) -> Outcome:
    """Ask the user to confirm deleting a source."""
    ids = await ctx.read(lambda tx: _meant(tx, name.strip()))
    if not ids:
        _, found = await search.find_passages(ctx, name)
        kept = shortlist([each for each in found if each.sure and each.ref.startswith(SOURCE)], 1)
        ids = [each.ref.removeprefix(f"{SOURCE}:") for each in kept]
    if not ids:
        raise Problem(ctx.t("library.nothing_to_delete"))
    return Call.of(delete_sources, ids=ids)


def _card(tx: Tx, ids: list[str]) -> Reply:
    if not (doomed := models.owned(tx, ids[:MOST_NAMED]).values()):
        raise Problem(tx.t("library.source_gone"))
    lines = [f"• {_line(tx, source)}" for source in doomed]
    if len(ids) > MOST_NAMED:
        lines.append(tx.t("library.and_more", count=len(ids) - MOST_NAMED))
    text = tx.t("library.delete_card", count=len(ids), lines="\n".join(lines))
    refs = {f"{SOURCE}:{id}" for id in ids}
    if citing := tx.gather(Citing(refs)):
        names = tx.t("common.list_gap").join(tx.t("library.quoted", text=topic) for topic in citing)
        text += "\n" + tx.t("library.delete_cited", names=names)
    tx.untrusted = True
    return Reply(text, about=[source.ref for source in doomed])


@feature.tool(Effect.IRREVERSIBLE, card=_card)
def delete_sources(tx: Tx, ids: list[str]) -> Result:
    doomed = [each for at in range(0, len(ids), 5000) for each in models.owned(tx, ids[at : at + 5000]).values()]
    if not doomed:
        raise Problem(tx.t("library.source_gone"))
    # Erase the replies that quoted it too, or they would bring it back into a model's prompt.
    shown = select(Mention.ref).join(Message).where(Message.person_id == tx.person.id).distinct()
    refs = set(tx.db.exec(shown.where(or_(*(col(Mention.ref).startswith(f"{kind}:") for kind in (SOURCE, PASSAGE))))))
    passages = tx.db.exec(select(Passage.id, Passage.source_id).where(Passage.person_id == tx.person.id))
    gone = {source.id for source in doomed}
    refs &= {source.ref for source in doomed} | {f"{PASSAGE}:{id}" for id, source_id in passages if source_id in gone}
    models.drop(tx.db, list(gone))
    origins = frozenset(source.origin_id for source in doomed[:5000] if source.origin_id)
    tx.emit(Erasing(frozenset(refs), origins, ()))
    return Result(Reply(tx.t("library.deleted", count=len(doomed))))


@feature.answers(Seeking)
def _seek(tx: Tx, query: Seeking) -> Iterator[Call]:
    """Offer to delete a source that the words name, or a note that contains them all. File contents do not count."""
    ids = [source.id for source in search.named(tx, query.words)]
    if not ids and (wanted := search.content_terms(query.words)):
        notes = select(Source.id).join(Passage).join(Entry, col(Entry.owner_id) == Passage.id)
        notes = notes.where(
            *models.visible(tx), col(Source.kind).in_((SourceKind.NOTE, SourceKind.MESSAGE, *models.MEDIA))
        )
        ids = list(tx.db.exec(notes.where(*(col(Entry.terms).like(f"% {term} %") for term in wanted)).distinct()))
    if ids:
        yield Call.of(delete_sources, ids=ids)


@feature.answers(Naming)
def _naming(tx: Tx, query: Naming) -> Iterator[dict[str, str]]:
    ids = [ref.removeprefix(f"{PASSAGE}:") for ref in query.refs]
    for id, title in tx.db.exec(select(Passage.id, Source.title).join(Source).where(col(Passage.id).in_(ids))):
        yield {f"{PASSAGE}:{id}": clip(title, 60)}


@feature.answers(Reporting)
def _report(tx: Tx, query: Reporting) -> Iterator[str]:
    if count := tx.db.exec(select(func.count()).select_from(Source).where(Source.person_id == tx.person.id)).one():
        yield tx.t("library.stats", count=count)


def open_buttons(ctx: BaseContext, cited: list[Citation]) -> list[list[Choice]]:
    buttons = [
        Choice(
            ctx.t("library.open_number", number=number),
            "context",
            Call.of(open_source, ref=each.source, version=each.version, at=each.start),
            keep=True,
        )
        for number, each in enumerate(cited, 1)
    ]
    return in_rows(buttons)


def in_rows(buttons: list[Choice], width: int = 4) -> list[list[Choice]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
