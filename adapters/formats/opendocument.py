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
}
_UNSEEN = {"tracked-changes", "ruby-text", "binary-data", "page-number", "page-count", "creator-initials"}
_UNSEEN |= {"creator", "date", "date-string", "title", "desc", "table-of-content-source"}


def _attribute(element: Any, name: str) -> str:
    return next((str(value) for key, value in element.items() if key.endswith("}" + name)), "")


class _Converter:
    def __init__(self, archive: Archive, trees: list[Any]) -> None:
        self._archive = archive
        self._notes: list[str] = []
        self._styles: dict[str, str] = {}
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
        text = self._html(element)
        return markup.write(markup.parse(f"<div>{text}{''.join(self._notes)}</div>"), prose, typed=True)

    def _inner(self, element: Any) -> str:
        return escape(element.text or "") + "".join(self._html(each) + escape(each.tail or "") for each in element)

    def _html(self, element: Any) -> str:
        name = local_name(element)
        # A date in the text is a field that shows its value; the others describe a comment or a picture.
        if not name or (name in _UNSEEN and local_name(element.getparent()) not in ("p", "h", "span")):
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
        if name == "frame" and element.find("{*}text-box") is None and element.find("{*}table") is None:
            return self._frame(element)
        if name == "a":
            return f'<a href="{escape(_attribute(element, "href"))}">{self._inner(element)}</a>'
        styled = self._styles.get(_attribute(element, "style-name")) if name in ("span", "list") else None
        tag = styled or _TAGS.get(name)
        return f"<{tag}>{self._inner(element)}</{tag}>" if tag else self._inner(element)

    def _frame(self, frame: Any) -> str:
        embedded = frame.find("{*}object")
        if embedded is not None:
            name = f"{_attribute(embedded, 'href').removeprefix('./').rstrip('/')}/content.xml"
            content = self._archive.xml(name) if name in self._archive.members else embedded
            return next((escape(equations.from_mathml(each)) for each in content.iter("{*}math")), OBJECT)
        if frame.find("{*}object-ole") is not None or frame.find("{*}image") is None:
            return OBJECT
        about = markup.words(frame.find("{*}desc")) or markup.words(frame.find("{*}title"))
        return f'<img alt="{escape(about)}">'


def read(source: Source) -> list[Document]:
    archive = source.archive
    assert archive
    archive.check_parts(limits.DOCX_XML_BYTES)
    content = archive.xml("content.xml")
    styles = [archive.xml("styles.xml")] if "styles.xml" in archive.members else []
    converter, prose = _Converter(archive, [*styles, content]), Prose()
    slides = content.findall("{*}body/{*}presentation/{*}page")
    for number, slide in enumerate(slides, 1):
        prose.add(converter.write(slide, Prose()).text, mark=("page", str(number)))
    if not slides:
        converter.write(content.find("{*}body"), prose)
        margins = (each for tree in styles for each in tree.iterfind(".//{*}master-page/*"))
        texts = dict.fromkeys(converter.write(each, Prose()).text for each in margins)
        prose.add("\n".join(text for text in texts if any(map(str.isalpha, text))))
    if only_pictures(prose.text):
        raise Unreadable(Cause.SCANNED)
    meta = archive.xml("meta.xml") if "meta.xml" in archive.members else None
    title, author, made = (
        "" if meta is None else markup.words(meta.find(".//{*}" + name))
        for name in ("title", "initial-creator", "creation-date")
    )
    opening = next((mark.label for mark in prose.marks if mark.offset == 0 and not slides), "")
    kind = "slides" if slides else "odt"
    return [Document(title or opening, prose.text, kind, "", stated_date(made), author, marks=tuple(prose.marks))]
