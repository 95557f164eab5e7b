"""Inviting, linking, removing and erasing."""

import asyncio
import re
from datetime import timedelta

import pytest
from sqlmodel import select

from adapters.slack import SlackChannel
from core.connections import Connection, credentials
from core.people.identity import find_person
from core.search.entries import Removal
from tests.world import Someone, World


def code_of(message):
    return re.search(r"\b[0-9A-Z]{4}-[0-9A-Z]{4}\b", message.text)[0]


on_telegram = pytest.mark.parametrize("channel", ["telegram"])


@pytest.fixture
async def ann_on_slack(world, slack):
    """The same agent, through a second channel."""
    other = World(world.folder, "slack")
    other.platform, other.agent, other.clock, slack.now = slack, world.agent, world.clock, world.clock.now
    channel = SlackChannel(slack.bot_token, slack.app_token, slack.url)
    channel.chat_interval = channel.overall_interval = 0
    world.agent.attach(channel)
    await channel.connect(world.agent.runtime.registry.menu())
    listening = asyncio.create_task(channel.listen(world.agent.lanes.receive))
    yield Someone(other, "ann")
    listening.cancel()
    await asyncio.wait([listening])


@on_telegram
async def test_an_invitation_lets_one_person_in_for_a_day(world, ann, bob):
    first, second = [code_of(await ann.says(words)) for words in ("/invite", "邀请朋友")]
    assert "owner" in (await bob.says("invite someone")).text
    assert "in already" in (await bob.says(first)).text
    greeting, *_ = await world.person("cat").sends(first.lower())
    assert "I'm Cuecard" in greeting.text
    assert "private" in (await world.person("dan").says(first)).text
    await world.run_until(timedelta(hours=25))
    assert await world.person("dan").sends(second) == []


async def test_codes_expire_and_both_asking_and_guessing_are_slowed(world, ann, bob):
    stale = code_of(await ann.says("/link"))
    await world.run_until(timedelta(minutes=11))
    for _ in range(5):
        assert "wrong, used or expired" in (await bob.says(f"/link {stale}")).text
    code = code_of(await ann.says("link my accounts"))
    assert "Too many tries" in (await bob.says(f"/link {code}")).text
    assert "own code" in (await ann.says(code)).text
    for _ in range(18):
        code_of(await ann.says("/link"))
    assert "20 codes in an hour" in (await ann.says("/link")).text


@on_telegram
async def test_a_new_account_links_at_once_and_is_out_when_the_first_is(world, ann, ann_on_slack):
    await ann.says("remember that the spare key is with Priya")
    code = code_of(await ann.says("/link"))
    assert "Linked: Slack, Telegram" in (await ann_on_slack.says(f"/link {code}")).text
    assert "Linked" in (await world.news())[0].text
    assert "Priya" in (await ann_on_slack.says("what did I say about the spare key?")).text
    world.agent.runtime.allowed = frozenset()
    assert "private" in (await ann_on_slack.says("what did I say about the spare key?")).text


@on_telegram
async def test_two_accounts_with_data_become_one_and_a_block_moves_reminders(world, ann, ann_on_slack, slack):
    world.agent.runtime.allowed |= {f"slack:{slack.account('ann')}"}
    for account, thing in ((ann, "fern"), (ann_on_slack, "piano")):
        await account.says("/quiet 23:00-07:00")
        await account.says(f"remind me tomorrow to dust the {thing}, no rush")
        await account.says(f"remind me at 3pm to move the {thing}")
        await account.says(f"remember that the {thing} came from Priya")
        await account.sends("/save The north bed floods in spring.")
    card = await ann_on_slack.says(f"/link {code_of(await ann.says('/link'))}")
    assert "Linked" in (await ann_on_slack.presses(card, "Confirm")).text
    await world.news()
    held = await ann.export()
    assert held == await ann_on_slack.export()
    assert [len(held[key]) for key in ("accounts", "reminders", "memories")] == [2, 4, 2]
    assert "fern" in (await ann_on_slack.says("what did I say about the fern?")).text
    assert "piano" in (await ann.says("what did I say about the piano?")).text

    world.platform.block("ann")
    assert await world.run_until("03-11 08:00") == []
    *reminders, digest = await ann_on_slack.world.news()
    assert sorted(each.text for each in reminders) == ["⏰ move the fern", "⏰ move the piano"]
    assert "dust the fern" in digest.text and "dust the piano" in digest.text


@on_telegram
async def test_the_owner_removes_a_person_and_nobody_else_can(world, ann, bob, every_row):
    cat = world.person("cat")
    await cat.sends(code_of(await ann.says("/invite")))
    await cat.says("remind me at 3pm to feed the axolotl")
    assert "owner" in (await bob.says("/people remove cat")).text
    assert "can't be removed" in (await ann.says("/people remove Ann")).text
    card = await ann.presses(await ann.says("who uses this bot?"), "Remove Cat")
    assert "Removed Cat" in (await ann.presses(card, "Confirm")).text
    assert await world.run_until("16:00") == []
    assert "axolotl" not in await every_row(world)
    assert "private" in (await cat.says("hello")).text
    assert "CUECARD_ALLOW" in (await ann.presses(await ann.says("remove bob from this bot"), "Confirm")).text


async def test_erasing_leaves_nothing_in_any_row_or_file_and_spares_others(world, ann, bob, every_row, tmp_path):
    (notes := tmp_path / "axolotl.md").write_text("The axolotl eats at dusk.")
    await bob.says("remember that my wombat is shy")
    for words in ("/project Axolotl", "remember that my axolotl is pink", "remind me at 3pm to feed the axolotl"):
        await ann.says(words)
    await ann.sends("", file=notes)
    world.platform.channel.save((await ann.sends("/export"))[-1].file, world.folder / "downloads")

    def connect(db):
        row = Connection(person_id=find_person(db, "ann").id, kind="mail", name="mail", created_at=world.clock.now())
        db.add(row)
        credentials.keep(world.folder, row, {"password": "axolotl"})

    await world.agent.runtime.db.write(connect)
    await ann.presses(await ann.says("/erase"), "Cancel")
    assert "axolotl" in await every_row(world)
    erased = await ann.presses(await ann.says("delete all my data"), "Confirm")
    assert "axolotl" not in (await every_row(world)).lower()
    assert not [path for path in world.folder.rglob("*") if path.is_file() and b"xolotl" in path.read_bytes()]
    assert await world.agent.runtime.db.read(lambda db: len(db.exec(select(Removal)).all())) == 2

    await ann.presses(erased, "Remove that too")
    assert await world.run_until("16:00") == []
    assert "'ann'" not in await every_row(world)
    assert "shy" in (await bob.says("what did I say about my wombat?")).text
