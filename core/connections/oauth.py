"""Access tokens for a Google or Microsoft account.

A sign-in is a connection that holds the grant. Its mailbox and calendars are connections too, which name it in their
`grant` setting and hold no secret.
"""

import asyncio
import shlex
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Protocol, TypeVar

from core.attention import notify
from core.connections import credentials
from core.connections.models import Connection
from core.ports import SetupError, Unavailable
from core.store import leases
from core.tools import Context, Tx

T = TypeVar("T")
Account = Mapping[str, str]

_EXPIRY_MARGIN_SECONDS = 120
_WAIT_SECONDS, _WAIT_STEP_SECONDS = 25, 0.1


class GrantLapsed(SetupError):
    """The provider gives no more tokens until the person signs in again."""


class TokenRefused(SetupError):
    """The service did not take the access token, and did nothing."""


@dataclass(frozen=True)
class Token:
    access: str
    seconds: float
    refresh: str = ""
    """The refresh token to use next, where the provider gave one."""


class Tokens(Protocol):
    async def refresh(self, grant: Account, service: str) -> Token:
        """A token for "imap" (which SMTP shares) or "api". Raises `GrantLapsed`, `SetupError` or `Unavailable`."""


async def with_account(
    ctx: Context, connection: Connection, work: Callable[[Account], Awaitable[T]], service: str = "api"
) -> T:
    """Run `work` with the connection's values. Under a grant they hold a `token`, which is renewed once if refused."""
    grant_id = connection.settings.get("grant")
    if grant_id is None:
        return await work(credentials.values_of(ctx.runtime.data, connection))
    token = await _access_token(ctx, grant_id, service)
    try:
        return await work(connection.settings | {"token": token})
    except TokenRefused:
        return await work(connection.settings | {"token": await _access_token(ctx, grant_id, service, refused=token)})


async def _access_token(ctx: Context, grant_id: str, service: str, refused: str = "") -> str:
    """One process refreshes, under a lease, and the others then find its token in the credentials."""
    grant = await ctx.read(lambda tx: tx.db.get(Connection, grant_id))
    if grant is None or grant.person_id != ctx.person.id:
        raise SetupError("Its sign-in was removed.")

    def stored() -> str:
        secrets = credentials.secrets_of(ctx.runtime.data, grant)
        token, expires = secrets.get(f"{service}_token", ""), float(secrets.get(f"{service}_expires", 0))
        return token if token != refused and expires > ctx.runtime.clock.now().timestamp() else ""

    for _ in range(int(_WAIT_SECONDS / _WAIT_STEP_SECONDS)):
        if token := stored():
            return token
        async with leases.holding(ctx.runtime.db, f"grant:{grant_id}") as held:
            if held:
                return stored() or await _refresh(ctx, grant, service)
        await asyncio.sleep(_WAIT_STEP_SECONDS)
    raise Unavailable("Renewing the sign-in takes too long.")


async def _refresh(ctx: Context, grant: Connection, service: str) -> str:
    values = credentials.values_of(ctx.runtime.data, grant)

    def unchanged(tx: Tx) -> Connection | None:
        """None if the person disconnected, or signed in again, while the provider was being asked."""
        row = tx.db.get(Connection, grant.id)
        same = row and credentials.secrets_of(tx.runtime.data, row)["refresh_token"] == values["refresh_token"]
        return row if same else None

    def note_lapse(tx: Tx) -> None:
        if (row := unchanged(tx)) and not row.failures:
            row.failures, user = 1, f"{tx.account.channel}:{tx.account.user}"
            text = tx.t(
                "connections.lapsed",
                name=row.name,
                provider=row.kind.title(),
                kind=row.kind,
                user=user,
                quoted=shlex.quote(row.name),
            )
            reason = tx.t("connections.lapsed_reason")
            notify(tx, kind="connections.kind", ref=f"connection:{row.id}", text=text, reason=reason)

    try:
        token = await ctx.use(Tokens).refresh(values, service)
    except GrantLapsed:
        await ctx.write(note_lapse)
        raise GrantLapsed(ctx.t("connections.sign_in_again")) from None

    def keep(tx: Tx) -> None:
        if row := unchanged(tx):
            row.failures = 0
            expires = tx.runtime.clock.now().timestamp() + token.seconds - _EXPIRY_MARGIN_SECONDS
            renewed = {f"{service}_token": token.access, f"{service}_expires": str(expires)}
            renewed["refresh_token"] = token.refresh or values["refresh_token"]
            credentials.keep(tx.runtime.data, row, credentials.secrets_of(tx.runtime.data, row) | renewed)

    await ctx.write(keep)
    return token.access
