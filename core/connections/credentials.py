"""Stores connections' secrets in owner-only files, so that no dump, export or prompt made from SQL holds one."""

import json
import os
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path

from core.connections.models import Connection
from core.ports import SetupError


def secrets_folder(data: Path) -> Path:
    return data / "credentials"


def values_of(data: Path, connection: Connection) -> dict[str, str]:
    """The connection's settings and secrets together, for an adapter. Raises `SetupError`."""
    return connection.settings | secrets_of(data, connection)


def secrets_of(data: Path, connection: Connection) -> dict[str, str]:
    try:
        secrets: dict[str, str] = json.loads((secrets_folder(data) / connection.id).read_bytes())
    except (OSError, ValueError):
        raise SetupError("Its credentials are not in this data folder.") from None
    return secrets


def keep(data: Path, connection: Connection, secrets: Mapping[str, str]) -> None:
    folder = secrets_folder(data)
    folder.mkdir(mode=0o700, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=folder)
    with os.fdopen(descriptor, "w", encoding="utf-8") as file:
        json.dump(dict(secrets), file)
        file.flush()
        os.fsync(descriptor)
    Path(draft).replace(folder / connection.id)


def keep_only(data: Path, ids: Collection[str]) -> None:
    """Delete the secrets of connections that are gone."""
    for path in secrets_folder(data).glob("*"):
        if path.name not in ids:
            path.unlink(missing_ok=True)


def exposed(data: Path, connection: Connection) -> Path | None:
    """The connection's secrets file if other users of the machine can read it, or else None."""
    path = secrets_folder(data) / connection.id
    return path if os.name == "posix" and path.stat().st_mode & 0o077 else None
