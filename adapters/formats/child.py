"""The code that runs in a file reader's child process, one file at a time."""

import sys
from collections.abc import Callable
from typing import Any

from adapters.formats import limits, pictures, readers
from core.material import Unreadable

_JOBS: dict[str, Callable[..., Any]] = {"read": readers.read, "tables": readers.tables, "convert": readers.convert}
_JOBS["shrink"] = pictures.shrink


class Child:
    def __init__(self) -> None:
        if sys.platform == "linux":
            import resource

            given, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
            if given == resource.RLIM_INFINITY or given > limits.MEMORY:
                resource.setrlimit(resource.RLIMIT_DATA, (limits.MEMORY, ceiling))

    def do(self, job: str, *args: object) -> object:
        try:
            with limits.faults_named():
                return _JOBS[job](*args)
        except Unreadable as refusal:
            return refusal  # The sidecar raises it in the parent.
