"""Google's token endpoint and Calendar API v3, after their published reference."""

import re
from base64 import b64decode
from datetime import date, datetime
from zoneinfo import ZoneInfo

from aiohttp import web
from dateutil.rrule import rrulestr

from tests.fakes.accounts import FakeAccount, aware

AUTH = "https://www.googleapis.com/auth/"


class FakeGoogle(FakeAccount):
    KIND, API, MAIL_SCOPE = "google", "/calendar/v3", "https://mail.google.com/"
    CLIENT_ID, SECRET = "1-test.apps.googleusercontent.com", "GOCSPX-test"
    unticked = ()

    def routes(self):
        events = self.API + "/calendars/{calendar}/events"
        return [
            web.post("/token", self.token),
            web.get(self.API + "/users/me/calendarList", self.calendar_list),
            web.get(events, self.list),
            web.post(events, self.insert),
            web.get(events + "/{id}/instances", self.instances),
            web.route("*", events + "/{id}", self.one),
        ]

    def scope_for(self, request):
        return AUTH + ("calendar.calendarlist.readonly" if "calendarList" in request.path else "calendar.events")

    def error(self, status, reason):
        return web.json_response({"error": {"code": status, "errors": [{"reason": reason}]}}, status=status)

    def too_fast(self):
        return self.error(403, "rateLimitExceeded")

    async def token(self, request):
        form = dict(await request.post())
        if self.token_faults:
            return self.token_faults.pop(0)
        if basic := request.headers.get("Authorization"):
            given = b64decode(basic.split()[1]).decode().split(":")
            form |= {"client_id": given[0], "client_secret": given[1]}
        if (form["client_id"], form["client_secret"]) != (self.CLIENT_ID, self.SECRET):
            return web.json_response({"error": "invalid_client", "error_description": "Unauthorized"}, status=401)
        claims = {"email": self.address}
        if form["grant_type"] == "authorization_code" and (asked := self.redeem(form)):
            self.consented = set(asked["scope"].split()) - set(self.unticked)
            return await self.tokens(self.consented, claims, lasting=asked.get("access_type") == "offline")
        if form.get("refresh_token") in self.refresh:
            self.refreshes += 1
            return await self.tokens(self.consented, claims, lasting=False)
        return web.json_response({"error": "invalid_grant", "error_description": "Token revoked."}, status=400)

    def paged(self, request, items, **last):
        items, position = self.page(items, request.query.get("pageToken"))
        return web.json_response({"items": items} | ({"nextPageToken": position} if position else last))

    async def calendar_list(self, request):
        family, holidays = {"id": "family", "summary": "Family"}, {"id": "holidays", "summary": "Holidays"}
        main = {"id": "main", "summary": self.address, "primary": True}
        roles = ((family, "owner"), (holidays, "reader"), (main, "owner"))
        return self.paged(request, [each | {"accessRole": role} for each, role in roles])

    def shown(self, event):
        def time(moment):
            return {"dateTime" if isinstance(moment, datetime) else "date": moment.isoformat()}

        if event.cancelled:
            return {"id": event.id, "status": "cancelled"}
        fields = {
            "id": event.id,
            "etag": f'"{event.version}"',
            "status": "confirmed",
            "iCalUID": f"{event.series or event.id}@google.com",
            "summary": event.title,
            "description": event.notes,
            "start": time(event.start),
            "end": time(event.end),
            "organizer": {"email": self.address, "self": True},
            "attendees": [{"email": each, "responseStatus": "needsAction"} for each in event.guests],
            "recurringEventId": event.series,
            "recurrence": event.rule and [f"RDATE:{each:%Y%m%dT%H%M%S}" for each in event.rule[:3]],
        }
        return {name: value for name, value in fields.items() if value}

    async def list(self, request):
        calendar, query = request.match_info["calendar"], request.query
        assert query["singleEvents"] == "true"
        if "syncToken" not in query:
            items = [self.shown(each) for each in self.between(calendar, query["timeMin"], query["timeMax"])]
        elif query.keys() & {"timeMin", "timeMax", "orderBy", "q", "updatedMin", "iCalUID"}:
            return self.error(400, "invalid")
        elif int(query["syncToken"]) < self.oldest_token:
            return self.error(410, "fullSyncRequired")
        else:
            items = []
            for id in self.changed_since(calendar, query["syncToken"]):
                event = self.find(calendar, id)
                if event is None:
                    items.append({"id": id, "status": "cancelled", "recurringEventId": id.partition("_")[0]})
                elif event.rule:
                    ids = (f"{id}_{each:%Y%m%dT%H%M%SZ}" for each in event.rule[:3])
                    status = "cancelled" if event.cancelled else "confirmed"
                    items += [{"id": each, "status": status, "recurringEventId": id} for each in ids]
                else:
                    items.append(self.shown(event))
        return self.paged(request, items, nextSyncToken=str(len(self.log)))

    async def instances(self, request):
        found = self.between(request.match_info["calendar"], request.query["timeMin"], request.query["timeMax"])
        return self.paged(request, [self.shown(each) for each in found if each.series == request.match_info["id"]])

    def times(self, body):
        def one(time):
            assert bool(time.get("date")) != bool(time.get("dateTime"))
            if time.get("date"):
                return date.fromisoformat(time["date"])
            return datetime.fromisoformat(time["dateTime"]).astimezone(ZoneInfo(time.get("timeZone", "UTC")))

        return {"start": one(body["start"]), "end": one(body["end"])}

    async def insert(self, request):
        body, calendar = await request.json(), request.match_info["calendar"]
        if calendar == "holidays":
            return self.error(403, "requiredAccessLevel")
        if not re.fullmatch("[a-v0-9]{5,1024}", body["id"]) or (
            "recurrence" in body and "timeZone" not in body["start"]
        ):
            return self.error(400, "invalid")
        if body["id"] in self.calendars[calendar]:
            return self.error(409, "duplicate")
        times, rule = self.times(body), None
        if "recurrence" in body:
            rule = rrulestr("\n".join(body["recurrence"]), dtstart=aware(times["start"]), compatible=True)
        guests = tuple(each["email"] for each in body.get("attendees", ()))
        event = self.add(body["summary"], calendar=calendar, id=body["id"], rule=rule, guests=guests, **times)
        return web.json_response(self.shown(event))

    async def one(self, request):
        calendar, id = request.match_info["calendar"], request.match_info["id"]
        if (event := self.find(calendar, id)) is None:
            return self.error(404, "notFound")
        if request.method == "GET":
            return web.json_response(self.shown(event))
        if event.cancelled:
            return self.error(410, "deleted")
        if request.headers.get("If-Match", f'"{event.version}"') != f'"{event.version}"':
            return self.error(412, "conditionNotMet")
        self.mailed += event.guests if request.query.get("sendUpdates") == "all" else ()
        if request.method == "DELETE":
            self.change(id, calendar, cancelled=True)
            return web.Response(status=204)
        self.change(id, calendar, **self.times(await request.json()))
        return web.json_response(self.shown(self.find(calendar, id)))
