"""What `cuecard connect` can connect. A new kind is one `Kind` and one entry here."""

from bot.connectors import calendars, mail, mcp, tools, webhook
from bot.connectors.kind import Kind

_KINDS: list[Kind] = [mail.MAIL, calendars.CALDAV, calendars.SUBSCRIPTION, webhook.WEBHOOK]
_KINDS += [tools.WORKSPACE, tools.DATABASE, tools.API, tools.SCRIPT, mcp.MCP]
KINDS = {kind.name: kind for kind in _KINDS}

UNREACHABLE = (
    "Outlook.com, Hotmail, Microsoft 365 and Exchange Online take only OAuth, for mail and calendar alike. "
    "A published calendar can be read as a subscription.",
    "Google Calendar takes only OAuth for CalDAV. Its secret iCal address can be read as a subscription. "
    "Gmail works with an app password, unless a Workspace administrator has turned those off.",
    "Tuta and HEY have no IMAP. Proton Mail has it only through its Bridge, on this machine.",
)
