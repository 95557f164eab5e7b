"""Drafts and comparisons made from the library, with checked citations."""

from core.drafts import export, phrases
from core.drafts.tools import compare, draft, gather, resume, revise
from core.tools import Feature

feature = Feature.of(draft, resume, revise, export, phrases, compare, gather)
