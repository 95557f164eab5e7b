"""The `Calendars` port: CalDAV as plain WebDAV requests, and subscriptions to an `.ics` address.

No error quotes an address, since a subscription's address is its password.
"""

import asyncio
import hashlib
import ssl
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import httpx

from adapters.calendar import ics, parse
from adapters.loopback import is_loopback
from core.calendar.ports import CalendarSnapshot, EventSeries
from core.ports import Rejected, SetupError, Unavailable

Account = Mapping[str, str]

_MOST_BYTES = 50 * 2**20
_AT_ONCE = 100
_BROWSER = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"
"""Outlook answers 500 to a request for a published calendar from anything but a browser."""
_ICLOUD = ("icloud.com", "icloud.com.cn")
_SPACES = {"d": "DAV:", "c": "urn:ietf:params:xml:ns:caldav", "s": "http://calendarserver.org/ns/"}
_DECLARED = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in _SPACES.items())
_EVENTS = (
    f"<c:calendar-query {_DECLARED}><d:prop><d:getetag/><c:calendar-data/></d:prop><c:filter>"
    '<c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT"/></c:comp-filter></c:filter></c:calendar-query>'
)
_NAMED = f"<c:calendar-multiget {_DECLARED}><d:prop><d:getetag/><c:calendar-data/></d:prop>{{}}</c:calendar-multiget>"
_ABOUT = (
    f"<d:propfind {_DECLARED}><d:prop><d:resourcetype/><d:displayname/><s:getctag/><d:current-user-principal/>"
    "<c:calendar-home-set/><c:supported-calendar-component-set/></d:prop></d:propfind>"
)


@cache
def _trust() -> ssl.SSLContext:
    """The TLS context, loaded once because that takes longer than a request to a nearby server."""
    return httpx.create_ssl_context()


def _may_sign_in(account: Account, url: str) -> bool:
    """Whether the password may go to this URL: only to the account's own site, which may span hosts, and over TLS."""
    own, other = urlsplit(account["url"]), urlsplit(url)
    if not (other.scheme == "https" or is_loopback(other.hostname or "")):
        raise SetupError("The address must start with https://, or the password would travel in the clear.")
    labels = (own.hostname or "").split(".")
    # A short label before the last may be a registry's, as in com.cn, and so shared with strangers.
    shortest = 2 if len(labels) > 1 and len(labels[-2]) > 3 else 3
    site = ".".join(labels[1:] if len(labels) > shortest and not labels[-1].isdecimal() else labels)
    sites = _ICLOUD if site in _ICLOUD else (site,)
    return other.hostname == own.hostname or any(f".{other.hostname}".endswith(f".{each}") for each in sites)


async def _request(
    account: Account, method: str, url: str, body: bytes = b"", headers: Mapping[str, str] | None = None
) -> tuple[httpx.Response, bytes]:
    try:
        direct = is_loopback(urlsplit(url).hostname or "")
        async with httpx.AsyncClient(timeout=20, trust_env=not direct, verify=_trust()) as client:
            scheme: type[httpx.BasicAuth | httpx.DigestAuth] = httpx.BasicAuth
            for _ in range(6):
                signed = account.get("username") and _may_sign_in(account, url)
                auth = scheme(account["username"], account["password"]) if signed else None
                async with client.stream(method, url, content=body or None, headers=headers, auth=auth) as response:
                    if response.has_redirect_location:
                        url = urljoin(url, response.headers["location"])
                        continue
                    wants_digest = "digest " in response.headers.get("www-authenticate", "").lower()
                    if response.status_code == 401 and wants_digest and isinstance(auth, httpx.BasicAuth):
                        scheme = httpx.DigestAuth
                        continue
                    return response, await _body(response)
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, ValueError):
        raise SetupError("The address must look like https://example.com/calendar.") from None
    except httpx.HTTPError as error:
        raise Unavailable(f"The server did not answer ({type(error).__name__}).") from None
    raise Rejected("The address redirects in a circle.")


async def _body(response: httpx.Response) -> bytes:
    status, data = response.status_code, bytearray()
    if status == 401:
        raise SetupError("The server refused the user name or password. Many providers need an app password.")
    if status == 429 or status >= 500:
        raise Unavailable(f"The server answered {status}.")
    async for chunk in response.aiter_bytes():
        data += chunk
        if len(data) > _MOST_BYTES:
            raise Rejected(f"The calendar is larger than {_MOST_BYTES // 2**20} MiB.")
    return bytes(data)


def _expect(response: httpx.Response, *statuses: int) -> None:
    if response.status_code == 412:
        raise Rejected("The event was changed on the server meanwhile.")
    if response.status_code not in statuses:
        raise Rejected(f"The server answered {response.status_code}.")


async def _ask(
    account: Account, method: str, url: str, depth: int, body: str = _ABOUT
) -> list[tuple[str, ElementTree.Element]]:
    """Each resource in the answer, by its address."""
    headers = {"Depth": str(depth), "Content-Type": "application/xml; charset=utf-8"}
    response, data = await _request(account, method, url, body.encode(), headers)
    _expect(response, 207)
    try:
        found = ElementTree.fromstring(data).findall("d:response", _SPACES)
    except ElementTree.ParseError:
        raise Rejected("The server's answer is not WebDAV.") from None
    return [(urljoin(str(response.url), _text(each, "d:href")), each) for each in found]


def _text(element: ElementTree.Element, path: str) -> str:
    return (element.findtext(path if path == "d:href" else f".//{path}", "", _SPACES) or "").strip()


def _holding_events(resources: list[tuple[str, ElementTree.Element]]) -> Iterator[tuple[str, str]]:
    for url, each in resources:
        kinds = [kind.get("name") for kind in each.findall(".//c:comp", _SPACES)]
        if each.find(".//d:resourcetype/c:calendar", _SPACES) is not None and (not kinds or "VEVENT" in kinds):
            yield _text(each, "d:displayname") or url.rstrip("/").rpartition("/")[2], url


async def discover(account: Account) -> dict[str, str]:
    """The calendars at or behind the account's address: their addresses by name."""
    url = account["url"]
    try:
        resources = await _ask(account, "PROPFIND", url, 0)
    except Rejected:
        resources = await _ask(account, "PROPFIND", urljoin(url, "/.well-known/caldav"), 0)
    for step, depth in (("d:current-user-principal/d:href", 0), ("c:calendar-home-set/d:href", 1)):
        if resources and not any(_holding_events(resources)):
            here, about = resources[0]
            resources = await _ask(account, "PROPFIND", urljoin(here, _text(about, step)), depth)
    return dict(_holding_events(resources))


async def fetch(kind: str, account: Account, tag: str = "") -> CalendarSnapshot | None:
    if kind == "subscription":
        return await _download(account, tag)
    home = account["collection"]
    now = "".join(_text(about, "s:getctag") for _, about in await _ask(account, "PROPFIND", home, 0))
    if now and now == tag:
        return None
    resources = await _events(account, home)

    def read() -> Iterator[EventSeries]:
        for href, each in resources:
            if "BEGIN:VEVENT" in (text := _text(each, "c:calendar-data")):
                for series in parse.read(text.encode()).series:
                    yield replace(series, href=href, etag=_text(each, "d:getetag"))

    return CalendarSnapshot(await asyncio.to_thread(list, read()), now)


async def _events(account: Account, home: str) -> list[tuple[str, ElementTree.Element]]:
    """Feishu answers a query with nothing, or with names alone, and gives events only when asked for by name."""
    try:
        listed = await _ask(account, "REPORT", home, 1, _EVENTS)
    except Rejected:
        listed = []
    listed = listed or await _ask(account, "PROPFIND", home, 1)
    found = [(url, each) for url, each in listed if _text(each, "c:calendar-data")]
    names = [
        f"<d:href>{escape(_text(each, 'd:href'))}</d:href>"
        for url, each in listed
        if not (_text(each, "c:calendar-data") or url.endswith("/") or url == home.rstrip("/"))
    ]
    for at in range(0, len(names), _AT_ONCE):
        found += await _ask(account, "REPORT", home, 1, _NAMED.format("".join(names[at : at + _AT_ONCE])))
    return found


async def _download(account: Account, tag: str) -> CalendarSnapshot | None:
    url = account["url"]
    url = f"https{url[6:]}" if url.lower().startswith("webcal:") else url
    response, data = await _request({}, "GET", url, headers={"User-Agent": _BROWSER, "Accept": "text/calendar, */*"})
    _expect(response, 200)
    # Feeds stamp every event with the time of the request.
    now = hashlib.sha256(b"".join(line for line in data.splitlines() if not line.startswith(b"DTSTAMP"))).hexdigest()
    if now == tag:
        return None
    contents = await asyncio.to_thread(parse.read, data)
    return CalendarSnapshot(contents.series, now, contents.name)


async def put(account: Account, series: EventSeries) -> EventSeries:
    name = hashlib.sha256(series.uid.encode()).hexdigest()[:32]
    href = series.href or f"{account['collection'].rstrip('/')}/{name}.ics"
    headers = {"Content-Type": "text/calendar; charset=utf-8"} | ({"If-Match": series.etag} if series.etag else {})
    response, _ = await _request(account, "PUT", href, ics.export(series.ics), headers)
    _expect(response, 200, 201, 204)
    return replace(series, href=href, etag=response.headers.get("etag", ""))


async def delete(account: Account, href: str, etag: str) -> None:
    response, _ = await _request(account, "DELETE", href, headers={"If-Match": etag} if etag else {})
    _expect(response, 200, 204, 404)
