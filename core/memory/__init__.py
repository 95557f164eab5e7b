"""Memory: stores what a person says about themselves, recalls it, and lets them review and forget it."""

from core.memory import clashes, dates, export, extraction, intents, jobs, phrases, prompt
from core.memory.tools import browse, correct, forget, recall, remember, review, why
from core.tools import Feature

feature = Feature.of(
    remember,
    correct,
    browse,
    forget,
    recall,
    dates,
    export,
    extraction,
    intents,
    jobs,
    phrases,
    prompt,
    review,
    why,
    clashes,
)
