"""The bookmarks that browsers and Pocket export. Their HTML leaves most tags open, so it is read as a stream."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from html.parser import HTMLParser

from adapters.formats.source import Source, stated_date, unix_date
from core.material import Document


@dataclass
class _Bookmark:
    attributes: dict[str, str]
    folders: list[str]
    title: list[str] = field(default_factory=list)
    remark: list[str] = field(default_factory=list)


class _Bookmarks(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[_Bookmark] = []
        self._folders: list[str] = []
        self._heading: list[str] = []
        self._into: list[str] | None = None
        self._remark: list[str] | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a" and self._into is None:
            bookmark = _Bookmark({name: value or "" for name, value in attrs}, self._folders[-20:])
            self.found.append(bookmark)
            self._into, self._remark = bookmark.title, bookmark.remark
        elif tag == "h3":
            self._into = self._heading = []
        elif tag == "dd":
            self._into = self._remark
        elif tag in ("dt", "dl"):
            self._into = self._remark = None
            if tag == "dl":
                self._folders.append(" ".join("".join(self._heading).split()))
                self._heading = []

    def handle_endtag(self, tag: str) -> None:
        if tag in ("h3", "dl") or (tag == "a" and self._into is not self._remark):
            self._into = None
        if tag == "dl" and self._folders:
            self._folders.pop()

    def handle_data(self, data: str) -> None:
        if self._into is not None:
            self._into.append(data)


def read(source: Source) -> list[Document]:
    parser = _Bookmarks()
    parser.feed(source.text)
    parser.close()
    documents = []
    for each in parser.found:
        url = each.attributes.get("href", "").strip()
        if not url or url.lower().startswith(("place:", "javascript:", "data:")):
            continue
        labels = [*each.folders, *each.attributes.get("tags", "").split(",")]
        added = each.attributes.get("add_date") or each.attributes.get("time_added", "")
        documents.append(entry(url, "".join(each.title), "".join(each.remark), labels, added))
    return documents


def entry(url: str, title: str, remark: str, labels: Iterable[str], added: str) -> Document:
    title, added = " ".join(title.split()), added.strip()
    tags = tuple(dict.fromkeys(filter(None, map(str.strip, labels))))
    text = "\n".join(filter(None, (title if title != url else "", remark.strip(), url, ", ".join(tags))))
    return Document(title or url, text, "bookmark", url, unix_date(added) or stated_date(added), url=url, tags=tags)
