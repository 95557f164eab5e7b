"""Tasks: multi-step work that a model plans and checks, and that the person can stop and resume."""

from core.tasks import budget, export, jobs, phrases, tools
from core.tasks.budget import Budget, Budgets
from core.tools import Feature

feature = Feature.of(budget, export, jobs, phrases, tools)

__all__ = ["Budget", "Budgets", "feature"]
