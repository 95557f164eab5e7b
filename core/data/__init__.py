"""Read-only SQL over spreadsheets and databases, reports made from it, and calls to configured HTTP APIs."""

from core.data import apis, querying, reports, totals
from core.tools.registry import Registry

feature = Registry([querying.feature, reports.feature, totals.feature, apis.feature])

__all__ = ["feature"]
