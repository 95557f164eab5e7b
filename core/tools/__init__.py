"""The one import that a feature needs: `Feature`, the contexts, and the types that tools take and return."""

from core.calls import Call, Choice, Problem, Reply, Result, tool_name
from core.runtime.context import BaseContext, Context, Runtime, Tx
from core.runtime.registry import Effect, Feature, Note, Outcome

__all__ = [
    "BaseContext",
    "Call",
    "Choice",
    "Context",
    "Effect",
    "Feature",
    "Note",
    "Outcome",
    "Problem",
    "Reply",
    "Result",
    "Runtime",
    "Tx",
    "tool_name",
]
