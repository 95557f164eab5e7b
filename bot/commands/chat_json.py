"""`cuecard chat --json`: one line out for each line in, once all that it caused is done."""

import asyncio
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, StringConstraints
from sqlmodel import Session, col, select

from adapters.terminal.local import LocalChannel, local_message
from bot.commands.lines import BadLine, answer_lines, parse_time
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import open_agent
from core.agent import Agent
from core.clock import SimulatedClock
from core.messages import LOCAL, Incoming, Outgoing, Quote
from core.people.identity import TERMINAL_USER, Account, find_person
from core.ports import SetupError
from core.store.messages import Inbox, Message


class _Line(BaseModel):
    user: Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f]{1,100}$")] = TERMINAL_USER
    text: str = ""
    press: str = ""
    file: str = ""
    clock: str = ""
    reply_to: str = ""
    forwarded: str = ""


class _Script:
    def __init__(self, agent: Agent, clock: SimulatedClock | None) -> None:
        self._agent = agent
        self._clock = clock
        self._channel = LocalChannel()
        agent.attach(self._channel)

    async def answer(self, line: _Line) -> dict[str, Any]:
        agent, runtime = self._agent, self._agent.runtime
        incoming = self._incoming(line, await self._quote(line))
        if line.clock:
            await self._move_clock(line.clock)
        elif incoming is None:
            raise BadLine("a line needs text, press, file, forwarded or clock")
        else:
            await agent.settle()
        calls_before = runtime.model_calls + runtime.model_retries
        message_id = await agent.lanes.receive(incoming) if incoming else None
        await agent.settle()
        # Another process may hold this person's turn.
        while message_id and await runtime.db.read(lambda db: db.get(Inbox, message_id) is not None):
            await asyncio.sleep(0.1)
            await agent.lanes.recover()
            await agent.settle()
        await agent.flush()
        sent = sorted(self._channel.sent, key=lambda each: each[1].at)
        self._channel.sent.clear()
        calls = runtime.model_calls + runtime.model_retries - calls_before

        def describe(db: Session) -> dict[str, Any]:
            handled = db.get(Message, message_id) if message_id else None
            messages = [{"id": id} | self._described(db, message) for id, message in sent]
            intent, found = (handled.intent, handled.extra.found or None) if handled else (None, None)
            return {"intent": intent, "found": found, "model_calls": calls, "messages": messages}

        return await runtime.db.read(describe)

    async def _quote(self, line: _Line) -> Quote | None:
        if line.forwarded:
            return Quote(line.forwarded, outside=True)
        if not line.reply_to:
            return None

        def text_of(db: Session) -> str | None:
            own = select(Message.text).join(Account).where(Account.channel == LOCAL, Account.user == line.user)
            return db.exec(own.where(Message.platform_id == line.reply_to).order_by(col(Message.id).desc())).first()

        if (text := await self._agent.runtime.db.read(text_of)) is None:
            raise BadLine(f"reply_to: {line.user} has no message with the id {line.reply_to!r}")
        return Quote(text, platform_id=line.reply_to)

    def _incoming(self, line: _Line, quote: Quote | None) -> Incoming | None:
        if not (line.text.strip() or line.press or line.file or quote):
            return None
        try:
            file = Path(line.file).expanduser() if line.file else None
            if file and not file.is_file():
                raise BadLine(f"{line.file} is not a file")
            return local_message(line.user, line.text, line.press, file, quote)
        except (OSError, ValueError, RuntimeError):
            raise BadLine("that file cannot be read") from None

    async def _move_clock(self, text: str) -> None:
        if self._clock is None:
            raise BadLine("a clock line needs --clock")
        moment = parse_time(text, ZoneInfo(self._agent.runtime.timezone))
        if moment < self._clock.now():
            raise BadLine("the clock cannot go back")
        await self._agent.run_until(self._clock, moment)

    def _described(self, db: Session, message: Outgoing) -> dict[str, Any]:
        person = find_person(db, f"{LOCAL}:{message.user}")
        zone = ZoneInfo((person and person.timezone) or self._agent.runtime.timezone)
        described = {
            "user": message.user,
            "kind": message.kind,
            "at": message.at.astimezone(zone).isoformat(timespec="seconds"),
            "silent": message.silent,
            "text": message.file.name if message.file else message.text,
            "buttons": [vars(button) for row in message.buttons for button in row],
        }
        if message.file:
            described["file"] = str(self._channel.save(message.file, self._agent.runtime.data / "downloads"))
        return described


async def chat_json(settings: Settings, start: str | None) -> None:
    try:
        clock = SimulatedClock(parse_time(start, ZoneInfo(settings.timezone))) if start else None
    except BadLine as error:
        raise SetupError(f"--clock: {error}.") from None
    async with open_agent(settings, Use.ALONE if clock else Use.ALONE_IF_FREE, clock, one_shot=True) as agent:
        script = _Script(agent, clock)
        await agent.lanes.recover()
        await answer_lines(_Line, script.answer)
