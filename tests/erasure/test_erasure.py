import asyncio
import json
from datetime import timedelta

from adapters.terminal.local import LocalChannel
from core.search.finder import Search
from tests.fakes.model import calls
from tests.memory.reading import files_holding, kept, proposing

HOUR = timedelta(hours=1)


async def test_forgotten_text_is_in_no_file_while_the_bot_still_runs(world, model, ann, bob):
    await world.restart(index_uri=str(world.folder / "index"), embedding_model="off")
    await bob.says("remember the cat is called Biscuit")
    await ann.says("remember the safe word is Quixotry-7741")
    await ann.says("remember the safe word is now Zanzibar-9902")
    await ann.says("记住保险箱藏在琥珀屏风后面")
    await ann.says("remember the bins go out on Tuesday")
    await world.agent.runtime.use(Search).catch_up()
    model.script = [calls(("recall", {"query": "safe word Zanzibar"})), "It starts with Zanzibar.", "zanzibar-9902!"]
    model.background_script = ["They discussed zanzibar and 琥珀屏风."] * 5
    for said in (
        "any idea of my safe word?",
        "say it again?",
        "what did I say about the safe word?",
        "/why",
        "/memories",
    ):
        await ann.says(said)
    for _ in range(3):
        await ann.says("why " * 700 + "?")
    [*_, export] = await ann.sends("/export")
    LocalChannel.save(export.file, world.folder / "downloads")
    words = ("quixotri", "quixotry", "7741", "zanzibar", "safe word", "琥珀", "屏风")
    held = files_holding(world.folder, *words)
    assert any(name.endswith(".lance") for name in held) and any(name.endswith(".json") for name in held)

    await ann.presses(await ann.says("/forget Zanzibar"), "Cancel")
    model.script = [calls(("forget", {"words": "琥珀屏风"}))]
    await ann.presses(await ann.says("琥珀屏风那件事你就当没听过，行不行？"), "确认")
    await ann.presses(await ann.says("/forget the safe word"), "Confirm")
    await world.run_until(HOUR)
    assert files_holding(world.folder, *words[:2], *words[3:]) == []
    assert "7741" not in str([each["text"] for each in (await ann.export())["messages"]])
    assert "Tuesday" in (await ann.says("what did I say about the bins?")).text
    assert "Biscuit" in (await bob.says("what did I say about the cat?")).text


async def test_the_card_names_what_stays_and_no_waiting_job_revives_the_fact(world, model, ann, tmp_path):
    (note := tmp_path / "family.md").write_text("For the form: my sister lives in Tromsø, since 2019.")
    await ann.sends("", file=note)
    await ann.says("remember my sister lives in Tromsø")
    await ann.says("remind me on Friday to tell Bo that my sister lives in Tromsø")
    await ann.says("as you know my sister lives in Tromsø these days")
    model.background_script = [proposing("my sister lives in Tromsø")]
    card = await ann.says("/forget sister")
    assert all(words in card.text for words in ("family", "tell Bo", "backups"))
    await ann.presses(card, "Confirm")
    await world.run_until(HOUR)
    assert (await ann.export())["memories"] == [] and model.background == []


async def test_the_card_names_a_saved_draft_that_quotes_the_fact(ann):
    await ann.says("remember that the harbour ferry stops running in November")
    await ann.presses(await ann.says("/draft harbour ferry"), "Confirm")
    card = await ann.says("/forget November")
    assert "harbour ferry" in card.text.partition("will stay")[2]
    await ann.presses(card, "Confirm")
    assert await kept(ann) == [] and "November" in (await ann.export())["drafts"][0]["text"]


async def test_what_no_job_has_kept_yet_can_be_forgotten(world, model, ann):
    await ann.says("my brother is in rehab in Zermatt")
    model.background_script = [proposing("my brother is in rehab in Zermatt")]
    await ann.presses(await ann.says("forget what I said about my brother"), "Confirm")
    await world.run_until(HOUR)
    assert (await ann.export())["memories"] == [] and files_holding(world.folder, "Zermatt") == []


async def test_a_turn_that_was_running_neither_keeps_nor_revives_it(world, model, ann):
    await ann.says("remember I live in Valparaíso")
    card = await ann.says("/forget Valparaíso")
    asked, forgotten = asyncio.Event(), asyncio.Event()

    async def slowly(request):
        asked.set()
        await forgotten.wait()
        return calls(("remember", {"content": "I live in Valparaíso"}))

    model.script = [slowly, "Enjoy Valparaíso."]
    await world.platform.say("ann", "I live in Valparaíso. What is there to do?")
    await asked.wait()
    await world.platform.press("ann", card.buttons[0].id)
    while await kept(ann):
        await asyncio.sleep(0.01)
    forgotten.set()
    await world.news()
    await world.run_until(HOUR)
    assert await kept(ann) == [] and files_holding(world.folder, "Valpara") == []


async def test_forgetting_leaves_unrelated_talk_and_buttons(ann):
    reminder = await ann.says("remind me at 3pm to call the bank")
    await ann.says("remember that the spare key is with Priya")
    await ann.says("remember that Priya likes lilies")
    await ann.presses(await ann.says("/forget spare key"), "Confirm")
    said = json.dumps((await ann.export())["messages"])
    assert "spare key" not in said and "call the bank" in said and "Priya likes lilies" in said
    await ann.presses(reminder, "Undo")
    assert "1." not in (await ann.says("/reminders")).text
