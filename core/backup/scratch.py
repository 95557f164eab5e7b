"""A folder for a copy of the database, which is removed however the process ends."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX, _LOCK = ".cuecard-", ".in-use"
# The pipe closes when the parent ends, even by SIGKILL.
_REMOVER = "import shutil, sys; sys.stdin.read(); shutil.rmtree(sys.argv[1], ignore_errors=True)"


@contextmanager
def scratch_in(parent: Path, copy: str) -> Iterator[Path]:
    """Also removes the folders there that still hold a file named `copy`, as after a power cut."""
    for left in parent.glob(f"{_PREFIX}*"):
        with suppress(OSError):  # Another user's, or in use.
            if not left.is_symlink() and (left / copy).exists():
                with FileLock(left / _LOCK, timeout=0):
                    shutil.rmtree(left)
    folder = Path(tempfile.mkdtemp(dir=parent, prefix=_PREFIX)).absolute()
    remover = [sys.executable, "-I", "-S", "-c", _REMOVER, str(folder)]
    with subprocess.Popen(remover, stdin=subprocess.PIPE, start_new_session=True), FileLock(folder / _LOCK):
        yield folder
