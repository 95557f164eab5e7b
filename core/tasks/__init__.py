"""Work of several steps, which is planned, checked, stopped and taken up again."""

from core.tasks import budget, export, jobs, phrases, tools
from core.tasks.budget import Allowance, Budgets
from core.tools import Feature

feature = Feature.of(budget, export, jobs, phrases, tools)

__all__ = ["Allowance", "Budgets", "feature"]
