"""The model's steps on a draft: write the text, then check it. Each is stored, so that a stop or a crash loses none."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from core.drafts import corrections, models, prose, readings, support
from core.drafts.models import FROM_THE_CHECK, WORKING, Body, Draft, DraftStep, Point
from core.drafts.prose import Checked, Material, Written, calls_allowed
from core.library.citations import passage_of
from core.library.models import clip
from core.llm.rounds import wrap_untrusted
from core.runtime.stop import Stopped, unless_stopped
from core.store.messages import Inbox
from core.tools import Context, Tx

_MOST_QUESTIONS = 2

WRITER = """\
You write for the user from their own notes. As `text`, give the finished piece itself, in the form and at the length \
that they ask for, and else in about 200 words. Use their voice: what they noted themselves is "I", and someone \
else's view is named as theirs. Name and quote people only as the notes allow. Leave out sources that are off the \
subject, and say nothing about the notes or your \
work. As `questions`, ask up to 2 things that the piece needs and the sources lack."""


def turn_stopped(tx: Tx) -> bool:
    inbox = tx.db.get(Inbox, tx.message.id) if tx.message else None
    return bool(inbox and inbox.stopped)


async def finish(ctx: Context, id: str) -> bool:
    """Run a draft's remaining steps until it is ready. Returns False if the person stopped it."""
    # A stop during the search came before the draft existed, and so was recorded only on the turn.
    watched = replace(ctx, stopped=lambda tx: turn_stopped(tx) or models.one(tx, id).step == DraftStep.STOPPED)
    channel = ctx.runtime.channels.get(ctx.account.channel) if calls_allowed(ctx) else None
    typing = asyncio.create_task(channel.typing(ctx.account.chat) if channel else asyncio.sleep(0))

    def halt(tx: Tx) -> None:
        if (draft := models.one(tx, id)).step in WORKING:
            draft.step = DraftStep.STOPPED

    try:
        return await unless_stopped(watched, lambda: _work(replace(ctx, stopped=None), id))
    except Stopped:
        await ctx.write(halt)
        return False
    finally:
        typing.cancel()


def _place_in(order: list[str]) -> Callable[[str], int]:
    return lambda ref: order.index(ref) if ref in order else len(order)


def _material(tx: Tx, draft: Draft, body: Body) -> Material:
    noted = [ref for doubt in body.doubts if doubt.why in ("corrected", "missing") for ref in doubt.sources]
    others = [ref for ref in (*noted, *draft.work.get("spare", ())) if ref not in body.dropped]
    quoted = [replace(passage_of(tx, each), relevance=2) for each in body.citations]
    refs = sorted(dict.fromkeys([*body.sources, *others]), key=_place_in(draft.work.get("order", [])))
    read = (readings.read(tx, ref, draft.topic, 10, quoted) for ref in refs)
    known = "\n".join([draft.topic, body.request, *body.own, *body.wishes])
    return Material(list(filter(None, read)), known, corrections.remembered(tx))


async def _work(ctx: Context, id: str) -> bool:
    def load(tx: Tx) -> tuple[Draft, Body, Material | None]:
        body = models.body_of(tx, draft := models.one(tx, id))
        return draft, body, _material(tx, draft, body) if draft.step in WORKING else None

    draft, body, material = await ctx.read(load)
    if material is None:
        return draft.step != DraftStep.STOPPED
    written = Written.model_validate(draft.work["written"]) if "written" in draft.work else None
    if written is None and calls_allowed(ctx):
        written = await prose.write(ctx, WRITER, _request(draft, body, material), material)
        if written and not await ctx.write(lambda tx: _keep_written(tx, id, written)):
            return False
    checked = await prose.check(ctx, written.text, material) if written and calls_allowed(ctx) else None

    def store(tx: Tx) -> bool:
        current = models.one(tx, id)
        if current.step not in WORKING:
            return False
        # Read again, since a memory may have been forgotten meanwhile.
        fresh = models.body_of(tx, current)
        fresh.analysed = checked is not None if calls_allowed(ctx) else fresh.analysed
        if written and checked and fresh.citations == body.citations:
            _take(fresh, written, checked, material, first=not draft.work.get("earlier"))
        current.step, current.work = DraftStep.READY, {}
        models.put(tx, current, fresh, new_version=False)
        return True

    return await ctx.write(store)


def _request(draft: Draft, body: Body, material: Material) -> str:
    lines = [f"Subject: {draft.topic}", *([f"They ask: {body.request}"] if body.request else [])]
    if before := "\n".join(body.own[: body.own_first]):
        lines.append(f"Their own text stands before yours. Go on from its last words: {wrap_untrusted(before[-2000:])}")
    if after := "\n".join(body.own[body.own_first :]):
        lines.append(f"Their own text stands after yours. Do not repeat it: {wrap_untrusted(after[:1000])}")
    if todos := "; ".join(each.text for each in body.lookups if not each.breaks_off):
        lines.append(f"Their TODOs. Where the sources lack one, leave a gap in [brackets]: {wrap_untrusted(todos)}")
    if earlier := [Point.model_validate(each) for each in draft.work.get("earlier", ())]:
        text = prose.joined(earlier, [each.ref for each in material.sources])
        lines.append(f"Your text so far: {wrap_untrusted(text)}")
        lines += [f"They asked earlier: {'; '.join(body.wishes[:-1])}"] if body.wishes[:-1] else []
        lines.append(f"Revise it, and change only what this calls for: {draft.work.get('wish')}")
    elif body.wishes:
        lines.append(f"They also ask: {'; '.join(body.wishes)}")
    return "\n".join(lines)


def _keep_written(tx: Tx, id: str, written: Written) -> bool:
    draft = models.one(tx, id)
    if draft.step in WORKING:
        draft.step, draft.work = DraftStep.CHECKING, draft.work | {"written": written.model_dump()}
    return draft.step in WORKING


def _take(body: Body, written: Written, checked: Checked, material: Material, *, first: bool) -> None:
    body.doubts = [doubt for doubt in body.doubts if doubt.why not in FROM_THE_CHECK] + checked.doubts
    body.unchecked = not checked.by_meaning
    asked = [clip(each) for each in written.questions if readings.is_question(each)]
    known = [material.known, *(each.text for each in material.sources)]
    body.questions = [each for each in asked if not support.presumes(each, known)][:_MOST_QUESTIONS]
    used = list({(c.source, c.start): c for point in checked.points for c in point.rests_on}.values())
    if not used:
        body.points = []
        return
    # A revision keeps the sources' numbers, as far as it still uses them.
    earlier = [] if first else [each.ref for each in material.sources]
    place = _place_in(list(dict.fromkeys([*earlier, *(each.source for each in used)])))
    body.opening = None
    used += [each for each in body.looked_up if not any(map(each.overlaps, used))]
    body.citations, body.points = sorted(used, key=lambda each: place(each.source)), checked.points
