"""Search services, Open-Meteo and a web site on one loopback server, each in the form that its documentation gives."""

import inspect
from datetime import datetime, timedelta
from html import escape
from zoneinfo import ZoneInfo

from aiohttp import web

KEY = "right-key"
PLACES = [
    ("Paris", "Texas", "United States", "US", "America/Chicago", 24_000),
    ("Paris", "Île-de-France", "France", "FR", "Europe/Paris", 2_100_000),
    ("Portland", "Oregon", "United States", "US", "America/Los_Angeles", 650_000),
    ("Portland", "Maine", "United States", "US", "America/New_York", 68_000),
    ("New York", "New York", "United States", "US", "America/New_York", 8_800_000),
    ("Shanghai", "Shanghai", "China", "CN", "Asia/Shanghai", 22_000_000),
    ("北京", "重庆市", "中国", "CN", "Asia/Shanghai", None),
    ("北京市", "北京市", "中国", "CN", "Asia/Shanghai", 19_000_000),
    ("杭州", "浙江", "中国", "CN", "Asia/Shanghai", 9_000_000),
]
# By the number of the day, and for an hour also by its time. It rains on the second day, in the afternoon.
VARIABLES = {
    "current": {"weather_code": 2, "temperature_2m": 11.6, "relative_humidity_2m": 64},
    "hourly": {
        "weather_code": lambda day, hour: 63 if day == 1 and 12 <= hour < 18 else 1,
        "temperature_2m": lambda day, hour: 5 + day + hour / 2,
        "precipitation_probability": lambda day, hour: 80 if day == 1 and 12 <= hour < 18 else 5,
        "wind_speed_10m": lambda day, hour: 10.0,
    },
    "daily": {
        "weather_code": lambda day, _: 63 if day == 1 else 1,
        "temperature_2m_min": lambda day, _: 5.0 + day,
        "temperature_2m_max": lambda day, _: 16.4 + day,
        "precipitation_probability_max": lambda day, _: 80 if day == 1 else 5,
        "wind_speed_10m_max": lambda day, _: 16.0,
        "uv_index_max": lambda day, _: 4.2 if day < 7 else None,
    },
}


class FakeServices:
    """`faults` holds responses, or functions that give one, which answer the next requests."""

    def __init__(self, now):
        self.now = now
        self.requests = []
        self.faults = []
        self.pages = {}

    async def start(self):
        app = web.Application(middlewares=[self._record])
        app.router.add_get("/search", self._searxng)
        app.router.add_get("/res/v1/web/search", self._brave)
        app.router.add_post("/search", self._tavily)
        app.router.add_post("/duckduckgo", self._duckduckgo)
        app.router.add_get("/mojeek", self._mojeek)
        app.router.add_get("/v1/search", self._places)
        app.router.add_get("/v1/forecast", self._forecast)
        app.router.add_get("/site/{name}", self._page)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.hits = [(f"Kettle {n}", f"{self.url}/site/{n}", f"Review number {n}.") for n in range(1, 13)]

    async def stop(self):
        await self._runner.cleanup()

    @web.middleware
    async def _record(self, request, handler):
        self.requests.append(f"{request.path}?{request.query_string}{await request.text()}".rstrip("?"))
        if not self.faults:
            return await handler(request)
        fault = self.faults.pop(0)
        return await fault() if inspect.iscoroutinefunction(fault) else fault

    async def _page(self, request):
        if (body := self.pages.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return web.Response(
            text=f"<html><title>Kettles</title><body><p>{body}</p></body></html>", content_type="text/html"
        )

    async def _searxng(self, request):
        assert request.query["format"] == "json" and request.query["q"]
        page = int(request.query.get("pageno", 1))
        rows = [
            {"title": t, "url": u, "content": c, "engine": "brave"} for t, u, c in self.hits[page * 7 - 7 : page * 7]
        ]
        return web.json_response({"query": request.query["q"], "results": rows, "unresponsive_engines": []})

    async def _brave(self, request):
        count, offset = int(request.query.get("count", 20)), int(request.query.get("offset", 0))
        assert 1 <= count <= 20 and 0 <= offset <= 9 and len(request.query["q"]) <= 400
        if request.headers.get("X-Subscription-Token") != KEY:
            error = {"status": 422, "code": "SUBSCRIPTION_TOKEN_INVALID"}
            return web.json_response({"type": "ErrorResponse", "error": error}, status=422)
        # A page may hold fewer than were asked for, and may overlap the one before.
        hits = self.hits[offset * 6 : offset * 6 + 7]
        rows = [{"title": t, "url": u, "description": f"<strong>{escape(c)}</strong>"} for t, u, c in hits]
        query = {"original": request.query["q"], "more_results_available": offset * 6 + 7 < len(self.hits)}
        return web.json_response({"type": "search", "query": query} | ({"web": {"results": rows}} if rows else {}))

    async def _tavily(self, request):
        body = await request.json()
        assert 0 <= body.get("max_results", 5) <= 20
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            return web.json_response({"detail": {"error": "Unauthorized: missing or invalid API key."}}, status=401)
        rows = [
            {"title": t, "url": u, "content": c, "score": 0.5} for t, u, c in self.hits[: body.get("max_results", 5)]
        ]
        return web.json_response({"query": body["query"], "results": rows, "response_time": 0.1})

    async def _duckduckgo(self, request):
        start = int((await request.post()).get("s", 0))
        row = '<div class="links_main result__body"><h2>{}</h2><a class="result__snippet" href="{}">{}</a></div>'
        rows = "".join(row.format(*map(escape, hit)) for hit in self.hits[start : start + 10])
        return web.Response(text=f"<html><body>{rows}</body></html>", content_type="text/html")

    async def _mojeek(self, request):
        rows = "".join(f'<li><h2><a href="{u}">{t}</a></h2><p class="s">{c}</p></li>' for t, u, c in self.hits[:10])
        return web.Response(text=f'<html><ul class="results-standard">{rows}</ul></html>', content_type="text/html")

    async def _places(self, request):
        name, keys = (
            request.query["name"].lower(),
            ("name", "admin1", "country", "country_code", "timezone", "population"),
        )
        # Two characters match exactly, and more match loosely.
        rows = [
            {key: value for key, value in zip(keys, place, strict=True) if value} | {"latitude": at, "longitude": 9.5}
            for at, place in enumerate(PLACES)
            if place[0].lower() == name or (len(name) > 2 and place[0].lower().startswith(name))
        ]
        return web.json_response({"generationtime_ms": 0.5} | ({"results": rows} if rows else {}))

    async def _forecast(self, request):
        asked = {part: request.query[part].split(",") for part in VARIABLES if part in request.query}
        if unknown := [name for part, names in asked.items() for name in names if name not in VARIABLES[part]]:
            return web.json_response({"error": True, "reason": f"invalid String value {unknown[0]}"}, status=400)
        zone = PLACES[int(float(request.query["latitude"]))][4] if request.query.get("timezone") == "auto" else "GMT"
        now, days = self.now().astimezone(ZoneInfo(zone)), int(request.query.get("forecast_days", 7))
        assert days <= 16
        first = datetime(now.year, now.month, now.day)
        answer = {"timezone": zone, "current": {name: VARIABLES["current"][name] for name in asked["current"]}}
        for part, hours, form in (("hourly", range(24), "%Y-%m-%dT%H:%M"), ("daily", [0], "%Y-%m-%d")):
            steps = [(day, hour) for day in range(days) for hour in hours]
            answer[part] = {name: [VARIABLES[part][name](*step) for step in steps] for name in asked[part]}
            answer[part]["time"] = [f"{first + timedelta(days=day, hours=hour):{form}}" for day, hour in steps]
        return web.json_response(answer)
