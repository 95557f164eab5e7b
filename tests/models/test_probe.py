"""What `doctor` and `setup` say of a model."""

import pytest
from aiohttp import web

from adapters.model.probe import probe
from bot.commands import doctor_checks
from bot.settings import load_settings
from core.ports import SetupError, Unavailable
from tests.fakes.model import FakeModel, calls, refusal
from tests.fakes.providers import PROVIDERS


@pytest.mark.parametrize(
    ("status", "words", "kind", "cure"),
    [
        (402, "Insufficient Balance", SetupError, "Add credit"),
        (400, "Your credit balance is too low to access the API.", SetupError, "Add credit"),
        (400, "API key not valid. Please pass a valid API key.", SetupError, "Set OPENAI_API_KEY"),
        (404, "model 'scripted' not found", SetupError, "ollama pull scripted"),
        (400, "Model Not Exist", SetupError, "Set CUECARD_MODEL"),
        (403, "Country, region, or territory not supported", SetupError, "CUECARD_MODEL_PROXY"),
        (429, "Rate limit reached", Unavailable, "Wait a minute"),
        (500, "model requires more system memory", Unavailable, "see its log"),
    ],
)
async def test_a_refusal_is_shown_with_its_cure(server, client, status, words, kind, cure):
    server.otherwise = lambda body: refusal(status, words)
    with pytest.raises(kind) as raised:
        await probe(client)
    assert words in str(raised.value) and cure in str(raised.value)


async def test_the_reason_is_one_plain_line_without_the_key(server, client):
    server.script = [web.Response(status=401, text="<h1>Bad key</h1>\n\x1b<p>sk-not-a-real-key</p>")]
    with pytest.raises(SetupError, match=r'"Bad key \[key\]"'):
        await probe(client)


async def test_a_server_that_refuses_only_a_tools_result_fails(server, client):
    server.script = [calls(("get_time", {"city": "Paris"}))]
    server.otherwise = lambda body: refusal(400, "Unexpected role 'tool'")
    with pytest.raises(SetupError, match="Unexpected role"):
        await probe(client)


async def test_a_model_without_tools_is_a_warning(server, client):
    server.otherwise = lambda body: refusal(400, "gemma3 does not support tools") if "tools" in body else "Hello."
    assert "gemma3 does not support tools" in (await probe(client)).caution


async def test_an_ollama_that_does_not_tell_its_context_is_a_warning(server, client):
    server.script = [
        web.json_response({"choices": [{"message": {"content": "Hi"}}], "system_fingerprint": "fp_ollama"})
    ]
    assert "OLLAMA_CONTEXT_LENGTH" in (await probe(client)).caution


async def test_doctor_says_what_to_set_for_a_small_context(server):
    server.provider = PROVIDERS["ollama"]
    settings = load_settings({"CUECARD_MODEL": "scripted", "OPENAI_BASE_URL": server.url})
    with pytest.raises(doctor_checks.Caution, match=r"4,096 tokens.*OLLAMA_CONTEXT_LENGTH=16384"):
        await doctor_checks.chat_model(settings)


async def test_doctor_tries_the_fallback_model_too(server):
    def usable(body):
        return "Fine." if body["messages"][-1]["role"] == "tool" else calls((body["tools"][0]["function"]["name"], {}))

    await (second := FakeModel()).start()
    names = {"CUECARD_FALLBACK_MODEL": "second", "CUECARD_FALLBACK_BASE_URL": second.url}
    settings = load_settings({"CUECARD_MODEL": "scripted", "OPENAI_BASE_URL": server.url} | names)
    server.otherwise = second.otherwise = usable
    try:
        assert "as the fallback, second" in await doctor_checks.chat_model(settings)
        second.otherwise = lambda body: refusal(402, "Insufficient Balance")
        with pytest.raises(doctor_checks.Caution, match=r"fallback model \(second\) does not.*Add credit"):
            await doctor_checks.chat_model(settings)
        server.provider = PROVIDERS["ollama"]
        with pytest.raises(doctor_checks.Caution, match=r"4,096 tokens.*fallback model \(second\) does not"):
            await doctor_checks.chat_model(settings)
    finally:
        await second.stop()
