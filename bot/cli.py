"""The command line. Each command imports what it needs when it runs, so that `--help` is instant."""

import asyncio
import gc
import os
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.settings import Settings

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

Json = Annotated[bool, typer.Option("--json", help="Read and write JSON lines.")]
User = Annotated[str | None, typer.Option(help="A local name, or an account such as telegram:42.")]


def run(command: Callable[["Settings"], Awaitable[None]]) -> None:
    from bot.logs import start_logging
    from bot.settings import load_settings

    settings = load_settings()
    start_logging(settings.log_level, settings.secrets())

    async def start() -> None:
        await command(settings)

    gc.freeze()  # Imported objects live for ever, so the garbage collector need not scan them.
    gc.enable()
    asyncio.run(start())


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"cuecard {version('cuecard')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def cuecard(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """A personal agent for Telegram and Slack. Alone, it serves your channels or, with none, chats here."""
    if context.invoked_subcommand is None:
        from bot.commands.serve import serve_or_chat

        run(serve_or_chat)


@app.command()
def setup() -> None:
    """Ask for tokens, check each, and write .env."""
    from bot.commands.setup import setup

    raise typer.Exit(0 if setup() else 1)


@app.command()
def manifest() -> None:
    """Print the manifest from which Slack creates the app."""
    from bot.commands.setup import print_manifest

    print_manifest()


@app.command()
def doctor() -> None:
    """Check each part, and say how to fix what is wrong."""
    from bot.commands.doctor import doctor

    raise typer.Exit(0 if doctor() else 1)


@app.command()
def connect(
    kind: Annotated[str | None, typer.Argument(help="Leave it out to see the kinds, and what is connected.")] = None,
    user: User = None,
    name: Annotated[str, typer.Option(help="What to call the connection.")] = "",
    given: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Answer a question that is no secret.")
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Disconnect, and delete the credentials.")] = False,
) -> None:
    """Connect a mailbox, a calendar or another account, and test it."""
    from bot.commands.connect import connect

    run(lambda settings: connect(settings, kind, user, name.strip(), given or (), remove))


@app.command()
def health() -> None:
    """Succeed only if a live bot is serving the data folder."""
    from bot.commands.health import health

    run(health)


@app.command()
def serve() -> None:
    """Run the channels and a worker."""
    from bot.commands.serve import serve

    run(serve)


@app.command()
def worker() -> None:
    """Run a worker alone. It needs Redis."""
    from bot.commands.serve import work

    run(work)


@app.command()
def chat(
    json: Json = False,
    clock: Annotated[str | None, typer.Option(metavar="TIME", help="Simulate time from here (with --json).")] = None,
) -> None:
    """Chat in this terminal."""
    if clock and not json:
        raise typer.BadParameter("--clock needs --json")
    if json:
        from bot.commands.chat_json import chat_json

        run(lambda settings: chat_json(settings, clock))
    else:
        from bot.commands.serve import chat

        run(chat)


@app.command()
def when(phrase: Annotated[list[str] | None, typer.Argument()] = None, json: Json = False) -> None:
    """Show how a time phrase is read."""
    if not (phrase or json):
        raise typer.BadParameter('give a phrase, as in: cuecard when "next Friday at 3"')
    from bot.commands.when import read_phrases

    run(lambda settings: read_phrases(settings, " ".join(phrase or ()), json))


@app.command()
def route(text: Annotated[list[str], typer.Argument()], json: Json = False, user: User = None) -> None:
    """Show how a message is read, and change nothing."""
    from bot.commands.route import route

    run(lambda settings: route(settings, " ".join(text), user, json))


@app.command()
def search(
    query: Annotated[list[str] | None, typer.Argument()] = None,
    json: Json = False,
    limit: Annotated[int, typer.Option("-k", min=1, max=1000, help="The most hits to give.")] = 10,
    user: User = None,
) -> None:
    """Search what a person has stored."""
    if not (query or json):
        raise typer.BadParameter('give some words, as in: cuecard search "spare key"')
    from bot.commands.search import search

    run(lambda settings: search(settings, " ".join(query or ()), user, limit, json))


@app.command("import")
def import_(paths: Annotated[list[Path], typer.Argument(metavar="PATH...")], user: User = None) -> None:
    """Add files, folders or message histories to a person's library, or restore an export."""
    from bot.commands.import_files import import_paths

    run(lambda settings: import_paths(settings, paths, user))


@app.command()
def grant(
    folder: Annotated[Path | None, typer.Argument()] = None,
    user: User = None,
    revoke: Annotated[bool, typer.Option("--revoke", help="Take the grant back, and its sources with it.")] = False,
) -> None:
    """Let a person's agent read a folder, and follow its changes. Alone, list the granted folders."""
    if revoke and folder is None:
        raise typer.BadParameter("--revoke needs a folder")
    from bot.commands.import_files import grant

    run(lambda settings: grant(settings, folder, user, revoke))


@app.command()
def reindex() -> None:
    """Rebuild the search index from the database, downloading the embedding model if need be."""
    from bot.commands.search import reindex

    run(reindex)


@app.command()
def export(user: User = None) -> None:
    """Print all that is held about a person, as JSON."""
    from bot.commands.export import export

    run(lambda settings: export(settings, user))


@app.command()
def backup(
    path: Annotated[Path | None, typer.Argument(help="A file or a folder. Default: this folder.")] = None,
) -> None:
    """Write everything to one file, even while serving."""
    from bot.commands.backup import backup

    run(lambda settings: backup(settings, path))


@app.command()
def restore(path: Annotated[Path, typer.Argument(help="A backup, or a folder of them for its newest.")]) -> None:
    """Put a backup in the place of all data, even while serving."""
    from bot.commands.backup import restore

    run(lambda settings: restore(settings, path))


@app.command()
def move() -> None:
    """Copy the data folder's SQLite database into the PostgreSQL at CUECARD_DATABASE_URL."""
    from bot.commands.backup import move

    run(move)


@app.command("eval")
def evaluate(
    only: Annotated[str, typer.Option(metavar="TEXT", help="Only the scenarios whose name holds this.")] = "",
    json: Annotated[bool, typer.Option("--json", help="Write JSON lines.")] = False,
    at_once: Annotated[int, typer.Option(min=1, max=64, help="How many scenarios run side by side.")] = 1,
) -> None:
    """Check how well your model drives Cuecard, in a scratch data folder."""
    from bot.commands.eval import evaluate

    run(lambda settings: evaluate(settings, only, json, at_once))


def main() -> None:
    # Garbage collection would take a seventh of start-up and find nothing. It begins in `run`, after the imports.
    gc.disable()
    gc.set_threshold(50_000)
    # Else pydantic reads every installed package's metadata, and lets any plug-in among them see people's data.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from core.ports import SetupError

    try:
        app()
    except SetupError as error:
        sys.exit(f"cuecard: {error}")
    except BrokenPipeError:
        # The reader has left, as `head` does. Without this, Python complains again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
