import asyncio
import os
from dataclasses import replace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from dotenv import dotenv_values

from bot.commands import setup_model
from bot.commands.setup import setup as run_setup
from tests.fakes.model import FakeModel


def parts(report, state):
    return [line[6:22].strip() for line in report.out.splitlines() if line.startswith(state)]


async def test_setup_checks_and_saves_each_answer_and_the_doctor_agrees(cuecard, telegram, slack):
    model, key = FakeModel(), "sk-it's #secret"
    await model.start()
    cuecard.settings |= {"CUECARD_TELEGRAM_URL": telegram.url, "CUECARD_SLACK_URL": slack.url}
    cuecard.settings |= {"CUECARD_TZ": None, "OPENAI_BASE_URL": model.url}
    file = cuecard.folder / ".env"
    file.write_text('# 我的\nNOTE="two\nCUECARD_TZ=lines"\n\nexport TELEGRAM_BOT_TOKEN=old\nLAST=1')
    file.chmod(0o644)

    answers = [telegram.token, slack.bot_token, slack.app_token, "Europe/Berlin", "tiny", model.url, key]
    setup = await cuecard("setup", lines=answers)
    assert setup.code == 0 and "@cuecard_bot" in setup.out and "cuecard manifest" in setup.out
    assert file.stat().st_mode & 0o777 == 0o600
    assert file.read_text().startswith(
        f'# 我的\nNOTE="two\nCUECARD_TZ=lines"\n\nexport TELEGRAM_BOT_TOKEN={telegram.token}\nLAST=1\n'
    )
    saved = dotenv_values(file)
    assert (saved["OPENAI_API_KEY"], saved["CUECARD_TZ"]) == (key, "Europe/Berlin")

    doctor = await cuecard("doctor", CUECARD_INDEX_URI=None)
    await model.stop()
    assert doctor.code == 0, doctor.out
    assert {"Settings", "Database", "Queue", "Telegram", "Slack", "Chat model", "Index"} <= set(parts(doctor, "ok"))
    assert len(model.requests) == 2
    for secret in (telegram.token, slack.bot_token, slack.app_token, key):
        assert secret not in setup.out + setup.err + doctor.out + doctor.err


async def test_setup_saves_no_refused_answer_and_keeps_the_others(cuecard, telegram):
    setup = await cuecard("setup", lines=["1:wrong", "", "Europe/Berlin"], CUECARD_TELEGRAM_URL=telegram.url)
    assert setup.code == 1 and "Not saved: Telegram refused" in setup.out
    assert "CUECARD_TZ is also set in your environment" in setup.out
    assert (cuecard.folder / ".env").read_text() == "CUECARD_TZ=Europe/Berlin\n"


async def test_the_doctor_names_each_fault_and_its_remedy(cuecard, telegram, nowhere):
    (cuecard.folder / "data").mkdir()
    (cuecard.folder / "data" / "cuecard.db").write_text("This is no database. " * 100)
    doctor = await cuecard(
        "doctor",
        CUECARD_ALOW="telegram:42",
        CUECARD_REDIS_URL=nowhere.replace("http://", "redis://:hunter2@"),
        CUECARD_TELEGRAM_URL=telegram.url,
        TELEGRAM_BOT_TOKEN="1:wrong",
        SLACK_BOT_TOKEN="xoxb-1",
        SLACK_APP_TOKEN="xapp-1",
        CUECARD_MODEL="tiny",
        CUECARD_EMBEDDING_MODEL="tiny",
        CUECARD_EMBEDDING_URL=nowhere,
        CUECARD_INDEX_URI=str(cuecard.folder / "data" / "cuecard.db"),
    )
    assert doctor.code == 1
    assert parts(doctor, "FAIL") == ["Database", "Queue", "Telegram", "Slack", "Chat model", "Embedding model", "Index"]
    for remedy in ("mean CUECARD_ALLOW?", "CUECARD_REDIS_URL", "@BotFather", "CUECARD_SLACK_PROXY", "OPENAI_BASE_URL"):
        assert remedy in doctor.out
    assert "hunter2" not in doctor.out + doctor.err and "check itself" not in doctor.out


@pytest.fixture
async def at_a_terminal(tmp_path, monkeypatch, capsys):
    """Runs setup from the model's questions on. Every provider is one loopback server, which takes the key `right`."""
    names = ["text-embedding-3", "models/tiny", "large", *(f"other-{number}" for number in range(40))]
    keys = []

    async def server(request):
        anthropic = request.path == "/Anthropic/v1/models"
        key = request.headers.get("x-api-key" if anthropic else "Authorization", "").removeprefix("Bearer ")
        keys.append(key)
        if key != "right" and not request.path.startswith("/Ollama"):
            return web.json_response({"error": {"message": "Incorrect API key"}}, status=401)
        if request.method == "GET":
            listed = request.path.endswith("/models") and "bare" not in request.path
            return web.json_response({"data": [{"id": name} for name in names]}, status=200 if listed else 404)
        if (await request.json())["model"] == "absent":
            return web.json_response({"error": {"message": "model not found"}}, status=404)
        return web.json_response({"choices": [{"message": {"role": "assistant", "content": "OK"}}]})

    async def run(*answers, search=("",)):
        typed = ["", "", "", *answers, *search]
        for asking in ("builtins.input", "getpass.getpass"):
            monkeypatch.setattr(asking, lambda prompt: typed.pop(0))
        assert await asyncio.to_thread(run_setup) and not typed
        return dotenv_values(tmp_path / ".env"), capsys.readouterr().out

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", server)
    async with TestServer(app, host="127.0.0.1") as running:
        run.url, run.keys = str(running.make_url("")).rstrip("/"), keys
        moved = [replace(each, url=f"{run.url}/{each.name.replace(' ', '')}/v1") for each in setup_model.PROVIDERS]
        monkeypatch.setattr(setup_model, "PROVIDERS", moved)
        monkeypatch.setattr("sys.stdin.isatty", lambda: True)
        monkeypatch.chdir(tmp_path)
        (tmp_path / ".env").write_text(f"OPENAI_BASE_URL={os.environ['OPENAI_BASE_URL']}\n")
        monkeypatch.delenv("OPENAI_BASE_URL")
        yield run


@pytest.mark.parametrize("name", ["OpenAI", "Anthropic", "Gemini", "DeepSeek", "Qwen", "OpenRouter", "Groq"])
async def test_a_provider_is_chosen_by_name_and_a_model_from_its_list(at_a_terminal, name):
    saved, out = await at_a_terminal(name.lower(), "right", "1")
    url = f"{at_a_terminal.url}/{name}/v1"
    assert saved == {"OPENAI_BASE_URL": url, "OPENAI_API_KEY": "right", "CUECARD_MODEL": "tiny"}
    assert "OK: tiny answers" in out and "and 12 more" in out and "embedding" not in out


async def test_each_slip_is_explained_and_asked_again(at_a_terminal):
    slips = ["opnai", "1", "wrong", "1", "密钥", "1", "right", "absent"]
    saved, out = await at_a_terminal(*slips, "1", "right", "99", "other-3")
    assert saved["CUECARD_MODEL"] == "other-3"
    for words in ("a name above", "OpenAI refused the key", "Paste it again", "CUECARD_MODEL", "from 1 to 30"):
        assert words in out
    saved, _ = await at_a_terminal("1", "", "LAR", "1")
    assert (saved["CUECARD_MODEL"], saved["OPENAI_API_KEY"]) == ("large", "right")


async def test_a_key_does_not_follow_to_another_server(at_a_terminal):
    saved, out = await at_a_terminal(f"{at_a_terminal.url}/bare/v1/", "right", "unlisted")
    assert "no list" in out and saved["CUECARD_MODEL"] == "unlisted"
    at_a_terminal.keys.clear()
    saved, _ = await at_a_terminal("ollama", "2")
    assert (saved["CUECARD_MODEL"], saved["OPENAI_API_KEY"]) == ("large", "")
    assert at_a_terminal.keys and "right" not in at_a_terminal.keys


async def test_web_search_is_offered_checked_and_turned_off_again(at_a_terminal, services):
    saved, out = await at_a_terminal("", search=["searxng", services.url])
    assert saved["CUECARD_SEARCH_URL"] == services.url and "OK: searxng answers" in out
    saved, _ = await at_a_terminal("", search=["off"])
    assert (saved["CUECARD_SEARCH_SERVICE"], saved["CUECARD_SEARCH_URL"]) == ("off", "")
