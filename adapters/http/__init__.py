"""The HTTP server, for health, metrics, webhooks and the features' own routes."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager

from aiohttp import web

from core import limits
from core.ports import Handler, Request, Response, SetupError, Unavailable
from core.store.database import OUTAGE

log = logging.getLogger(__name__)


@asynccontextmanager
async def listening(host: str, port: int, routes: Mapping[tuple[str, str], Handler]) -> AsyncIterator[None]:
    """`routes` are by method and path."""
    app = web.Application(client_max_size=limits.REQUEST_BYTES)
    for (method, path), handler in routes.items():
        app.router.add_route(method, path, _translated(path, handler))
    # No access log: a path may hold a secret.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise SetupError(f"CUECARD_HTTP: cannot listen on {host}:{port} ({error.strerror}).") from None
        log.info("Listening on http://%s:%s", host, runner.addresses[0][1])
        yield
    finally:
        await runner.cleanup()


def _translated(path: str, handler: Handler) -> Callable[[web.Request], Awaitable[web.Response]]:
    async def handle(request: web.Request) -> web.Response:
        headers = {name.lower(): value for name, value in request.headers.items()}
        asked = Request(await request.read(), headers, dict(request.match_info), dict(request.query))
        try:
            answer = await handler(asked)
        except (*OUTAGE, Unavailable):
            answer = Response(503, "Try again later.")
        except Exception:
            log.exception("A request to %s failed", path)
            answer = Response(500, "That failed. The log has the cause.")
        return web.Response(status=answer.status, text=answer.text, content_type=answer.kind)

    return handle
