"""Changing `.env` without disturbing the rest of it."""

import io
import os
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import parse_stream

from core.ports import SetupError


def _line(name: str, value: str) -> str:
    # Bare where possible, since `docker run --env-file` takes quotes for part of the value.
    if not re.fullmatch(r"[\w@%+=:,./~-]*", value):
        value = "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'"
    return f"{name}={value}\n"


def _changed(text: str, values: Mapping[str, str]) -> str:
    lines, missing = [], dict(values)
    for binding in parse_stream(io.StringIO(text)):
        original, name = binding.original.string, (binding.key or "").upper()
        if name not in values:
            lines.append(original)
        elif name in missing:
            blank_lines = original.removesuffix(original.lstrip())
            export = "export " if original.lstrip().startswith("export ") else ""
            lines.append(blank_lines + export + _line(name, missing.pop(name)))
    kept = "".join(lines)
    if kept and not kept.endswith("\n"):
        kept += "\n"
    return kept + "".join(_line(name, value) for name, value in missing.items())


def save(path: Path, values: Mapping[str, str]) -> None:
    """The file is replaced whole or not at all, and at no moment can anyone but its owner read it."""
    path = path.resolve()
    try:
        text = _changed(path.read_text(encoding="utf-8-sig") if path.exists() else "", values)
        descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.")
        try:
            with os.fdopen(descriptor, "w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(descriptor)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise SetupError(f"Cannot write {path} ({error.strerror}). Run this in a folder of your own.") from None
