import io
import re
from itertools import count
from types import SimpleNamespace
from urllib.parse import parse_qsl

import pytest

from bot.commands.connect import connect as connect_command
from bot.settings import Settings
from tests import peers
from tests.cli.conftest import cuecard, nowhere  # noqa: F401
from tests.fakes.google import FakeGoogle
from tests.fakes.microsoft import FakeMicrosoft

_numbers = count()


@pytest.fixture(scope="session")
def imap_port():
    with peers.dovecot() as port:
        yield port


@pytest.fixture(scope="session")
def caldav_server(tmp_path_factory):
    with peers.radicale(tmp_path_factory.mktemp("radicale")) as url:
        yield url


@pytest.fixture
def inbox(imap_port):
    return peers.Inbox(imap_port, f"ann{next(_numbers)}@example.com")


@pytest.fixture
def relay():
    relay = peers.Relay()
    relay.server.start()
    yield relay
    relay.server.stop()


@pytest.fixture
def calendar(caldav_server):
    calendar = peers.Calendar(caldav_server, f"ann{next(_numbers)}")
    yield calendar
    calendar.client.close()


@pytest.fixture
def mail_settings(inbox, relay):
    return {"address": inbox.address, "imap": f"127.0.0.1:{inbox.port}", "smtp": f"127.0.0.1:{relay.port}"}


@pytest.fixture
def connect(world, monkeypatch):
    """`cuecard connect` for Ann, beside the running bot."""

    async def run(kind, secret=peers.PASSWORD, *, name="", remove=False, **given):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{secret}\n".encode())))
        answers = [f"{key}={value}" for key, value in given.items()]
        await connect_command(Settings(_env_file=None, **world.settings), kind, "ann", name, answers, remove)
        return await world.news()

    return run


@pytest.fixture
async def mail(connect, mail_settings, ann):
    """Ann's mailbox is connected, and she knows Dana."""
    await connect("mail", **mail_settings)
    await ann.says("remember Dana's email is dana@client.example")


@pytest.fixture
def send_file(ann, tmp_path):
    async def send(text, name="calendar.ics"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return await ann.says("", file=tmp_path / name)

    return send


@pytest.fixture(params=[FakeGoogle, FakeMicrosoft], ids=["google", "microsoft"])
async def provider(request, inbox):
    fake = request.param(inbox.address)
    await fake.start()
    yield fake
    await fake.stop()


@pytest.fixture
def sign_in(world, provider, mail_settings, monkeypatch, capsys):
    """`cuecard connect google` or `microsoft`, by someone who pastes where their browser ended. Gives the output."""

    async def run(*, name="", paste=str, secret=provider.SECRET, **given):
        secrets, printed = [secret] * bool(secret and not name), []

        def readline():
            if secrets:
                return secrets.pop().encode()
            printed.append(capsys.readouterr().out)
            link = re.search(rf"{provider.url}\S+?\?(\S+)", printed[-1])
            return paste(provider.authorize(dict(parse_qsl(link[1])))).encode()

        monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=bool, buffer=SimpleNamespace(readline=readline)))
        usual = {"client_id": provider.CLIENT_ID, "imap": mail_settings["imap"]}
        usual |= {"smtp": mail_settings["smtp"]} if provider.KIND == "google" else {}
        answers = [f"{key}={value}" for key, value in (({} if name else usual) | given).items()]
        settings = Settings(_env_file=None, **world.settings, **{f"{provider.KIND}_url": provider.url})
        await connect_command(settings, provider.KIND, "ann", name, answers, False)
        await world.news()
        return "".join(printed) + capsys.readouterr().out

    return run
