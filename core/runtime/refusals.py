"""Sends one part of a message, falling back to simpler forms if the platform refuses it."""

import logging
import unicodedata
from contextlib import suppress
from dataclasses import replace

from core.messages import Outgoing
from core.ports import Channel, Rejected, Unavailable
from core.runtime.context import Context, Runtime
from core.store.messages import Outbox

log = logging.getLogger(__name__)

BLANKED = "…"
"""The text that replaces a part which an edit no longer needs."""


async def send(runtime: Runtime, channel: Channel, part: Outgoing, row: Outbox) -> str:
    """Returns the platform's id, or none if the person was told of the refusal instead."""

    async def attempt(form: Outgoing) -> str:
        platform_id = await channel.send(form)
        runtime.counts["sends"] += 1
        return platform_id

    try:
        return await attempt(part)
    except Rejected as error:
        if part.replaces and part.text == BLANKED:
            return ""
        reason = str(error)
    ctx = await runtime.db.read(lambda db: Context.of(runtime, db, row.person_id))
    bare = replace(part, replaces="", markdown=False, buttons=(), file=None)
    if part.file:
        notice = ctx.t("limits.file_not_sent", name=_printable(part.file.name))
    else:
        text = _printable(part.text)
        noted = f"{text}\n\n{ctx.t('attention.buttons_refused')}" if part.buttons else text
        plainest = noted if len(channel.split(noted)) == 1 else text
        for form in (replace(bare, buttons=part.buttons), replace(bare, text=plainest)):
            with suppress(Rejected):
                return await attempt(form)
        notice = ctx.t("attention.message_refused", moment=ctx.moment(part.at))
    try:
        await attempt(replace(bare, text=notice))
    except Rejected:
        # Then the fault is not in this message, which keeps its place in the outbox.
        raise Unavailable(f"{channel.name} refuses every message: {reason}") from None
    runtime.counts["sends_refused"] += 1
    log.error("%s will not take a message, and the person was told: %s", channel.name, reason)
    return ""


def _printable(text: str) -> str:
    return "".join(each for each in text if each in "\n\t" or unicodedata.category(each) not in ("Cc", "Cs", "Co"))
