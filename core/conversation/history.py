"""The released path of `core.llm.history`."""

from core.llm.history import *  # noqa: F403
