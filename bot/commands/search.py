"""`cuecard search` and `cuecard reindex`: the agent's own search, from outside."""

from typing import Annotated, Any

from pydantic import BaseModel, StringConstraints

from bot.commands.lines import answer_lines, write
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import open_agent
from core.people.identity import find_person
from core.ports import SetupError
from core.search.finder import Search
from core.search.ports import Scope
from core.store.columns import storable
from core.tools import Context


class _Line(BaseModel):
    user: Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f]{1,100}$")] | None = None
    query: str


async def search(settings: Settings, query: str, user: str | None, limit: int, as_json: bool) -> None:
    async with open_agent(settings, Use.BESIDE, one_shot=True) as agent:
        runtime = agent.runtime

        async def answer(line: _Line) -> dict[str, Any]:
            # A person who was never seen has stored nothing, and a search is no reason to create them.
            person = await runtime.db.read(lambda db: find_person(db, line.user or user))
            if person is None:
                return {"hits": []}
            frame = await runtime.db.read(lambda db: Context.of(runtime, db, person.id).frame)
            hits = await runtime.use(Search).find(Scope(person.id), storable(line.query), limit, frame=frame)
            return {
                "hits": [
                    {"ref": hit.entry.ref or None, "text": hit.entry.text, "score": round(hit.score, 4)} for hit in hits
                ]
            }

        if not query:
            await answer_lines(_Line, answer)
            return
        found = await answer(_Line(query=storable(query)))
        if as_json:
            write(found)
        else:
            print("\n".join(f"{hit['score']:.2f}  {hit['text']}" for hit in found["hits"]) or "Nothing found.")


async def reindex(settings: Settings) -> None:
    if settings.index_uri == "off":
        raise SetupError("CUECARD_INDEX_URI is off, so there is no index to rebuild.")
    async with open_agent(settings, Use.BESIDE, one_shot=True) as agent:
        if not await agent.runtime.use(Search).rebuild():
            raise SetupError("The index was not rebuilt in full, for the reason logged above.")
        print("The index is rebuilt.")
