"""Public sets of requests, each row with the intents that count as right for it. They are for scoring only."""

import csv
import json
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

CREATE, LIST, CANCEL, MOVE = ("reminder.create",), ("reminder.list",), ("reminder.cancel",), ("reminder.move",)
_CLINC = {"reminder_update": CREATE, "alarm": CREATE, "timer": CREATE, "reminder": LIST}
_CLINC_OURS = ("calendar", "calendar_update", "todo_list", "todo_list_update", "shopping_list", "shopping_list_update")
_CLINC_OURS += ("schedule_meeting", "meeting_schedule", "change_user_name", "change_ai_name")
_XSID = {"set_reminder": CREATE, "set_alarm": CREATE, "show_reminders": LIST, "show_alarms": LIST}
_XSID |= {"cancel_reminder": CANCEL, "cancel_alarm": CANCEL}
_TOP = {
    "CREATE": CREATE,
    "GET": LIST,
    "DELETE": (*CANCEL, "reminder.skip"),
    "SILENCE": (*CANCEL, "reminder.done"),
    "SNOOZE": ("reminder.snooze",),
    "UPDATE": (*MOVE, "reminder.rename"),
    "ADD": MOVE,
    "SUBTRACT": MOVE,
    "RESTART": (*MOVE, "reminder.resume"),
    "PAUSE": ("reminder.pause", *CANCEL),
    "RESUME": ("reminder.resume",),
}
_SLURP = {
    "alarm_set": CREATE,
    "alarm_query": LIST,
    "alarm_remove": CANCEL,
    "calendar_set": (*CREATE, "event.create"),
    "calendar_query": ("agenda", *LIST, "memory.recall"),
    "calendar_remove": ("event.cancel", *CANCEL),
    "lists_createoradd": ("list.add", "list.create"),
    "lists_query": ("list.show",),
    "lists_remove": ("list.remove", "list.delete", "list.clear", "list.tick"),
}


class Row(NamedTuple):
    text: str
    wanted: tuple[str, ...]
    """Empty for text that must trigger nothing."""
    held_out: bool
    subject: str = ""
    time: str = ""


def _held_out(text: str) -> bool:
    return zlib.crc32(text.encode()) % 3 == 0


def clinc(folder: Path) -> Iterator[Row]:
    for split in json.loads((folder / "clinc150" / "clinc-dev.json").read_text(encoding="utf-8")).values():
        yield from (Row(text, _CLINC.get(name, ()), _held_out(text)) for text, name in split if name not in _CLINC_OURS)


def xsid(folder: Path, language: str) -> Iterator[Row]:
    for block in (folder / "xsid" / f"{language}.valid.conll").read_text(encoding="utf-8").strip().split("\n\n"):
        fields = dict(re.findall(r"^# ([\w-]+) ?[=:] ?(.*)$", block, re.MULTILINE))
        domain, _, name = fields["intent"].partition("/")
        # Snoozing or changing an alarm is neither one of the three requests nor other text.
        if name in _XSID or domain not in ("alarm", "reminder"):
            # A translation is held out with its original.
            yield Row(fields["text"], _XSID.get(name, ()), _held_out(fields.get("text-en", fields["text"])))


def _top_slots(parse: str) -> dict[str, list[str]]:
    """The words of each slot of the outermost intent."""
    slots: dict[str, list[str]] = {}
    depth, name = 0, ""
    for token in parse.split():
        depth += token.startswith("[") - (token == "]")
        if token.startswith("[SL:") and depth == 2:
            slots.setdefault(name := token[4:], []).append("")
        elif depth >= 2 and token != "]" and not token.startswith("["):
            slots[name][-1] = f"{slots[name][-1]} {token}".strip().replace(" : ", ":")
    return slots


def topv2(folder: Path) -> Iterator[Row]:
    with (folder / "topv2" / "dev.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            text, name = row["text"], row["parse"].split()[0][4:]
            ours = re.search("REMINDER|ALARM|TIMER", name)
            if name.startswith("UNSUPPORTED") or (ours and name.split("_")[0] not in _TOP):
                continue
            slots = _top_slots(row["parse"]) if name.startswith("CREATE") else {}
            times = slots.get("DATE_TIME", [])
            one_time = times[0] if len(times) == 1 and not any("RECURRING" in each for each in slots) else ""
            subject = " ".join(slots.get("TODO", ()))
            yield Row(text, _TOP[name.split("_")[0]] if ours else (), _held_out(text), subject, one_time)


def slurp(folder: Path) -> Iterator[Row]:
    for line in (folder / "slurp" / "devel.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        yield Row(row["text"], _SLURP.get(row["intent"], ()), _held_out(row["text"]))


def all_sets(folder: Path) -> dict[str, list[Row]]:
    sets = {"TOPv2": topv2(folder), "SLURP": slurp(folder), "CLINC150": clinc(folder)}
    sets |= {"xSID en": xsid(folder, "en"), "xSID zh": xsid(folder, "zh")}
    return {name: list(rows) for name, rows in sets.items()}
