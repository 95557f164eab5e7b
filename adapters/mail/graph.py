"""Sending through Microsoft Graph, since many Microsoft mailboxes have SMTP switched off."""

import base64

from adapters.oauth import api
from core.mail.ports import Account, DeliveryUnknown
from core.ports import Rejected

_MOST_BYTES = 4 * 2**20


async def send(account: Account, data: bytes) -> None:
    body = base64.b64encode(data)
    if len(body) > _MOST_BYTES:
        raise Rejected("Microsoft takes about 2 MB of attachments this way. For more, see docs/accounts.md.")
    try:
        async with api.opened(account) as graph:
            await graph.request("POST", "/me/sendMail", content=body, headers={"Content-Type": "text/plain"})
    except api.Unanswered:
        raise DeliveryUnknown from None
