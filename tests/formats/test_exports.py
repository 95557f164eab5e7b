"""Saved mail, and the exports of other note and bookmark programs."""

import json
from datetime import UTC, datetime
from email.message import EmailMessage

import pytest

from core.material import Cause, Unreadable
from tests.formats.samples import pdf, picture, zipped

pytestmark = pytest.mark.asyncio(loop_scope="module")
ADDED = datetime(2027, 1, 15, 8, tzinfo=UTC)


def mail(subject="Crème order", text="The crème arrives on Friday.", **options):
    message = EmailMessage()
    message["From"], message["To"] = "Zoë <zoe@example.com>", "Li Lei <li@example.com>"
    message["Subject"], message["Date"] = subject, "Fri, 15 Jan 2027 09:00:00 +0100"
    message.set_content(text, **options)
    return message


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("The crème arrives on Friday. " * 5 + "Thanks", {"cte": "quoted-printable"}),
        ("The crème arrives on Friday.", {"charset": "latin-1", "cte": "8bit"}),
        ("租约九月到期。", {"charset": "gb2312", "cte": "base64"}),
        ("鍵は植木鉢の下です。", {"charset": "iso-2022-jp"}),
    ],
)
@pytest.mark.parametrize("name", ["a.eml", "download"])
async def test_a_mail_reads_the_same_however_it_was_encoded(files, text, options, name):
    [read] = await files.read(mail(text=text, **options).as_bytes().replace(b"\n", b"\r\n"), name)
    assert (read.title, read.author, read.date) == ("Crème order", "Zoë", ADDED)
    assert read.text == f"Subject: Crème order\nFrom: Zoë <zoe@example.com>\nTo: Li Lei <li@example.com>\n\n{text}"


async def test_a_mail_keeps_all_of_its_body_and_reads_or_names_each_attachment(files):
    message = mail(text="View this online")
    message.add_alternative('<p>Sign <a href="https://example.com/sign">the lease</a> by May.</p>', subtype="html")
    for name, data in (("lease.pdf", pdf("Rent is 900.")), ("plan.dwg", b"\0\1"), ("logo.png", picture("PNG"))):
        message.add_attachment(data, "application", "octet-stream", filename=name)
    message.add_attachment("And bring the keys.", disposition="inline")
    message.add_attachment(mail("Earlier", "The deposit is paid."))
    read, lease = await files.read(message.as_bytes(), "a.eml")
    assert "Sign the lease (https://example.com/sign) by May.\n\nAnd bring the keys.\n\nSubject: Earlier" in read.text
    assert read.text.endswith("The deposit is paid.\n\n📎 lease.pdf\n📎 plan.dwg\n📎 logo.png")
    assert (lease.text, lease.date) == ("Rent is 900.", ADDED)
    assert [(name, why.cause) for name, why in read.skipped] == [("plan.dwg", Cause.LEFT_OUT)]


async def test_a_mail_whose_lines_were_padded(files):
    text = "Crème " * 20 + "brûlée"
    padded = mail(text=text, cte="quoted-printable").as_bytes().replace(b"=\n", b"= \n").replace(b"able\n", b"able \n")
    [read] = await files.read(padded, "a.eml")
    assert read.text.endswith(text)


async def test_a_mailbox_gives_each_mail(files):
    mails = [
        mail("One", "Hello\n>From now on, Fridays."),
        mail("Two", "Agreed, and \nthanks.", params={"format": "flowed"}),
    ]
    box = b"".join(b"From zoe@example.com Fri Jan 15 08:00:00 2027\n" + each.as_bytes() + b"\n" for each in mails)
    one, two = await files.read(box, "All mail.mbox")
    assert one.text.endswith("Hello\nFrom now on, Fridays.") and two.text.endswith("Agreed, and thanks.")
    assert one.key != two.key


async def test_a_note_that_looks_like_a_memo_is_not_taken_for_mail(files):
    typed = "From: Ann\nDate: Monday\nSubject: Keys\nRoom: 4\n\nThey are in the drawer."
    [note] = await files.read(typed.encode(), "memo.txt")
    assert note.text == typed


async def test_google_keep_gives_each_note_once_and_says_what_was_in_the_bin(files):
    common = {"userEditedTimestampUsec": 1800000000000000.0, "title": ""}
    packing = common | {
        "listContent": [{"text": "Tent", "isChecked": True}, {"text": "头灯", "isChecked": False}],
        "labels": [{"name": "trips"}],
        "annotations": [{"title": "Camp", "url": "https://example.com/camp"}],
        "attachments": [{"filePath": "map.png"}],
    }
    binned = common | {"textContent": "Old", "isTrashed": True}
    takeout = {"Keep/a.json": json.dumps(packing), "Keep/a.html": "<p>Tent</p>", "Keep/b.json": json.dumps(binned)}
    [note] = await files.read(zipped(takeout), "takeout.zip")
    assert (note.title, note.tags, note.date) == ("Tent", ("trips",), ADDED)
    assert note.text == "- [x] Tent\n- [ ] 头灯\n\nCamp\nhttps://example.com/camp\n📎 map.png"
    assert [(name, why.cause) for name, why in note.skipped] == [("Keep/b.json", Cause.TRASHED)]


@pytest.mark.parametrize(
    ("name", "export"),
    [
        (
            "ril_export.html",
            "<!DOCTYPE html><html><title>Pocket Export</title><h1>Unread</h1><ul><li>"
            '<a href="https://example.com/f" time_added="1800000000" tags="garden,to do">Ferns, again</a></li></ul>',
        ),
        (
            "part_000000.csv",
            'title,url,time_added,tags,status\n"Ferns, again",https://example.com/f,1800000000,garden|to do,unread\n',
        ),
    ],
)
async def test_pocket_keeps_addresses_tags_and_dates(files, name, export):
    [saved] = await files.read(export.encode(), name)
    assert (saved.title, saved.url, saved.date) == ("Ferns, again", "https://example.com/f", ADDED)
    assert (saved.kind, saved.tags) == ("bookmark", ("garden", "to do"))


async def test_pocket_highlights(files):
    page = {"url": "https://example.com/f", "title": "Ferns", "highlights": [{"quote": "Shade suits them."}]}
    [saved] = await files.read(json.dumps([page]).encode(), "part_000000.json")
    assert saved.text == "Ferns\nShade suits them.\nhttps://example.com/f"


async def test_evernote_keeps_addresses_and_indentation(files):
    body = (
        '<div>Read <a href="https://example.com/guide">the guide</a></div>'
        '<div style="--en-codeblock:true;"><div>if dry:</div><div> water(a,  b)</div></div><div>Then  rest</div>'
    )
    export = (
        f"<en-export><note><title>A</title><content><![CDATA[<en-note>{body}</en-note>]]></content></note></en-export>"
    )
    [note] = await files.read(export.encode(), "a.enex")
    assert note.text == "Read the guide (https://example.com/guide)\nif dry:\n water(a,  b)\nThen rest"


async def test_outlooks_own_format_says_what_to_do(files):
    with pytest.raises(Unreadable) as refusal:
        await files.read(b"\xd0\xcf\x11\xe0" + "__substg1.0_0037".encode("utf-16-le"), "a.msg")
    assert all(".eml" in refusal.value.sentence(language, "a.msg") for language in ("en", "zh"))
