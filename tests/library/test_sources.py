import json
import os

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from hypothesis import given, settings
from hypothesis import strategies as st

from core.library import folders
from core.library.disk import context_of
from core.library.passages import PASSAGE_BYTES, passages
from core.search.finder import Search
from core.search.ports import Scope
from core.tools import Problem
from tests.library.material import ECHO, ENGLISH, imports, write

JPEG = b"\xff\xd8\xff\xe0 a picture"


async def titles(person):
    return sorted(source["title"] for source in (await person.export())["sources"])


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(["word ", "城市" * 90, "。", ". A", "\n", "\n\n", "# H\n", "😀" * 200]), max_size=30))
def test_passages_cover_the_text_in_order_and_stay_small(pieces):
    text = "".join(pieces)
    spans = passages(text)
    assert "".join("".join(text[a:b] for a, b in spans).split()) == "".join(text.split())
    assert all(len(text[a:b].encode()) <= PASSAGE_BYTES * 2 for a, b in spans)


def test_chinese_is_cut_between_sentences():
    text = "他说：“这条街从清晨五点就开始有叫卖声，一直到深夜。”" * 30
    assert {text[a:b][-2:] for a, b in passages(text)} == {"。”"}


async def test_a_folder_imports_once_names_what_it_cannot_read_and_follows_no_link(tmp_path, world, ann):
    notes = tmp_path / "notes"
    write(notes, ENGLISH | {"bad.pdf": "%PDF-1.4 junk", ".trash/old.md": "old", "long.txt": f"{ECHO}\n\n" * 900})
    (notes / "link.md").symlink_to(write(tmp_path, {"secret.md": "secret"})[0])
    counts, [problem, hidden, link] = await imports(world, notes)
    assert counts["added"] == 3 and problem.startswith("bad.pdf is damaged")
    assert hidden.endswith(": .trash") and link.endswith(": link.md")
    write(notes, {"long.txt": "Only gulls are left."})
    assert (await imports(world, notes))[0] == {"same": 2, "changed": 1, "passages": 1, "skipped": 2}
    assert "gulls" in (await ann.says("/find gulls")).text
    assert "long" not in (await ann.says("/find arcades")).text


async def test_each_row_of_a_history_is_one_record_of_its_own_person(tmp_path, world):
    rows = [
        {"id": "D1:3", "text": "I painted the lake", "time": "2023-05-08T13:56:00", "speaker": "Mel", "thread": "s1"},
        {"id": 7, "text": "The lake froze", "user": "bob"},
        {"text": "x", "time": "soon"},
        ["no object"],
    ]
    [path] = write(tmp_path, {"chat.jsonl": "\n".join(map(json.dumps, rows))})
    for expected in ("added", "same"):
        counts, problems = await imports(world, path)
        assert counts[expected] == 2 and [each[:18] for each in problems] == [f"chat.jsonl, line {n}" for n in (3, 4)]
    runtime = world.agent.runtime
    for user, ref, text in (("ann", "D1:3", "I painted the lake"), ("bob", "7", "The lake froze")):
        [hit] = await runtime.use(Search).find(Scope((await context_of(runtime, user)).person.id), "lake")
        assert (hit.entry.ref, hit.entry.text) == (ref, text)


async def test_a_granted_folder_is_followed_and_is_all_that_can_be_reached(tmp_path, world, ann, bob):
    vault = tmp_path / "vault"
    walls, quiet = write(vault, ENGLISH)
    (vault / "out").symlink_to(write(tmp_path / "vault2", {"secret.md": "arcades secret"})[0].parent)
    ctx = await context_of(world.agent.runtime, "ann")
    await ctx.write(lambda tx: folders.grant(tx, vault))
    found = (await ann.says("/find arcades")).text
    assert ECHO in found and "secret" not in found and "nothing" in (await bob.says("/find arcades")).text
    for path in ("walls.md", "vault/walls.md", str(vault / "x" / ".." / "walls.md")):
        assert await ctx.read(lambda tx, path=path: folders.resolve(tx, path)) == walls
    for path in ("../vault2/secret.md", "out/secret.md", str(tmp_path), "a\0b"):
        with pytest.raises(Problem):
            assert (await ctx.read(lambda tx, path=path: folders.resolve(tx, path))).exists()

    walls.write_text("The arcades were pulled down.")
    quiet.unlink()
    assert "pulled down" in (await ann.says("/find arcades")).text and len(await titles(ann)) == 1
    await ctx.write(lambda tx: folders.revoke(tx, vault))
    assert await titles(ann) == [] and walls.exists()


async def test_a_request_narrows_to_a_folder_a_period_or_a_project(tmp_path, world, ann):
    old, new = write(tmp_path / "n", {"porto/a.md": "Trams are loud.", "home/b.md": "Trams are yellow."})
    for path, day in ((old, "01-15"), (new, "03-03")):
        os.utime(path, (moment := world.time(f"{day} 12:00").timestamp(), moment))
    await imports(world, tmp_path / "n")
    for request in ("trams in the porto folder", "trams from January", "在porto文件夹里 trams"):
        found = (await ann.says(f"/find {request}")).text
        assert "loud" in found and "yellow" not in found
    nothing = await ann.says("/find trams yesterday")
    assert "loud" in (await ann.says("/find that thing I wrote yesterday about trams")).text
    assert "Trams" not in nothing.text and "loud" in (await ann.presses(nothing, "Search all dates")).text
    await ann.says("/project Lisbon")
    await ann.says("/save Trams are steep.")
    await ann.says("/project Oslo")
    assert "steep" not in (await ann.says("/find trams")).text
    found = (await ann.says("/find trams in project Lisbon")).text
    assert "steep" in found and "loud" not in found


async def test_a_photo_is_found_by_caption_date_and_nearby_note_and_comes_back(tmp_path, world, ann):
    one, two = write(tmp_path, {"1/photo.jpg": JPEG, "2/photo.jpg": JPEG + b"2"})
    await ann.says("the blue door", file=one)
    await world.run_until("14:00")
    await ann.says("", file=two)
    await ann.says("/save The fish market, just before closing.")
    await world.run_until("03-11 09:00")
    assert (await ann.says("find my photos from yesterday")).text.count("Photo") == 2
    for words, button, data in (("blue door", "Open 1", JPEG), ("fish market", "Open 2", JPEG + b"2")):
        opened = await ann.presses(await ann.says(f"/find {words}"), button)
        assert (await ann.presses(opened, "Send the file")).file.data == data


async def test_a_forward_is_kept_as_someone_elses_and_can_be_undone_or_forgotten(ann):
    await ann.presses(await ann.says("", forward="Lunch is off"), "Undo")
    await ann.says("/save", forward="The boiler man comes on Friday")
    await ann.says("remind me about this at 5pm")
    [source] = (await ann.export())["sources"]
    assert (source["author"], source["outside"]) == ("Priya", True)
    await ann.presses(await ann.says("/forget boiler"), "Confirm")
    assert await titles(ann) == []


@pytest.fixture
async def site():
    """A page, and a transcriber that hears whatever the file's bytes spell."""

    async def page(request):
        return web.Response(text=f"<title>Walls</title><p>{ECHO}</p>", content_type="text/html")

    async def transcribe(request):
        return web.json_response({"text": (await request.post())["file"].file.read()[4:].decode()})

    app = web.Application()
    app.add_routes([web.get("/walls", page), web.post("/v1/audio/transcriptions", transcribe)])
    async with TestServer(app, host="127.0.0.1") as server:
        yield f"http://127.0.0.1:{server.port}"


async def test_a_link_is_read_where_that_is_allowed_and_otherwise_only_kept(world, site, ann):
    assert "only the link" in (await ann.says(f"{site}/walls")).text
    await world.restart(fetch_allow="127.0.0.1")
    assert (await ann.says(f"save {site}/walls")).text == "Saved: Walls"
    found = (await ann.says("/find arcades")).text
    assert ECHO in found and f"{site}/walls" in found


async def test_a_spoken_request_works_like_a_typed_one_and_a_spoken_thought_is_kept(tmp_path, world, site, ann):
    await world.restart(speech_url=f"{site}/v1", speech_model="whisper-1")
    spoken = {"a.ogg": "OggS明天下午三点提醒我取快递", "b.ogg": "OggSThe tram sings on the bend.", "c.ogg": "OggS"}
    request, thought, street = write(tmp_path, spoken)
    assert "取快递" in (await ann.says("", file=request)).text
    assert [reminder["text"] for reminder in (await ann.export())["reminders"]] == ["取快递"]
    await ann.says("", file=thought)
    await ann.says("", file=street)
    assert await titles(ann) == ["b.ogg", "c.ogg"]
    assert "sings on the bend" in (await ann.says("/find tram")).text


@pytest.mark.parametrize(
    "question",
    [
        "A month ago I started something about arcades and echoes, do you remember where it is?",
        "I had some notes on echoes somewhere, can you find them?",
        "where did I write about arcades?",
        "上个月那篇写 Porto 的文章在哪",
        "我之前好像存过一些关于 Porto 的东西，帮我找找",
    ],
)
async def test_a_vague_question_needs_no_model(model, essays, ann, question):
    assert ECHO in (await ann.says(question)).text and model.requests == []


async def test_a_question_that_comes_with_a_file_reaches_the_model_with_its_text(tmp_path, model, ann):
    kept, answer = await ann.sends("summarise this", file=write(tmp_path, ENGLISH)[0])
    assert (kept.text, answer.text) == ("Saved: Walls that listen", "Okay.") and ECHO in model.prompt()


async def test_a_recording_that_cannot_be_transcribed_is_kept_with_the_reason(tmp_path, world, site, ann):
    await world.restart(speech_url=f"{site}/nowhere", speech_model="whisper-1")
    reply = await ann.says("the street at dusk", file=write(tmp_path, {"a.ogg": "OggSThe tram."})[0])
    assert "couldn't transcribe a.ogg" in reply.text and await titles(ann) == ["a.ogg"]


async def test_a_spoken_thought_is_answered_in_its_language(tmp_path, world, site, ann):
    await world.restart(speech_url=f"{site}/v1", speech_model="whisper-1")
    assert "已保存" in (await ann.says("", file=write(tmp_path, {"a.ogg": "OggS电车转弯的声音很好听。"})[0])).text
