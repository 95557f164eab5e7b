"""What DOCX, PPTX and XLSX have in common: linked parts, properties, and the text of drawings and charts."""

import posixpath
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple
from urllib.parse import unquote

from adapters.formats import equations, markup
from adapters.formats.archive import Archive
from adapters.formats.equations import local_name
from adapters.formats.source import OBJECT, picture, stated_date, with_address

_PROPERTIES = "docProps/core.xml"
_REPEATED = ("sldNum", "dt", "sldImg")


class Properties(NamedTuple):
    title: str
    author: str
    date: datetime | None


def properties(archive: Archive) -> Properties:
    tree = archive.xml(_PROPERTIES) if _PROPERTIES in archive.members else None
    title, author, made = (
        "" if tree is None else markup.words(tree.find("{*}" + name)) for name in ("title", "creator", "created")
    )
    # The properties of two libraries' templates, which say nothing of this text.
    if author == "python-docx" or made == "2013-01-27T09:14:16Z":
        author, made = "", "" if made.startswith(("2013-12-23", "2013-01-27")) else made
    return Properties(title, author, stated_date(made))


class Part:
    """One XML file of the package, with the files and addresses that it links to."""

    def __init__(self, archive: Archive, name: str) -> None:
        self.archive, self.name = archive, name
        self._links: dict[str, tuple[str, str]] = {}
        folder, file = posixpath.split(name)
        listed = posixpath.join(folder, "_rels", f"{file}.rels")
        for link in archive.xml(listed).iterfind("{*}Relationship") if listed in archive.members else ():
            target = link.get("Target", "")
            if link.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join(folder, unquote(target))).lstrip("/")
            self._links[link.get("Id")] = link.get("Type", "").rpartition("/")[2], target

    def xml(self) -> Any:
        return self.archive.xml(self.name)

    def linked(self, *kinds: str) -> list["Part"]:
        names = (name for kind, name in self._links.values() if kind in kinds and name in self.archive.members)
        return [Part(self.archive, name) for name in names]

    def addresses(self) -> list[str]:
        return list(dict.fromkeys(target for kind, target in self._links.values() if kind == "hyperlink"))

    def target(self, element: Any, attribute: str = "id") -> str:
        """What an element's `r:id`, or another such attribute, points to."""
        ids = () if element is None else (value for key, value in element.items() if key.endswith("}" + attribute))
        return next((self._links[each][1] for each in ids if each in self._links), "")


def lines(part: Part, element: Any) -> Iterator[str]:
    """The text of a slide, shape, table, diagram or chart, with a mark for what has none."""
    name = local_name(element)
    if name == "p":
        level = element.find("{*}pPr[@lvl]")
        yield "  " * (0 if level is None else min(int(level.get("lvl")), 9)) + _runs(part, element)
    elif name == "txBody":
        counts: dict[str, int] = {}
        for each in element.iterfind("{*}p"):
            line = next(lines(part, each))
            indent, numbered = line[: len(line) - len(line.lstrip(" "))], each.find("{*}pPr/{*}buAutoNum")
            if numbered is not None and line.strip():
                counts[indent] = counts.get(indent, int(numbered.get("startAt", 1)) - 1) + 1
                line = f"{indent}{counts[indent]}. {line.lstrip()}"
            elif line.strip():
                counts.pop(indent, None)
            counts = {level: count for level, count in counts.items() if len(level) <= len(indent)}
            yield line
    elif name == "tr":
        yield " | ".join(" ".join(lines(part, cell)).strip() for cell in element.iterfind("{*}tc"))
    elif name == "pic":
        yield picture(next((each.get("descr", "") for each in element.iter("{*}cNvPr")), ""))
    elif name == "oleObj":
        yield OBJECT
    elif name == "ser":
        label, labels, values = (_points(element, *tags) for tags in (["tx"], ["cat", "xVal"], ["val", "yVal"]))
        pairs = (f"{labels.get(place, '')} {value}".strip() for place, value in values.items())
        yield f"{' '.join(label.values())}: {', '.join(pairs)}".removeprefix(": ")
    elif (target := part.target(element, "dm" if name == "relIds" else "id")) and name in ("chart", "relIds"):
        if target in part.archive.members:
            inner = Part(part.archive, target)
            yield from lines(inner, inner.xml())
    elif name != "Fallback" and placeholder(element) not in _REPEATED:
        for child in element:
            yield from lines(part, child)


def placeholder(shape: Any) -> str:
    found = shape.find("{*}nvSpPr/{*}nvPr/{*}ph")
    return "" if found is None else str(found.get("type", ""))


def _runs(part: Part, element: Any) -> str:
    name = local_name(element)
    if name in ("oMath", "oMathPara"):
        return equations.from_office(element)
    if name in ("t", "br", "Fallback"):
        return {"t": element.text or "", "br": "\n"}.get(name, "")
    text = "".join(_runs(part, child) for child in element)
    if (style := element.find("{*}rPr")) is not None:
        text = markup.raised(text) if style.get("baseline", "0")[0] not in "0-" else text
        text = f"~~{text}~~" if style.get("strike", "noStrike") != "noStrike" else text
        return with_address(text, part.target(style.find("{*}hlinkClick")))
    return text


def _points(series: Any, *tags: str) -> dict[str, str]:
    values = (value for tag in tags for value in series.iterfind(f"{{*}}{tag}//{{*}}v"))
    return {value.getparent().get("idx", ""): value.text or "" for value in values}
