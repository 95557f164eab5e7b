"""`cuecard connect`: sets up an outside account for one person, tests it and stores it."""

import asyncio
import getpass
import sys
from collections.abc import Sequence
from contextlib import suppress

from sqlmodel import Session, col, select

from bot.commands.doctor_checks import Caution, NotUsed
from bot.connectors import KINDS, UNREACHABLE
from bot.connectors.kind import Found, Kind, Part, Question, Values
from bot.folder import open_database
from bot.logs import redact
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import open_agent
from core import connections
from core.calendar.models import HOSTED
from core.connections import Connection, credentials
from core.people.identity import find_person, local_person
from core.ports import Rejected, SetupError, Unavailable
from core.tools import Context, Runtime, Tx

_PATIENCE_SECONDS = 40


def _ask(question: Question, default: str) -> str:
    prompt = f"  {question.words}{f' [{default}]' if default else ' (Enter skips)' if question.optional else ''}: "
    if sys.stdin.isatty():
        return (getpass.getpass if question.secret else input)(prompt).strip()
    print(prompt, flush=True)
    return sys.stdin.buffer.readline().decode("utf-8-sig", errors="replace").strip()


def _answers(kind: Kind, given: Sequence[str], earlier: Values) -> Values:
    """With any `--set`, the defaults are taken without asking, so that a script need pipe in only the secrets."""
    values = {key.strip(): value.strip() for key, _, value in (each.partition("=") for each in given)}
    plain = [question.key for question in kind.questions if not question.secret]
    if values.keys() - set(plain):
        raise SetupError(
            f"For {kind.name}, --set takes {', '.join(plain) or 'nothing'}. "
            "Secrets are asked for, or read from standard input."
        )
    values = earlier | values
    for question in kind.questions:
        default = question.default(values) if question.default else ""
        needed = question.secret or not given or not (default or question.optional)
        if question.key not in values and question.asked and needed:
            values[question.key] = _ask(question, default)
        values[question.key] = values.get(question.key) or default
        if not (values[question.key] or question.optional):
            raise SetupError(f"No {question.key} was given, so nothing was connected.")
    return values


async def _test(settings: Settings, kind: Kind, values: Values) -> Found:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await kind.check(settings, values)
    except TimeoutError:
        raise SetupError(f"No answer in {_PATIENCE_SECONDS} s. Check the address.") from None
    except (SetupError, Unavailable, Rejected) as fault:
        secrets = [values[each.key] for each in kind.questions if each.secret and len(values.get(each.key, "")) > 3]
        raise SetupError(redact(str(fault), secrets)) from None


async def _person(runtime: Runtime, user: str | None, *, create: bool) -> Context | None:
    def find(db: Session) -> Context | None:
        person = find_person(db, user)
        if person is None and user and ":" in user and not user.startswith("local:"):
            raise SetupError(f"There is no such person as {user}. They must write to the bot first.")
        if person is None and create:
            person = local_person(db, user and user.removeprefix("local:"), runtime.clock.now())
        return Context.of(runtime, db, person.id) if person else None

    return await runtime.db.write(find)


def _overview(own: Sequence[Connection]) -> None:
    print("Connected:" if own else "Nothing is connected yet.")
    for connection in (each for each in own if "grant" not in each.settings):
        parts = [each for each in own if each.settings.get("grant") == connection.id]
        for each in (connection, *parts):
            kind_name = each.kind if each is connection else f"  {each.kind}"
            print(f"  {kind_name:<13} {each.name}{' (failing)' if each.failures else ''}")
    print("\nTo add one, run `cuecard connect KIND`:")
    for kind in KINDS.values():
        print(f"  {kind.name:<13} {kind.about}")
    print("\nOut of reach:", *UNREACHABLE, sep="\n  ")


async def connect(
    settings: Settings, kind_name: str | None, user: str | None, name: str, given: Sequence[str], remove: bool
) -> None:
    if (kind_name or remove) and kind_name not in KINDS and not (remove and kind_name == HOSTED):
        raise SetupError(f"Name one of these kinds: {', '.join(KINDS)}.")
    async with open_agent(settings, Use.BESIDE) as agent:
        ctx = await _person(agent.runtime, user, create=bool(kind_name) and not remove)
        if kind_name is None:
            _overview(await ctx.read(connections.connected) if ctx else ())
        elif ctx is None:
            raise SetupError("Nothing is connected.")
        elif remove:
            print(f"Disconnected {await ctx.write(lambda tx: _remove(tx, kind_name, name))}, and deleted its secrets.")
        else:
            await _add(ctx, settings, KINDS[kind_name], name, given)


def _earlier_answers(tx: Tx, kind: Kind, name: str) -> Values:
    """Signing in again under the same name asks nothing twice."""
    for connection in connections.connected(tx, kind.name) if kind.sign_in else ():
        if connection.name.casefold() == name.casefold():
            with suppress(SetupError):
                values = connections.values_of(tx.runtime.data, connection)
                return {each.key: values[each.key] for each in kind.questions if each.key in values}
    return {}


async def _add(ctx: Context, settings: Settings, kind: Kind, name: str, given: Sequence[str]) -> None:
    values = _answers(kind, given, await ctx.read(lambda tx: _earlier_answers(tx, kind, name)))
    if kind.sign_in:
        try:
            await kind.sign_in(settings, values)
        except Unavailable as fault:
            raise SetupError(f"{fault} Nothing was connected.") from None
    if kind.several is None:
        return await _add_one(ctx, settings, kind, name, values)
    chosen = {each: own for each, own in kind.several(values).items() if name in ("", each)}
    faults = [] if chosen else [f"It has none{f' named {name}' if name else ''} to connect."]
    for each, own in chosen.items():
        try:
            await _add_one(ctx, settings, kind, each, own)
        except SetupError as fault:
            faults.append(f"{each} was not connected: {fault}")
    if faults:
        raise SetupError("\n".join(faults))
    return None


async def _add_one(ctx: Context, settings: Settings, kind: Kind, name: str, values: Values) -> None:
    found = await _test(settings, kind, values)
    issued, shown = kind.issue() if kind.issue else ({}, "")
    secrets = {each.key: values.pop(each.key) for each in kind.questions if each.secret} | issued
    secrets |= {key: values.pop(key) for key in kind.hidden}

    def store(tx: Tx) -> Connection:
        connection = connections.connect(tx, kind.name, name or found.name or kind.name, values, found.state)
        credentials.keep(settings.data, connection, secrets)
        if kind.sign_in:
            _store_parts(tx, connection, found.parts)
        return connection

    connection = await ctx.write(store)
    print(f"Connected {connection.name} for {ctx.person.name or ctx.account.user}: {found.words}")
    if shown:
        print(shown.replace("{id}", connection.id))


def _store_parts(tx: Tx, grant: Connection, parts: Sequence[Part]) -> None:
    """They replace the grant's earlier ones, and a mailbox of the same name that had a password."""
    earlier, kept = connections.parts_of(tx, grant), set()
    for part in parts:
        connection = connections.connect(tx, part.kind, part.name, part.settings | {"grant": grant.id}, part.state)
        credentials.keep(tx.runtime.data, connection, {})
        kept.add(connection.id)
    for connection in (each for each in earlier if each.id not in kept):
        connections.disconnect(tx, connection)


def _remove(tx: Tx, kind: str, name: str) -> str:
    own = connections.connected(tx, kind)
    chosen = [each for each in own if name.casefold() in ("", each.name.casefold())]
    if len(chosen) != 1:
        names = ", ".join(each.name for each in own)
        raise SetupError(f"Say which with --name: {names}." if own else f"No {kind} is connected.")
    connections.disconnect(tx, chosen[0])
    credentials.keep_only(tx.runtime.data, set(tx.db.exec(select(Connection.id))))
    return chosen[0].name


async def check_connections(settings: Settings) -> str:
    """For `cuecard doctor`: everybody's connections, side by side."""
    try:
        with open_database(settings, Use.BESIDE) as database:
            rows = await database.read(lambda db: db.exec(select(Connection).order_by(col(Connection.kind))).all())
    except SetupError:
        raise NotUsed("not checked, since they are listed in the database") from None
    if not rows:
        raise NotUsed("`cuecard connect` adds mail, calendars and more")

    async def check(connection: Connection) -> tuple[bool, str]:
        label = f"{connection.kind} {connection.name}"
        try:
            if connection.kind not in KINDS:
                raise SetupError("This version does not know its kind.")
            found = await _test(settings, KINDS[connection.kind], connections.values_of(settings.data, connection))
        except SetupError as fault:
            return False, f"{label}: {fault} To set it up again: cuecard connect {connection.kind}"
        return True, f"{label}: {found.words}"

    results = sorted(await asyncio.gather(*(check(each) for each in rows if "grant" not in each.settings)))
    report = f"\n{'':23}".join(line for _, line in results)
    if not results[0][0]:
        raise SetupError(report)
    if path := next(filter(None, (credentials.exposed(settings.data, each) for each in rows)), None):
        raise Caution(f"Others can read your credentials. Run: chmod 600 {path}")
    return report
