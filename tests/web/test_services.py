"""Each search service, through its real client, against a loopback server."""

import asyncio
import subprocess
import sys

import pytest
from aiohttp import web

from adapters.web import service
from bot.commands.setup_search import check_search, choose_search
from bot.settings import Settings
from bot.wiring import make_web_search
from core.ports import SetupError
from core.web.ports import Fault, ServiceFailed, WebHit
from tests.fakes.services import KEY, FakeServices

JSON_SERVICES = ["searxng", "brave", "tavily"]


@pytest.fixture
async def server():
    fake = FakeServices(None)
    await fake.start()
    yield fake
    await fake.stop()


def settings_for(server, name, key=KEY):
    return Settings(_env_file=None, search_service=name, search_url=server.url, search_key=key)


async def fault_of(server, name, key=KEY):
    with pytest.raises(ServiceFailed) as failure:
        await make_web_search(settings_for(server, name, key)).search("kettle", 5)
    return failure.value.fault


@pytest.mark.parametrize("name", [*JSON_SERVICES, "duckduckgo"])
async def test_hits_are_gathered_across_pages_without_repeats_or_markup(server, name):
    server.hits[0] = ("Tea & kettles", server.hits[0][1], "It's <good>.")
    hits = await make_web_search(settings_for(server, name)).search("kettle", 11)
    assert len({hit.url for hit in hits}) == 11
    assert WebHit(*server.hits[1]) in hits
    assert "Tea & kettles" in [hit.title for hit in hits]


@pytest.mark.parametrize("name", JSON_SERVICES)
async def test_no_hits_and_hits_that_are_no_pages(server, name):
    search = make_web_search(settings_for(server, name))
    for server.hits in ([], [("A", "javascript:alert(1)", ""), ("B", None, "")]):
        assert await search.search("kettle", 5) == []


@pytest.mark.parametrize("name", JSON_SERVICES)
async def test_a_short_rate_limit_is_waited_out_and_other_faults_are_named(server, name, monkeypatch):
    short = {"X-RateLimit-Reset": "0, 1419704"} if name == "brave" else {"Retry-After": "0"}
    server.faults = [web.Response(status=429, headers=short)]
    assert len(await make_web_search(settings_for(server, name)).search("kettle", 5)) == 5
    for response, fault in [
        (web.Response(status=429, headers={"Retry-After": "60"}), Fault.BUSY),
        (web.Response(status=503), Fault.UNREACHABLE),
        (web.Response(text="<html>Log in</html>"), Fault.BAD_ANSWER),
        (web.json_response([1]), Fault.BAD_ANSWER),
    ]:
        server.faults = [response]
        assert await fault_of(server, name) is fault

    async def never():
        await asyncio.sleep(60)

    server.faults = [never]
    monkeypatch.setattr(service, "SECONDS", 0.3)
    assert await fault_of(server, name) is Fault.SLOW


async def test_each_services_own_refusals(server):
    assert await fault_of(server, "brave", "expired") is await fault_of(server, "tavily", "expired") is Fault.WRONG_KEY
    for name, response, fault in [
        ("searxng", web.Response(status=403), Fault.NO_JSON),
        ("searxng", web.json_response({"results": [], "unresponsive_engines": [["brave", "CAPTCHA"]]}), Fault.WITHHELD),
        ("tavily", web.Response(status=432), Fault.NO_CREDIT),
        ("brave", web.json_response({"error": {"code": "QUOTA_LIMITED"}}, status=429), Fault.NO_CREDIT),
    ]:
        server.faults = [response]
        assert await fault_of(server, name) is fault


async def test_without_a_key_a_second_engine_stands_in_for_one_that_refuses(server):
    server.faults = [web.Response(status=202)]
    assert len(await make_web_search(settings_for(server, "duckduckgo")).search("kettle", 5)) == 5
    assert [each.partition("?")[0] for each in server.requests] == ["/duckduckgo", "/mojeek"]
    server.faults = [web.Response(status=429), web.Response(status=429)]
    assert await fault_of(server, "duckduckgo") is Fault.WITHHELD


async def test_setup_checks_a_key_and_lets_none_follow_to_another_service(server):
    def answering(*answers):
        left = iter(answers)
        return lambda question, hidden=False: next(left)

    brave = settings_for(server, "brave")
    assert await check_search(brave) == "brave answers"
    with pytest.raises(SetupError, match="refused the key"):
        await check_search(settings_for(server, "brave", "wrong"))
    assert choose_search(brave, answering("")) == {}
    assert list(choose_search(brave, answering("3", "")).values()) == ["brave", server.url, KEY]
    assert list(choose_search(brave, answering("Tavily", "")).values()) == ["tavily", "", ""]
    with pytest.raises(SetupError, match="from 1 to 5"):
        choose_search(brave, answering("bing"))


def test_search_is_off_until_chosen_and_half_a_choice_is_refused():
    assert make_web_search(Settings(_env_file=None)) is None
    for half in ({"search_service": "brave"}, {"search_service": "searxng"}, {"search_key": KEY}):
        with pytest.raises(SetupError, match="CUECARD_SEARCH_"):
            make_web_search(Settings(_env_file=None, **half))


def test_no_library_is_loaded_before_it_is_used():
    code = "import sys; from bot import wiring, settings\n"
    code += "given = settings.Settings(_env_file=None, search_service='duckduckgo', ocr='on')\n"
    code += "assert wiring.make_web_search(given) and wiring.make_ocr(given) and wiring.OpenMeteo()\n"
    code += "print(sys.modules.keys() & {'ddgs', 'primp', 'httpx', 'rapidocr', 'onnxruntime', 'cv2', 'PIL'})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
