import io
import json
import zipfile

import pytest

from core.drafts.support import objection
from tests.fakes.model import calls
from tests.library.material import COURTYARDS, ECHO, imports, parts, write

DRAFT = "/draft sound and the city"


@pytest.mark.parametrize(
    ("claim", "quote", "holds"),
    [
        ("It cost twenty-five thousand euros in March.", "We paid 25,000 euros on 2024-03-09.", True),
        ("It was paid in April.", "We paid 25,000 euros on 2024-03-09.", False),
        ("The echo lasts 30 seconds.", "The echo lasts 3 seconds.", False),
        ("Rasmussen argued for courtyards.", "Gehl argued for courtyards.", False),
        ("The market closes at dawn.", "The market opens at dawn.", False),
        ("三月花了两万五千元。", "3月9日付了25000元。", True),
        ("回声持续五秒。", "回声持续三秒。", False),
        ("周五开业。", "菜市场星期六开业。", False),
        ("王建国认为院子很安静。", "李明写道，院子很安静。", False),
        ("绍兴的弄堂在清晨就有叫卖声。", "宁波的弄堂在清晨就有叫卖声。", False),
        ("你录过一段鸟鸣。", "院子替城市挡住了车流的声音。", False),
        ("院子不能挡住车流的声音。", "院子能替城市挡住车流的声音。", False),
        ("The rent rose by 8%.", "The rent went from $1,250 to $1,350.", True),
        ("The rent rose by 12%.", "The rent went from $1,250 to $1,350.", False),
        ("房租涨了两百元。", "房租从2500元涨到了2700元。", True),
        ("Yards shield a town from the noise that its cars make.", COURTYARDS, True),
        ("回声长达三秒。", "The echo lasts 3 seconds.", True),
    ],
)
def test_names_numbers_and_dates_are_checked_in_both_languages(claim, quote, holds):
    assert (objection(claim, [quote]) is None) == holds


async def test_each_revision_is_a_version_that_keeps_ones_own_sentences(essays, ann):
    first = await ann.says(DRAFT)
    await ann.sends("add: I hear the city, and only then see it!")
    *_, card = await ann.sends("shorter, and drop the second source")
    *_, card = await ann.taps(card, "Whole draft")
    assert "version 3" in card.text and "I hear the city, and only then see it!" in card.text
    assert "already decided" in (await ann.presses(first, "Confirm")).text
    assert "needs a model" in (await ann.says("shorter, and in a warmer tone")).text
    await ann.sends("save the draft")
    [draft] = (await ann.export())["drafts"]
    assert draft["status"] == "saved" and len(draft["versions"]) == 3
    assert [citation["quote"] for citation in draft["citations"]] in ([ECHO], [COURTYARDS])


async def test_a_model_can_revise_but_cannot_write_the_users_sentences(model, essays, ann):
    await ann.says(DRAFT)
    model.script = [calls(("revise_draft", {"instruction": "add: I recorded birds."}))]
    *_, card = await ann.sends("rewrite it in a warmer tone")
    assert "version 2" in card.text and "birds" not in card.text


async def test_a_citation_opens_its_own_version_until_the_source_is_deleted(essays, ann):
    card = await ann.says("/draft arcades")
    [walls] = write(essays, {"walls.md": "# Walls that listen\n\nThe arcades were pulled down."})
    assert "version 2" in (await ann.says("", file=walls)).text
    old = await ann.presses(card, "Open 1")
    assert ECHO in old.text and "has changed since" in old.text
    await ann.presses(await ann.presses(old, "Delete"), "Confirm")
    assert (await ann.presses(card, "Open 1")).text == "Source deleted."


async def test_a_draft_is_fetched_as_a_file_and_never_comes_back_as_evidence(tmp_path, essays, ann):
    await ann.says(DRAFT)
    *_, card = await ann.sends("add: Zeppelins hum.")
    saved = await ann.presses(card, "Confirm")
    docx, markdown = (await ann.presses(saved, "DOCX")).file, (await ann.says("send me the draft as markdown")).file
    assert ECHO in zipfile.ZipFile(io.BytesIO(docx.data)).read("word/document.xml").decode()
    assert "nothing" in (await ann.says("/find zeppelins")).text
    for path in write(tmp_path, {markdown.name: markdown.data, docx.name: docx.data}):
        await ann.says("", file=path)
    assert "made no draft" in (await ann.says("/draft zeppelins")).text


async def test_ones_own_unfinished_texts_are_offered_and_kept_whole(tmp_path, world, essays, ann):
    opening = "I first heard the city on the tram, when the doors opened and"
    write(tmp_path / "own", {"sound.md": f"# City sound\n\n{opening}", "bread-draft.md": "Flour.", "done.md": "Done."})
    await imports(world, tmp_path / "own")
    choice = await ann.says("/continue")
    assert len(choice.labels) == 2
    card = await ann.presses(choice, next(label for label in choice.labels if "City sound" in label))
    assert opening in card.text and ECHO in parts(card.text)[0]


async def test_forgetting_names_the_saved_draft_and_leaves_the_unsaved_one(ann):
    await ann.says("remember that the harbour bell rings at noon")
    await ann.presses(await ann.says("/draft harbour bell"), "Confirm")
    await ann.says("/draft bell")
    card = await ann.says("/forget harbour bell")
    assert "the saved draft “harbour bell”" in card.text
    await ann.presses(card, "Confirm")
    saved, unsaved = (await ann.export())["drafts"]
    assert "source deleted" in saved["text"] and "noon" not in json.dumps(unsaved)


async def test_an_export_restores_sources_and_drafts_once(tmp_path, world, essays, ann, bob):
    await ann.says("remember that the city has a sound like rain")
    await ann.says("the harbour", file=write(tmp_path, {"a.jpg": b"\xff\xd8\xff\xe0"})[0])
    await ann.presses(await ann.says(DRAFT), "Confirm")
    before = await ann.export()
    [path] = write(tmp_path, {"ann.json": json.dumps(before)})
    for _ in range(2):
        assert await imports(world, path, user="bob") == ({"restored": 1}, [])
    after = await bob.export()
    assert [{**each, "id": 0} for each in after["sources"]] == [{**each, "id": 0} for each in before["sources"]]
    assert [(d["text"], d["status"]) for d in after["drafts"]] == [(before["drafts"][0]["text"], "saved")]
