"""The released path of `core.runtime.registry`."""

from core.runtime.registry import *  # noqa: F403
