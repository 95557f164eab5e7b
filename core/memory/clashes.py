"""Finds a clash that shares no words, such as "the sofa cost 800" and "we paid 950 for the couch".

It needs the embedding model, so it runs as a job after the memory is stored, and the next digest asks about it.
"""

from core.memory import models, store
from core.memory.models import KIND, Memory, MemoryStatus
from core.search.conflicts import Claim
from core.search.finder import Search
from core.search.ports import Scope
from core.tools import Context, Feature, Tx

feature = Feature()

_MOST_HITS = 4


def _facts(tx: Tx, ids: list[str]) -> list[Memory]:
    found = models.owned(tx, ids)
    return [each for each in found if each.status == MemoryStatus.ACTIVE and each.type == "fact" and not each.untrusted]


@feature.job(store.FIND_CLASH)
async def _find_clash(ctx: Context, id: str) -> None:
    if not (stored := await ctx.read(lambda tx: _facts(tx, [id]))):
        return
    search, new = ctx.use(Search), stored[0]
    scope, claim = Scope(ctx.person.id, (KIND,), ("", new.project)), Claim(new.content)
    hits = await search.find(scope, claim.topic, _MOST_HITS, quick=True)
    for old in await ctx.read(lambda tx: _facts(tx, [hit.entry.owner_id for hit in hits])):
        if old.position < new.position and await search.clash(claim, Claim(old.content)):
            break
    else:
        return

    def ask(tx: Tx) -> None:
        for memory in _facts(tx, [id]):
            memory.rival_id, memory.unannounced = memory.rival_id or old.id, True
            store.announce(tx)

    await ctx.write(ask)
