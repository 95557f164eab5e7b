"""Mail, meeting invitations and Slack messages to colleagues."""

from core.mail import export, jobs
from core.mail.tools import invitations, read, send
from core.tools import Feature

feature = Feature.of(read, send, export, jobs, invitations)
