"""Declares the mail feature's personal data."""

from core.mail.models import SendAttempt
from core.tools import Feature

feature = Feature()

feature.keeps(SendAttempt, not_exported="It only keeps a mail from being sent twice.")
