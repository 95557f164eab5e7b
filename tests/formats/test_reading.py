import base64
import json
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from adapters.formats import Files
from core.material import Cause, Unreadable
from tests.formats.samples import epub, pdf, picture, xlsx, zipped

pytestmark = pytest.mark.asyncio(loop_scope="module")
DATA = Path(__file__).parents[2] / "../shared/data"
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def marked(document):
    return [(mark.label, document.text[mark.offset :].split("\n")[0]) for mark in document.marks]


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("备用钥匙在蓝色花盆下面", ("gb18030", *UNICODE)),
        ("用Python写\n买牛奶", ("gb18030", *UNICODE)),
        ("備用鑰匙在藍色花盆下面。\n記得澆水", ("big5", "gb18030", *UNICODE)),
        ("Größe: it’s 5 € at the café\nação", ("cp1252", *UNICODE)),
        ("Müller", ("cp1252", *UNICODE)),
        ("Запасной ключ лежит под синим цветочным горшком около двери.", ("cp1251", *UNICODE)),
        ("予備の鍵は青い植木鉢の下にあります。水やりを忘れないでください。", ("shift_jis", "utf-16")),
        ("氏名,住所\n田中,東京都\n鈴木,大阪府", ("shift_jis",)),
        ("商品,価格\nコーヒー,450", ("shift_jis",)),
        ("It’s Ann’s, isn’t it", ("cp1252",)),
        ("여분의 열쇠는 파란 화분 아래에 있습니다", ("euc_kr",)),
    ],
)
async def test_a_note_reads_the_same_however_it_was_saved(files, text, encodings):
    for encoding in encodings:
        [note] = await files.read(text.replace("\n", "\r\n").encode(encoding), "note.txt")
        assert note.text == text, encoding


async def test_an_obsidian_note(files):
    typed = (
        "---\ntitle: Street sound\ndate: 2027-02-03\ntags: [city, sound]\naliases:\n  - 街声\n---\n"
        "See [[Jacobs#Streets|her book]] and `[[code]]`. #essay\n\n## Trams\n```\n# no heading\n```\n"
    )
    [note] = await files.read(typed.encode(), "a.md")
    assert (note.title, note.date, note.links) == ("Street sound", datetime(2027, 2, 3), ("Jacobs",))
    assert note.tags == ("city", "sound", "essay")
    assert note.text.startswith("aliases: 街声\n\nSee her book and `[[code]]`.")
    assert marked(note) == [("Trams", "## Trams")]


@pytest.mark.parametrize("typed", ["---\nA line between rules\n---\nMore", "---\ntitle: [open\n---\nMore"])
async def test_what_only_looks_like_front_matter_is_kept(files, typed):
    [note] = await files.read(typed.encode(), "2027-02-03.md")
    assert (note.text, note.date) == (typed, datetime(2027, 2, 3))


async def test_a_pdf_has_its_pages_and_whole_sentences_whatever_its_name(files):
    wrapped = "The street is the river of life of the city, the place\nwhere we come together."
    [paper] = await files.read(pdf(wrapped, "", "The end."), "download")
    assert marked(paper) == [("1", wrapped.replace("\n", " ")), ("3", "The end.")]


async def test_a_book_is_read_in_the_order_of_its_spine(files):
    [book] = await files.read(epub(), "book.epub")
    assert (book.title, book.author, book.text) == ("Cities", "Ann", "早晨\n\n钟声。\n\nNight\n\nTrams.")
    assert marked(book) == [("早晨", "早晨"), ("Night", "Night")]


@pytest.mark.parametrize("links", [1, 40])
async def test_a_web_page_gives_its_main_text(files, links):
    story = "<p>城市的声音从清晨的第一班电车开始，一直到深夜的脚步声才慢慢停下来，第 <code>{}</code> 段。</p>"
    menu = "".join(f'<li><a href="/{n}">Elsewhere {n}</a></li>' for n in range(links))
    page = (
        '<html><head><meta charset="gbk"><title>街声</title><meta name="date" content="2027-02-03"></head><body>'
        f'<nav>Menu</nav><script>track()</script><ul class="{"x" if links > 1 else "menu"}">{menu}</ul>'
        f"<div>{''.join(map(story.format, range(12)))}</div><footer>Imprint</footer></body></html>"
    )
    [read] = await files.read(page.encode("gbk"), "story")
    assert (read.title, read.date) == ("街声", datetime(2027, 2, 3))
    assert read.text == "\n\n".join(re.sub("<.*?>", "", story).format(n) for n in range(12))


async def test_bookmarks_keep_their_folders_and_remarks(files):
    export = (
        "<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><p><DT><H3>Trips</H3><DD>About the folder<DL><p>"
        '<DT><A HREF="https://a.example/" ADD_DATE="1800000000">Kyoto</A><DD>Go in May</DL><p>'
        '<DT><A HREF="place:sort=1">Recent</A><DT><A HREF="https://b.example/">Soup</A></DL>'
    )
    kyoto, soup = await files.read(export.encode(), "bookmarks.html")
    assert (kyoto.text, kyoto.date.year) == ("Kyoto\nGo in May\nhttps://a.example/\nTrips", 2027)
    assert (soup.key, soup.tags) == ("https://b.example/", ())


async def test_evernote_notes_with_their_attachments(files):
    attached = "".join(
        f"<resource><data>{base64.b64encode(data).decode()}</data>"
        f"<resource-attributes><file-name>{name}</file-name></resource-attributes></resource>"
        for name, data in (("lease.pdf", pdf("Rent is due on the first.")), ("scan.pdf", picture("PDF")))
    )
    content = "<![CDATA[<en-note><en-todo checked='true'/>签约</en-note>]]>"
    note = f"<note><title>房子</title><content>{content}</content>{{}}</note>"
    export = f'<?xml version="1.0" encoding="UTF-8"?><en-export>{note.format(attached)}{note.format("")}</en-export>'
    first, lease, second = await files.read(export.encode("gb18030"), "notes.enex")
    assert (second.text, lease.text) == ("- [x] 签约", "Rent is due on the first.")
    assert len({first.key, lease.key, second.key}) == 3
    assert [(name, why.cause) for name, why in first.skipped] == [("scan.pdf", Cause.SCANNED)]


async def test_a_telegram_chat_reads_the_same_from_json_and_html(files):
    said = {"id": 7, "from": "Mel", "date_unixtime": "1800000000", "text": ["Meet at ", {"type": "bold", "text": "6"}]}
    chat = {"name": "Walks", "type": "private_group", "id": 1, "messages": [{"type": "service", "text": ""}, said]}
    page = (
        '<!DOCTYPE html><title>Exported Data</title><div class="page_wrap"><div class="page_header">Walks</div>'
        '<div class="message default" id="message7"><div class="date" title="15.01.2027 16:00:00 UTC+08:00"></div>'
        '<div class="from_name">Mel</div><div class="text">Meet at <b>6</b></div></div></div>'
    )
    for export in (json.dumps(chat), json.dumps({"chats": {"list": [chat]}}), page):
        [read] = await files.read(export.encode(), "export")
        [row] = read.rows
        assert (row.key, row.speaker, row.text, row.thread) == ("7", "Mel", "Meet at 6", "Walks")
        assert row.at == datetime(2027, 1, 15, 8, tzinfo=UTC)


async def test_one_bad_file_does_not_spoil_a_zipped_vault(files):
    vault = zipped({"v/a.md": "Ferns", "v/b.pdf": "%PDF-1.4 cut", "v/.obsidian/app.json": "{}", "v/c.png": "x"})
    [note] = await files.read(vault, "vault.zip")
    assert note.key == "v/a.md"
    assert [(name, why.cause) for name, why in note.skipped] == [("v/b.pdf", Cause.BROKEN), ("v/c.png", Cause.LEFT_OUT)]


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)} if depth else {"a.md": "deep"})


ENTITY = '<!DOCTYPE en-export [<!ENTITY a "aaaa">]><en-export><note><title>&a;</title></note></en-export>'
PASSWORD = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>"
DRM = {"META-INF/encryption.xml": '<encryption><CipherReference URI="book/b.xhtml"/></encryption>'}
REFUSED = {
    "blank.md": (lambda: b" \r\n", Cause.EMPTY),
    "nothing.pdf": (lambda: b"", Cause.EMPTY),
    "scan.pdf": (lambda: picture("PDF"), Cause.SCANNED),
    "password.pdf": (lambda: pdf("secret", trailer=PASSWORD), Cause.ENCRYPTED),
    "password.docx": (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), Cause.ENCRYPTED),
    "drm.epub": (lambda: epub(DRM), Cause.ENCRYPTED),
    "cut.epub": (lambda: epub()[:200], Cause.BROKEN),
    "words.docx": (lambda: b"not a document", Cause.BROKEN),
    "cut.json": (lambda: b'{"messages": [{"id"', Cause.BROKEN),
    "quote.csv": (lambda: b'a,b\n1,"open\n2,x\n', Cause.BROKEN),
    "old.doc": (lambda: b"\xd0\xcf\x11\xe0\0\0", Cause.OLD_OFFICE),
    "photo.txt": (lambda: picture("PNG"), Cause.MEDIA),
    "program.txt": (lambda: bytes(range(256)) * 9, Cause.UNSUPPORTED),
    "other.json": (lambda: b'{"a": 1}', Cause.UNSUPPORTED),
    "huge.txt": (lambda: b"a" * (50 * 2**20 + 1), Cause.TOO_LARGE),
    "swollen.zip": (lambda: zipped({"a.txt": bytes(21 * 2**20)}), Cause.EXPANDS),
    "nested.zip": (lambda: nested(3), Cause.TOO_DEEP),
    "nested.json": (lambda: b"[" * 100_000, Cause.TOO_DEEP),
    "nested.html": (lambda: b"<div>" * 5000 + b"deep", Cause.TOO_DEEP),
    "entity.enex": (ENTITY.encode, Cause.TOO_DEEP),
    "entity.docx": (lambda: zipped({"[Content_Types].xml": "<a/>", "word/document.xml": ENTITY}), Cause.TOO_DEEP),
    "sparse.xlsx": (lambda: xlsx([1], more='<row r="999999"><c r="XFD999999"><v>1</v></c></row>'), Cause.TOO_HEAVY),
}


@pytest.mark.parametrize("name", REFUSED)
async def test_a_file_that_cannot_be_read_names_its_cause(files, name):
    make, cause = REFUSED[name]
    with pytest.raises(Unreadable) as refusal:
        await files.read(make(), name)
    assert refusal.value.cause is cause
    assert name in refusal.value.sentence("en", name) and name in refusal.value.sentence("zh", name)


async def test_a_reader_that_takes_too_long_is_ended():
    impatient = Files(seconds=0)
    with pytest.raises(Unreadable) as refusal:
        await impatient.read(pdf("slow"), "a.pdf")
    await impatient.close()
    assert refusal.value.cause is Cause.TOO_HEAVY


@pytest.mark.skipif(not DATA.is_dir(), reason="the public sample exports are not beside the checkout")
@pytest.mark.parametrize(
    ("name", "count", "words"),
    [
        ("bookmarks/internet_explorer_11_nested.htm", 27, "Dev, PHP"),
        ("evernote/test-3NotesWithSameName.enex", 3, "text2"),
        ("evernote/test-noteWithPdf.enex", 2, "A Simple PDF File"),
        ("telegram-export/telegram_2020-01.json", 4, "Vvvvv Vvvvvvvvv: "),
    ],
)
async def test_real_exports(files, name, count, words):
    documents = await files.read((DATA / name).read_bytes(), "export")
    assert len({each.key for each in documents}) == len(documents) == count
    assert any(words in each.text for each in documents)
