"""Plain text, Markdown and Obsidian notes. The text stays as it was typed, so that a quote is the person's own."""

import re
from collections.abc import Iterator
from datetime import datetime

from adapters.formats.source import Prose, Source, stated_date
from core.material import Document

_FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n(.{0,16000}?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")
_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]+(\S.*)")
_CODE_OR_LINK = re.compile(r"`[^`]{1,500}`|!?\[\[([^\[\]|]{1,300})(?:\|([^\[\]]{0,300}))?\]\]")
_TAG = re.compile(r"(?<!\S)#([^\W\d][\w/-]*)")
_DAY_IN_NAME = re.compile(r"(?<!\d)\d{4}[-.年]\d\d?[-.月]\d\d?(?!\d)")


def read_text(source: Source) -> list[Document]:
    return [Document(source.stem, source.text.strip(), date=_day_in(source.stem))]


def read_markdown(source: Source) -> list[Document]:
    properties, body = split_front_matter(source.text)

    def take(*names: str) -> str:
        return next((", ".join(properties.pop(name)) for name in names if properties.get(name)), "")

    title, author = take("title"), take("author", "authors")
    tags = [each.lstrip("#") for each in re.split(r"[,，\s]+", take("tags", "tag")) if each]
    dates = (stated_date(each) for name in ("date", "created") for each in properties.get(name, ()))
    date = next(filter(None, dates), None)
    if date:
        take("date", "created")
    addresses = (each for name in ("url", "source", "link") for each in properties.get(name, ()))
    url = next((each for each in addresses if each.startswith(("http://", "https://"))), "")
    links: list[str] = []

    def shown(match: re.Match[str]) -> str:
        if match[1] is None:
            return match[0]
        target = match[1].rstrip("\\")
        links.append(target.split("#")[0].strip())
        return match[2] or target

    prose = Prose()
    # Other properties, such as aliases or a rating, are worth finding too.
    listed = "\n".join(f"{name}: {', '.join(values)}" for name, values in properties.items() if values)
    prose.add(_CODE_OR_LINK.sub(shown, listed))
    label, section = "", list[str]()
    at_the_top = True  # Only a date may stand above the title.
    for line, is_code in _lines(body.strip("\n")):
        if not is_code:
            line = _CODE_OR_LINK.sub(shown, line)
            tags += _TAG.findall(line)
            if heading := _HEADING.match(line):
                prose.add("\n".join(section), mark=("section", label) if label else None)
                label, section = heading[2].rstrip().removesuffix(" " + heading[1]), []
                title = title or (label if at_the_top and heading[1] == "#" else "")
        at_the_top &= not _DAY_IN_NAME.sub("", line).strip(" 日")
        section.append(line)
    prose.add("\n".join(section), mark=("section", label) if label else None)
    return [
        Document(
            title,
            prose.text or title,
            "markdown",
            date=date or _day_in(source.stem),
            author=_CODE_OR_LINK.sub(shown, author),
            url=url,
            tags=tuple(dict.fromkeys(tags)),
            links=tuple(dict.fromkeys(filter(None, links))),
            marks=tuple(prose.marks),
        )
    ]


def split_front_matter(text: str) -> tuple[dict[str, list[str]], str]:
    """Each property as a list of strings, and the rest. What is not valid YAML stays part of the text."""
    match = _FRONT_MATTER.match(text)
    if not match:
        return {}, text
    import yaml

    properties: dict[str, list[str]] = {}
    depth, name = 0, None
    try:
        # Events and not objects: an alias is never expanded, and `no` or 1.10 stay as written.
        for event in yaml.parse(match[1], getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if isinstance(event, yaml.CollectionStartEvent):
                depth += 1
                if depth > 20 or (depth == 1 and isinstance(event, yaml.SequenceStartEvent)):
                    return {}, text
            elif isinstance(event, yaml.CollectionEndEvent | yaml.AliasEvent):
                depth -= isinstance(event, yaml.CollectionEndEvent)
                name = name if depth > 1 else None
            elif isinstance(event, yaml.ScalarEvent):
                if depth == 0:
                    return {}, text  # Prose between two rules.
                if name is None:
                    name = event.value.lower()
                    continue
                properties.setdefault(name, []).extend(filter(None, [event.value.strip()]))
                name = name if depth > 1 else None
    except yaml.YAMLError:
        return {}, text
    return properties, text[match.end() :]


def _lines(body: str) -> Iterator[tuple[str, bool]]:
    fence = ""
    for line in body.split("\n"):
        match = _FENCE.match(line)
        yield line, bool(fence or match)
        if match and not fence and match[1] not in line[match.end() :]:
            fence = match[1]
        elif match and fence and match[1].startswith(fence):
            fence = ""


def _day_in(name: str) -> datetime | None:
    match = _DAY_IN_NAME.search(name)
    return stated_date(match[0]) if match else None
