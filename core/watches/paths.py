"""A watched file or folder, within the folders granted to the person."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import islice
from pathlib import Path

from core.attention import Priority
from core.library import folders
from core.store.columns import storable
from core.tools import Context, Feature, Problem, Tx
from core.watches import telling
from core.watches.telling import News
from core.watches.watch import Watch

feature = Feature()

EVERY = timedelta(minutes=2)
MOST_FILES = 2000
_NAMED = 5


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    for folder, below, names in os.walk(path):
        below[:] = sorted(each for each in below if not each.startswith("."))
        # Editors keep their lock and backup files beside the real one.
        yield from (Path(folder, name) for name in sorted(names) if name[0] not in ".~" and name[-1] != "~")


def stamps(path: Path) -> dict[str, str]:
    """Of one more than the most files, so that too many can be told from just enough."""
    found = {}
    for file in islice(_files(path), MOST_FILES + 1):
        with suppress(OSError):
            stat = file.lstat()
            found[storable(file.relative_to(path.parent).as_posix())] = f"{stat.st_mtime_ns}-{stat.st_size}"
    return found


@feature.job("watch_file")
async def look_at_files(ctx: Context, key: str) -> None:
    def place(tx: Tx) -> Path | None:
        watch = tx.db.get(Watch, key)
        with suppress(Problem):
            return folders.resolve(tx, watch.source) if watch else None
        return None

    path = await ctx.read(place)
    now = await asyncio.to_thread(stamps, path) if path else {}

    def compare(tx: Tx) -> None:
        watch = tx.db.get(Watch, key)
        if watch is None:
            return
        if path is None:
            text, reason = (
                tx.t("watches.not_granted", path=watch.source),
                tx.t("watches.reason", watch=watch.described(tx)),
            )
            telling.tell(tx, watch.ref, "watches.kind_file", reason, Priority.P1, [News(text)])
            tx.db.delete(watch)
            return
        before = watch.state.get("files", now)
        lines = [
            tx.t("watches.file_" + ("new" if name not in before else "changed" if name in now else "gone"), name=name)
            for name in sorted(before.keys() | now.keys())
            if before.get(name) != now.get(name)
        ]
        if len(lines) > _NAMED:
            lines[_NAMED:] = [tx.t("watches.and_more", count=len(lines) - _NAMED)]
        telling.fire(tx, watch, [News("\n".join(lines))] if lines else [])
        watch.state = {"files": now}
        tx.schedule(watch.job, key, tx.runtime.clock.now() + EVERY)

    await ctx.write(compare)
