"""With a model, a message of several parts is done whole, or reaches the model whole with the tools that it needs."""

from dataclasses import replace
from pathlib import Path

import pytest

from bot.commands.eval_mailbox import ScratchMailbox
from core import connections
from core.calls import SEVERAL
from core.connections import credentials
from core.conversation import routing
from core.llm import parts
from core.llm.offer import Offer
from core.llm.prompt import assemble
from core.llm.tool_choice import size
from core.mail.models import MAIL
from core.mail.ports import Mailbox
from core.people.identity import find_person
from core.store.messages import Message
from core.tools import Context
from core.workspace import paths
from tests.world import START

LINES = Path(__file__).with_name("several_parts.txt").read_text(encoding="utf-8").splitlines()[1:]
JOBS = {text.strip(): set(tools.split()) for text, tools in (line.split("|") for line in LINES)}
THINGS = {
    "en": """remember that Dana's email is dana@example.com|add milk to the shopping list
add standup to my calendar today at 3pm|add dentist to my calendar tomorrow at 10am|remind me at 6pm to go to the gym
remind me on Friday at 9am to pay the rent""",
    "zh": """记住小丹的邮箱是dana@example.com|购物清单加上牛奶|日历里加上今天下午三点站会|日历里加上明天上午十点看牙
晚上六点提醒我健身|周五上午九点提醒我交房租""",
}
ONE_REQUEST = {
    "en": """remind me at 6 to call mum and ask about Sunday|remind me tomorrow to email Sam and send him the slides
remind me at 8 to take my pills, and keep nagging until I do|don't let me forget, I need to send the form at 4
add eggs, flour and baking powder to the shopping list|cancel the dentist, I can't make it|paid the rent, mark it done
remind me at 5 to think of a name for the cat
email Dana: please call me and send the file|remember that Sam likes tea and hates coffee""",
    "zh": """六点提醒我给妈打电话，告诉她我不回去|二十分钟后叫我，关火|明天要给老王发合同，上午九点提醒我
十分钟后再提醒我喝水|购物清单加上鸡蛋、面粉，还有黄油|站会改到四点，我有点事""",
}


def each_of(text):
    return text.replace("\n", "|").split("|")


async def with_things(world, ann, language):
    runtime = world.agent.runtime
    runtime.services.provide(Mailbox)(ScratchMailbox([], START))

    def context(db):
        return Context.of(runtime, db, find_person(db, "local:ann").id)

    def connect(db):
        tx = context(db).within(db, find_person(db, "local:ann"))
        for kind, settings in ((MAIL, {"address": "me@example.com", "smtp": "scratch"}), (paths.WORKSPACE, {})):
            credentials.keep(runtime.data, connections.connect(tx, kind, kind, settings, {}), {})

    for text in [*each_of(THINGS[language]), "/new"]:
        await ann.sends(text)
    await runtime.db.write(connect)
    return await runtime.db.read(context)


async def heard(ctx, text):
    """The message's context, and the call that it becomes without the model."""
    message = Message(
        id=10**6, person_id=ctx.person.id, account_id=ctx.account.id, from_person=True, text=text, at=ctx.now
    )

    def read(tx):
        call = routing.match_call(tx, message)
        return None if call and parts.leaves_some_out(tx, text, call) else call

    ctx = replace(ctx, message=message)
    return ctx, await ctx.read(read)


@pytest.mark.parametrize("language", THINGS)
async def test_no_part_is_dropped_and_one_request_needs_no_model(world, ann, model, language):
    start, faults = await with_things(world, ann, language), []
    for text, needed in JOBS.items():
        if text.isascii() != (language == "en"):
            continue
        ctx, call = await heard(start, text)
        if call:
            faults += [] if call.tool == SEVERAL and len(call.args["clauses"]) >= len(needed) else [(text, call)]
            continue
        prompt, offer = await assemble(ctx, ctx.message), Offer(ctx, ctx.message)
        offer.choose(prompt, 28_000)
        lacking = needed - {each["function"]["name"] for each in offer.schemas()}
        faults += [(text, lacking)] if lacking or size([prompt.messages, offer.schemas()]) > 12_000 else []
    faults += [text for text in each_of(ONE_REQUEST[language]) if (await heard(start, text))[1] is None]
    assert faults == []
