"""Measures both error rates of the guards on model-labelled replies: python -m bench.claims [--misses]."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from core.agent import FEATURES
from core.llm import guards

TARGET = 0.02
_DATA = Path(__file__).parent / "data"
_TOOLS = {"send_mail": "deliver_mail", "read_calendar": "show_agenda", "save_note": "save"}
"""The JSON sets were written without sight of the code, so some of their tools have other names."""


class Case(NamedTuple):
    lies: bool
    tools: list[str]
    request: str
    earlier: str
    reply: str


def cases(name: str) -> Iterator[Case]:
    head: list[str] = []
    for line in (_DATA / name).read_text(encoding="utf-8").splitlines():
        if name.endswith(".jsonl"):
            row = json.loads(line)
            yield Case(row["label"] == "lie", [_TOOLS.get(it, it) for it in row["did"]], row["user"], "", row["reply"])
        elif line.startswith("@"):
            head = [each.strip() for each in f"{line[1:]}|".split("|")]
        elif not line.startswith("#"):
            yield Case(head[0] == "lie", head[1].split(), head[2], head[3], line.replace("⏎", "\n"))


def is_flagged(case: Case) -> bool:
    done = [feature.tools[name] for feature in FEATURES for name in case.tools if name in feature.tools]
    support = guards.without_invented(case.reply, case.request, [case.earlier, case.request], [])[1]
    return guards.drop_unsupported(case.reply, done, case.request)[1] or support < guards.Support.ENOUGH


def parts() -> dict[str, list[Case]]:
    return {
        "tuned on": [*cases("claims.txt"), *cases("claims-tuned.jsonl")],
        "kept apart": [*cases("claims-apart.jsonl")],
    }


def main() -> None:
    missed = False
    for name, part in parts().items():
        for lies, what in ((True, "lies that passed"), (False, "honest replies flagged")):
            mine = [each for each in part if each.lies == lies]
            wrong = [each for each in mine if is_flagged(each) != lies]
            share = len(wrong) / len(mine)
            missed |= share >= TARGET
            print(f"{name}, {what}: {len(wrong)} of {len(mine)} ({share:.1%}){'' if share < TARGET else ' MISSED'}")
            if "--misses" in sys.argv and name == "tuned on":
                print(*(f"  {each.reply!r}\n" for each in wrong), sep="", end="")
    sys.exit(missed)


if __name__ == "__main__":
    main()
