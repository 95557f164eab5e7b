"""A person's files, SQL and reports over them, HTTP APIs and registered scripts. There is no open shell."""

from core.tools import Feature
from core.workspace import attachments, export, jobs
from core.workspace.tools import apis, files, reports, scripts, sql, tidy

feature = Feature.of(files, sql, reports, apis, tidy, export, jobs, scripts, attachments)
