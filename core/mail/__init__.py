"""Reaching other people: mail, invitations and Slack messages to colleagues."""

from core.mail import arriving, colleagues, export, invitations, reading, sending
from core.tools.registry import Registry

feature = Registry([each.feature for each in (reading, sending, invitations, colleagues, arriving, export)])
