"""Polls a connection from a job, with back-off after failures."""

import logging
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta

from core.attention import notify
from core.connections.models import Connection
from core.connections.oauth import GrantLapsed
from core.ports import Rejected, SetupError, Unavailable
from core.tools import Context, Tx

log = logging.getLogger(__name__)

AT_ONCE = datetime(2000, 1, 1, tzinfo=UTC)
"""For a first round, which is then due under a simulated clock too, whatever time `cuecard connect` ran at."""

_LONGEST_PAUSE = timedelta(hours=1)
_TELL_AFTER = 6


async def poll(
    ctx: Context, job: str, connection_id: str, every: timedelta, fetch: Callable[[Connection], Awaitable[object]]
) -> None:
    """Run `fetch` and schedule the next poll. Failures slow it down, and lasting ones are reported once."""
    connection = await ctx.read(lambda tx: tx.db.get(Connection, connection_id))
    if connection is None:
        return
    fault, lapsed, asked = "", False, timedelta()
    try:
        await fetch(connection)
    except (SetupError, Unavailable, Rejected) as error:
        fault, lapsed = str(error), isinstance(error, GrantLapsed)
        if isinstance(error, Unavailable):
            asked = min(timedelta(seconds=error.retry_after or 0), _LONGEST_PAUSE)
        log.warning("The %s connection %s failed: %s", connection.kind, connection.id, fault)

    def plan(tx: Tx) -> None:
        row = tx.db.get(Connection, connection_id)
        if row is None:
            return
        row.failures = row.failures + 1 if fault else 0
        row.reached_at = row.reached_at if fault else tx.now
        # A lapsed grant is reported once for the account, and not again for each of its parts.
        if row.failures == _TELL_AFTER and not lapsed:
            text = tx.t("connections.failing", name=row.name, fault=fault)
            reason = tx.t("connections.failing_reason")
            notify(tx, kind="connections.kind", ref=f"connection:{row.id}", text=text, reason=reason)
        pause = min(every * 2 ** min(row.failures, 8), max(every, _LONGEST_PAUSE))
        tx.schedule(job, connection_id, tx.runtime.clock.now() + max(pause, asked))

    await ctx.write(plan)
