"""Exits with one line where Cuecard's dependencies have no wheels. Any Python 3 must be able to run this."""

import platform
import sys
import sysconfig

OLDEST, NEWEST = (3, 11), (3, 14)
GLIBC, MACOS = (2, 28), (14,)
SYSTEMS = "Linux with glibc 2.28 or later (x86-64 or ARM64), or macOS 14 or later on Apple silicon"


def numbers(version):
    return tuple(int(part) for part in version.split(".")[:2] if part.isdigit())


def refusal():
    version = platform.python_version()
    threads = "free-threaded " if sysconfig.get_config_var("Py_GIL_DISABLED") else ""
    kind = threads + platform.python_implementation()
    if kind != "CPython" or not OLDEST <= numbers(version) <= NEWEST:
        wanted = "Cuecard needs Python {}.{} to {}.{}".format(*(OLDEST + NEWEST))
        return wanted + ", not " + kind + " " + version + ". Name another: make PYTHON=/path/to/python"
    system, machine = platform.system(), platform.machine()
    if system == "Linux" and machine in ("x86_64", "aarch64"):
        library, release = platform.libc_ver()
        if library == "glibc" and numbers(release) >= GLIBC:
            return ""
    if (system, machine) == ("Darwin", "arm64") and numbers(platform.mac_ver()[0]) >= MACOS:
        return ""
    return "Cuecard needs " + SYSTEMS + ". On other systems, use its Docker image or WSL: see docs/start.md"


if __name__ == "__main__":
    sys.exit(refusal() or None)
