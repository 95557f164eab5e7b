"""`python -m bench [NAME...]` runs the named benchmarks, or all, each in a process of its own."""

import subprocess
import sys
from pathlib import Path

from bench.measure import ROOT, hardware

HELPERS = {
    "crowd",
    "intent_sets",
    "fit",
    "fit_answers",
    "relay",
    "chat_picture",
    "questions",
    "measure",
    "servers",
    "stage",
}


def main() -> None:
    known = sorted({path.stem for path in Path(__file__).parent.glob("[!_]*.py")} - HELPERS)
    names = sys.argv[1:] or known
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"There is no benchmark {unknown[0]}. Choose from: {', '.join(known)}")
    print(hardware())
    failed = []
    for name in names:
        print(f"\n== {name}", flush=True)
        if subprocess.run([sys.executable, "-m", f"bench.{name}"], cwd=ROOT).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"\nFailed, or missed a target: {', '.join(failed)}")


main()
