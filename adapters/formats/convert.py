"""Between Markdown, HTML and DOCX, by way of HTML that holds only text and its structure."""

import re
from html import escape
from typing import Any

from lxml import etree

from adapters.formats import markup
from adapters.formats.notes import split_front_matter
from adapters.formats.source import Source
from core import locale
from core.material import Cause, Target, Unreadable

_KEPT = {
    *markup.HEADINGS,
    *("body", "p", "div", "br", "hr", "blockquote", "pre", "code", "ul", "ol", "li", "a", "img"),
    *("table", "thead", "tbody", "tr", "th", "td", "strong", "b", "em", "i", "s", "del", "sup", "sub"),
}
_BLOCKS = ("section", "article", "main", "header", "footer", "aside", "nav", "figure", "figcaption", "dt", "dd")
_ATTRIBUTES = {
    "href": re.compile(r"https?://|mailto:|#|[^:]*$", re.IGNORECASE),
    "src": re.compile(r"data:image/(png|jpeg|gif);base64,"),
    "alt": re.compile(""),
    **dict.fromkeys(("start", "colspan", "rowspan"), re.compile(r"[0-9]{1,4}$")),
}
_PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ font: 1rem/1.6 system-ui, sans-serif; max-width: 44rem; margin: 2rem auto; padding: 0 1rem }}
table {{ border-collapse: collapse }} th, td {{ border: 1px solid #bbb; padding: .2rem .6rem }}
blockquote {{ border-left: 3px solid #bbb; margin-left: 0; padding-left: 1rem }}
pre {{ overflow-x: auto }} img {{ max-width: 100% }}
</style>
</head>
{body}
</html>
"""


def convert(source: Source, kind: str, to: Target) -> bytes:
    if to == "md" and kind in ("markdown", "text"):
        return source.text.encode()
    body = _plain(markup.parse(_as_html(source, kind)))
    title = markup.words(body.find(".//h1")) or source.stem
    if to == "docx":
        from adapters.formats.word_writer import write

        return write(body, title)
    if to == "html":
        language = locale.detect(markup.words(body)[:2000]) or locale.DEFAULT
        return _PAGE.format(language=language, title=escape(title), body=_serialized(body)).encode()
    from markdownify import markdownify

    text = markdownify(_serialized(body), heading_style="ATX", bullets="-", escape_misc=True, table_infer_header=True)
    return (text.strip() + "\n").encode()


def _as_html(source: Source, kind: str) -> str:
    if kind == "docx":
        from adapters.formats.word import as_html

        return as_html(source, pictures=True)
    if kind == "html":
        return source.text
    if kind not in ("markdown", "text"):
        raise Unreadable(Cause.UNSUPPORTED)
    from markdown_it import MarkdownIt

    # Tags in Markdown are shown as typed, and a line break is kept, as in chat.
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True, "maxNesting": 100})
    return str(parser.enable(["table", "strikethrough"]).render(_bold_in_chinese(split_front_matter(source.text)[1])))


def _bold_in_chinese(text: str) -> str:
    """CommonMark wants a space after `**注意：**`, which Chinese has none of. `_plain` takes this joiner out again."""
    return re.sub(r"(?<=[：，。！？；）”》」】])(?=\*\*)|(?<=\*\*)(?=[（“《「【])", "\u2060", text)


def _plain(tree: Any) -> Any:
    """Nothing that runs, and nothing that is fetched when the file is opened."""
    body = tree.find("body")
    if body is None:
        raise Unreadable(Cause.EMPTY)
    etree.strip_elements(body, *markup.UNSEEN, with_tail=False)
    for element in list(body.iter()):
        element.text, element.tail = ((each or "").replace("\u2060", "") for each in (element.text, element.tail))
        if element.tag == "img" and not _ATTRIBUTES["src"].match(address := element.get("src", "")):
            element.tag, element.text = "a", element.attrib.pop("alt", "") or address
            element.set("href", address)
        for name, value in element.items():
            if name not in _ATTRIBUTES or not _ATTRIBUTES[name].match(value):
                del element.attrib[name]
        if element.tag not in _KEPT:
            element.tag = "div" if element.tag in _BLOCKS else "span"
    for line_break in body.xpath("//pre//br"):
        line_break.tag, line_break.text = "span", "\n"
    etree.strip_tags(body, "span")
    return body


def _serialized(body: Any) -> str:
    return str(etree.tostring(body, encoding="unicode", method="html", with_tail=False))
