"""Coming back to an essay after a month, and the five ways in which that can go wrong."""

import asyncio
from types import SimpleNamespace

import pytest

from tests.library.material import CHINESE, ECHO, ENGLISH, HUISHENG, YES_TO_ALL, parts, write, written

TONGUES = {
    "en": SimpleNamespace(
        files=ENGLISH, quote=ECHO, key="Walls that listen", topic="sound and the city", absent="medieval falconry",
        note="/save You hear the sound of a city before you see it.",
        vague="what was that thing I saved about sound and the city?", open="Open {}", further="1914",
        confirm="Confirm", saved="Saved.", resume="continue my essay", account=("is saved", "Still open"),
        nothing="I found nothing", delete="delete source walls.md", deleted="source deleted",
        correction="No, the arcades with the echo are in Braga, not Porto.", wrong="Porto", whole="Whole draft",
        point="Stone lets a place hold on to sound.", stop="/stop", stopped="Stopped the draft",
    ),
    "zh": SimpleNamespace(
        files=CHINESE, quote=HUISHENG, key="会听的墙", topic="城市的声音", absent="中世纪驯鹰",
        note="/save 还没看见一座城市，就先听见它的声音。",
        vague="帮我找一下之前存的关于城市声音的东西", open="打开 {}", further="1914",
        confirm="确认", saved="已保存", resume="接着上次", account=("已保存", "还缺的"),
        nothing="没有找到", delete="删除来源 墙.md", deleted="来源已删除",
        correction="不对，石库门的回声是在天津听到的，不是上海。", wrong="上海", whole="看全文",
        point="建筑本身也在参与城市的声音。", stop="我暂时不想写了", stopped="已停下",
    ),
}  # fmt: skip


@pytest.fixture(params=TONGUES)
async def said(request, tmp_path, ann):
    words = TONGUES[request.param]
    await ann.says(words.note)
    for path in write(tmp_path, words.files):
        await ann.says("", file=path)
    return words


async def statuses(person):
    return [draft["status"] for draft in (await person.export())["drafts"]]


async def test_from_a_vague_question_to_a_saved_draft_and_where_to_go_on(world, said, ann, bob):
    await bob.says(f"/save {said.topic} BOBS-OWN")
    await world.run_until("04-10 07:00")
    found = await ann.says(said.vague)
    assert said.quote in found.text and "BOBS-OWN" not in found.text
    number = next(line[0] for line in found.text.splitlines() if said.key in line)
    assert said.further in (await ann.presses(found, said.open.format(number))).text

    card = await ann.says(f"/draft {said.topic}")
    assert said.quote in parts(card.text)[0] and await statuses(ann) == ["draft"]
    saved = await ann.presses(card, said.confirm)
    assert said.saved in saved.text

    await world.restart()
    account = await ann.says(said.resume)
    assert all(words in account.text for words in (said.topic, said.key, *said.account))
    [draft] = (await ann.export())["drafts"]
    everything = "".join(said.files.values()) + said.note
    assert draft["status"] == "saved" and len({each["source"] for each in draft["citations"]}) == 3
    assert all(citation["quote"] in everything for citation in draft["citations"])


async def test_nothing_found_then_a_correction_then_a_deleted_source(said, ann):
    assert said.nothing in (await ann.says(f"/find {said.absent}")).text
    assert said.nothing in (await ann.says(f"/draft {said.absent}")).text
    assert await statuses(ann) == []

    await ann.presses(await ann.says(f"/draft {said.topic}"), said.confirm)
    corrected = await ann.says(said.correction)
    assert said.quote in corrected.text
    draft, still_open = parts((await ann.presses(corrected, said.whole)).text)
    assert said.wrong not in draft and said.quote in still_open and said.correction[4:-1] in still_open

    await ann.presses(await ann.says(said.delete), said.confirm)
    first = (await ann.export())["drafts"][0]
    assert first["status"] == "saved" and said.deleted in first["text"]
    assert said.quote not in (await ann.says(f"/find {said.topic}")).text


async def test_cancelled_and_then_interrupted_it_is_still_one_draft(world, model, said, ann):
    asked = asyncio.Event()

    async def silence(request):
        asked.set()
        await asyncio.sleep(60)

    model.script = [silence, written(f"{said.point}[1][2]"), silence, YES_TO_ALL]
    await world.platform.say("ann", f"/draft {said.topic}")
    await asked.wait()
    assert said.stopped in (await ann.says(said.stop)).text
    assert await statuses(ann) == ["draft"]

    asked.clear()
    await world.platform.say("ann", "/continue")
    await asked.wait()
    [card] = await world.restart()
    assert said.point in parts(card.text)[0] and len(model.requests) == 4
    await ann.presses(card, said.confirm)
    assert await statuses(ann) == ["saved"]
