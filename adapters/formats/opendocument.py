"""ODT and ODP, by way of HTML. Footnotes and comments follow the text, and each slide is a page."""

from html import escape
from typing import Any

from adapters.formats import equations, limits, markup
from adapters.formats.archive import Archive
from adapters.formats.equations import local_name
from adapters.formats.source import COMMENT, OBJECT, Prose, Source, only_pictures, stated_date
from core.material import Cause, Document, Unreadable

_TAGS = {"p": "p", "h": "h2", "list": "ul", "list-item": "li", "text-box": "div"} | {
    "table": "table",
    "table-row": "tr",
    "table-cell": "td",
    "covered-table-cell": "td",
}
_UNSEEN = {"tracked-changes", "ruby-text", "binary-data", "page-number", "page-count", "creator-initials"}
_UNSEEN |= {"creator", "date", "date-string", "title", "desc", "table-of-content-source"}
_SHAPES = ("g", "custom-shape", "rect", "ellipse", "line", "connector", "caption", "polygon", "path")


def _attribute(element: Any, name: str) -> str:
    return next((str(value) for key, value in element.items() if key.endswith("}" + name)), "")


class _Converter:
    def __init__(self, archive: Archive, trees: list[Any]) -> None:
        self._archive = archive
        self._notes: list[str] = []
        self._styles: dict[str, str] = {}
        self._boxes: list[str] = []
        self._items: dict[str, int] = {}
        for style in (each for tree in trees for each in tree.iter("{*}text-properties")):
            name = _attribute(style.getparent(), "name")
            if _attribute(style, "text-line-through-style") not in ("", "none"):
                self._styles[name] = "s"
            elif _attribute(style, "text-position")[:1] not in ("", "0", "-") and "sub" not in _attribute(
                style, "text-position"
            ):
                self._styles[name] = "sup"
        for level in (each for tree in trees for each in tree.iterfind(".//{*}list-style/{*}list-level-style-number")):
            if _attribute(level, "level") == "1":
                self._styles[_attribute(level.getparent(), "name")] = "ol"

    def write(self, element: Any, prose: Prose) -> Prose:
        self._notes = []
        text = self._html(element) + self._take_boxes()
        return markup.write(markup.parse(f"<div>{text}{''.join(self._notes)}</div>"), prose, typed=True)

    def _take_boxes(self) -> str:
        boxes, self._boxes = self._boxes, []
        return "".join(boxes)

    def _inner(self, element: Any) -> str:
        return escape(element.text or "") + "".join(self._html(each) + escape(each.tail or "") for each in element)

    def _html(self, element: Any) -> str:
        name = local_name(element)
        # A date in the text is a field that shows its value; the others describe a comment or a picture.
        shown = name in ("date", "title", "creator") and local_name(element.getparent()) in ("p", "h", "span")
        if not name or (name in _UNSEEN and not shown):
            return ""
        if name == "s":
            return " " * min(int(_attribute(element, "c") or 1), 200)
        if name in ("tab", "line-break"):
            return "\t" if name == "tab" else "<br>"
        if name == "note":
            label = f"[{escape(markup.words(element.find('{*}note-citation')))}]"
            body = " ".join(map(self._inner, element.iterfind("{*}note-body/*")))
            self._notes.append(f"<p>{label} {body}</p>")
            return label
        if name == "annotation":
            body = " ".join(map(self._inner, element.iterfind(".//{*}p")))
            self._notes.append(f"<p>{COMMENT} {body}</p>")
            return ""
        if name == "frame" or name in _SHAPES:
            return self._drawing(element)
        if name == "a":
            return f'<a href="{escape(_attribute(element, "href"))}">{self._inner(element)}</a>'
        styled = self._styles.get(_attribute(element, "style-name"))
        if name == "list" and styled == "ol":
            return f'<ol start="{self._first_number(element)}">{self._inner(element)}</ol>'
        inner = self._inner(element)
        if styled == "s" or (styled and name == "span"):
            inner = f"<{styled}>{inner}</{styled}>"
        tag = _TAGS.get(name)
        return f"<{tag}>{inner}</{tag}>{self._take_boxes() if name in ('p', 'h') else ''}" if tag else inner

    def _first_number(self, listed: Any) -> int:
        style, items = _attribute(listed, "style-name"), listed.findall("{*}list-item")
        goes_on = _attribute(listed, "continue-numbering") == "true" or _attribute(listed, "continue-list")
        stated = _attribute(items[0], "start-value") if items else ""
        first = int(stated) if stated.isdecimal() else self._items.get(style, 0) + 1 if goes_on else 1
        self._items[style] = first + len(items) - 1
        return first

    def _drawing(self, element: Any) -> str:
        """A box or a shape follows the paragraph that it is anchored in, so that it cuts no sentence in two."""
        in_a_line = local_name(element.getparent()) in ("p", "h", "span", "a")
        holds_text = any(element.find("{*}" + name) is not None for name in ("text-box", "table"))
        if local_name(element) == "frame" and not holds_text:
            return self._frame(element) if in_a_line else f"<p>{self._frame(element)}</p>"
        waiting = self._take_boxes()
        # A table also comes with a picture of itself.
        text = "".join(self._html(each) for each in element if local_name(each) != "image")
        self._boxes = [waiting, text * in_a_line]
        return "" if in_a_line else text

    def _frame(self, frame: Any) -> str:
        embedded = frame.find("{*}object")
        if embedded is not None:
            name = f"{_attribute(embedded, 'href').removeprefix('./').rstrip('/')}/content.xml"
            content = self._archive.xml(name) if name in self._archive.members else embedded
            formula = next((escape(equations.from_mathml(each)) for each in content.iter("{*}math")), "")
            # A chart or a sheet: its titles, and its figures as a table.
            parts = content.xpath(".//*[local-name() = 'body']//*[local-name() = 'title' or local-name() = 'table']")
            shown = "".join(self._inner(each) if local_name(each) == "title" else self._html(each) for each in parts)
            return formula or shown or OBJECT
        if frame.find("{*}object-ole") is not None or frame.find("{*}image") is None:
            return OBJECT
        about = markup.words(frame.find("{*}desc")) or markup.words(frame.find("{*}title"))
        written_on = "".join(self._html(each) for each in frame.iterfind("{*}image/{*}p") if markup.words(each))
        return f'<img alt="{escape(about)}">{written_on}'


def _title(content: Any, slides: list[Any]) -> str:
    if slides:
        return next((markup.words(each) for each in slides[0] if _attribute(each, "class") == "title"), "")
    styles = (each for each in content.iter("{*}style") if _attribute(each, "parent-style-name") == "Title")
    names = {"Title", *(_attribute(each, "name") for each in styles)}
    lines = content.findall("{*}body/{*}text/{*}p")[:5]
    return next((markup.words(each) for each in lines if _attribute(each, "style-name") in names), "")


def _margins(styles: list[Any], content: Any, slides: list[Any]) -> list[Any]:
    """Headers, footers and what a slide's master shows. A master's placeholders hold only prompts."""
    used = {_attribute(each, "master-page-name") for each in slides}
    masters = (each for tree in styles for each in tree.iter("{*}master-page"))
    shown = (part for each in masters if not slides or _attribute(each, "name") in used for part in each)
    fixed = [each for each in shown if not _attribute(each, "class") and local_name(each) != "notes"]
    return [*fixed, *content.iter("{*}header-decl", "{*}footer-decl")]


def read(source: Source) -> list[Document]:
    archive = source.archive
    assert archive
    archive.check_parts(limits.DOCX_XML_BYTES)
    content = archive.xml("content.xml")
    styles = [archive.xml("styles.xml")] if "styles.xml" in archive.members else []
    converter, prose = _Converter(archive, [*styles, content]), Prose()
    slides = content.findall("{*}body/{*}presentation/{*}page")
    for number, slide in enumerate(slides, 1):
        # Shapes are stored from back to front, so the title may come last.
        slide[:] = sorted(slide, key=lambda shape: _attribute(shape, "class") != "title")
        prose.add(converter.write(slide, Prose()).text, mark=("page", str(number)))
    if not slides:
        converter.write(content.find("{*}body"), prose)
    if only_pictures(prose.text):
        raise Unreadable(Cause.SCANNED)
    texts = dict.fromkeys(converter.write(each, Prose()).text for each in _margins(styles, content, slides))
    prose.add("\n".join(text for text in texts if any(map(str.isalnum, text))))
    meta = archive.xml("meta.xml") if "meta.xml" in archive.members else None
    title, author, made = (
        "" if meta is None else markup.words(meta.find(".//{*}" + name))
        for name in ("title", "initial-creator", "creation-date")
    )
    heading = next((mark.label for mark in prose.marks if mark.offset == 0 and not slides), "")
    opening = _title(content, slides) or heading
    kind = "slides" if slides else "odt"
    return [Document(title or opening, prose.text, kind, "", stated_date(made), author, marks=tuple(prose.marks))]
