"""Per-person size and rate limits. Each is well above real use; docs/limits.md lists them."""

from datetime import timedelta

MESSAGE_CHARACTERS = 50_000
"""Slack's own limit is 40,000, and Telegram's 4,096."""

MESSAGES_A_MINUTE = 600
"""Counted by when they were sent, so that a backlog after downtime is no flood. Local people are exempt."""

OPEN_REMINDERS = 10_000

REMINDERS_FOR_ANOTHER = 100
ENDED_OFFERS_A_DAY = 5
"""To one person. After that many were declined or ended, they are not asked again that day."""

SHORTEST_REPEAT = timedelta(minutes=1)

REQUEST_BYTES = 2**20
"""The body of a request to the HTTP server."""

INVITATION_LASTS = timedelta(hours=24)
LINK_LASTS = timedelta(minutes=10)
CODES_AN_HOUR = 20
GUESSES_AN_HOUR = 5
