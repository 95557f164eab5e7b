"""Finds what a model says, in its own voice, that it did. The wording is in `core/locale/*/rules/claims.toml`.

Any finished act of the agent's counts, whatever its verb, unless the verb is one of thought or speech.
"""

from core.llm.claims.acts import ACTED, ALTERED, READ, Act, Subjects
from core.llm.claims.reader import ClaimReader, subjects_for
from core.llm.claims.voice import asks_for_writing, sentences

__all__ = [
    "ACTED",
    "ALTERED",
    "READ",
    "Act",
    "ClaimReader",
    "Subjects",
    "asks_for_writing",
    "sentences",
    "subjects_for",
]
