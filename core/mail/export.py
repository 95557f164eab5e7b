"""What the mail feature keeps about a person."""

from core.mail.models import Handover
from core.tools import Feature

feature = Feature()

feature.keeps(Handover, not_exported="It only keeps a mail from being sent twice.")
