"""Scores the time grammar on Recognizers-Text beside plain dateparser: python -m bench.when [DATA_FOLDER]."""

import hashlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from core.when import Frame, read

SETS = {"en": ("english-dev.json", "America/New_York"), "zh": ("chinese.json", "Asia/Shanghai")}
COLD = """
import datetime, time, zoneinfo
now = datetime.datetime.now(zoneinfo.ZoneInfo("Asia/Shanghai"))
began = time.process_time()
from core.when import Frame, read
read("tomorrow at 5", Frame(now))
print(time.process_time() - began)
"""


class Row(NamedTuple):
    text: str
    now: datetime
    kind: str
    values: list[str]

    @property
    def held_out(self) -> bool:
        return hashlib.sha256(self.text.lower().encode()).digest()[0] % 3 == 0

    def shown(self, moment: datetime) -> str:
        return moment.strftime({"date": "%Y-%m-%d", "time": "%H:%M"}.get(self.kind, "%Y-%m-%d %H:%M"))

    def accepts(self, moment: datetime) -> bool:
        # Before 04:00, "tomorrow at 8am" may be the coming morning.
        early = self.now.hour < 4 and self.kind == "datetime" and moment.date() == self.now.date()
        moments = [moment, moment + timedelta(days=1)] if early and moment.hour < 12 else [moment]
        return any(value.startswith(self.shown(each)) for each in moments for value in self.values)


def future_rows(path: Path, zone: str) -> Iterator[Row]:
    """Single dates and times with a future value. The set leaves lunar dates unconverted."""
    for case in json.loads(path.read_text(encoding="utf-8-sig")):
        if "Context" not in case:
            continue
        now = datetime.fromisoformat(case["Context"]["ReferenceDateTime"][:19])
        for result in case["Results"]:
            kind, text = result["TypeName"].rpartition(".")[2], result["Text"]
            values = [each.get("value", "") for each in (result.get("Resolution") or {}).get("values", ())]
            values = [value for value in values if value[:1].isdigit() and (kind == "time" or value > str(now))]
            lunar = any(word in text for word in ("农历", "初", "正月", "大年", "腊月"))
            if kind in ("date", "time", "datetime") and values and not lunar:
                yield Row(text, now.replace(tzinfo=ZoneInfo(zone)), kind, values)


def by_grammar(row: Row) -> str:
    reading = read(row.text, Frame(row.now))
    if reading.start is None:
        return "asked"
    if row.accepts(reading.start):
        return "right"
    return "offered" if any(it.start and row.accepts(it.start) for it in reading.alternatives) else "wrong"


def by_dateparser(row: Row, language: str) -> str:
    import dateparser

    now = row.now.replace(tzinfo=None)
    moment = dateparser.parse(
        row.text, languages=[language], settings={"RELATIVE_BASE": now, "PREFER_DATES_FROM": "future"}
    )
    return "asked" if moment is None else "right" if row.accepts(moment) else "wrong"


def shares(verdicts: Iterator[str]) -> str:
    counts = Counter(verdicts)
    names = ("right", "offered", "asked", "wrong")
    return "  ".join(f"{name} {counts[name]:3} ({counts[name] / (counts.total() or 1):6.1%})" for name in names)


def cold_start(root: Path, preload: str = "") -> float:
    """With bytecode compiled, as it is once installed; the first run writes it."""
    with tempfile.TemporaryDirectory() as cache:
        env = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        runs = [subprocess.check_output([sys.executable, "-c", preload + COLD], cwd=root, env=env) for _ in range(6)]
    return statistics.median(map(float, runs[1:]))


def main() -> None:
    root = Path(__file__).parents[1]
    folder = Path(sys.argv[1] if sys.argv[1:] else root.parent / "shared" / "data") / "recognizers-text"
    print(f"Import and first phrase: {cold_start(root) * 1000:.0f} ms of CPU (target 40)")
    loaded = cold_start(root, "import dataclasses, json, pathlib, re, tomllib, typing")
    print(f"The same with the standard library loaded, as in the bot: {loaded * 1000:.0f} ms")
    if not folder.is_dir():
        print(f"No scores: {folder} is missing.")
        return
    print("Targets: at least 90% right and at most 2% silently wrong. Offered: right as an alternative.")
    for language, (name, zone) in SETS.items():
        rows = list(future_rows(folder / name, zone))
        for label, held_out in (("tuning", False), ("held out", True)):
            some = [row for row in rows if row.held_out == held_out]
            print(f"{language} {label:8} {len(some):3} grammar     {shares(map(by_grammar, some))}")
            print(f"{'':15} dateparser  {shares(by_dateparser(row, language) for row in some)}")
        began = time.process_time()
        for row in rows:
            read(row.text, Frame(row.now))
        print(f"{language} warm: {(time.process_time() - began) / len(rows) * 1000:.2f} ms a phrase (target 1)")


if __name__ == "__main__":
    main()
