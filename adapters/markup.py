"""Parses a model's Markdown into text with styled spans, which each platform then renders in its own way."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.tree import SyntaxTreeNode

Style = Literal["bold", "italic", "strikethrough", "code", "pre", "link", "blockquote"]

_STYLES: dict[str, Style] = {
    "strong": "bold",
    "heading": "bold",
    "em": "italic",
    "s": "strikethrough",
    "blockquote": "blockquote",
}
_CJK = re.compile(r"[\u2e80-\u9fff\uac00-\ud7a3\uff00-\uffef]")
_TABLE_RULE = re.compile(r"-:? *\||\| *:?-")
_LINE_BREAK = re.compile(r"<br */?>", re.IGNORECASE)
_WEB_ADDRESS = re.compile(r"https?://[^\s/]+\.\S+")


@dataclass(frozen=True)
class Span:
    style: Style
    start: int
    end: int
    detail: str = ""
    """A link's address, or a code block's language."""


@dataclass
class Styled:
    text: str = ""
    spans: list[Span] = field(default_factory=list)
    """Inner ones first."""


def with_address(label: str, address: str) -> str:
    """A link as plain text, with nothing hidden and nothing said twice."""
    bare = re.sub(r"^(https?://|mailto:|tel:)", "", address)
    if label.rstrip("/") in (address.rstrip("/"), bare.rstrip("/")):
        return label
    return f"{label} ({address})" if label else address


def render(markdown: str) -> Styled:
    from markdown_it.tree import SyntaxTreeNode

    styled = Styled()
    _blocks(SyntaxTreeNode(_parser().parse(without_tables(markdown))), styled, "\n\n", "")
    return styled if styled.text.strip() else Styled(markdown)


def without_tables(markdown: str) -> str:
    """Each row as a list item. No platform shows a table, and a phone is too narrow for one in a code block."""
    if not _TABLE_RULE.search(markdown):
        return markdown
    from markdown_it.tree import SyntaxTreeNode

    lines = re.split(r"\r\n?|\n", markdown)
    tables = [node for node in SyntaxTreeNode(_parser(tables=True).parse(markdown)).walk() if node.type == "table"]
    for table in reversed(tables):
        rows = [row for part in table.children for row in part.children]
        head, *body = ([_LINE_BREAK.sub(" ", cell.children[0].content) for cell in row.children] for row in rows)
        start, stop = table.map or (0, 0)
        margin = lines[start][: len(lines[start]) - len(lines[start].lstrip("> "))]
        lines[start:stop] = [margin + line for line in ("", *_listed(head, body), "")]
    return "\n".join(lines) if tables else markdown


def _listed(head: list[str], body: list[list[str]]) -> list[str]:
    def pair(*cells: str) -> str:
        return ("：" if _CJK.match(cells[0].rstrip("*")[-1:]) else ": ").join(filter(None, cells))

    def bold(cell: str) -> str:
        return f"**{cell}**" if cell and "**" not in cell else cell

    if len(head) <= 2 or not body:
        return [bold(" · ".join(filter(None, head))), "", *(f"- {pair(*row)}" for row in body)]
    lines = []
    for row in body:
        lines.append(f"- {bold(pair(head[0], row[0]))}")
        lines += [f"  {pair(name, cell)}" for name, cell in zip(head[1:], row[1:], strict=False) if cell]
    return lines


@cache
def _parser(*, tables: bool = False) -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import emphasis, strikethrough

    parser = MarkdownIt("commonmark", {"html": False}).enable(["strikethrough", *["table"] * tables])
    parser.inline.ruler.at("emphasis", _beside_cjk(emphasis.tokenize))
    parser.inline.ruler.at("strikethrough", _beside_cjk(strikethrough.tokenize))
    return parser


def _beside_cjk(rule: "Callable[[StateInline, bool], bool]") -> "Callable[[StateInline, bool], bool]":
    """CommonMark wants a space beyond a mark that touches punctuation, and Chinese writes none: `**注意：**明天`."""

    def tokenize(state: "StateInline", silent: bool) -> bool:
        start, known = state.pos, len(state.delimiters)
        if not rule(state, silent):
            return False
        before, after = state.src[start - 1 : start], state.src[state.pos : state.pos + 1]
        if state.src[start] != "_" and before.strip() and after.strip() and _CJK.search(before + after):
            for mark in state.delimiters[known:]:
                mark.open = mark.close = True
        return True

    return tokenize


def _blocks(parent: "SyntaxTreeNode", out: Styled, gap: str, indent: str) -> None:
    for place, node in enumerate(parent.children):
        out.text += gap if place else ""
        _write(node, out, indent)


def _write(node: "SyntaxTreeNode", out: Styled, indent: str) -> None:
    start = len(out.text)
    style, detail = _STYLES.get(node.type), ""
    match node.type:
        case "text":
            out.text += node.content
        case "softbreak" | "hardbreak":
            out.text += "\n" + indent
        case "hr":
            out.text += "———"
        case "code_inline":
            out.text += node.content
            style = "code"
        case "fence" | "code_block":
            out.text += node.content.rstrip("\n")
            style, detail = "pre", node.info.strip().partition(" ")[0]
        case "bullet_list" | "ordered_list":
            for place, item in enumerate(node.children):
                mark = f"{item.info}." if node.type == "ordered_list" else "•"
                out.text += ("\n" if place else "") + f"{indent}{mark} "
                _blocks(item, out, "\n", indent + "   ")
        case "blockquote":
            _blocks(node, out, "\n", indent)
        case "link" | "image":
            address = str(node.attrs.get("href") or node.attrs.get("src") or "")
            _blocks(node, out, "", indent)
            if _WEB_ADDRESS.fullmatch(address):
                out.text += "" if out.text[start:] else address
                style, detail = "link", address
            elif address:
                out.text += with_address(out.text[start:], address)[len(out.text) - start :]
        case _:
            _blocks(node, out, "", indent)
    if style and out.text[start:].strip():
        out.spans.append(Span(style, start, len(out.text), detail))
