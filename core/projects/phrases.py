"""The commands and phrases of projects: from a message to a call, without a model."""

from core import locale
from core.projects.lookup import known
from core.projects.tools import list_projects, switch
from core.tools import Call, Feature, Tx

feature = Feature()


@feature.command("project", "projects.help")
def project_command(tx: Tx, words: str) -> Call:
    if not words or locale.hear("projects.list_word", words) is not None:
        return Call.of(list_projects).with_intent("project")
    return switch("" if locale.hear("projects.none_word", words) is not None else words)


def hear_project(tx: Tx, text: str) -> Call | None:
    if len(text) > 100:
        return None
    if locale.hear("projects.list", text) is not None:
        return project_command(tx, "")
    if locale.hear("projects.leave", text) is not None:
        return switch("")
    if heard := locale.hear("projects.switch", text):
        return project_command(tx, heard["name"])
    heard = locale.hear("projects.switch_to_known", text) if tx.person.projects else None
    return switch(heard["name"]) if heard and known(tx.person.projects, heard["name"]) else None
