"""What the benchmarks share: a clean environment, yardsticks, and one way to report."""

import os
import platform
import socket
import sqlite3
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT.parent / "shared" / "data"


def hardware() -> str:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return (
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, "
        f"{cores} cores, load {os.getloadavg()[0]:.1f}"
    )


@contextmanager
def scratch() -> Iterator[Path]:
    """An empty folder, with the developer's own bot, model and data out of reach."""
    for name in list(os.environ):
        if name.startswith(("CUECARD_", "TELEGRAM_", "SLACK_", "OPENAI_")):
            del os.environ[name]
    # The message sets ask about the weather, and no measurement may call a live service.
    os.environ["CUECARD_WEATHER"] = "off"
    # Beside the checkout, because /tmp may be held in memory, where a commit costs nothing.
    (ROOT / "build").mkdir(exist_ok=True)
    with TemporaryDirectory(dir=ROOT / "build", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


@contextmanager
def refusing_url() -> Iterator[str]:
    """An address on loopback at which nothing answers."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def resident(pid: int) -> dict[int, int]:
    """The megabytes of a process, then of each of its children. Pages that they share count for each."""
    listed = subprocess.run(["ps", "-A", "-o", "pid=,ppid=,rss=,comm="], capture_output=True, text=True, check=True)
    rows = [line.split(maxsplit=3) for line in listed.stdout.splitlines()]
    return {int(id): int(rss) // 1024 for id, up, rss, name in rows if str(pid) in (id, up) and name != "ps"}


def processor_seconds(pid: int) -> float:
    """Of a process and its children, on Linux. Other work on the machine moves it far less than it does the clock."""
    files = [Path(f"/proc/{each}/stat") for each in resident(pid)]
    ticks = sum(int(each) for file in files if file.exists() for each in file.read_text().split()[13:15])
    return ticks / os.sysconf("SC_CLK_TCK")


def import_sqlmodel() -> float:
    return seconds(lambda: subprocess.run([sys.executable, "-c", "import sqlmodel"], check=True))


@contextmanager
def bare_commits(folder: Path) -> Iterator[Callable[[], float]]:
    """Times the commit of one row, as durable as the product's."""
    with closing(sqlite3.connect(folder / "bare.db", isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE rows (text)")
        yield lambda: seconds(lambda: db.execute("INSERT INTO rows VALUES ('call the bank')"))


def report(
    label: str, samples: Sequence[float], target: float | None = None, against: dict[str, Sequence[float]] | None = None
) -> bool:
    """Print the median of times in seconds, and its ratio to each yardstick's. Say whether it met the target."""
    median, ordered = statistics.median(samples), sorted(samples)
    tail = (
        f"p95 {ordered[int(len(ordered) * 0.95)] * 1000:.4g}"
        if len(ordered) > 20
        else f"worst {ordered[-1] * 1000:.4g}"
    )
    parts = [f"{label}: median {median * 1000:.4g} ms ({tail} ms, n={len(ordered)})"]
    for name, times in (against or {}).items():
        ratio = median / statistics.median(times)
        parts.append(f"{ratio:{',.0f' if ratio >= 100 else '.3g'}} × {name}")
    met = target is None or median < target
    if target is not None:
        parts.append(f"target {target * 1000:g} ms {'met' if met else 'MISSED'}")
    print("; ".join(parts), flush=True)
    return met


def row(label: str, samples: Sequence[float], target: float | None, *yardsticks: Sequence[float]) -> bool:
    """As `report`, but as a row of a table in docs/performance.md."""

    def spelt(seconds: float) -> str:
        return f"{seconds:.2g} s" if seconds >= 1 else f"{seconds * 1000:.0f} ms"

    median = statistics.median(samples)
    met = target is None or median < target
    tail = f" (p95 {spelt(sorted(samples)[int(len(samples) * 0.95)])})" if len(samples) > 20 else ""
    ratios = [median / statistics.median(each) for each in yardsticks]
    cells = [label, spelt(target) if target else "", spelt(median) + tail + ("" if met else ", **missed**")]
    cells += [f"{each:{',.0f' if each >= 10 else '.2g'}}" for each in ratios] or ["", ""]
    print(f"| {' | '.join(cells)} |", flush=True)
    return met
