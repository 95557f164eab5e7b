"""What the fake Google and Microsoft servers share: grants, faults, and a calendar that expands its repeats."""

import asyncio
import base64
import hashlib
import json
import secrets
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from itertools import count

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests import peers

PAGE = 2


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def aware(moment):
    return moment if isinstance(moment, datetime) else datetime(*moment.timetuple()[:3], tzinfo=UTC)


@dataclass
class Stored:
    id: str
    title: str
    start: date
    end: date
    rule: object = None
    """A dateutil rule."""
    guests: tuple = ()
    notes: str = ""
    series: str = ""
    cancelled: bool = False
    version: int = 0
    exceptions: dict = field(default_factory=dict)

    def occurrences(self, start, end):
        if self.cancelled:
            return []
        if not self.rule:
            return [self] if aware(self.start) < end and aware(self.end) > start else []
        found = []
        for moment in self.rule.between(start, end):
            id = f"{self.id}_{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"
            first = moment if isinstance(self.start, datetime) else moment.date()
            usual = replace(self, id=id, start=first, end=first + (self.end - self.start), rule=None, series=self.id)
            found.append(replace(usual, **self.exceptions.get(id, {})))
        return [each for each in found if not each.cancelled]


class FakeAccount:
    """Dovecot asks it about tokens, so a mailbox opens only to one that it gave."""

    def __init__(self, address):
        self.address = address
        self.access, self.refresh, self.codes = {}, set(), {}
        self.consented, self.refreshes, self.requests = set(), 0, []
        self.faults = []
        """Responses that the next API requests get instead."""
        self.token_faults = []
        self.stall = None
        """An event that API requests wait for."""
        self.calendars = {"main": {}, "family": {}, "holidays": {}}
        self.log, self.oldest_token, self.mailed = [], 0, []
        self._ids = count(1)

    async def start(self):
        @web.middleware
        async def guard(request, handler):
            if not request.path.startswith(self.API):
                return await handler(request)
            self.requests.append(request)
            if self.stall:
                await self.stall.wait()
            scopes = self.access.get(request.headers.get("Authorization", "").removeprefix("Bearer "))
            if scopes is None:
                return self.error(401, "InvalidAuthenticationToken")
            if self.scope_for(request) not in scopes:
                return self.error(403, "insufficientPermissions")
            return self.faults.pop(0) if self.faults else await handler(request)

        app = web.Application(middlewares=[guard], client_max_size=4 * 2**20)
        app.add_routes(self.routes())
        self.server = TestServer(app, host="127.0.0.1")
        await self.server.start_server()
        self.url = str(self.server.make_url("")).rstrip("/")

    async def stop(self):
        if self.stall:
            self.stall.set()
        self.expire()
        await self.server.close()

    def expire(self):
        for token in self.access:
            peers.MAIL_TOKENS.pop(token, None)
        self.access.clear()

    def revoke(self):
        self.expire()
        self.refresh.clear()

    def authorize(self, query):
        """The person signs in and consents. Gives the address that their browser ends at."""
        assert query["code_challenge_method"] == "S256" and query["response_type"] == "code"
        self.codes[code := f"4/{secrets.token_hex(8)}"] = query
        return f"{query['redirect_uri']}/?state={query['state']}&code={code}"

    def redeem(self, form):
        asked = self.codes.pop(form["code"], None)
        proof = encoded(hashlib.sha256(form["code_verifier"].encode()).digest())
        return (
            asked
            if asked and (asked["code_challenge"], asked["redirect_uri"]) == (proof, form["redirect_uri"])
            else None
        )

    async def tokens(self, scopes, claims, *, lasting):
        await asyncio.sleep(0.01)
        self.access[token := secrets.token_hex(16)] = set(scopes)
        if self.MAIL_SCOPE in scopes:
            peers.MAIL_TOKENS[token] = self.address
        now = datetime.now(UTC)
        claims |= {"sub": "1", "iat": int(now.timestamp()), "exp": int((now + timedelta(hours=1)).timestamp())}
        answer = {"access_token": token, "expires_in": 3599, "token_type": "Bearer", "scope": " ".join(scopes)}
        answer["id_token"] = f"e30.{encoded(json.dumps(claims).encode())}.c2ln"
        if lasting:
            self.refresh.add(answer.setdefault("refresh_token", secrets.token_hex(16)))
        return web.json_response(answer)

    def add(self, title, start, end, calendar="main", **more):
        event = Stored(more.pop("id", None) or f"event{next(self._ids)}", title, start, end, **more)
        self.calendars[calendar][event.id] = event
        self.log.append((calendar, event.id))
        return event

    def change(self, id, calendar="main", **values):
        event = self.calendars[calendar][id.partition("_")[0]]
        event.version += 1
        (vars(event) if id == event.id else event.exceptions.setdefault(id, {})).update(values)
        self.log.append((calendar, id))

    def find(self, calendar, id):
        event = self.calendars[calendar].get(id.partition("_")[0])
        if event is None or event.id == id:
            return event
        day = datetime.fromisoformat(id.partition("_")[2])
        return next(iter(event.occurrences(day - timedelta(seconds=1), day + timedelta(seconds=1))), None)

    def between(self, calendar, start, end):
        start, end = (datetime.fromisoformat(each) for each in (start, end))
        return [each for event in self.calendars[calendar].values() for each in event.occurrences(start, end)]

    def changed_since(self, calendar, token):
        return list(dict.fromkeys(id for its, id in self.log[int(token) :] if its == calendar))

    def forget_sync_tokens(self):
        self.log.append(("", ""))
        self.oldest_token = len(self.log)

    def page(self, items, position):
        """The items at this position, and the next position. The first page is empty, as both services allow."""
        if position is None:
            return [], "0" if items else None
        end = int(position) + max(PAGE, len(items) // 3)
        return items[int(position) : end], str(end) if end < len(items) else None
