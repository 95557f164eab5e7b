"""What a feature is made of: tools behind one gate, and the commands, phrases and jobs that call them."""

from core.calls import Call, Choice, Problem, Reply, Result
from core.tools.context import BaseContext, Context, Runtime, Tx
from core.tools.registry import Effect, Feature, Note, Outcome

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
]
