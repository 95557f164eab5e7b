"""Tools that list, create and switch projects, and move items between them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.projects.lookup import known
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

LONGEST_NAME, MOST = 40, 50


def in_rows(choices: Sequence[Choice]) -> list[Sequence[Choice]]:
    return [choices[start : start + 3] for start in range(0, len(choices), 3)]


def switch(name: str) -> Call:
    return Call.of(switch_project, name=name).with_intent("project")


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
    back = Call.of(drop_project, name=name, back=before) if new else switch(before)
    undo = [Choice(tx.t("common.undo"), "undo", back)] if person.project != before else []
    key = "projects.created" if new else "projects.switched" if name else "projects.left"
    return Result(Reply(tx.t(key, name=person.project), [undo]))


@feature.tool(Effect.REVERSIBLE)
def drop_project(tx: Tx, name: str, back: str) -> Result:
    """Remove a project's name. Its items stay, and reappear if the name is used again."""
    tx.person.projects = [each for each in tx.person.projects if each != name]
    return switch_project(tx, back if tx.person.project == name else tx.person.project)


@feature.tool(Effect.READ)
def list_projects(tx: Tx) -> Result:
    person = tx.person
    if not person.projects:
        return Result(Reply(tx.t("projects.none_yet")))
    choices = [
        Choice(name or tx.t("projects.none"), "project", switch(name))
        for name in (*person.projects, "")
        if name != person.project
    ]
    now = tx.t("projects.current" if person.project else "projects.current_none", name=person.project)
    names = tx.t("common.list_gap").join(person.projects)
    return Result(Reply(f"{now}\n{tx.t('projects.list', names=names)}", in_rows(choices)))


@dataclass
class Moving:
    """The feature that owns `ref` moves it to `project`, and sets `text` to what it is called."""

    ref: str
    project: str
    text: str = ""


def with_project(tx: Tx, reply: Reply, ref: str, project: str | None = None) -> Reply:
    """Show where the thing `kind:ID` was put, with a way to move it. Its feature listens for `Moving`."""
    project = tx.project if project is None else project
    if not (project or tx.person.projects):
        return reply
    move = Choice(tx.t("projects.move"), "move", Call.of(choose_project, ref=ref, project=project), keep=True)
    text = f"{reply.text}\n{tx.t('projects.line', name=project)}" if project else reply.text
    rows = [list(row) for row in reply.choices if row]
    rows = [*rows[:-1], [*rows[-1], move]] if rows and len(rows[-1]) < 3 else [*rows, [move]]
    return replace(reply, text=text, choices=rows)


@feature.tool(Effect.READ)
def choose_project(tx: Tx, ref: str, project: str) -> Result:
    choices = [
        Choice(name or tx.t("projects.none"), "move_to", Call.of(move_to_project, ref=ref, project=name))
        for name in (*tx.person.projects, "")
        if name != project
    ]
    return Result(Reply(tx.t("projects.move_where"), in_rows(choices)))


@feature.tool(Effect.REVERSIBLE)
def move_to_project(tx: Tx, ref: str, project: str) -> Result:
    moved = tx.emit(Moving(ref, project))
    if not moved.text:
        raise Problem(tx.t("projects.gone"))
    again = Choice(tx.t("projects.move"), "move", Call.of(choose_project, ref=ref, project=project), keep=True)
    text = tx.t("projects.moved" if project else "projects.moved_out", name=project, text=moved.text)
    # The reply repeats the thing's text, so it belongs to the discussion that the thing has gone to.
    if tx.message:
        tx.message.project = project
    return Result(Reply(text, [[again]], about=[ref]))
