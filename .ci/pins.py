"""Writes constraints.txt for the oldest Python, or checks that its pins have wheels wherever Cuecard is supported."""

import os
import subprocess
import sys
from pathlib import Path

from supported import GLIBC, MACOS, NEWEST, OLDEST

PINS = Path("constraints.txt")
# The first release of each, as some packages leave out a Python's early ones.
PYTHONS = [f"3.{minor}.0" for minor in range(OLDEST[1], NEWEST[1] + 1)]
PLATFORMS = [*(f"{machine}-manylinux_2_{GLIBC[1]}" for machine in ("x86_64", "aarch64")), "aarch64-apple-darwin"]


def resolve(python, platform, *options):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--all-extras", "--only-binary", ":all:"]
    command += ["--python", sys.executable, "--python-version", python, "--python-platform", platform]
    command += ["--no-header", "--no-annotate", *options]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": f"{MACOS[0]}.0"}
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stderr}The dependencies do not resolve for Python {python} on {platform}.")
    return done.stdout


if __name__ == "__main__":
    if sys.argv[1:] == ["write"]:
        PINS.write_text("# Written by `make constraints`.\n" + resolve(PYTHONS[0], PLATFORMS[0]), encoding="utf-8")
    for python in PYTHONS:
        for platform in PLATFORMS:
            resolve(python, platform, "--constraint", str(PINS))
    print(f"The pins have wheels for Python {', '.join(PYTHONS)} on {', '.join(PLATFORMS)}.")
