"""Runs a tool as a button does, with no words to be understood."""

from uuid import uuid4

from core.people.identity import find_person
from core.tools import Call, Context
from core.tools.gate import call_for_person


async def run(someone, tool, /, **args):
    """The tool's result, and the last message that the person was shown."""
    world = someone.world
    runtime, account = world.agent.runtime, f"{world.channel}:{world.platform.account(someone.name)}"
    ctx = await runtime.db.read(lambda db: Context.of(runtime, db, find_person(db, account).id))
    result = await call_for_person(ctx, Call(tool, args), uuid4().hex, lambda tx, result: None)
    return result, (await world.run_until(world.clock.now()))[-1]


async def shown(someone, tool, /, **args):
    return (await run(someone, tool, **args))[1]
