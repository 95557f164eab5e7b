"""Answers that are slow, cut off, refused, or mixed with thought."""

import asyncio

import pytest
from aiohttp import web

from adapters.model import OpenAIModel, connection
from core.ports import NoCredit, Unavailable
from tests.fakes.model import calls, refusal
from tests.fakes.providers import PROVIDERS

HELLO = [{"role": "user", "content": "hello"}]
CUT = {"finish_reason": "length"}


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connection, "FIRST_SECONDS", 1)
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 1)


async def test_an_answer_may_outlast_the_wait_for_silence(server, client, impatient):
    server.script, server.pause = ["word " * 50], 0.06
    assert (await client.complete(HELLO, (), lambda text: None)).text == "word " * 50


async def test_a_stream_that_falls_silent_is_given_up(server, client, impatient):
    server.pause = 30
    with pytest.raises(Unavailable, match="silent"):
        await client.complete(HELLO, (), lambda text: None)
    assert len(server.requests) == 1


async def test_a_slow_model_that_nobody_watches_is_streamed_from_then_on(server, client, impatient):
    server.otherwise = lambda body: "Done." if body.get("stream") else asyncio.sleep(30)
    assert [(await client.complete(HELLO)).text for _ in range(2)] == ["Done."] * 2
    assert ["stream" in each for each in server.requests] == [False, True, True]


async def test_a_timeout_that_is_set_caps_the_whole_call(server):
    server.script, server.pause = ["word " * 500], 0.02
    model = OpenAIModel("scripted", server.url, timeout=0.3)
    with pytest.raises(Unavailable, match="too long"):
        await model.complete(HELLO, (), lambda text: None)
    await model.close()


@pytest.mark.parametrize("provider", ["plain", "openai"])
async def test_an_answer_that_was_cut_off_says_so_and_half_a_call_is_not_run(ann, model, provider):
    model.provider = PROVIDERS[provider]
    half = calls(("create_reminder", {}))
    half["tool_calls"][0]["function"]["arguments"] = ""
    model.script = [{"content": "```\nprint("} | CUT, half | CUT]
    assert "```\n\nThe answer was cut off" in (await ann.says("tell me a story")).text
    assert "length limit before it could answer" in (await ann.says("the vet matters")).text
    assert len(model.requests) == 2


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("They want a greeting.\n</think>\n\nHello.", "Hello."),
        ("<think>hm</think>Hello.", "Hello."),
        ("End it with `</think>`, like so.", "End it with `</think>`, like so."),
        ("It writes <think>a thought</think> first.", "It writes <think>a thought</think> first."),
    ],
)
async def test_thought_is_hidden(server, client, written, shown):
    server.script = [written]
    assert (await client.complete(HELLO)).text == shown


async def test_a_model_known_to_start_in_thought_is_not_previewed_until_it_ends(server, client):
    server.provider, server.pause, shown = PROVIDERS["vllm"], 0.01, []
    await client.complete(HELLO)
    await client.complete(HELLO, (), shown.append)
    assert set(shown) - {""} == {"Okay."}


@pytest.mark.parametrize(
    ("status", "words", "said", "requests"),
    [
        (429, "You exceeded your current quota (insufficient_quota).", "out of credit", 1),
        (429, "Slow down.", "too many requests", 3),
        (503, "Request 429 failed.", "isn't answering right now", 3),
        (401, "Key sk-429 is wrong.", "refused the request", 1),
    ],
)
async def test_failures_are_told_apart(ann, model, caplog, status, words, said, requests):
    model.otherwise = lambda body: refusal(status, words)
    assert said in (await ann.sends("how are you"))[0].text
    assert len(model.requests) == requests and words not in caplog.text


async def test_an_error_inside_a_stream_keeps_its_status(server, client):
    server.script = [web.Response(text='data: {"error": {"code": 402, "message": "Out of funds"}}\n\n')]
    with pytest.raises(NoCredit):
        await client.complete(HELLO, (), lambda text: None)
