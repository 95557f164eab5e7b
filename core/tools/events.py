"""What a feature can listen for. The classes are defined in `core.runtime.events`."""

from core.runtime.events import *  # noqa: F403
