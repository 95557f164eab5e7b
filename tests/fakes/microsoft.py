"""Microsoft's identity platform and Graph 1.0, after their published reference."""

import base64
import email
import email.policy
import re
from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

from aiohttp import web
from dateutil import rrule

from tests.fakes.accounts import FakeAccount, aware

GRAPH, LOGIN = "https://graph.microsoft.com/", "https://login.microsoftonline.com/common"


class FakeMicrosoft(FakeAccount):
    KIND, API, MAIL_SCOPE = "microsoft", "/v1.0", "https://outlook.office.com/IMAP.AccessAsUser.All"
    CLIENT_ID, SECRET = "11111111-2222-3333-4444-555555555555", None
    public_client = True

    def __init__(self, address):
        super().__init__(address)
        self.sent, self.transactions = [], {}

    def routes(self):
        calendar = self.API + "/me/calendars/{calendar}"
        return [
            web.get("/common/v2.0/.well-known/openid-configuration", self.configuration),
            web.post("/common/oauth2/v2.0/devicecode", self.device_code),
            web.post("/common/oauth2/v2.0/token", self.token),
            web.post(self.API + "/me/sendMail", self.send_mail),
            web.get(self.API + "/me/calendars", self.calendar_list),
            web.get(calendar + "/calendarView", self.view),
            web.get(calendar + "/calendarView/delta", self.delta),
            web.get(calendar + "/events/{id}/instances", self.view),
            web.post(calendar + "/events", self.create),
            web.route("*", calendar + "/events/{id}", self.one),
        ]

    def scope_for(self, request):
        return GRAPH + ("Mail.Send" if "sendMail" in request.path else "Calendars.ReadWrite")

    def error(self, status, code):
        return web.json_response({"error": {"code": code, "message": "…"}}, status=status)

    def too_fast(self):
        return web.Response(status=429, headers={"Retry-After": "0"})

    def refusal(self, error, number):
        return web.json_response({"error": error, "error_description": f"AADSTS{number}: …"}, status=400)

    async def configuration(self, request):
        names = {"authorization": "authorize", "token": "token", "device_authorization": "devicecode"}
        ends = {f"{name}_endpoint": f"{LOGIN}/oauth2/v2.0/{path}" for name, path in names.items()}
        return web.json_response(ends | {"issuer": f"{LOGIN}/v2.0"})

    async def device_code(self, request):
        form = await request.post()
        if form["client_id"] != self.CLIENT_ID:
            return self.refusal("unauthorized_client", 700016)
        self.codes[code := f"device{len(self.consented)}"] = {"scope": form["scope"]}
        shown = {"user_code": "ABCD1234", "verification_uri": "https://microsoft.com/devicelogin"}
        return web.json_response(shown | {"device_code": code, "expires_in": 900, "interval": 1})

    async def token(self, request):
        form = await request.post()
        if self.token_faults:
            return self.token_faults.pop(0)
        if not self.public_client:
            return self.refusal("invalid_client", 7000218)
        claims = {"preferred_username": self.address, "aud": self.CLIENT_ID, "iss": f"{LOGIN}/v2.0"}
        if form["grant_type"] == "refresh_token":
            scopes = form["scope"].split()
            if form["refresh_token"] not in self.refresh:
                return self.refusal("invalid_grant", 700082)
            if not set(scopes) <= self.consented:
                return self.refusal("invalid_grant", 65001)
            self.refreshes += 1
        else:
            asked = self.redeem(form) if "code_verifier" in form else self.codes.pop(form["device_code"])
            scopes = asked["scope"].split()
            self.consented |= set(scopes)
            claims |= {"nonce": asked["nonce"]} if "nonce" in asked else {}
        if len({each.split("/")[2] for each in scopes if "://" in each}) != 1:
            return self.refusal("invalid_request", 28000)
        return await self.tokens(scopes, claims, lasting="offline_access" in scopes)

    async def send_mail(self, request):
        assert request.content_type == "text/plain"
        self.sent.append(email.message_from_bytes(base64.b64decode(await request.read()), policy=email.policy.default))
        return web.Response(status=202)

    def paged(self, request, items, **last):
        items, position = self.page(items, request.query.get("$skiptoken"))
        link = position and {"@odata.nextLink": str(request.url.update_query({"$skiptoken": position}))}
        return web.json_response({"value": items} | (link or last))

    async def calendar_list(self, request):
        names = {"family": "Family", "holidays": "Holidays", "main": "Calendar"}
        items = [{"id": id, "name": name, "isDefaultCalendar": id == "main"} for id, name in names.items()]
        return self.paged(
            request, [it | dict.fromkeys(("canEdit", "canShare"), it["id"] != "holidays") for it in items]
        )

    def shown(self, event):
        def utc(moment):
            return {"dateTime": f"{aware(moment).astimezone(UTC):%Y-%m-%dT%H:%M:%S}.0000000", "timeZone": "UTC"}

        return {
            "@odata.etag": f'W/"{event.version}"',
            "id": event.id,
            "iCalUId": f"0400{event.id}",
            "type": "seriesMaster" if event.rule else "occurrence" if event.series else "singleInstance",
            "seriesMasterId": event.series or None,
            "subject": event.title,
            "body": {"contentType": "text", "content": event.notes},
            "location": {"displayName": ""},
            "start": utc(event.start),
            "end": utc(event.end),
            "isAllDay": not isinstance(event.start, datetime),
            "isCancelled": False,
            "showAs": "busy",
            "organizer": {"emailAddress": {"address": self.address}},
            "attendees": [{"emailAddress": {"address": it}, "status": {"response": "none"}} for it in event.guests],
        }

    async def view(self, request):
        found = self.between(
            request.match_info["calendar"], request.query["startDateTime"], request.query["endDateTime"]
        )
        series = request.match_info.get("id")
        return self.paged(request, [self.shown(each) for each in found if series in (None, each.series)])

    async def delta(self, request):
        calendar, query = request.match_info["calendar"], request.query
        if "$select" in query:
            return self.error(400, "ErrorInvalidUrlQuery")
        if "$deltatoken" not in query:
            ids = [each.id for each in self.between(calendar, query["startDateTime"], query["endDateTime"])]
        elif int(query["$deltatoken"]) < self.oldest_token:
            return self.error(410, "SyncStateNotFound")
        else:
            ids = self.changed_since(calendar, query["$deltatoken"])
        items = []
        for id in ids:
            event = self.find(calendar, id)
            if event is None or event.cancelled:
                items.append({"id": id, "@removed": {"reason": "deleted"}})
            else:
                slim = ("id", "type", "seriesMasterId", "start", "end")
                items.append({key: it for key, it in self.shown(event).items() if key in slim or not event.series})
        link = str(request.url.with_query({"$deltatoken": len(self.log)}))
        return self.paged(request, items, **{"@odata.deltaLink": link})

    def times(self, body):
        found = {
            edge: datetime.fromisoformat(body[edge]["dateTime"]).replace(tzinfo=ZoneInfo(body[edge]["timeZone"]))
            for edge in ("start", "end")
        }
        assert not body["isAllDay"] or all(each.time() == time() for each in found.values())
        return {edge: each.date() if body["isAllDay"] else each for edge, each in found.items()}

    async def create(self, request):
        body, calendar = await request.json(), request.match_info["calendar"]
        if body["transactionId"] not in self.transactions:
            times, rule = self.times(body), None
            if pattern := body.get("recurrence", {}).get("pattern"):
                days = [getattr(rrule, each[:2].upper()) for each in pattern.get("daysOfWeek", ())] or None
                frequency = getattr(rrule, re.sub("absolute|relative", "", pattern["type"]).upper())
                within = {"bymonth": pattern.get("month"), "bymonthday": pattern.get("dayOfMonth")}
                within["bysetpos"] = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}.get(
                    pattern.get("index")
                )
                rule = rrule.rrule(frequency, aware(times["start"]), pattern["interval"], byweekday=days, **within)
            guests = tuple(each["emailAddress"]["address"] for each in body.get("attendees", ()))
            self.mailed += guests
            event = self.add(body["subject"], calendar=calendar, rule=rule, guests=guests, **times)
            self.transactions[body["transactionId"]] = event
        return web.json_response(self.shown(self.transactions[body["transactionId"]]), status=201)

    async def one(self, request):
        calendar, id = request.match_info["calendar"], request.match_info["id"]
        if (event := self.find(calendar, id)) is None or event.cancelled:
            return self.error(404, "ErrorItemNotFound")
        if request.method == "GET":
            return web.json_response(self.shown(event))
        if request.headers.get("If-Match", f'W/"{event.version}"') != f'W/"{event.version}"':
            return self.error(412, "ErrorIrresolvableConflict")
        self.mailed += event.guests
        if request.method == "DELETE":
            self.change(id, calendar, cancelled=True)
            return web.Response(status=204)
        self.change(id, calendar, **self.times(await request.json()))
        return web.json_response(self.shown(self.find(calendar, id)))
