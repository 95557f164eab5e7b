"""`/start` and `/help`."""

from core import locale
from core.account.preferences import zone_question
from core.messages import LOCAL
from core.people.identity import TERMINAL_USER
from core.tools import Call, Effect, Feature, Reply, Result, Tx

feature = Feature()

_GROUPS = {
    "reminders": ("remind", "reminders", "todo", "today", "agenda"),
    "attention": ("digest", "quiet", "focus", "watch", "stats"),
    "memory": ("remember", "memories", "forget", "why", "review", "project", "new"),
    "library": ("save", "find", "compare", "draft"),
    "tasks": ("tasks", "continue", "stop", "routines"),
}
"""Any other command is listed last, with the settings."""


@feature.tool(Effect.READ)
def greet(tx: Tx) -> Result:
    greeting = Reply(tx.t("account.greeting"))
    scripted = tx.account.channel == LOCAL and tx.account.user != TERMINAL_USER
    if tx.person.timezone_confirmed or scripted:
        return Result(greeting)
    tx.say(greeting)
    return Result(zone_question(tx))


@feature.tool(Effect.READ)
def show_help(tx: Tx) -> Result:
    left = {command.name: command.help[tx.language] for command in tx.runtime.registry.menu()}
    lines = []
    for group, names in (_GROUPS | {"other": tuple(left)}).items():
        if shown := [f"{tx.account.command_prefix}{name} – {left.pop(name)}" for name in names if name in left]:
            lines += ["", tx.t(f"account.help_{group}"), *shown]
    closing = tx.t("account.help_with_model" if tx.runtime.model else "account.help_without_model")
    return Result(Reply("\n".join([tx.t("account.help"), *lines, "", closing])))


@feature.tool(Effect.READ)
def acknowledge(tx: Tx, kind: str) -> Result:
    return Result(Reply(tx.t(f"account.{kind}")))


@feature.tool(Effect.READ)
def tell_time(tx: Tx) -> Result:
    return Result(Reply(tx.t("account.now", moment=tx.moment(tx.now), zone=tx.zone.key)))


@feature.command("start", "account.start_help")
def start_command(tx: Tx, words: str) -> Call:
    return Call("greet", intent="start")


@feature.command("help", "account.help_help")
def help_command(tx: Tx, words: str) -> Call:
    return Call("show_help", intent="help")


def hear_help(tx: Tx, text: str) -> Call | None:
    if locale.hear("account.now", text) is not None:
        return Call("tell_time", intent="time")
    return help_command(tx, "") if locale.hear("account.help", text) is not None else None


def hear_courtesy(tx: Tx, text: str) -> Call | None:
    kind = next((kind for kind in ("hello", "thanks", "who") if locale.hear(f"account.{kind}", text) is not None), None)
    return Call("acknowledge", {"kind": kind}) if kind else None
