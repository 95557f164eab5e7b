"""`cuecard setup`: asks for each setting, checks it against its service and saves it."""

import asyncio
import getpass
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

from bot.commands import doctor_checks as checks
from bot.commands.setup_file import save
from bot.commands.setup_model import choose_model
from bot.commands.setup_search import check_chosen_search, choose_search
from bot.settings import Settings, load_settings
from core.ports import SetupError, Unavailable

_FILE = Path(".env")

Answers = dict[str, str]


def _ask(question: str, *, hidden: bool = False) -> str:
    """Empty for Enter, and for all that is asked once piped input has run out."""
    prompt = f"  {question}: "
    if sys.stdin.isatty():
        return (getpass.getpass if hidden else input)(prompt).strip()
    print(prompt, flush=True)
    return sys.stdin.buffer.readline().decode("utf-8-sig", errors="replace").strip()


def _or_enter(current: object) -> str:
    return "Enter keeps the present one" if current else "Enter skips"


def _telegram(settings: Settings) -> Answers:
    token = _ask(f"Bot token ({_or_enter(settings.telegram_bot_token)})", hidden=True)
    return {"TELEGRAM_BOT_TOKEN": token} if token else {}


def _slack(settings: Settings) -> Answers:
    bot = _ask(f"Bot token, xoxb-... ({_or_enter(settings.slack_bot_token)})", hidden=True)
    if not (bot or settings.slack_bot_token):
        return {}
    keep = " (Enter keeps the present one)" if settings.slack_app_token else ""
    app = _ask(f"App-level token, xapp-...{keep}", hidden=True)
    # Some other secret, pasted by mistake, must not be sent to Slack.
    if (bot and not bot.startswith("xox")) or (app and not app.startswith("xapp-")):
        raise SetupError("SLACK_BOT_TOKEN starts with xoxb-, and SLACK_APP_TOKEN with xapp-.")
    return {name: token for name, token in (("SLACK_BOT_TOKEN", bot), ("SLACK_APP_TOKEN", app)) if token}


def _zone(settings: Settings) -> Answers:
    zone = _ask(f"A name such as Asia/Shanghai (Enter keeps {settings.timezone})")
    return {"CUECARD_TZ": zone} if zone else {}


def _model(settings: Settings) -> Answers:
    if sys.stdin.isatty():
        return choose_model(settings, _ask)
    # Scripts rely on the order of these three.
    name = _ask(f"Model name (Enter {f'keeps {settings.model}' if settings.model else 'skips'})")
    if not (name or settings.model):
        return {}
    url = _ask(f"Base URL (Enter for {'the present one' if settings.openai_base_url else 'OpenAI'})")
    key = _ask(f"API key ({_or_enter(settings.openai_api_key)})", hidden=True)
    given = {"CUECARD_MODEL": name, "OPENAI_BASE_URL": url, "OPENAI_API_KEY": key}
    return {name: value for name, value in given.items() if value}


_STEPS: list[tuple[str, Callable[[Settings], Answers], checks.Check, str]] = [
    (
        "Telegram. Send /newbot to https://t.me/BotFather to get a token.",
        _telegram,
        checks.telegram,
        "CUECARD_TELEGRAM_PROXY",
    ),
    (
        "Slack. Create an app at https://api.slack.com/apps from the manifest that `cuecard manifest` prints,\n"
        "install it, and give it an app-level token with the scope connections:write.",
        _slack,
        checks.slack,
        "CUECARD_SLACK_PROXY",
    ),
    ("Time zone, for people who have not set their own.", _zone, checks.time_zone, ""),
    (
        "Chat model, from any OpenAI-compatible server. Reminders, memory and search need none.",
        _model,
        checks.chat_model,
        "CUECARD_MODEL_PROXY",
    ),
]
"""What to say, what to ask, how to check the answers, and the proxy to offer when nothing answers."""
_AT_A_TERMINAL = [
    (
        "Web search. The service that you choose sees each query.",
        lambda settings: choose_search(settings, _ask),
        check_chosen_search,
        "CUECARD_SEARCH_PROXY",
    )
]
"""Left out for piped input, whose lines keep the places that they have."""


def _verify(answers: Answers, check: checks.Check, proxy_setting: str) -> Answers:
    while True:
        try:
            print(f"  OK: {asyncio.run(checks.in_time(check, load_settings(answers)))}")
            return answers
        except checks.Caution as caution:
            print(f"  Saved, with a warning: {caution}")
            return answers
        except Unavailable as error:
            print(f"  Not checked: {error}")
        proxy = sys.stdin.isatty() and _ask("A proxy to try, such as http://host:port (Enter saves unchecked)")
        if not proxy:
            return answers
        answers = answers | {proxy_setting: proxy}


def _settle(ask: Callable[[Settings], Answers], check: checks.Check, proxy_setting: str) -> Answers | None:
    """None where an answer was refused. Piped input gets no second try, so that its lines keep their places."""
    while True:
        try:
            answers = ask(load_settings())
            return answers and _verify(answers, check, proxy_setting)
        except SetupError as error:
            print(f"  Not saved: {error}")
            if not sys.stdin.isatty():
                return None


def setup() -> bool:
    """Whether every answer was taken."""
    load_settings()  # A setting that is wrong already would be blamed on each answer.
    print(f"Answers are saved in {_FILE.absolute()}, which only you can read. Tokens are hidden as you type.")
    all_taken = True
    for heading, ask, check, proxy_setting in [*_STEPS, *(_AT_A_TERMINAL if sys.stdin.isatty() else ())]:
        print(f"\n{heading}")
        answers = _settle(ask, check, proxy_setting)
        all_taken &= answers is not None
        if answers:
            save(_FILE, answers)
            for name, value in answers.items():
                if os.environ.get(name) not in (None, "", value):
                    print(f"  {name} is also set in your environment, which wins over .env. Unset it there.")
    settings = load_settings()
    if not all_taken:
        print("\nSome answers were not saved. Run `cuecard setup` again to correct them.")
    elif settings.telegram_bot_token or settings.slack_bot_token:
        print("\nNow run `cuecard` in this folder. At first it prints a pairing code: send that to your bot.")
    else:
        print("\nNo channel is set up, so `cuecard` will chat in this terminal.")
    return all_taken


def print_manifest() -> None:
    from adapters.slack import manifest
    from core.agent import FEATURES
    from core.runtime.registry import Registry

    settings = load_settings()
    by_http = settings.public_url and settings.slack_signing_secret and not settings.slack_app_token
    address = f"{settings.public_url}/slack" if by_http else ""
    document = json.dumps(manifest(Registry(FEATURES).menu(), address=address), ensure_ascii=False, indent=2)
    sys.stdout.buffer.write(document.encode() + b"\n")
