"""Work of several steps, which is planned, checked, stopped and taken up again."""

from core.tasks import engine, feedback, listing, portable, resuming, spending, starting, stopping
from core.tasks.spending import Allowance, Budgets
from core.tasks.task import feature

__all__ = [
    "Allowance",
    "Budgets",
    "engine",
    "feature",
    "feedback",
    "listing",
    "portable",
    "resuming",
    "spending",
    "starting",
    "stopping",
]
