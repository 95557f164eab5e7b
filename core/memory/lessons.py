"""What a task found out about doing its kind of work."""

from core import projects
from core.memory import records, writing
from core.memory.records import KIND, Doubt, Memory, Status
from core.search.finder import Search
from core.search.ports import Scope
from core.tools import Context, Tx


def learn(tx: Tx, text: str, *, marked: bool = False, project: str | None = None) -> Memory:
    """The digest lists it with Undo. One made from outside text stays unused until the person keeps it."""
    lesson = records.new(tx, text, type="lesson", outside=marked, unannounced=True)
    lesson.project = lesson.project if project is None else project
    if marked:
        lesson.status, lesson.doubt = Status.PENDING, Doubt.OUTSIDE
    if known := records.twins(tx, lesson):
        return known[0]
    records.keep(tx, lesson)
    writing.announce(tx)
    return lesson


async def about(ctx: Context, goal: str, most: int = 3) -> list[Memory]:
    hits = await ctx.use(Search).find(Scope(ctx.person.id, (KIND,), projects.visible(ctx)), goal, 30)
    ids = [hit.entry.owner_id for hit in hits if hit.maybe]
    found = await ctx.read(lambda tx: records.owned(tx, ids)) if ids else []
    return [memory for memory in found if memory.type == "lesson"][:most]
