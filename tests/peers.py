"""Real mail and calendar servers on loopback, each with a scratch configuration of its own."""

import base64
import email
import email.policy
import grp
import imaplib
import json
import os
import pwd
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from email.message import EmailMessage
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest

PASSWORD = 'correct horse "battery"'
MAIL_TOKENS = {}
"""The OAuth access tokens that both mail servers take, each with its user."""

_DOVECOT = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = no
auth_failure_delay = 0
auth_mechanisms = plain xoauth2
default_login_user = {login}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
mail_fsync = never
mail_location = maildir:{folder}/mail/%n
namespace inbox {{
  inbox = yes
  mailbox "Sent Items" {{
    special_use = \\Sent
    auto = create
  }}
}}
passdb {{
  driver = oauth2
  mechanisms = xoauth2
  args = {folder}/oauth2
}}
passdb {{
  driver = passwd-file
  mechanisms = plain
  args = {folder}/users
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%n
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = 0
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
"""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def _running(command, port):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    try:
        for _ in range(600):
            assert process.poll() is None, process.stderr.read().decode()
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.05)
        yield
    finally:
        process.terminate()
        process.wait()
        process.stderr.close()


class _TokenInfo(BaseHTTPRequestHandler):
    def do_GET(self):
        user = MAIL_TOKENS.get(self.path.lstrip("/"))
        body = json.dumps({"email": user} if user else {"error": "invalid_token"}).encode()
        self.send_response(200 if user else 401)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def _token_info():
    with ThreadingHTTPServer(("127.0.0.1", 0), _TokenInfo) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def dovecot():
    """Gives the port. The users ann0 to ann299 have mailboxes."""
    program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("dovecot-imapd is not installed")
    if not subprocess.check_output([program, "--version"]).startswith(b"2.3"):
        pytest.skip("the scratch configuration is written for Dovecot 2.3")
    # Not under pytest's folder, which the users that Dovecot drops to cannot enter.
    with tempfile.TemporaryDirectory() as name, _token_info() as token_info:
        folder, port, root = Path(name), free_port(), os.getuid() == 0
        user = pwd.getpwnam("dovecot") if root else pwd.getpwuid(os.getuid())
        folder.chmod(0o755)
        (folder / "mail").mkdir()
        os.chown(folder / "mail", user.pw_uid, user.pw_gid)
        (folder / "users").write_text("".join(f"ann{n}@example.com:{{PLAIN}}{PASSWORD}\n" for n in range(300)))
        (folder / "oauth2").write_text(f"tokeninfo_url = {token_info}\nusername_attribute = email\n")
        names = {"user": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name}
        login = "dovenull" if root else user.pw_name
        (folder / "conf").write_text(_DOVECOT.format(folder=folder, port=port, login=login, **names))
        with _running([program, "-F", "-c", folder / "conf"], port):
            yield port


class Inbox:
    """A mailbox as its owner's mail program sees it."""

    def __init__(self, port, address):
        self.port, self.address = port, address

    def open(self):
        client = imaplib.IMAP4("127.0.0.1", self.port)
        client.login(self.address, PASSWORD)
        return client

    def deliver(self, *mails, folder="INBOX"):
        with self.open() as client:
            for mail in mails:
                assert client.append(folder, None, None, mail if isinstance(mail, bytes) else bytes(mail))[0] == "OK"

    def receives(self, sender, subject, text="Hello.", **headers):
        mail = EmailMessage()
        for name, value in ({"From": sender, "To": self.address, "Subject": subject} | headers).items():
            mail[name.replace("_", "-")] = value
        mail.set_content(text)
        self.deliver(mail)

    def count(self, criterion="ALL", folder="INBOX"):
        with self.open() as client:
            client.select(folder, readonly=True)
            return len(client.search(None, criterion)[1][0].split())


class Relay:
    """An SMTP server that asks for the password. `after_data` runs before it answers."""

    def __init__(self):
        controller = pytest.importorskip("aiosmtpd.controller")
        from aiosmtpd.smtp import AuthResult

        self.port, self.envelopes, self.after_data = free_port(), [], None
        self.server = controller.Controller(
            self,
            "127.0.0.1",
            self.port,
            server_hostname="localhost",
            ready_timeout=30,
            auth_require_tls=False,
            authenticator=lambda *given: AuthResult(success=given[-1].password == PASSWORD.encode(), handled=False),
        )

    async def auth_XOAUTH2(self, server, args):
        from aiosmtpd.smtp import AuthResult

        user, bearer, *_ = base64.b64decode(args[1]).decode().split("\x01")
        known = f"user={MAIL_TOKENS.get(bearer.removeprefix('auth=Bearer '))}" == user
        if not known:
            await server.challenge_auth('{"status":"401","schemes":"bearer"}')
        return AuthResult(success=known, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody@"):
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.envelopes.append(envelope)
        if self.after_data:
            await self.after_data(server)
        return "250 OK"

    @property
    def mails(self):
        return [email.message_from_bytes(each.content, policy=email.policy.default) for each in self.envelopes]


@contextmanager
def radicale(folder):
    """Gives its address."""
    pytest.importorskip("radicale")
    port = free_port()
    (folder / "users").write_text("".join(f"ann{n}:{PASSWORD}\n" for n in range(300)))
    (folder / "conf").write_text(
        f"[server]\nhosts = 127.0.0.1:{port}\n[storage]\nfilesystem_folder = {folder}/calendars\n"
        "[logging]\nlevel = error\n"
        f"[auth]\ntype = htpasswd\nhtpasswd_filename = {folder}/users\nhtpasswd_encryption = plain\ndelay = 0\n"
    )
    with _running([sys.executable, "-m", "radicale", "--config", folder / "conf"], port):
        yield f"http://127.0.0.1:{port}"


class Calendar:
    """A calendar named Work, as its owner's phone sees it."""

    def __init__(self, server, user):
        self.server, self.user, self.url = server, user, f"{server}/{user}/work/"
        self.client = httpx.Client(auth=(user, PASSWORD), trust_env=False, verify=False)
        named = "<set><prop><displayname>Work</displayname></prop></set>"
        body = f'<c:mkcalendar xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav">{named}</c:mkcalendar>'
        self.client.request("MKCALENDAR", self.url, content=body).raise_for_status()

    def put(self, name, text):
        self.client.put(f"{self.url}{name}.ics", content=text).raise_for_status()

    @property
    def text(self):
        return self.client.get(self.url).text.replace("\r\n ", "")


def ics(*events, head=""):
    """Each event is its lines, apart from a UID and a stamp."""
    blocks = (
        f"BEGIN:VEVENT\n{'' if 'UID:' in event else f'UID:event{n}'}\nDTSTAMP:20270101T000000Z\n{event}\nEND:VEVENT\n"
        for n, event in enumerate(events)
    )
    text = f"BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:-//Test//EN\n{head}\n{''.join(blocks)}END:VCALENDAR"
    return "".join(f"{line.strip()}\r\n" for line in text.splitlines() if line.strip())


def meeting(title, start, end, more=""):
    """Between two Shanghai times of March 2027, given as `DDTHHMM`."""
    zone = "TZID=Asia/Shanghai"
    return f"SUMMARY:{title}\nDTSTART;{zone}:202703{start}00\nDTEND;{zone}:202703{end}00\n{more}"
