"""Resolves a person's file paths. The workspace is writable; granted folders are read-only."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import bindparam
from sqlmodel import Session, select

from core import connections
from core.library import folders, models
from core.library.models import clip
from core.material import MAX_FILE_BYTES, Cause, Unreadable
from core.store.columns import storable
from core.tools import BaseContext, Problem, Tx

WORKSPACE = "workspace"
_NEED_ONE = (WORKSPACE, "database", "script")
_A_GRANT = select(models.Grant.path).where(models.Grant.person_id == bindparam("person")).limit(1)
_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f<>:"|?*\\\u202a-\u202e\u2066-\u2069]')
_DEEPEST = 12


def home(data: Path, person_id: str) -> Path:
    """The person's folder, which holds `files` and `trash`."""
    return data.resolve() / "workspaces" / person_id


def root(ctx: BaseContext) -> Path:
    return home(ctx.runtime.data, ctx.person.id) / "files"


def ready(ctx: BaseContext) -> Path:
    root(ctx).parents[1].mkdir(mode=0o700, exist_ok=True)
    root(ctx).mkdir(parents=True, exist_ok=True)
    return root(ctx)


def is_on(ctx: BaseContext) -> bool:
    """Whether the person has a workspace. A granted folder, a database or a script also gives them one."""
    id = ctx.person.id

    def look(db: Session) -> bool:
        needed = connections.kinds_of(db, id).intersection(_NEED_ONE)
        return bool(needed or db.connection().execute(_A_GRANT, {"person": id}).first())

    return ctx.read_blocking(look)


def require(tx: Tx) -> None:
    if not is_on(tx):
        raise Problem(connections.how_to_connect(tx, WORKSPACE).splitlines()[0])


def _within(ctx: BaseContext, path: str) -> Path | None:
    try:
        real = (root(ctx) / path).resolve()
    except (OSError, ValueError, RuntimeError):
        return None
    return real if real.is_relative_to(root(ctx)) else None


def own_path(ctx: BaseContext, path: str) -> Path:
    """The real path of something in the workspace, which need not exist yet."""
    real = _within(ctx, path.strip())
    if real is None:
        raise Problem(ctx.t("documents.outside", path=clip(path)), retryable=True)
    parts = real.relative_to(root(ctx)).parts
    if not 0 < len(parts) <= _DEEPEST or any(_FORBIDDEN.search(part) or len(os.fsencode(part)) > 200 for part in parts):
        raise Problem(ctx.t("documents.bad_name", path=clip(path)), retryable=True)
    return real


def find(tx: Tx, path: str) -> Path:
    """The real path of an existing file or folder, in the workspace or else in a granted folder."""
    inside = _within(tx, path.strip())
    with file_errors(tx, path):
        if inside and inside.exists():
            return inside
        if folders.granted(tx):
            if (granted := folders.resolve(tx, path.strip())).exists():
                return granted
        elif inside is None:
            raise Problem(tx.t("documents.outside", path=clip(path)), retryable=True)
    raise Problem(tx.t("documents.missing", path=clip(path)), retryable=True)


def name_of(ctx: BaseContext, path: Path) -> str:
    """The path as shown to the person: relative for a workspace file, and absolute otherwise."""
    return storable((path.relative_to(root(ctx)) if path.is_relative_to(root(ctx)) else path).as_posix())


def walk(folder: Path, leaving_out: Path | None = None) -> Iterator[Path]:
    """Yield the regular files under a folder, in order. Symlinks are not followed."""
    for place, below, names in os.walk(folder):
        below[:] = sorted(each for each in below if Path(place, each) != leaving_out)
        paths = (Path(place, name) for name in sorted(names))
        yield from (path for path in paths if path.is_file() and not path.is_symlink())


def load(ctx: BaseContext, path: Path) -> bytes:
    with file_errors(ctx, path.name):
        # A pipe or a device would never end.
        if not path.is_file():
            raise Problem(ctx.t("documents.no_file", path=name_of(ctx, path)), retryable=True)
        if path.stat().st_size > MAX_FILE_BYTES:
            raise Unreadable(Cause.TOO_LARGE, f"{MAX_FILE_BYTES // 2**20} MB")
        return path.read_bytes()


@contextmanager
def file_errors(ctx: BaseContext, name: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise Problem(error.sentence(ctx.language, clip(name))) from None
    except OSError as error:
        raise Problem(ctx.t("documents.disk", path=clip(name), fault=error.strerror or "")) from None
