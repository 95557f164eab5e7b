"""Exports, restores and erases a person's hours, focus and responses to notices."""

import json
from datetime import UTC, datetime, time

from pydantic import AwareDatetime, BaseModel, Field
from sqlmodel import select

from core.attention.delivery import replan, withdraw
from core.attention.models import EVERY_DAY, AttentionHours, Digest, MuteRule, Notice, Sent, hours_of, sent_since
from core.attention.outlook import plan_outlook
from core.attention.tools.focus_repeats import FocusRepeat, add_repeat
from core.attention.tools.hours import LONGEST
from core.attention.tools.stats import KEPT, muted_kinds, set_mute_rule
from core.tools import Feature, Tx
from core.tools.events import Document, Erasing, Restoring
from core.tools.restore import read_key

feature = Feature()


def erase_notices(tx: Tx, event: Erasing) -> None:
    for ref in event.refs:
        withdraw(tx, ref)


class _Exported(BaseModel, defer_build=True):
    start: AwareDatetime = Field(alias="from")
    until: AwareDatetime


def export_focus(tx: Tx) -> Document:
    rhythm = hours_of(tx)
    planned = rhythm.focus_until is not None and rhythm.focus_until > tx.now
    stretch = {"from": tx.iso(rhythm.focus_from), "until": tx.iso(rhythm.focus_until)}
    return {"focus": [stretch] if planned else [], "focus_repeats": rhythm.focus_repeats}


def restore_focus(tx: Tx, event: Restoring) -> None:
    for repeat in read_key(tx, event, "focus_repeats", list[FocusRepeat]):
        add_repeat(tx, repeat)
    for stretch in read_key(tx, event, "focus", list[_Exported]):
        rhythm = hours_of(tx)
        if tx.now < stretch.until <= tx.now + LONGEST and not (rhythm.focus_until and rhythm.focus_until > tx.now):
            rhythm.focus_from, rhythm.focus_until = stretch.start.astimezone(UTC), stretch.until.astimezone(UTC)
            tx.db.add(rhythm)
            replan(tx)


_EXPORTED = ("quiet_from", "quiet_until", "digest_at")
_SWITCHES = ("evening_look", "weekly_review")


def export_hours(tx: Tx) -> Document:
    return {"hours": hours_of(tx).model_dump(mode="json", include={*_EXPORTED, *_SWITCHES, "digest_days"})}


def restore_hours(tx: Tx, event: Restoring) -> None:
    rhythm = hours_of(tx)
    for name in _EXPORTED:
        if clock := event.document.get("hours", {}).get(name):
            setattr(rhythm, name, time.fromisoformat(clock))
    days = str(event.document.get("hours", {}).get("digest_days", rhythm.digest_days))
    rhythm.digest_days = "".join(day for day in EVERY_DAY if day in days) or EVERY_DAY
    for name in _SWITCHES:
        setattr(rhythm, name, getattr(rhythm, name) or event.document.get("hours", {}).get(name) is True)
    tx.db.add(rhythm)
    plan_outlook(tx)
    replan(tx)


def export_feedback(tx: Tx) -> Document:
    return {
        "muted": [rule.kind for rule in muted_kinds(tx)],
        "notices": [
            each.model_dump(include={"kind", "interrupted", "fixed", "outcome"}) | {"at": tx.iso(each.at)}
            for each in sent_since(tx, tx.runtime.clock.now() - KEPT)
        ],
    }


def restore_feedback(tx: Tx, event: Restoring) -> None:
    for kind in event.document.get("muted", ()):
        set_mute_rule(tx, kind, digest_only=True)
    present = {(each.kind, tx.iso(each.at)) for each in tx.db.exec(select(Sent).where(Sent.person_id == tx.person.id))}
    for item in event.document.get("notices", ()):
        at = datetime.fromisoformat(item["at"])
        if (item["kind"], tx.iso(at)) not in present:
            facts = {name: item[name] for name in ("kind", "interrupted", "fixed", "outcome")}
            tx.db.add(Sent(person_id=tx.person.id, ref="", at=at, **facts))


def erase_digests(tx: Tx, event: Erasing) -> None:
    traces = [json.dumps(text)[1:-1] for text in (*event.texts, *event.refs) if text]
    for digest in tx.db.exec(select(Digest).where(Digest.person_id == tx.person.id)).all():
        stored = json.dumps(digest.items)
        if any(trace in stored for trace in traces):
            tx.db.delete(digest)


feature.keeps(AttentionHours, export=export_hours, restore=restore_hours, first=True)
feature.keeps(export=export_focus, restore=restore_focus, first=True)
feature.keeps(MuteRule, Sent, export=export_feedback, restore=restore_feedback)
feature.keeps(Digest, erase=erase_digests, not_exported="Its text is exported as a message.")
feature.keeps(Notice, erase=erase_notices, not_exported="Its feature exports the thing that it is about.")
