"""From starting an installed `cuecard` to its prompt, on a pseudo-terminal."""

import os
import pty
import select
import subprocess
import sys
import time
from pathlib import Path

from bench.measure import ROOT, bare_commits, import_sqlmodel, refusing_url, report, row, scratch

ROUNDS = 7
TARGET = 2.0


def install(target: Path) -> None:
    """The wheel, byte-compiled as pip leaves it. Its dependencies are this environment's."""
    options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--no-build-isolation", "--target"]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, target, ROOT], check=True)


def to_the_prompt(folder: Path, settings: dict[str, str]) -> float:
    ours, theirs = pty.openpty()
    started = time.perf_counter()
    process = subprocess.Popen(
        [folder / "installed" / "bin" / "cuecard"],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        cwd=folder,
        env=os.environ | settings | {"PYTHONPATH": str(folder / "installed")},
    )
    try:
        shown = b""
        while b"> " not in shown:
            if process.poll() is not None or time.perf_counter() - started > 60:
                sys.exit(f"No prompt came:\n{shown.decode()}")
            if select.select([ours], [], [], 1)[0]:
                shown += os.read(ours, 4096)
        return time.perf_counter() - started
    finally:
        process.terminate()
        process.wait()
        os.close(ours)
        os.close(theirs)


def main() -> None:
    with scratch() as folder, refusing_url() as nowhere, bare_commits(folder) as commit:
        install(folder / "installed")
        first, later, imports = [], [], []
        # In turns, so that a busy moment slows the yardstick too.
        for round_ in range(ROUNDS):
            settings = {"CUECARD_DATA": str(folder / f"data{round_}"), "CUECARD_EMBEDDING_MIRROR": nowhere}
            first.append(to_the_prompt(folder, settings))
            later.append(to_the_prompt(folder, settings))
            imports.append(import_sqlmodel())
        yardsticks = {"import sqlmodel": imports, "a bare commit": [commit() for _ in range(200)]}
    starts = {"The prompt, first start": first, "The prompt, later starts": later}
    met = [row(label, times, TARGET, *yardsticks.values()) for label, times in starts.items()]
    for name, times in yardsticks.items():
        report(name, times)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
