"""The stub resolver gives 127.0.0.1 for every name, so even a broken guard could reach only these tests' servers."""

import asyncio
import gzip
import shutil
import ssl
import subprocess
import sys

import pytest
from aiohttp import web

from adapters.web import MAX_BYTES, Links
from adapters.web.guard import is_public, permits
from core.material import Cause, Unreadable


@pytest.fixture
async def site(serve):
    class Site:
        def __init__(self):
            self.asked, self.looked_up = [], []

        def links(self, *allowed, **options):
            return Links(allowed, resolve=self.resolve, **options)

        async def resolve(self, host):
            self.looked_up.append(host)
            return ["127.0.0.1"]

        async def handle(self, request):
            self.asked.append((request.headers["Host"], request.raw_path))
            if request.path == "/slow":
                await asyncio.sleep(0.3)
            if request.path == "/swollen":
                return web.Response(body=gzip.compress(bytes(MAX_BYTES + 1), 1), headers={"Content-Encoding": "gzip"})
            if request.path == "/loop" or "to" in request.query:
                return web.Response(status=302, headers={"Location": request.query.get("to", "/loop")})
            return web.Response(text="街声", content_type="text/html", status=404 if request.path == "/gone" else 200)

    site = Site()
    site.port = await serve(site.handle)
    site.url = f"http://wiki.test:{site.port}"
    return site


async def cause(links, url):
    with pytest.raises(Unreadable) as refusal:
        await links.fetch(url)
    return refusal.value.cause


@pytest.mark.parametrize("allowed", ["wiki.test", "127.0.0.1", "127.0.0.0/8"])
async def test_an_allowed_page_is_fetched_from_the_address_that_was_checked(site, allowed):
    page = await site.links(allowed).fetch(f"{site.url}/?to=/story")
    assert (page.data.decode(), page.url, page.name) == ("街声", f"{site.url}/story", "story.html")
    assert site.looked_up == ["wiki.test"] * 2
    assert {host for host, _ in site.asked} == {f"wiki.test:{site.port}"}


async def test_a_local_address_is_refused_at_once_and_after_a_redirect(site):
    assert await cause(site.links(), site.url) is Cause.PRIVATE
    assert await cause(site.links(), f"http://127.0.0.1:{site.port}/") is Cause.PRIVATE
    assert site.asked == []
    assert await cause(site.links("wiki.test"), f"{site.url}/?to=//router.test:{site.port}/") is Cause.PRIVATE
    assert len(site.asked) == 1


@pytest.mark.parametrize(
    ("path", "why"),
    [
        ("/gone", Cause.REFUSED),
        ("/loop", Cause.REDIRECTS),
        ("/swollen", Cause.TOO_LARGE),
        ("/?to=file:///notes.txt", Cause.BAD_LINK),
    ],
)
async def test_a_link_that_fails_says_why(site, path, why):
    assert await cause(site.links("wiki.test"), site.url + path) is why


async def test_a_slow_site_is_given_up(site):
    assert await cause(site.links("wiki.test", seconds=0.1), f"{site.url}/slow") is Cause.SLOW


async def test_a_proxy_is_told_the_checked_address(site, serve):
    proxy = f"http://127.0.0.1:{await serve(site.handle)}"
    assert await cause(site.links(proxy=proxy), site.url) is Cause.PRIVATE
    await site.links("wiki.test", proxy=proxy).fetch(f"{site.url}/story")
    assert site.asked == [(f"wiki.test:{site.port}", f"http://127.0.0.1:{site.port}/story")]


FETCH = """
import asyncio, sys
from adapters.web import Links
async def here(host): return ["127.0.0.1"]
for host in ("wiki.test", "other.test"):
    try: print(len(asyncio.run(Links(["127.0.0.1"], resolve=here).fetch(f"https://{host}:{sys.argv[1]}/")).data))
    except Exception as error: print(error.cause)
"""


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the test's certificate")
async def test_a_certificate_must_be_for_the_name_in_the_link(site, serve, tmp_path, monkeypatch, pytestconfig):
    pem = tmp_path / "site.pem"
    make = "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=wiki.test -addext subjectAltName=DNS:wiki.test"
    subprocess.run([*make.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    port = await serve(site.handle, ssl_context=context)
    monkeypatch.setenv("SSL_CERT_FILE", str(pem))  # Read when aiohttp is imported, so in a new process.
    command = [sys.executable, "-c", FETCH, str(port)]
    said = await asyncio.to_thread(subprocess.check_output, command, cwd=pytestconfig.rootpath, text=True)
    assert said.split() == ["6", "unreachable"]


def test_which_addresses_are_public():
    """Arithmetic alone: nothing here opens a connection."""
    private = "10.0.0.1 172.16.0.1 192.168.1.1 127.9.9.9 0.0.0.0 169.254.1.1 100.64.0.1 224.0.0.1 240.0.0.1 198.18.0.1"
    private += " :: ::1 fe80::1 fc00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1::"
    assert [each for each in private.split() if is_public(each)] == []
    assert all(map(is_public, ["93.184.216.34", "2606:2800::1", "64:ff9b::5db8:d822"]))
    assert not permits(["wiki.test", "192.168.1.0/24"], "evil-wiki.test", "192.168.2.1")
