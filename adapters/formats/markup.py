"""HTML to plain paragraphs, for every format that is HTML inside."""

import re
from typing import Any

from lxml import etree, html

from adapters.formats import equations
from adapters.formats.source import Prose, picture, with_address
from core.material import Cause, Unreadable

UNSEEN = (
    "head",
    "script",
    "style",
    "noscript",
    "template",
    "svg",
    "iframe",
    "object",
    "select",
    "rt",
    "rp",
    "en-crypt",
)
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_PARAGRAPHS = {"p", "blockquote", "pre", "table", "section", "article", "aside", "figure", "hr", *HEADINGS}
_LINES = {"div", "br", "li", "ul", "ol", "tr", "dl", "dt", "dd", "caption", "figcaption", "header", "footer", "summary"}
_SPACES = re.compile(r"[ \t\n\xa0]+")
_BREAK_IN_CHINESE = re.compile(r"(?<=[\u3000-\u9fff，；：])\n[ \t]*(?=[\u3000-\u9fff])")
_CODE_STYLE = re.compile(r"en-codeblock: ?true|white-space: ?pre(?!-line)")
_INDENT = re.compile(r"(?:[ \xa0]{2}|\t)[ \t\xa0]*(?=\S)")
# XHTML closes any element this way, where HTML would take all that follows as its content.
_SELF_CLOSED = re.compile(r"<(title|script|style|a|iframe|textarea|en-[a-z]+)((?:\s[^<>]*)?)/>")


def parse(markup: str) -> Any:
    markup = _SELF_CLOSED.sub(r"<\1\2></\1>", markup)
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    tree = etree.fromstring(markup.encode(), parser)
    # libxml2 would silently leave out the rest.
    if any("depth" in str(fault.message) for fault in parser.error_log):
        raise Unreadable(Cause.TOO_DEEP)
    return html.Element("html") if tree is None else tree


def words(element: Any) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def raised(text: str) -> str:
    """A superscript, such that 10³ does not read as 103."""
    return f"^{text}" if re.match(r"[-−+]?\d", text) else text


def write(tree: Any, prose: Prose, *, typed: bool = False) -> Prose:
    """A list item or a table row is a line, and a heading is a mark.

    In a `typed` document, unlike a web page, a line's indentation, a link's address and every picture count too.
    """
    line: list[str] = []
    gap, bullet, heading = "\n\n", "", False
    inside = dict.fromkeys(("pre", "td", "th", "li"), 0)
    numbers: list[int | None] = []  # For each open list, the number of its next item.

    def end_line(next_gap: str) -> None:
        nonlocal gap, bullet
        text = "".join(line)
        line.clear()
        if not inside["pre"]:
            indent = _INDENT.match(text) if typed and not (bullet or heading) else None
            text = _SPACES.sub(" ", _BREAK_IN_CHINESE.sub("", text)).strip()
            text = text.rstrip(" |") if text.endswith(" |") else text
            text = indent[0] + text if indent else text
        if text.strip(" \t|\n"):
            prose.add(bullet + text, gap, ("section", text) if heading else None)
            gap, bullet = "\n", ""
        gap = max(gap, next_gap)

    walk = etree.iterwalk(tree, events=("start", "end"))
    for event, element in walk:
        tag, starts = element.tag, event == "start"
        if tag in UNSEEN or element.get("hidden") is not None or tag == "math" or tag.endswith(":math"):
            if starts:
                walk.skip_subtree()
            line.append(_instead_of(element) if starts else (element is not tree and element.tail) or "")
            continue
        if tag in _PARAGRAPHS or tag in _LINES:
            if (inside["td"] or inside["th"]) and tag != "tr" and tag not in HEADINGS:
                line.append(" ")
            else:
                end_line("\n\n" if tag in _PARAGRAPHS and not inside["li"] else "\n")
        role = "pre" if tag == "div" and _CODE_STYLE.search(element.get("style", "")) else tag
        if role in inside:
            inside[role] = max(0, inside[role] + (1 if starts else -1))
        if tag in HEADINGS:
            heading = starts
        if tag in ("ul", "ol"):
            first = int(start) if re.fullmatch("[0-9]{1,6}", start := element.get("start", "")) else 1
            numbers[:] = [*numbers, first if tag == "ol" else None] if starts else numbers[:-1]
        if starts:
            bullet = _bullet(element, numbers) or bullet
        elif tag in ("td", "th"):
            span = element.get("colspan", "")
            line.append(" | " * (int(span) if re.fullmatch("[1-9][0-9]?", span) else 1))
        elif tag == "li":
            bullet = ""
        line.append(_sign(element, starts, typed))
        line.append((element.text if starts else element.tail if element is not tree else "") or "")
    end_line("")
    return prose


def _instead_of(element: Any) -> str:
    if element.tag.endswith("math"):
        return equations.from_mathml(element)
    labels = " ".join(map(words, element.iter("text"))) if element.tag == "svg" else ""
    return picture(labels) if labels else ""


def _sign(element: Any, starts: bool, typed: bool) -> str:
    """What stands for an element's meaning at its start or its end."""
    tag = element.tag
    if tag in ("s", "del", "strike"):
        return "~~" if words(element) else ""
    if not starts:
        linked = typed and tag == "a"
        return with_address(shown := words(element), element.get("href", ""))[len(shown) :] if linked else ""
    if tag == "sup":
        return raised(shown := words(element)).removesuffix(shown)
    # A book raises a footnote's number by its style sheet.
    if tag == "a" and "noteref" in f"{element.get('epub:type')}{element.get('role')}":
        return "^" * (words(element).isdigit() and not element.xpath(".//sup | ancestor::sup"))
    if tag == "input" and element.get("type") == "checkbox":
        return "[ ] " if element.get("checked") is None else "[x] "
    if tag == "img" or (tag == "en-media" and element.get("type", "").startswith("image/")):
        described = element.get("alt", "").strip()
        spacer = element.get("width") in ("0", "1") or element.get("aria-hidden") == "true"
        return picture(described) if (typed or described) and not spacer else ""
    return ""


def _bullet(element: Any, numbers: list[int | None]) -> str:
    style = element.get("style", "") if element.tag == "li" else ""
    indent = "  " * min(len(numbers) - 1, 9)
    if element.tag == "en-todo" or "--en-checked" in style:
        return indent + ("- [x] " if element.get("checked") == "true" or "--en-checked:true" in style else "- [ ] ")
    if element.tag != "li":
        return ""
    if numbers and (number := numbers[-1]) is not None:
        numbers[-1] = number + 1
        return f"{indent}{number}. "
    return f"{indent}- "
