"""Reading a mailbox. Folders are opened read-only and mail is peeked at, so nothing is marked as read."""

import imaplib
import re
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Any

from adapters.mail import folders, parse, servers
from adapters.mail.folders import INBOX, Folder
from core.mail.ports import Account, Cursor, MailQuery, ReceivedMail
from core.messages import File
from core.ports import Rejected, SetupError

_AT_ONCE = 200
_GLANCE_BYTES = 64 * 2**10
_SKIM_BYTES = 16 * 2**10
_SKIMMED_ELSEWHERE = 20
_READ_BYTES = 50 * 2**20
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")

imaplib.Commands.setdefault("ID", ("NONAUTH", "AUTH", "SELECTED"))


@contextmanager
def _signed_in(account: Account) -> Iterator[Any]:
    where = servers.server(account["imap"], "imap")
    try:
        if where.tls:
            client: Any = imaplib.IMAP4_SSL(
                where.host, where.port, ssl_context=servers.trust(), timeout=servers.SECONDS
            )
        else:
            client = imaplib.IMAP4(where.host, where.port, servers.SECONDS)
        try:
            _sign_in(client, where, account)
            yield client
            client.logout()
        finally:
            with suppress(OSError):
                client.shutdown()
    except (OSError, UnicodeError, imaplib.IMAP4.error) as error:
        raise where.away(error) from None


def _sign_in(client: Any, where: servers.Server, account: Account) -> None:
    if where.needs_starttls:
        if "STARTTLS" not in client.capabilities:
            raise SetupError(f"{where.host} offers no TLS on port {where.port}, so the password was not sent.")
        client.starttls(servers.trust())
    user, password = account["username"], account.get("password", "")
    try:
        if "token" in account:
            # A refusal comes as a second challenge, to which the answer is an empty line.
            answers = iter([servers.xoauth2(account).encode()])
            client.authenticate("XOAUTH2", lambda _: next(answers, b""))
        elif (user + password).isascii():
            client.login(client._quote(user), password)
        else:
            client.authenticate("PLAIN", lambda _: f"\0{user}\0{password}".encode())
    except imaplib.IMAP4.abort:
        raise
    except imaplib.IMAP4.error:
        raise servers.refused(where, account) from None
    if "ID" in client.capabilities:
        # NetEase opens no folder to a client that has not named itself.
        client.xatom("ID", '("name" "Cuecard")')


def _ok(answer: tuple[str, list[Any]]) -> list[Any]:
    if answer[0] != "OK":
        raise Rejected("The mail server refused the request.")
    return answer[1]


def _open(client: Any, folder: str = INBOX) -> int:
    """Open a folder and return its UIDVALIDITY, which changes whenever its mail is renumbered."""
    _ok(client.select(folder, readonly=True))
    return int(client.response("UIDVALIDITY")[1][0] or 0)


def _found(client: Any, *criteria: str, text: str | None = None) -> set[int]:
    """`text` goes as a literal, which no character can break out of."""
    if text is not None:
        client.literal, criteria = text.encode(), criteria if text.isascii() else ("CHARSET", "UTF-8", *criteria)
    return {int(uid) for line in _ok(client.uid("SEARCH", *criteria)) if line for uid in line.split()}


def _download(client: Any, uids: Sequence[int], size: int) -> list[tuple[int, bytes, bool]]:
    """The number and the first bytes of each mail, and whether it is unread."""
    if not uids:
        return []
    parts = _ok(client.uid("FETCH", ",".join(map(str, uids)), f"(UID FLAGS BODY.PEEK[]<0.{size}>)"))
    found = {}
    for part, after in zip(parts, [*parts[1:], b""], strict=True):
        if isinstance(part, tuple):
            facts = part[0] + (after if isinstance(after, bytes) else b"")
            if uid := re.search(rb"UID (\d+)", facts):
                found[int(uid[1])] = (int(uid[1]), part[1], b"\\Seen" not in facts)
    return [found[uid] for uid in uids if uid in found]


def _fetch(client: Any, validity: int, uids: Sequence[int], size: int, folder_key: str = "") -> list[ReceivedMail]:
    mails = _download(client, uids, size)
    return [parse.letter(f"{validity}.{uid}{folder_key}", data, unread=unread) for uid, data, unread in mails]


def news(account: Account, cursor: Cursor) -> tuple[list[ReceivedMail], Cursor]:
    with _signed_in(account) as client:
        validity = _open(client)
        empty = client.response("EXISTS")[1][-1] == b"0"
        if cursor.get("validity") != validity:
            return [], {"validity": validity, "last": 0 if empty else max(_found(client, "*"), default=0)}
        later = () if empty else _found(client, "UID", f"{cursor['last'] + 1}:*")
        uids = sorted(uid for uid in later if uid > cursor["last"])[:_AT_ONCE]
        mails = _fetch(client, validity, uids, _GLANCE_BYTES)
        return mails, {"validity": validity, "last": max(uids, default=cursor["last"])}


def search(account: Account, query: MailQuery, limit: int) -> tuple[list[ReceivedMail], int]:
    with _signed_in(account) as client:
        everywhere = query.words or query.senders
        searched = folders.to_search(_folders(client)) if everywhere else [Folder(INBOX)]
        mails, count = _search_in(client, searched[0], query, limit, _AT_ONCE)
        for folder in searched[1:]:
            # A folder that is listed may be one that the person cannot open.
            with suppress(Rejected):
                more, number = _search_in(client, folder, query, limit, _SKIMMED_ELSEWHERE)
                mails, count = mails + more, count + number
        mails.sort(key=lambda each: each.at or datetime.max.replace(tzinfo=UTC), reverse=True)
        return mails[:limit], count


def _search_in(client: Any, folder: Folder, query: MailQuery, limit: int, skim: int) -> tuple[list[ReceivedMail], int]:
    validity, day = _open(client, folder.name), query.since
    plain = ["UNDELETED", *(["UNSEEN"] * query.unread)]
    plain += ["SINCE", f"{day.day}-{_MONTHS[day.month - 1]}-{day.year}"] if day else []
    uids, unanswered = _found(client, *plain), []
    terms = [("TEXT", [word]) for word in query.words]
    for field, texts in [*terms, *([("FROM", list(query.senders))] if query.senders else [])]:
        if uids and (found := _holding(client, plain, field, texts)):
            uids &= found
        else:
            unanswered.append((field, texts))
    newest = sorted(uids, reverse=True)
    if unanswered:
        skimmed = _fetch(client, validity, newest[:skim], _SKIM_BYTES)
        matching = (each for each in skimmed if all(_has(each, *term) for term in unanswered))
        newest = [int(each.uid.partition(".")[2]) for each in matching]
    return _fetch(client, validity, newest[:limit], _GLANCE_BYTES, folder.key), len(newest)


def _holding(client: Any, plain: Sequence[str], field: str, texts: Sequence[str]) -> set[int]:
    """Empty too where the server cannot be believed: to any text, QQ answers with all mail, and 163 with none."""
    try:
        found = {uid for text in texts for uid in _found(client, *plain, field, text=text)}
        nonsense = secrets.token_hex(12) + ("" if "".join(texts).isascii() else "无")
        return found if found and not _found(client, *plain, field, text=nonsense) else set()
    except imaplib.IMAP4.abort:
        raise
    except (Rejected, imaplib.IMAP4.error):
        return set()


def _has(mail: ReceivedMail, field: str, texts: Sequence[str]) -> bool:
    parts = [mail.who] if field == "FROM" else [mail.who, *mail.to, mail.subject, mail.text, *mail.files]
    return any(text.casefold() in part.casefold() for text in texts for part in parts)


def _whole(account: Account, uid: str) -> tuple[int, bytes, bool] | None:
    parts = re.fullmatch(r"([0-9]{1,10})\.([1-9][0-9]{0,8})(\.[0-9a-f]{8})?", uid)
    if parts is None:
        return None
    with _signed_in(account) as client:
        folder = next((each.name for each in _folders(client) if each.key == parts[3]), None) if parts[3] else INBOX
        if folder is None or _open(client, folder) != int(parts[1]):
            return None
        return next(iter(_download(client, [int(parts[2])], _READ_BYTES)), None)


def read(account: Account, uid: str) -> ReceivedMail | None:
    found = _whole(account, uid)
    return parse.letter(uid, found[1], unread=found[2]) if found else None


def attachments(account: Account, uid: str) -> list[File] | None:
    found = _whole(account, uid)
    return parse.attachments(found[1], cut=len(found[1]) >= _READ_BYTES) if found else None


def _folders(client: Any) -> list[Folder]:
    return folders.parse(_ok(client.list()))


def _folder(client: Any, role: str) -> str | None:
    found = folders.with_role(_folders(client), role)
    return found.name if found else None


def _holds(client: Any, folder: str, message_id: str) -> bool:
    """Only a mail's own header is proof. The search says where to look, besides among the newest."""
    _open(client, folder)
    named = _holding(client, (), "HEADER Message-ID", [message_id])
    uids = {*sorted(named)[-_AT_ONCE:], *sorted(_found(client, "ALL"))[-_AT_ONCE:]}
    if not uids:
        return False
    parts = _ok(client.uid("FETCH", ",".join(map(str, sorted(uids))), "(BODY.PEEK[HEADER.FIELDS (MESSAGE-ID)])"))
    own = re.compile(rb"^(?i:message-id):\s*" + re.escape(message_id.encode()), re.MULTILINE)
    return any(own.search(part[1]) for part in parts if isinstance(part, tuple))


def keep(account: Account, role: str, message_id: str, data: bytes) -> None:
    with _signed_in(account) as client:
        folder = _folder(client, role)
        if folder is None:
            _ok(client.create(folder := role))
        if not _holds(client, folder, message_id):
            # A folder that is open read-only would drop the flags.
            client.close()
            _ok(client.append(folder, r"(\Seen \Draft)" if role == "Drafts" else r"(\Seen)", None, data))


def was_sent(account: Account, message_id: str) -> bool:
    with _signed_in(account) as client:
        folder = _folder(client, "Sent")
        return folder is not None and _holds(client, folder, message_id)
