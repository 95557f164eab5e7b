"""HTML to plain paragraphs, for every format that is HTML inside."""

import re
from typing import Any

from lxml import etree, html

from adapters.formats.source import Prose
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
_PARAGRAPHS = {"p", "blockquote", "pre", "table", "section", "article", "figure", "hr", *HEADINGS}
_LINES = {"div", "br", "li", "ul", "ol", "tr", "dl", "dt", "dd", "caption", "figcaption", "header", "footer", "summary"}
_SPACES = re.compile(r"[ \t\n\xa0]+")
_BREAK_IN_CHINESE = re.compile(r"(?<=[\u3000-\u9fff，；：])\n[ \t]*(?=[\u3000-\u9fff])")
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


def write(tree: Any, prose: Prose) -> Prose:
    """A list item or a table row is a line, and a heading is a mark."""
    line: list[str] = []
    gap, bullet, heading = "\n\n", "", False
    inside = dict.fromkeys(("pre", "td", "th", "li"), 0)

    def end_line(next_gap: str) -> None:
        nonlocal gap, bullet
        text = "".join(line)
        line.clear()
        if not inside["pre"]:
            text = _SPACES.sub(" ", _BREAK_IN_CHINESE.sub("", text)).strip().removesuffix(" |")
        if text.strip(" |\n"):
            prose.add(bullet + text, gap, ("section", text) if heading else None)
            gap, bullet = "\n", ""
        gap = max(gap, next_gap)

    walk = etree.iterwalk(tree, events=("start", "end"))
    for event, element in walk:
        tag, starts = element.tag, event == "start"
        if starts and (tag in UNSEEN or element.get("hidden") is not None):
            walk.skip_subtree()
            continue
        if tag in _PARAGRAPHS or tag in _LINES:
            if (inside["td"] or inside["th"]) and tag != "tr" and tag not in HEADINGS:
                line.append(" ")
            else:
                end_line("\n\n" if tag in _PARAGRAPHS and not inside["li"] else "\n")
        if tag in inside:
            inside[tag] = max(0, inside[tag] + (1 if starts else -1))
        if tag in HEADINGS:
            heading = starts
        if starts:
            bullet = _bullet(element) or bullet
        elif tag in ("td", "th"):
            line.append(" | ")
        elif tag == "li":
            bullet = ""
        line.append((element.text if starts else element.tail if element is not tree else "") or "")
    end_line("")
    return prose


def _bullet(element: Any) -> str:
    style = element.get("style", "") if element.tag == "li" else ""
    if element.tag == "en-todo" or "--en-checked" in style:
        return "- [x] " if element.get("checked") == "true" or "--en-checked:true" in style else "- [ ] "
    return "- " if element.tag == "li" else ""
