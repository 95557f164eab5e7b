"""`/draft`: creates a draft, saves it after Confirm, and sends it as a file."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from sqlmodel import col, select

from core.drafts import compose, described, models, readings, render, steps, todos
from core.drafts.material import choose_sources
from core.drafts.models import WORKING, Body, Draft, DraftStep, OpenPoint
from core.drafts.prose import calls_allowed
from core.drafts.requests import asks_for_writing, length_in, piece_in, sources_listed, subject_of
from core.library import models as sources
from core.library.models import LONGEST_REQUEST, Citing, Saving, clip
from core.library.tools.find import nothing
from core.library.tools.sources import open_buttons
from core.material import Formats, Unreadable
from core.messages import File
from core.store.messages import latest_before, mentioned
from core.tools import Call, Choice, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx, approvals, tool_name
from core.tools.events import Stopping
from core.tools.gate import DECIDE
from core.tools.models import ToolCall, Verdict
from core.understanding.templates import holds, match

feature = Feature()

DRAFT_TIMEOUT = 900
"""Seconds for four model calls. Each has a timeout of its own."""

_MIMES = {"md": "text/markdown", "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document"}


def interrupted_draft(tx: Tx) -> str | None:
    """The id of the draft that this call began before a crash, if it is being replayed."""
    return tx.db.exec(select(Draft.id).where(Draft.person_id == tx.person.id, Draft.call_id == tx.call_id)).first()


def begin(tx: Tx, draft: Draft | None, topic: str, body: Body, work: dict[str, Any] | None) -> Draft:
    """Store the draft's next version. With `work`, the model has still to write it."""
    if draft is None or draft.step == DraftStep.SAVED:
        saved, origin = draft, tx.message.id if tx.message else None
        draft = Draft(person_id=tx.person.id, topic=topic, project=tx.project, origin_id=origin, updated_at=tx.now)
        if saved:
            draft.continues = saved.continues
            models.put(tx, draft, models.body_of(tx, saved), new_version=True)
    withdraw_cards(tx, draft, tx.t("drafts.replaced", version=draft.version))
    draft.topic, draft.call_id, draft.work = clip(topic), tx.call_id, work or {}
    has_material = body.citations or any(doubt.why == "corrected" for doubt in body.doubts)
    draft.step = DraftStep.ANALYSING if work is not None and calls_allowed(tx) and has_material else DraftStep.READY
    body.in_parts = False
    models.put(tx, draft, body, new_version=True)
    return draft


async def complete(ctx: Context, id: str, *, account: bool = False, changes: bool = False) -> Outcome:
    if not await steps.finish(ctx, id):
        return Result(error="The user stopped this.")
    version = await ctx.read(lambda tx: models.one(tx, id).version)
    return Call.of(save_draft, id=id, version=version, account=account, changes=changes)


def withdraw_cards(tx: Tx, draft: Draft, why: str) -> None:
    for card in approvals.waiting(tx):
        if card.tool == tool_name(save_draft) and card.args["id"] == draft.id:
            if tx.db.get(ToolCall, card.call_id):
                approvals.close(tx, card, Verdict.VOID, why)
            else:
                card.verdict = Verdict.VOID
                tx.say(Reply(why), replaces=card.card_id)


@feature.tool(Effect.REVERSIBLE, topic="drafts", timeout=DRAFT_TIMEOUT)
async def draft(ctx: Context, topic: str, form: str = "", *, any_time: bool = False, instead_of: str = "") -> Outcome:
    """Write a text from the user's own saved material. Form: the kind, length and tone that they ask for."""
    if id := await ctx.read(interrupted_draft):
        return await complete(ctx, id)
    asked, topic = topic.strip()[:LONGEST_REQUEST], subject_of(topic[:LONGEST_REQUEST])
    form = form[:LONGEST_REQUEST] or (asked if asked != topic else "")
    typed = ctx.message.text[:LONGEST_REQUEST] if ctx.message and asks_for_writing(ctx.message.text) else ""
    if not topic and (opening := match("opens_and_writes", form)) and not await ctx.read(described.in_conversation):
        topic = opening["which"]
    chosen = await choose_sources(ctx, topic, form, sources_listed(form)[1] or sources_listed(typed)[1], any_time)
    if chosen is None:
        return Result(Reply(ctx.t("drafts.what"), asks=Call.unchecked(draft, form=form)))
    request, found, read, words = chosen.request, chosen.found, chosen.read, chosen.words
    # With its sources listed and no "about", what is left of a request describes the piece.
    unstated = chosen.listed and asked != topic and not match("piece_on", sources_listed(form)[0])
    topic = (unstated and piece_in(sources_listed(form)[0])) or topic or _name_for(form, read)
    body = Body(request=form)
    for name in chosen.unknown:
        body.note(OpenPoint(text=clip(name, 80), why="no_source"))
    ranked = await compose.ranked_quotes(ctx, words, read)
    compose.add_quotes(body, ranked)
    compose.fill(body, ranked, length_in(form))
    compose.arrange(body, read)
    for source, text in [] if chosen.listed else await ctx.read(lambda tx: _unfinished_among(tx, read)):
        await todos.look_up(ctx, body, text, source, read)

    def store(tx: Tx) -> str | None:
        unsaved = (each for each in models.recent(tx) if each.step != DraftStep.SAVED and not each.continues)
        same = next((each for each in unsaved if each.topic.casefold() == clip(topic).casefold()), None)
        if earlier := models.one(tx, instead_of) if instead_of else same:
            old = models.body_of(tx, earlier)
            body.own, body.own_first, body.request = old.own, old.own_first, form or old.request
        compose.note_gaps(tx, body, words, read, found)
        quoted = bool(body.citations)
        compose.recheck(tx, body)
        return begin(tx, earlier, topic, body, {"spare": chosen.spare}).id if quoted else None

    if id := await ctx.write(store):
        return await complete(ctx, id)
    key = "drafts.only_wordless" if found and not any(each.text for each in found) else "drafts.no_material"
    return Result(nothing(ctx, request, key, Call.of(draft, topic=topic, form=form)))


def _name_for(form: str, read: list[readings.Reading]) -> str:
    """For a piece whose subject is not stated: what the request calls it, or else its first source's name."""
    called = piece_in(sources_listed(form)[0])
    first = next((each.passages[0].title or each.gist[:60] for each in read), "")
    return called if holds("for_readers", called) else first


def _unfinished_among(tx: Tx, read: list[readings.Reading]) -> list[tuple[str, str]]:
    owned = sources.owned(tx, [each.ref.partition(":")[2] for each in read]).values()
    unfinished = [each for each in owned if each.unfinished][:2]
    return [(each.ref, sources.excerpt(tx.db, each.id, each.version, 0, 20_000)) for each in unfinished]


def shown(tx: Tx, draft: Draft, text: str, buttons: list[Choice]) -> Reply:
    body = models.body_of(tx, draft)
    tx.untrusted = True
    if body.points:
        buttons = [*buttons, Choice(tx.t("drafts.quotes"), "quotes", Call.of(show_quotes, id=draft.id), keep=True)]
    opens = open_buttons(tx, [body.quotes_of(source)[0] for source in body.sources[:12]])
    return Reply(text, [buttons, *opens], about=[*body.sources, draft.ref], numbered_from=1)


def _current(tx: Tx, id: str, version: int) -> Draft:
    draft = models.one(tx, id)
    if draft.version != version:
        raise Problem(tx.t("drafts.replaced", version=version))
    return draft


def _card(tx: Tx, id: str, version: int, account: bool, changes: bool) -> Reply:
    draft = _current(tx, id, version)
    body = models.body_of(tx, draft)
    if changes and version > 1 and (text := render.changes(tx, draft, models.body_of(tx, draft, version - 1), body)):
        whole = Choice(tx.t("drafts.show_whole"), "whole", Call.of(show_draft, id=id), keep=True)
        return shown(tx, draft, f"{text}\n\n{tx.t('drafts.not_saved')}", [whole])
    step = tx.t(f"drafts.step_{draft.step}", version=version)
    before = tx.t("drafts.account", topic=draft.topic, day=tx.day(draft.updated_at), step=step) if account else ""
    hint = "not_saved" if changes else "hint" if calls_allowed(tx) else "hint_no_model"
    blocks = (before, render.as_text(tx, draft, body), tx.t(f"drafts.{hint}"))
    return shown(tx, draft, "\n\n".join(filter(None, blocks)), [])


def _saved(tx: Tx, draft: Draft, buttons: list[Choice]) -> Reply:
    text = f"{render.as_text(tx, draft, models.body_of(tx, draft))}\n\n{tx.t('drafts.saved')}"
    return shown(tx, draft, text, [*file_buttons(tx, draft), *buttons])


def saving(tx: Tx, id: str) -> Call:
    """What "save it" does: it confirms the draft's card, or else shows the draft with a new one."""
    begun = approvals.confirmed_by(tx)
    for card in [begun] if begun else reversed(approvals.waiting(tx)):
        # Words typed before the card existed cannot be about it.
        seen = tx.message and card.card_id and card.card_id < tx.message.id
        if card.tool == tool_name(save_draft) and card.args["id"] == id and seen:
            return Call(DECIDE, {"approval": card.id, "yes": True})
    return Call.of(show_draft, id=id)


def file_buttons(tx: Tx, draft: Draft) -> list[Choice]:
    return [
        Choice(label, kind, Call.unchecked(fetch_draft, id=draft.id, to=to), keep=True)
        for label, kind, to in (("Markdown", "markdown", "md"), ("DOCX", "docx", "docx"))
    ]


@feature.tool(Effect.IRREVERSIBLE, card=_card)
def save_draft(tx: Tx, id: str, version: int, account: bool = False, changes: bool = False) -> Result:
    draft = _current(tx, id, version)
    if draft.step == DraftStep.SAVED:
        return Result(Reply(tx.t("drafts.already_saved"), [file_buttons(tx, draft)], about=[draft.ref]))
    draft.step, draft.work = DraftStep.SAVED, {}
    models.put(tx, draft, models.body_of(tx, draft), new_version=False)
    if tx.message and not tx.message.press:
        # The card changes in place, which someone who typed may not see.
        tx.say(Reply(tx.t("drafts.saved"), [file_buttons(tx, draft)], about=[draft.ref]))
    return Result(_saved(tx, draft, []), data="Saved.")


@feature.tool(Effect.READ)
def show_draft(tx: Tx, id: str) -> Result | Call:
    draft = models.one(tx, id)
    if draft.step != DraftStep.SAVED:
        return Call.of(save_draft, id=id, version=draft.version)
    delete = Choice(tx.t("library.delete"), "delete", Call.of(delete_draft, id=id), keep=True)
    return Result(_saved(tx, draft, [delete]))


@feature.tool(Effect.READ)
def show_quotes(tx: Tx, id: str) -> Result:
    body = models.body_of(tx, draft := models.one(tx, id))
    corrected = [render.doubt_line(tx, each) for each in body.doubts if each.why == "corrected"]
    text = "\n\n".join([tx.t("drafts.part_checked"), render.quotes(tx, body), *corrected])
    return Result(Reply(text, about=[*body.sources, draft.ref]), untrusted=True)


@feature.tool(Effect.READ, timeout=120)
async def fetch_draft(ctx: Context, id: str, to: Literal["md", "docx"], name: str = "") -> Result:
    def write(tx: Tx) -> tuple[str, bytes]:
        draft = models.one(tx, id)
        return draft.topic, render.as_markdown(tx, draft, models.body_of(tx, draft)).encode()

    topic, data = await ctx.read(write)
    name = re.sub(r"\W+", "-", name or topic)[:60].strip("-") or "draft"
    if to == "docx":
        try:
            data = await ctx.use(Formats).convert(data, f"{name}.md", to)
        except Unreadable as error:
            raise Problem(error.sentence(ctx.language, f"{name}.docx")) from None
    return Result(Reply("", file=File(f"{name}.{to}", data, _MIMES[to]), about=[f"{models.KIND}:{id}"]))


@feature.tool(Effect.REVERSIBLE)
def save_draft_as(tx: Tx, id: str, to: Literal["md", "docx"], name: str = "") -> Call:
    """The person's own "save it as a Word file" confirms the draft, and fetches it."""
    if (draft := models.one(tx, id)).step != DraftStep.SAVED:
        withdraw_cards(tx, draft, tx.t("drafts.saved"))
        draft.step, draft.work = DraftStep.SAVED, {}
        models.put(tx, draft, models.body_of(tx, draft), new_version=False)
        tx.say(Reply(tx.t("drafts.saved"), about=[draft.ref]))
    return Call.of(fetch_draft, id=id, to=to, name=name)


@feature.tool(Effect.READ)
def list_drafts(tx: Tx) -> Result:
    if not (latest := models.recent(tx)[:10]):
        return Result(Reply(tx.t("drafts.none_yet")))
    lines = [
        tx.t(
            "drafts.line_saved" if d.step == DraftStep.SAVED else "drafts.line", topic=d.topic, day=tx.day(d.updated_at)
        )
        for d in latest
    ]
    buttons = [[Choice(clip(d.topic, 40), "open", Call.of(show_draft, id=d.id), keep=True)] for d in latest]
    return Result(Reply("\n".join([tx.t("drafts.list"), *lines]), buttons))


def _delete_card(tx: Tx, id: str) -> Reply:
    return Reply(tx.t("drafts.delete_card", topic=models.one(tx, id).topic))


@feature.tool(Effect.IRREVERSIBLE, card=_delete_card)
def delete_draft(tx: Tx, id: str) -> Result:
    draft = models.one(tx, id)
    withdraw_cards(tx, draft, tx.t("drafts.gone"))
    tx.db.delete(draft)
    return Result(Reply(tx.t("drafts.deleted_draft")))


@feature.answers(Stopping)
def _stop(tx: Tx, query: Stopping) -> Iterator[str]:
    for draft in tx.db.exec(select(Draft).where(Draft.person_id == tx.person.id, col(Draft.step).in_(WORKING))).all():
        draft.step = DraftStep.STOPPED
        yield tx.t("drafts.stopped", topic=draft.topic, count=len(models.body_of(tx, draft).sources))


def in_view(tx: Tx, messages: int = 8) -> Draft | None:
    """The draft that this message replies to, or that one of the last few showed."""
    near = [tx.replied_to] if tx.replied_to else latest_before(tx.db, tx.message, messages) if tx.message else ()
    id = next((id for message in near for id in mentioned(tx.db, message.id, models.KIND)), None)
    return tx.db.get(Draft, id) if id else None


@feature.answers(Citing)
def _drafts_citing(tx: Tx, query: Citing) -> list[str]:
    return [each.topic for each, body in models.all_current(tx) if query.refs.intersection(body.sources)]


@feature.answers(Saving)
def _offer_to_save(tx: Tx, query: Saving) -> list[Call]:
    return [saving(tx, id) for id in mentioned(tx.db, query.message_id, models.KIND)]
