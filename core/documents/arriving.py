"""A spreadsheet that is sent in chat is put in the workspace, where SQL can reach it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath

from sqlmodel import col, update

from core.documents import files, workspace
from core.documents.workspace import feature
from core.library.files import MOST_KEPT_BYTES
from core.ports import Rejected, Unavailable
from core.store.messages import Message
from core.tools import Context, Problem, Tx

SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm")


@feature.prepares()
async def _keep_sheets(ctx: Context, message: Message) -> None:
    sheets = [each for each in message.attachments if each.name.lower().endswith(SHEETS)]
    if not sheets or message.extra.in_workspace or not await ctx.read(workspace.is_on):
        return
    fetched = {}
    for sheet in (each for each in sheets if each.size <= MOST_KEPT_BYTES):
        # The library has said so already, if it cannot be downloaded.
        with suppress(Unavailable, Rejected):
            fetched[PurePath(sheet.name).name] = await ctx.runtime.channels[ctx.account.channel].fetch(sheet)

    def keep(tx: Tx) -> None:
        for name, data in fetched.items():
            if reply := files.saved(tx, workspace.own(tx, name), data).reply:
                tx.say(replace(reply, file=None))
        message.extra = replace(message.extra, in_workspace=True)
        tx.db.exec(update(Message).where(col(Message.id) == message.id).values(extra=message.extra))

    with suppress(Problem):
        await replace(ctx, call_id=f"m{message.id}").write(keep)
