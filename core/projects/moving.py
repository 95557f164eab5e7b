"""The project line and Move button on a confirmation."""

from dataclasses import dataclass, replace

from core.projects.switching import feature, in_rows
from core.tools import Call, Choice, Effect, Problem, Reply, Result, Tx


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
    move = Choice(tx.t("projects.move"), "move", Call("choose_project", {"ref": ref, "project": project}), keep=True)
    text = f"{reply.text}\n{tx.t('projects.line', name=project)}" if project else reply.text
    rows = [list(row) for row in reply.choices if row]
    rows = [*rows[:-1], [*rows[-1], move]] if rows and len(rows[-1]) < 3 else [*rows, [move]]
    return replace(reply, text=text, choices=rows)


@feature.tool(Effect.READ)
def choose_project(tx: Tx, ref: str, project: str) -> Result:
    choices = [
        Choice(name or tx.t("projects.none"), "move_to", Call("move_to_project", {"ref": ref, "project": name}))
        for name in (*tx.person.projects, "")
        if name != project
    ]
    return Result(Reply(tx.t("projects.move_where"), in_rows(choices)))


@feature.tool(Effect.REVERSIBLE)
def move_to_project(tx: Tx, ref: str, project: str) -> Result:
    moved = tx.emit(Moving(ref, project))
    if not moved.text:
        raise Problem(tx.t("projects.gone"))
    again = Choice(tx.t("projects.move"), "move", Call("choose_project", {"ref": ref, "project": project}), keep=True)
    text = tx.t("projects.moved" if project else "projects.moved_out", name=project, text=moved.text)
    # The reply repeats the thing's text, so it belongs to the discussion that the thing has gone to.
    if tx.message:
        tx.message.project = project
    return Result(Reply(text, [[again]], about=[ref]))
