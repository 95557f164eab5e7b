import pytest
from aiohttp import web

from core.llm import preview
from tests.fakes.model import calls

LONG = "Once upon a time there was a long answer, which took a while to write."


@pytest.fixture
def quick_previews(monkeypatch):
    monkeypatch.setattr(preview, "_EVERY_SECONDS", 0.02)


async def test_a_slow_answer_is_previewed_and_ends_as_one_message(world, ann, model, quick_previews):
    model.script, model.pause = [LONG], 0.12
    *previews, final = await ann.sends("tell me a story")
    assert final.text == LONG and all(each.id == final.id for each in previews)
    if world.channel == "local":
        assert not previews and "stream" not in model.requests[0]
    else:
        early = world.platform.drafts if world.channel == "telegram" else [each.text for each in previews]
        assert early[0].startswith("Once upon a")


async def test_a_preview_that_turns_into_a_call_is_taken_back_and_never_shows_a_claim(
    world, ann, model, quick_previews
):
    text = "Let me see. I have sent the mail to Dana."
    model.script, model.pause = [calls(("list_reminders", {}), text=text), ""], 0.12
    shown = await ann.sends("the vet matters")
    assert not any("sent" in each for each in [*(m.text for m in shown), *getattr(world.platform, "drafts", ())])
    if world.channel == "slack":
        assert world.platform.withdrawn == [shown[0].id]


async def test_streamed_calls_and_servers_that_cannot_stream_work_alike(ann, model):
    model.script = [calls(("create_reminder", {"text": "ring the vet", "when": "at 4pm"})), ""]
    assert "ring the vet" in (await ann.says("the vet matters")).text
    model.streams = False
    model.otherwise = lambda body: web.json_response({}, status=400) if "stream_options" in body else "Whole."
    assert (await ann.says("tell me a story")).text == "Whole."
