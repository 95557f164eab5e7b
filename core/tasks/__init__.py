"""Work of several steps, which is planned, checked, stopped and taken up again."""

from core.tasks import engine, export, feedback, listing, resuming, spending, starting, stopping
from core.tasks.spending import Allowance, Budgets
from core.tasks.task import feature

__all__ = [
    "Allowance",
    "Budgets",
    "engine",
    "export",
    "feature",
    "feedback",
    "listing",
    "resuming",
    "spending",
    "starting",
    "stopping",
]
