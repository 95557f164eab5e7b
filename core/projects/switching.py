"""`/project`."""

from collections.abc import Sequence

from core import locale
from core.projects.naming import known
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

LONGEST_NAME, MOST = 40, 50


def in_rows(choices: Sequence[Choice]) -> list[Sequence[Choice]]:
    return [choices[start : start + 3] for start in range(0, len(choices), 3)]


def _switch(name: str) -> Call:
    return Call("switch_project", {"name": name}, "project")


@feature.tool(Effect.REVERSIBLE, topic="projects")
def switch_project(tx: Tx, name: str) -> Result:
    """Switch to a project, new or not. An empty name leaves the current one."""
    person, before = tx.person, tx.person.project
    name = " ".join(name.split()).strip("#\"'“”「」")
    if len(name) > LONGEST_NAME:
        raise Problem(tx.t("projects.too_long", most=LONGEST_NAME))
    new = bool(name) and known(person.projects, name) is None
    if new and tx.meter and name.casefold() not in (tx.message.text if tx.message else "").casefold():
        raise Problem("A new project's name must be the user's own words.", retryable=True)
    if new and len(person.projects) >= MOST:
        raise Problem(tx.t("projects.too_many", most=MOST))
    if new:
        person.projects = [*person.projects, name]
    person.project = known(person.projects, name) or ""
    if tx.message:
        tx.message.project = person.project
    back = Call("drop_project", {"name": name, "back": before}) if new else _switch(before)
    undo = [Choice(tx.t("common.undo"), "undo", back)] if person.project != before else []
    key = "projects.created" if new else "projects.switched" if name else "projects.left"
    return Result(Reply(tx.t(key, name=person.project), [undo]))


@feature.tool(Effect.REVERSIBLE)
def drop_project(tx: Tx, name: str, back: str) -> Result:
    """Only the name goes. Whatever was kept under it is there again when the name is used again."""
    tx.person.projects = [each for each in tx.person.projects if each != name]
    return switch_project(tx, back if tx.person.project == name else tx.person.project)


@feature.tool(Effect.READ)
def list_projects(tx: Tx) -> Result:
    person = tx.person
    if not person.projects:
        return Result(Reply(tx.t("projects.none_yet")))
    choices = [
        Choice(name or tx.t("projects.none"), "project", _switch(name))
        for name in (*person.projects, "")
        if name != person.project
    ]
    now = tx.t("projects.current" if person.project else "projects.current_none", name=person.project)
    names = tx.t("common.list_gap").join(person.projects)
    return Result(Reply(f"{now}\n{tx.t('projects.list', names=names)}", in_rows(choices)))


@feature.command("project", "projects.help")
def project_command(tx: Tx, words: str) -> Call:
    if not words or locale.hear("projects.list_word", words) is not None:
        return Call("list_projects", intent="project")
    return _switch("" if locale.hear("projects.none_word", words) is not None else words)


def hear_project(tx: Tx, text: str) -> Call | None:
    if len(text) > 100:
        return None
    if locale.hear("projects.list", text) is not None:
        return project_command(tx, "")
    if locale.hear("projects.leave", text) is not None:
        return _switch("")
    if heard := locale.hear("projects.switch", text):
        return project_command(tx, heard["name"])
    heard = locale.hear("projects.switch_to_known", text) if tx.person.projects else None
    return _switch(heard["name"]) if heard and known(tx.person.projects, heard["name"]) else None
