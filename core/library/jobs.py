"""The background loop that reimports changed files from granted folders."""

import asyncio

from sqlmodel import select

from core.library.folders import refresh
from core.library.models import Grant
from core.store import leases
from core.tools import Context, Feature, Runtime

feature = Feature()

_LOOK_EVERY_SECONDS = 30


@feature.background()
async def _watch(runtime: Runtime) -> None:
    while True:
        await asyncio.sleep(_LOOK_EVERY_SECONDS)
        people = await runtime.db.read(
            lambda db: [Context.of(runtime, db, id) for id in db.exec(select(Grant.person_id).distinct()).all()]
        )
        for ctx in people:
            async with leases.holding(runtime.db, f"folders:{ctx.person.id}") as ctx.lease:
                if ctx.lease:
                    await refresh(ctx)
