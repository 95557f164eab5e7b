"""Connecting a workspace, a database, an HTTP API or a script."""

import json
import re
import shlex
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from adapters.loopback import is_loopback
from bot.connectors.kind import Found, Kind, Question, Values
from bot.settings import Settings
from core.ports import SetupError
from core.workspace.ports import Unanswered
from core.workspace.tools.scripts import LONGEST_SECONDS

_ABOUT = Question("about", "What it is for, in a line that a model will read", optional=True)
_RUNS_ANYTHING = re.compile(
    r"(?:ba|z|da|k|c|tc|fi)?sh|python[\d.]*|node|perl|ruby|php|env|sudo|xargs|cmd|pwsh|powershell"
)


def check_address(url: str, *, has_secret: bool) -> str:
    """Validate the URL and return its host."""
    try:
        address = urlsplit(url)
        host, _ = address.hostname, address.port
    except ValueError:
        host = None
    if not host or address.scheme not in ("http", "https"):
        raise SetupError("The address must look like https://example.com/v1.")
    if has_secret and address.scheme == "http" and not is_loopback(host):
        raise SetupError("A key is sent only over https://, or to this machine.")
    return host


def check_seconds(given: str) -> None:
    if not (given.isdecimal() and 1 <= int(given) <= LONGEST_SECONDS):
        raise SetupError(f"The time limit must be a whole number of seconds, from 1 to {LONGEST_SECONDS}.")


async def _check_workspace(settings: Settings, values: Values) -> Found:
    return Found(f"its files are kept under {settings.data / 'workspaces'}")


def _server(url: str) -> tuple[object, ...]:
    address = urlsplit(url)
    return is_loopback(address.hostname or "localhost") or address.hostname, address.port or 5432, address.path


async def _check_database(settings: Settings, values: Values) -> Found:
    from adapters import sql

    url = values["url"].removeprefix("sqlite:///")
    if "://" not in url:
        path = Path(url).expanduser().resolve()
        ours, name, values["url"] = path.is_relative_to(settings.data.resolve()), path.stem, str(path)
    elif re.match(r"postgres(?:ql)?(?:\+\w+)?://", url):
        values["url"] = "postgresql://" + url.partition("://")[2]
        try:
            ours, name = _server(url) == _server(settings.database_url.get_secret_value()), urlsplit(url).path[1:]
        except ValueError:
            raise SetupError("The address must look like postgresql://reader:password@host/name.") from None
    else:
        raise SetupError("Give the path of a SQLite file, or a postgresql:// address.")
    if ours:
        raise SetupError("That is Cuecard's own database, which holds everyone's records.")
    count = len(await sql.columns(values["url"]))
    return Found(f"{count} table{'' if count == 1 else 's'}, read-only", name)


async def _check_api(settings: Settings, values: Values) -> Found:
    from adapters import api

    host = check_address(values["url"], has_secret=bool(values["key"]))
    if re.search(r"[?#]|//[^/]*@", values["url"]):
        raise SetupError("Give the base address alone. The key is asked for apart, and sent in a header.")
    if not re.fullmatch(r"[A-Za-z0-9_-]+", values["header"]):
        raise SetupError("Give the header's name alone, such as X-Api-Key.")
    try:
        status = (await api.call(values, "GET", f"{values['url'].rstrip('/')}/{values['test'].lstrip('/')}")).status
    except Unanswered:
        raise SetupError("It gave no answer.") from None
    # Many APIs have nothing at their base address.
    if status == 401 or status >= 500 or (values["test"] and status >= 300):
        raise SetupError(f"It answered HTTP {status}. Check the address and the key.")
    untested = ", so the key is untested: --set test=PATH names a path to try" if status >= 300 else ""
    return Found(f"it answers HTTP {status}{untested}", host)


async def _check_script(settings: Settings, values: Values) -> Found:
    """Check a script's settings without running it."""
    check_seconds(values["seconds"])
    if values["ask"] not in ("yes", "no"):
        raise SetupError("For ask, give yes or no.")
    try:
        program, *rest = json.loads(values["argv"]) if "argv" in values else shlex.split(values["command"])
    except ValueError:
        raise SetupError("The command has a quote that is not closed.") from None
    if not (found := shutil.which(Path(program).expanduser())):
        raise SetupError(f"{program} was not found, or is not executable.")
    if _RUNS_ANYTHING.fullmatch(Path(found).name.removesuffix(".exe")) and all(each[:1] == "-" for each in rest):
        raise SetupError(f"{program} alone would run anything. Name the script that it should run.")
    if {"|", "&&", "||", ";", ">", ">>", "<"} & set(rest):
        raise SetupError("No shell reads the command. Put pipes and redirections in a script file.")
    # It will run in the workspace, where a relative name could mean a file that a model wrote.
    files = {each: Path(each).expanduser().absolute() for each in rest if len(each) < 200 and "argv" not in values}
    argv = [str(Path(found).absolute()), *(str(files[e]) if e in files and files[e].is_file() else e for e in rest)]
    values["argv"] = json.dumps(argv, ensure_ascii=False)
    name = next((path for path in files.values() if path.is_file()), Path(found)).stem
    return Found(f"it runs {shlex.join(argv)}, {'after a card' if values['ask'] == 'yes' else 'without a card'}", name)


WORKSPACE = Kind("workspace", "a private folder for the files and reports that Cuecard writes", (), _check_workspace)

DATABASE = Kind(
    "database",
    "a SQLite file or a PostgreSQL database, to read with SQL",
    (_ABOUT, Question("url", "The file's path, or postgresql://reader:password@host/name", secret=True)),
    _check_database,
)

API = Kind(
    "api",
    "an HTTP API, under one base address",
    (
        Question("url", "Base address, such as https://api.example.com/v1"),
        _ABOUT,
        Question("test", "A path to GET as a test", optional=True),
        Question("header", "Header for the key", default=lambda values: "Authorization"),
        Question("key", "Key", secret=True, optional=True),
    ),
    _check_api,
)

SCRIPT = Kind(
    "script",
    "a program that can be run by its name",
    (
        Question("command", "The program, and any fixed arguments"),
        _ABOUT,
        Question("seconds", "Time limit in seconds", default=lambda values: "60"),
        Question("ask", "Ask before each run? Say no only if it changes nothing", default=lambda values: "yes"),
    ),
    _check_script,
)
