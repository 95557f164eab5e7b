"""What holds across features, seen through the commands alone."""

import json

from tests.fakes.model import FakeModel

CHAT = ("chat", "--json", "--clock", "2027-03-10T10:18:00+08:00")


async def test_a_line_counts_every_request_that_the_model_saw(cuecard):
    model = FakeModel()
    await model.start()
    model.script = [500, 429, "Hello."]
    try:
        talk = await cuecard(*CHAT, lines=[{"text": "how are you"}], CUECARD_MODEL="m", OPENAI_BASE_URL=model.url)
    finally:
        await model.stop()
    assert talk.lines[0]["model_calls"] == len(model.requests) == 3


async def test_an_export_restored_in_a_new_folder_exports_the_same(cuecard, tmp_path):
    said = ["/save Trams sing on the bend", "/save Old trams are louder", "/draft trams", "remember that I like tea"]
    said += ["/draft louder", "/todo milk", "remind me at 3pm to call the bank"]
    await cuecard(*CHAT, lines=[{"user": "ann", "text": text} for text in said])
    before = (await cuecard("export", "--user", "ann")).out
    (tmp_path / "ann.json").write_text(before)
    elsewhere = {"CUECARD_DATA": str(tmp_path / "new")}
    await cuecard("import", "ann.json", "--user", "ann", **elsewhere)
    after = (await cuecard("export", "--user", "ann", **elsewhere)).out
    assert json.loads(before)["drafts"] and json.loads(after) == json.loads(before)
