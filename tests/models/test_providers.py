"""A talk with tools against each row of the table of providers."""

from dataclasses import replace

import pytest

from adapters.model.probe import probe
from tests.fakes.model import calls, refusal
from tests.fakes.providers import PROVIDERS, cap

VET = ("create_reminder", {"text": "ring the vet", "when": "at 4pm"})
HELLO = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "hello"}]
BARE_ARRAYS = {"properties": {"tags": {"type": "array"}, "rows": {"anyOf": [{"type": "array", "items": {}}]}}}
TOOLS = [{"type": "function", "function": {"name": "tag", "parameters": BARE_ARRAYS}}]

each_provider = pytest.mark.parametrize("provider", PROVIDERS.values(), ids=PROVIDERS)


@each_provider
async def test_a_talk_with_tools(world, ann, model, provider):
    model.provider = provider
    await ann.says("/start")
    await ann.says("remind me in 5 minutes to stretch")
    assert await world.run_until("10:24")
    model.script = [calls(VET), calls(("list_reminders", {}), text="Let me look."), "That is all."]
    confirmed, *_, answer = await ann.sends("the vet matters")
    assert "ring the vet" in confirmed.text and answer.text == "That is all."
    assert "stretch" in model.prompt() and "ring the vet" in model.requests[-1]["messages"][-1]["content"]

    refused = len(model.refused)
    model.script = [calls(("list_reminders", {})), "说得好。"]
    assert (await ann.sends("天地玄黄，" * 3000 + "你怎么看"))[-1].text == "说得好。"
    assert "你怎么看" in model.prompt() and "You are Cuecard" in model.prompt()
    assert len(model.refused) == refused <= 3 and not model.cut
    assert all(cap(each) >= 1024 and each["tools"] for each in model.requests)


@each_provider
async def test_a_streamed_probe_and_an_outside_servers_loose_schema(server, client, provider):
    server.provider, shown = provider, []
    assert (await client.complete(HELLO, TOOLS, shown.append)).text == "Okay."
    server.script = [calls(("get_time", {"city": "Paris"})), "Five past two."]
    assert "calls tools" in (await probe(client)).summary
    assert "14:05" in server.requests[-1]["messages"][-1]["content"]
    assert all(each["stream"] for each in server.requests)


async def test_reasoning_is_turned_off_only_where_there_is_no_responses_api(server, client):
    server.provider = PROVIDERS["openai-behind-a-gateway"]
    await client.complete(HELLO, TOOLS)
    await client.complete(HELLO)
    assert [each.get("reasoning_effort") for each in server.requests] == ["none", None]


async def test_the_responses_api_streams_and_leaves_optional_arguments_optional(server, client):
    server.provider, server.pause, shown = PROVIDERS["openai"], 0.01, []
    server.script = ["Once upon a time there was an answer."]
    assert (await client.complete(HELLO, TOOLS, shown.append)).tokens == 100
    [request] = server.requests
    assert "Once upon a " in shown and request["tools"][0]["function"]["strict"] is False


async def test_an_answer_to_a_prompt_that_ollama_cut_is_not_used(ann, model):
    model.provider = PROVIDERS["ollama"]
    assert (await ann.says("天地玄黄，" * 3000 + "你怎么看")).text == "Okay."
    assert len(model.cut) == 1 and "你怎么看" in model.prompt()


async def test_an_ollama_with_room_is_sent_everything(ann, model):
    model.provider = replace(PROVIDERS["ollama"], context=32_768)
    await ann.says("天地玄黄，" * 1200 + "你怎么看")
    assert len(model.requests) == 1 and model.prompt().count("天地玄黄") == 1200


@pytest.mark.parametrize("strays", [[400], ["Fine.", 400, 400, 400, 400]])
async def test_stray_refusals_leave_streaming_and_the_cap_on(server, client, strays):
    server.script = list(strays)
    for _ in range(3):
        await client.complete(HELLO, (), lambda text: None)
    assert {"stream", "stream_options", "max_tokens"} <= server.requests[-1].keys()


async def test_a_word_inside_another_names_no_field(server, client):
    server.script = [refusal(400, "upstream error")]
    await client.complete(HELLO, (), lambda text: None)
    assert server.requests[0] == server.requests[1]
