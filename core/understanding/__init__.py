"""From a message to calls, without a model: clauses, candidates, the person's things, and one decision.

A feature's `phrases.py` registers a reader for each of its intents, and imports what it needs from here.
"""

from core.tools import Feature
from core.understanding import export, learned, tools
from core.understanding.clauses import by_time, is_question
from core.understanding.readings import Clause, Reading, label
from core.understanding.templates import begins, end_of, ends, find, holds, is_a, match, remove, strip
from core.understanding.text import join, trim, words_of
from core.understanding.things import Found, Lookup, Thing, Things

feature = Feature.of(tools, learned, export)

__all__ = [
    "Clause",
    "Found",
    "Lookup",
    "Reading",
    "Thing",
    "Things",
    "begins",
    "by_time",
    "end_of",
    "ends",
    "feature",
    "find",
    "holds",
    "is_a",
    "is_question",
    "join",
    "label",
    "match",
    "remove",
    "strip",
    "trim",
    "words_of",
]
