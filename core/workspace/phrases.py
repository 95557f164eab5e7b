"""The commands and phrases of the workspace: from a message to a call, without a model."""

import shlex
from collections.abc import Iterator

from core import connections, locale, when
from core.tools import Call, Problem, Tx
from core.workspace import paths
from core.workspace.paths import find, is_on, own_path
from core.workspace.tools.files import convert_file, give_file
from core.workspace.tools.reports import report_totals
from core.workspace.tools.scripts import SCRIPT, list_scripts, run_script
from core.workspace.tools.tidy import list_files


def is_there(tx: Tx, path: str) -> bool:
    """Whether the path is an existing file. Phrase handlers use it to pass on messages that name none."""
    try:
        return is_on(tx) and find(tx, path).is_file()
    except Problem:
        return False


def hear_file(tx: Tx, text: str) -> Call | None:
    if "." not in text or len(text) > 400:
        return None
    for heard in locale.hear_all("documents.convert", text):
        if is_there(tx, heard["path"]):
            to = next(name for name in ("md", "html", "docx") if heard[name])
            return Call.unchecked(convert_file, path=heard["path"], to=to).with_intent("file.convert")
    for heard in locale.hear_all("documents.give", text):
        if is_there(tx, heard["path"]):
            return Call.of(give_file, **heard).with_intent("file.give")
    return None


def _readings(tx: Tx, text: str) -> Iterator[Call]:
    for heard in locale.hear_all("data.totals", text) if "." in text and len(text) <= 400 else ():
        args = {"source": heard["source"], "of": heard["of"], "by": heard["by"], "period": heard.get("period", "")}
        found = when.period(args["period"], tx.frame) if args["period"] else None
        if args["period"] and (found is None or locale.hear("data.nothing", found.rest) is None):
            continue
        yield Call.of(report_totals, **args).with_intent("data.report")


def hear_totals(tx: Tx, text: str) -> Call | None:
    return next((call for call in _readings(tx, text) if is_there(tx, call.args["source"])), None)


def guess_totals(tx: Tx, text: str) -> Call | None:
    if call := next(_readings(tx, text), None):
        paths.require(tx)
    return call


def _is_own(tx: Tx, path: str) -> bool:
    try:
        return is_on(tx) and own_path(tx, path).is_file()
    except (Problem, OSError):
        return False


def hear_tidy(tx: Tx, text: str) -> Call | None:
    if len(text) > 400:
        return None
    if (heard := locale.hear("system.list", text)) is not None:
        paths.require(tx)
        return Call.of(list_files, **heard).with_intent("file.list")
    for action in ("move", "trash") if "." in text else ():
        for heard in locale.hear_all(f"system.{action}", text):
            if _is_own(tx, heard["path"]):
                return Call(f"{action}_file", heard, f"file.{action}")
    return None


def hear_script(tx: Tx, text: str) -> Call | None:
    if len(text) > 400:
        return None
    if locale.hear("system.scripts", text) is not None:
        connections.named(tx, SCRIPT)
        return Call.of(list_scripts).with_intent("script.list")
    for heard in locale.hear_all("system.run", text):
        if heard["name"].casefold() in (each.name.casefold() for each in connections.connected(tx, SCRIPT)):
            try:
                arguments = shlex.split(heard.get("arguments", ""))
            except ValueError:
                raise Problem(tx.t("system.open_quote")) from None
            return Call.of(run_script, name=heard["name"], arguments=arguments).with_intent("script.run")
    return None
