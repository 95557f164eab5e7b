"""Web pages and HTML files: the main text, without menus, banners and footers."""

import re
from bisect import bisect_right
from itertools import accumulate
from typing import Any

from adapters.formats import markup
from adapters.formats.source import Prose, Source, stated_date, with_address
from core.material import Document

_CHROME = (
    "//nav | //dialog | //button | //*[@role='navigation' or @role='banner' or @role='contentinfo' or @role='dialog']"
    " | (//aside | //footer | //header[not(.//h1)])[not(ancestor::article)]"
    "[not(contains(concat(@role, @class), 'footnote') or contains(@role, 'endnote'))]"
    " | //a[starts-with(@href, '#')][. = '#' or . = '¶']"
)
_CHROME_NAME = re.compile(r"(?i)(?:^|\s)(?:site-)?(?:nav(?:bar)?|menu|sidebar|footer|ads?|cookies?[\w-]*)(?:$|\s)")
_MANY_LINKS = 10


def read(source: Source) -> list[Document]:
    tree = markup.parse(source.text)
    meta = {
        (each.get("property") or each.get("name") or each.get("itemprop") or "").lower(): each.get("content", "")
        for each in tree.iter("meta")
    }
    title = meta.get("og:title") or markup.words(tree.find(".//title")) or markup.words(tree.find(".//h1"))
    dates = [
        *(meta.get(name, "") for name in ("article:published_time", "datepublished", "date", "dc.date")),
        *re.findall(r'"datePublished": ?"([^"]{8,40})"', source.text),
        *tree.xpath("//article//time/@datetime")[:1],
    ]
    url = next(iter(tree.xpath("//link[@rel='canonical']/@href")), meta.get("og:url", ""))
    prose = _main_text(tree)
    if not url:  # A published page is itself the way to its links.
        prose.add(_addresses(tree, prose.text))
    return [
        Document(
            title,
            prose.text or meta.get("description") or meta.get("og:description", ""),
            "html",
            date=next(filter(None, map(stated_date, dates)), None),
            author=meta.get("author", ""),
            url=str(url) if url.startswith(("http://", "https://")) else "",
            marks=tuple(prose.marks),
        )
    ]


def _addresses(tree: Any, text: str) -> str:
    """Where the links of this text lead. They follow it, so that its sentences can be quoted as they stand."""
    links = ((markup.words(each), each.get("href", "")) for each in tree.iter("a"))
    lines = (line for shown, to in links if shown and (line := with_address(shown, to)) != shown and shown in text)
    return "\n".join(dict.fromkeys(lines))


def _main_text(tree: Any) -> Prose:
    whole = markup.write(tree, Prose())
    named = [
        each
        for each in tree.iter("div", "ul", "section")
        if _CHROME_NAME.search(f"{each.get('id', '')} {each.get('class', '')}")
        and len(markup.words(each)) < whole.length / 2
    ]
    for element in [*tree.xpath(_CHROME), *named]:
        if element.getparent() is not None:
            element.drop_tree()
    mains = tree.xpath("//main | //*[@role='main']")
    body = mains[0] if len(mains) == 1 and markup.words(mains[0]) else tree
    trimmed = markup.write(body, Prose())
    links = body.findall(".//a[@href]")
    # A page with many links has more navigation than its markup shows. A plain document is left whole.
    if len(links) >= _MANY_LINKS:
        import trafilatura

        unlinked = trimmed.length - sum(len(markup.words(each)) for each in links)
        article = _between(trimmed, trafilatura.extract(tree, include_comments=False, fast=True) or "")
        if article.length > max(200, unlinked / 3):
            return article
    return trimmed if trimmed.length else whole


def _between(page: Prose, extract: str) -> Prose:
    """From the extract's first paragraph to its last, in the page's own words: the extract rearranges some."""
    letters = "".join(filter(str.isalnum, extract))
    starts = list(accumulate(map(len, page.parts), initial=0))
    headings = {bisect_right(starts, mark.offset) - 1: mark.label for mark in page.marks}

    def extracted(place: int, least: int) -> bool:
        own = "".join(filter(str.isalnum, page.parts[place]))
        return len(own) >= least and own[:60] in letters

    article, places = Prose(), range(len(page.parts))
    first = next((place for place in places if extracted(place, 20)), None)
    if first is None:
        return article
    last = next(place for place in reversed(places) if extracted(place, 20))
    while first and (first - 1 in headings or extracted(first - 1, 1)):
        first -= 1
    while last + 1 in places and extracted(last + 1, 1):
        last += 1
    for place in range(first, last + 1):
        part = page.parts[place]
        gap = "\n\n" if part.startswith("\n\n") else "\n"
        article.add(part.lstrip("\n"), gap, ("section", headings[place]) if place in headings else None)
    return article
