"""Tools that call an HTTP API which the owner configured. They reach only paths under its base URL."""

from typing import Any, Literal
from urllib.parse import quote, unquote, urlencode

from core import connections
from core.library.models import clip
from core.store.columns import storable
from core.tools import Context, Effect, Feature, Problem, Reply, Result, Tx
from core.tools.approvals import escaped
from core.workspace.ports import API, Apis, Unanswered
from core.workspace.tools.sql import data_errors

feature = Feature()

_has_api = connections.has(API)
_SHOWN_CHARACTERS = 500


def _address(tx: Tx, api: str, path: str, query: dict[str, Any] | None) -> str:
    base = connections.named(tx, API, api).settings["url"].rstrip("/")
    path, _, given = path.strip().removeprefix(f"{base}/").partition("?")
    # Servers differ in how often they decode, and in what they take for a separator.
    plain = unquote(unquote(unquote(path))).replace("\\", "/")
    steps = [step.partition(";")[0].strip() for step in plain.split("/")]
    if "//" in plain or ".." in steps or not plain.isprintable():
        raise Problem(tx.t("data.outside_api", path=clip(path), base=base), retryable=True)
    pairs = {name: str(value).lower() if isinstance(value, bool) else value for name, value in (query or {}).items()}
    asked = "&".join(filter(None, (quote(given, safe="=&%+,:"), urlencode(pairs, doseq=True))))
    return f"{base}/{quote(path.lstrip('/'), safe='/%:@,=')}{'?' if asked else ''}{asked}"


async def _call(
    ctx: Context, api: str, method: str, path: str, query: dict[str, Any] | None = None, body: Any = None
) -> Result:
    connection, url = await ctx.read(lambda tx: (connections.named(tx, API, api), _address(tx, api, path, query)))
    name, reads = connection.name, method == "GET"
    try:
        with data_errors(ctx, name):
            answer = await ctx.use(Apis).call(connections.values_of(ctx.runtime.data, connection), method, url, body)
    except Unanswered:
        raise Problem(ctx.t("gate.timeout" if reads else "gate.unknown_outcome"), retryable=reads) from None
    text, fine = storable(answer.text), 200 <= answer.status < 300
    key = "data.answered" if fine else "data.redirected" if 300 <= answer.status < 400 else "data.api_failed"
    shown = f"{ctx.t(key, name=name, status=answer.status)}\n{clip(text, _SHOWN_CHARACTERS)}".strip()
    data = {"status": answer.status, "cut": answer.cut, "body": text}
    return Result(None if reads and fine else Reply(shown), data, untrusted=True, error="" if fine else shown)


def _read_card(tx: Tx, api: str, path: str = "", query: dict[str, Any] | None = None) -> Reply:
    return _card(tx, api, "GET", path, query=query)


def _card(tx: Tx, api: str, method: str, path: str, body: Any = None, query: dict[str, Any] | None = None) -> Reply:
    text = tx.t(
        "data.card", name=connections.named(tx, API, api).name, method=method, url=_address(tx, api, path, query)
    )
    return Reply(text if body is None else f"{text}\n{escaped(body)}")


@feature.tool(Effect.READ, topic="data", available=_has_api, guarded=True, card=_read_card)
async def read_api(ctx: Context, api: str, path: str = "", query: dict[str, Any] | None = None) -> Result:
    """GET a path of a configured API."""
    return await _call(ctx, api, "GET", path, query)


@feature.tool(Effect.IRREVERSIBLE, topic="data", available=_has_api, card=_card)
async def send_to_api(
    ctx: Context,
    api: str,
    method: Literal["POST", "PUT", "PATCH", "DELETE"],
    path: str,
    body: dict[str, Any] | list[Any] | None = None,
) -> Result:
    """Change something through a configured API. `body` is sent as JSON."""
    return await _call(ctx, api, method, path, body=body)
