"""What `cuecard connect` can connect. A new kind is one `Kind` and one entry here."""

from bot.connectors import calendars, mail, mcp, oauth, tools, webhook
from bot.connectors.kind import Kind

_KINDS: list[Kind] = [
    mail.MAIL,
    oauth.GOOGLE,
    oauth.MICROSOFT,
    calendars.CALDAV,
    calendars.SUBSCRIPTION,
    webhook.WEBHOOK,
]
_KINDS += [tools.WORKSPACE, tools.DATABASE, tools.API, tools.SCRIPT, mcp.MCP]
KINDS = {kind.name: kind for kind in _KINDS}

UNREACHABLE = ("Tuta and HEY have no IMAP. Proton Mail has it only through its Bridge, on this machine.",)
