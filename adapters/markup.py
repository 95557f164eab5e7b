"""A model's Markdown as text with styled stretches, which each platform then spells in its own way."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

Style = Literal["bold", "italic", "strikethrough", "code", "pre", "link", "blockquote"]

_STYLES: dict[str, Style] = {
    "strong": "bold",
    "heading": "bold",
    "em": "italic",
    "s": "strikethrough",
    "blockquote": "blockquote",
}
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
    _blocks(SyntaxTreeNode(_parser().parse(markdown)), styled, "\n\n", "")
    return styled if styled.text.strip() else Styled(markdown)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough")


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
            out.text += "\n"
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
