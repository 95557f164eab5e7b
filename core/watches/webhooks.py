"""Receives news that another program posts with the token from `cuecard connect webhook`."""

import hashlib
import hmac
import json
from contextlib import suppress

from core import connections
from core.connections import Connection
from core.mail.models import one_line
from core.ports import Request, Response, SetupError
from core.store.columns import storable
from core.tools import Context, Feature, Runtime, Tx
from core.watches import notices
from core.watches.models import On, watches
from core.watches.notices import News

feature = Feature()

PATH = "/hooks/{id}"
_SHOWN_CHARACTERS = 500
_DETAIL_CHARACTERS = 1000
_REMEMBERED = 100


def _is_genuine(request: Request, token: str) -> bool:
    signed = "sha256=" + hmac.new(token.encode(), request.body, hashlib.sha256).hexdigest()
    proofs = (("authorization", f"Bearer {token}"), ("x-hub-signature-256", signed))
    return any(hmac.compare_digest(storable(request.headers.get(name, "")).encode(), v.encode()) for name, v in proofs)


def _words(body: str) -> str:
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(body), dict):
            said = [text for name in ("title", "text", "message") if isinstance(text := fields.get(name), str)]
            return " – ".join(said) or json.dumps(fields, ensure_ascii=False)
    return body


@feature.route("POST", PATH)
async def receive(runtime: Runtime, request: Request) -> Response:
    hook = await runtime.db.read(lambda db: db.get(Connection, storable(request.path["id"])))
    try:
        token = connections.values_of(runtime.data, hook)["token"] if hook and hook.kind == On.WEBHOOK else ""
    except SetupError:
        token = ""
    if not (hook and token and _is_genuine(request, token)):
        return Response(401, "Unknown webhook or wrong token.")
    body = request.body.decode(errors="replace")
    delivery = storable(request.headers.get("idempotency-key") or request.headers.get("x-github-delivery", ""))[:100]

    def take(tx: Tx) -> None:
        row = tx.db.get_one(Connection, hook.id)
        seen = row.state.get("seen", [])
        if delivery in seen:
            return
        row.reached_at, row.state = tx.now, {"seen": [*seen, *filter(None, [delivery])][-_REMEMBERED:]}
        words = one_line(_words(body)[: 4 * _SHOWN_CHARACTERS])[:_SHOWN_CHARACTERS]
        news = [News(tx.t("watches.posted", name=row.name, text=words), (), one_line(body[:_DETAIL_CHARACTERS]))]
        named = (each for each in watches(tx, On.WEBHOOK) if each.source.casefold() == row.name.casefold())
        matched = sorted((each for each in named if each.fits(f"{words} {body}")), key=lambda each: each.priority)
        for watch in matched:
            first = watch is matched[0]
            notices.fire(tx, watch, news if first else [], told_already=[] if first else news)
        if not matched:
            notices.undecided(tx, news)

    ctx = await runtime.db.read(lambda db: Context.of(runtime, db, hook.person_id))
    await ctx.write(take)
    return Response(202, "Accepted.")
