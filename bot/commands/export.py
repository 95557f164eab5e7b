"""`cuecard export`: all that is held about a person."""

from typing import Any

from sqlmodel import Session

from bot.commands.lines import write
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import open_agent
from core.people.identity import find_person
from core.ports import SetupError
from core.tools import Context
from core.tools.events import Exporting


async def export(settings: Settings, user: str | None) -> None:
    async with open_agent(settings, Use.BESIDE) as agent:

        def gather(db: Session) -> dict[str, Any]:
            person = find_person(db, user)
            if person is None:
                raise SetupError(
                    "There is no such person. Give --user a local name, or an account such as telegram:42."
                )
            return Context.of(agent.runtime, db, person.id).within(db, person).emit(Exporting()).document

        write(await agent.runtime.db.read(gather), indent=1)
