"""`/draft`: creates a draft, saves it after Confirm, and sends it as a file."""

import re
from collections.abc import Iterator
from typing import Literal

from sqlmodel import col, select

from core import locale
from core.drafts import models, render
from core.drafts.analysis import analyse, calls_allowed
from core.drafts.compose import gather, recheck, usable
from core.drafts.models import WORKING, Body, Draft, DraftStep
from core.library import search
from core.library.models import Citing, Saving, clip
from core.library.tools.find import nothing
from core.library.tools.sources import open_buttons
from core.material import Formats, Unreadable
from core.messages import File
from core.store.messages import latest_before, mentioned
from core.tools import Call, Choice, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx, approvals, tool_name
from core.tools.events import Stopping
from core.tools.models import ToolCall, Verdict

feature = Feature()

DRAFT_TIMEOUT = 900
"""Seconds for four model calls. Each has a timeout of its own."""

_MIMES = {"md": "text/markdown", "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document"}


def interrupted_draft(tx: Tx) -> str | None:
    """The id of the draft that this call began before a crash, if it is being replayed."""
    return tx.db.exec(select(Draft.id).where(Draft.person_id == tx.person.id, Draft.call_id == tx.call_id)).first()


def begin(tx: Tx, draft: Draft | None, topic: str, body: Body, wish: str = "") -> Draft:
    """Store the draft's next version, before the model has analysed it."""
    if draft is None or draft.step == DraftStep.SAVED:
        origin, continues = tx.message.id if tx.message else None, draft.continues if draft else ""
        draft = Draft(person_id=tx.person.id, topic=topic, project=tx.project, origin_id=origin, updated_at=tx.now)
        draft.continues = continues
    withdraw_cards(tx, draft, tx.t("drafts.replaced", version=draft.version))
    draft.topic, draft.call_id, draft.work = clip(topic), tx.call_id, {"wish": wish[:1000]}
    draft.step = DraftStep.ANALYSING if calls_allowed(tx) and body.citations else DraftStep.READY
    models.put(tx, draft, body, new_version=True)
    return draft


async def complete(ctx: Context, id: str, *, account: bool = False) -> Outcome:
    if not await analyse(ctx, id):
        return Result(error="The user stopped this.")
    version = await ctx.read(lambda tx: models.one(tx, id).version)
    return Call.of(save_draft, id=id, version=version, account=account)


def withdraw_cards(tx: Tx, draft: Draft, why: str) -> None:
    for card in approvals.waiting(tx):
        if card.tool == tool_name(save_draft) and card.args["id"] == draft.id:
            if tx.db.get(ToolCall, card.call_id):
                approvals.close(tx, card, Verdict.VOID, why)
            else:
                card.verdict = Verdict.VOID
                tx.say(Reply(why), replaces=card.card_id)


@feature.tool(Effect.REVERSIBLE, topic="drafts", timeout=DRAFT_TIMEOUT)
async def draft(ctx: Context, topic: str, *, any_time: bool = False, instead_of: str = "") -> Outcome:
    """Draft a text from the user's own saved material, with checked citations."""
    if id := await ctx.read(interrupted_draft):
        return await complete(ctx, id)
    for key in ("draft_loosely", "topic"):
        topic = (locale.hear(f"drafts.{key}", topic) or {}).get("topic", topic.strip())
    if not topic:
        return Result(Reply(ctx.t("drafts.what"), asks=Call.unchecked(draft)))
    request, found = await search.find_passages(ctx, topic, any_time=any_time)

    def compose(tx: Tx) -> str | None:
        same = (
            d for d in models.recent(tx) if d.step != DraftStep.SAVED and d.topic.casefold() == clip(topic).casefold()
        )
        earlier = models.one(tx, instead_of) if instead_of else next(same, None)
        body = Body(own=models.body_of(tx, earlier).own if earlier else [])
        gather(tx, body, request.words, usable(found))
        recheck(tx, body)
        return begin(tx, earlier, topic, body).id if body.citations else None

    if id := await ctx.write(compose):
        return await complete(ctx, id)
    key = "drafts.only_wordless" if found and not any(each.text for each in found) else "drafts.no_material"
    return Result(nothing(ctx, request, key, Call.of(draft, topic=topic)))


def shown(tx: Tx, draft: Draft, before: str, after: str, buttons: list[Choice]) -> Reply:
    body = models.body_of(tx, draft)
    tx.untrusted = True
    return Reply(
        "\n\n".join(filter(None, (before, render.as_text(tx, draft, body), after))),
        [buttons, *open_buttons(tx, [body.quotes_of(source)[0] for source in body.sources[:12]])],
        about=[*body.sources, draft.ref],
        numbered_from=1,
    )


def _current(tx: Tx, id: str, version: int) -> Draft:
    draft = models.one(tx, id)
    if draft.version != version:
        raise Problem(tx.t("drafts.replaced", version=version))
    return draft


def _card(tx: Tx, id: str, version: int, account: bool) -> Reply:
    draft = _current(tx, id, version)
    before = render.progress(tx, draft, models.body_of(tx, draft)) if account else ""
    return shown(tx, draft, before, tx.t("drafts.confirm_hint"), [])


def file_buttons(tx: Tx, draft: Draft) -> list[Choice]:
    return [
        Choice(label, kind, Call.unchecked(fetch_draft, id=draft.id, to=to), keep=True)
        for label, kind, to in (("Markdown", "markdown", "md"), ("DOCX", "docx", "docx"))
    ]


@feature.tool(Effect.IRREVERSIBLE, card=_card)
def save_draft(tx: Tx, id: str, version: int, account: bool = False) -> Result:
    draft = _current(tx, id, version)
    if draft.step == DraftStep.SAVED:
        return Result(Reply(tx.t("drafts.already_saved"), [file_buttons(tx, draft)], about=[draft.ref]))
    draft.step, draft.work = DraftStep.SAVED, {}
    models.put(tx, draft, models.body_of(tx, draft), new_version=False)
    return Result(shown(tx, draft, "", tx.t("drafts.saved"), file_buttons(tx, draft)), data="Saved.")


@feature.tool(Effect.READ)
def show_draft(tx: Tx, id: str) -> Result | Call:
    draft = models.one(tx, id)
    if draft.step != DraftStep.SAVED:
        return Call.of(save_draft, id=id, version=draft.version)
    delete = Choice(tx.t("library.delete"), "delete", Call.of(delete_draft, id=id), keep=True)
    return Result(shown(tx, draft, "", tx.t("drafts.saved"), [*file_buttons(tx, draft), delete]))


@feature.tool(Effect.READ, timeout=120)
async def fetch_draft(ctx: Context, id: str, to: Literal["md", "docx"]) -> Result:
    def write(tx: Tx) -> tuple[str, bytes]:
        draft = models.one(tx, id)
        return draft.topic, render.as_markdown(tx, draft, models.body_of(tx, draft)).encode()

    topic, data = await ctx.read(write)
    name = re.sub(r"\W+", "-", topic)[:60].strip("-") or "draft"
    if to == "docx":
        try:
            data = await ctx.use(Formats).convert(data, f"{name}.md", to)
        except Unreadable as error:
            raise Problem(error.sentence(ctx.language, f"{name}.docx")) from None
    return Result(Reply("", file=File(f"{name}.{to}", data, _MIMES[to])))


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
    return [Call.of(show_draft, id=id) for id in mentioned(tx.db, query.message_id, models.KIND)]
