"""Which of a mailbox's folders is for what: by the use that the server declares or, failing that, by name."""

import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

INBOX = "INBOX"
_LINE = re.compile(rb'\((?P<flags>[^)]*)\) (?:"[^"]*"|NIL) (?P<name>.+)')
_MOST_SEARCHED = 40
_NOT_SEARCHED = {"\\noselect", "\\nonexistent", "\\junk", "\\trash", "\\drafts", "\\flagged", "\\important"}
_NOT_SEARCHED_NAMES = re.compile(
    r'"?(INBOX[./])?(junk( e-?mail)?|spam|bulk mail|trash|deleted( \w+)?|drafts?|outbox|sync issues.*)([./].*)?"?', re.I
)


@dataclass(frozen=True)
class Folder:
    name: str
    """As the server spells it, with its quotes."""
    flags: frozenset[str] = frozenset()

    @property
    def key(self) -> str:
        """Stands for it in a mail's id. Empty for the inbox."""
        return "" if self.name.strip('"').upper() == INBOX else f".{zlib.crc32(self.name.encode()):08x}"


def parse(lines: Iterable[object]) -> list[Folder]:
    """From the answer to LIST, in which a name with odd characters comes as a literal after its line."""
    found = []
    for line in lines:
        if isinstance(line, tuple):
            line = line[0].rpartition(b"{")[0] + b'"%s"' % re.sub(rb'(["\\])', rb"\\\1", line[1])
        if isinstance(line, bytes) and line.isascii() and (parts := _LINE.fullmatch(line)):
            found.append(Folder(parts["name"].decode(), frozenset(parts["flags"].decode().lower().split())))
    return found


def with_role(folders: list[Folder], role: str) -> Folder | None:
    declared = (each for each in folders if f"\\{role.lower()}" in each.flags)
    named = (each for each in folders if re.fullmatch(rf'"?(INBOX[./])?{role}( \w+)?"?', each.name, re.I))
    return next(declared, None) or next(named, None)


def to_search(folders: list[Folder]) -> list[Folder]:
    """All but junk, trash and drafts. Gmail has one folder that holds them all."""
    if everything := [each for each in folders if "\\all" in each.flags and "\\noselect" not in each.flags]:
        return everything[:1]
    first = (with_role(folders, "Archive"), with_role(folders, "Sent"))
    others = (each for each in folders if each.key and not each.flags & _NOT_SEARCHED)
    kept = sorted(
        (each for each in others if not _NOT_SEARCHED_NAMES.fullmatch(each.name)), key=lambda it: it not in first
    )
    return [Folder(INBOX), *kept][:_MOST_SEARCHED]
