import platform
import runpy
from pathlib import Path

import pytest

refusal = runpy.run_path(str(Path(__file__).parents[2] / ".ci" / "supported.py"))["refusal"]
DEBIAN = {"python_version": "3.11.2", "system": "Linux", "machine": "x86_64", "libc_ver": ("glibc", "2.36")}
MAC = {"system": "Darwin", "machine": "arm64", "mac_ver": ("15.1", (), "")}


@pytest.mark.parametrize(
    ("differs", "words"),
    [
        ({}, ""),
        ({"python_version": "3.14.1", "machine": "aarch64"}, ""),
        (MAC, ""),
        ({"python_version": "3.10.13"}, "3.11 to 3.14, not CPython 3.10.13"),
        ({"python_version": "3.15.0rc2"}, "3.11 to 3.14"),
        (MAC | {"machine": "x86_64"}, "Apple silicon"),
        ({"libc_ver": ("", "")}, "glibc"),
        ({"libc_ver": ("glibc", "2.17")}, "glibc 2.28"),
    ],
)
def test_make_refuses_in_one_line_where_there_are_no_wheels(monkeypatch, differs, words):
    for name, value in (DEBIAN | differs).items():
        monkeypatch.setattr(platform, name, lambda value=value: value)
    line = refusal()
    assert words in line and bool(line) == bool(words) and "\n" not in line
