"""Makes errands of a notice: for each a short title, the time of the thing itself, and when to ring."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from core import when
from core.pasted import dates, fields
from core.pasted.dates import Date
from core.text import clip
from core.tools import Tx
from core.understanding import holds, join, strip, trim, words_of

KINDS = ("letter", "flight", "train", "parcel", "appointment", "bill", "booking")
"""Each has a rule `sign_of_KIND`. Of two with as many signs, the earlier is taken."""
_LEADS = {"flight": timedelta(hours=3), "train": timedelta(minutes=90), "booking": timedelta(hours=2)}
_LEAD, _DEADLINE_LEAD, _SHORT_LEAD = timedelta(hours=1), timedelta(hours=2), timedelta(minutes=15)
_COLLECTION_HOUR = 18
_MOST, _LONGEST_SUBJECT = 6, 60


@dataclass(frozen=True)
class Errand:
    title: str
    at: when.Reading | None
    """When the thing itself happens."""
    ring: when.Reading | None


def kind_of(raw: str) -> str:
    """Empty where it shows no sign of any."""
    signs = {kind: {each.text.lower() for each in fields.places_of(f"sign_of_{kind}", raw)} for kind in KINDS}
    best = "letter" if holds("to_parents", raw) else max(KINDS, key=lambda kind: len(signs[kind]))
    if not signs[best] and holds("sign_of_a_journey", raw) and fields.service(raw):
        return "flight"
    return best if signs[best] else ""


def _ring(tx: Tx, kind: str, date: Date | None) -> when.Reading | None:
    now = tx.frame.now
    ring = None
    if date and date.has_time:
        lead = _DEADLINE_LEAD if date.deadline else _LEADS.get(kind, _LEAD)
        moments = (date.at.astimezone(UTC) - each for each in (lead, _LEAD, _SHORT_LEAD))
        start = next((each for each in moments if each > now), date.at).astimezone(tx.zone)
        ring = when.Reading(start, True, has_date=True)
    elif date:
        ring = when.Reading(date.at, deadline=date.deadline or kind == "bill", has_date=True)
    if kind != "parcel" or (date and not date.deadline):
        return ring
    # A parcel that waits is collected on the way home, not on the last day.
    evening = now.replace(hour=_COLLECTION_HOUR, minute=0, second=0, microsecond=0)
    evening += timedelta(days=evening - _SHORT_LEAD < now)
    return ring if ring and ring.start and ring.start < evening else when.Reading(evening, True, has_date=True)


def _sentence_at(raw: str, date: Date, others: list[Date]) -> str:
    """The words about one date: its sentence, or its clause where the sentence has other dates too."""
    text = words_of(raw)

    def edges(marks: str) -> tuple[int, int]:
        cuts = [
            text.spans[at][0]
            for at in range(1, len(text))
            if (text.pauses_at(at) or text.words[at - 1] in ("am", "pm"))
            and any(mark in text.gap(at) for mark in marks)
        ]
        cuts += [each.end for each in fields.places_of("between_errands", raw) if "," in marks]
        first = max((at for at in cuts if at <= date.start), default=0)
        return first, min((at for at in cuts if at >= date.end), default=len(raw))

    first, last = edges(".!?;。\n")
    if any(first <= each.start < last for each in others if each is not date):
        first, last = edges(".!?;。\n,")
    before = raw[first : date.start].rpartition("】")[2]
    before = strip(before, "before_an_errand", "beside_a_date")
    after = strip(raw[date.end : last], "after_a_date", "after_an_errand")
    words = strip(join(trim(before), trim(after)), "before_an_errand")
    if len(words) > _LONGEST_SUBJECT:
        words = trim(before) if len(before) > 8 else trim(words[:1] + fields.clause_around(words, 0, 1)[1])
    return clip(" ".join(words.split()), _LONGEST_SUBJECT)


def _named(rule: str, raw: str) -> str:
    """The fullest name of its kind: "dental cleaning appointment", 心内科."""
    return max((each.text for each in fields.places_of(rule, raw)), key=len, default="")


def _yours(raw: str, noun: str) -> str:
    """ "Power bill" in "your power bill of $20"."""
    for yours in fields.places_of("yours", raw):
        rest = raw[yours.end : yours.end + _LONGEST_SUBJECT]
        name = next((rest[: each.end].strip() for each in fields.places_of(noun, rest)), "")
        if name and not holds("ends_a_name", name) and not any(mark in name for mark in ",.:，。\n"):
            return name
    return ""


def _subject(tx: Tx, kind: str, raw: str, own: str) -> str:
    """`own` is the part of the notice that belongs to this date."""
    sender = fields.sender(raw)
    if kind in ("flight", "train"):
        number = fields.service(own) or fields.service(raw)
        key = "fast_train" if kind == "train" and number and number.text[0] in "GDC" else kind
        route = fields.phrase_after("label_origin", own), fields.phrase_after("label_destination", own)
        station = next(iter(fields.places_of("station", own)), None)
        if station and not all(route):
            before = fields.clause_around(own, station.start, station.end)[0]
            route = strip(before, "before_a_station") + station.text, route[1]
            route = route if len(route[0]) <= 12 else ("", route[1])
        way = " → ".join(route) if all(route) else tx.t("pasted.to", place=route[1]) if route[1] else route[0]
        return " ".join(filter(None, (tx.t(f"pasted.{key}"), number.text if number else "", way)))
    if kind == "bill":
        name = _yours(raw, "bill_noun") if raw.isascii() else ""
        name = name if " " in name else _named("bill_name", raw)
        name = name.lower() or join(sender, tx.t("pasted.bill"))
        name = join(sender, name) if holds("needs_a_sender", name) and sender not in name else name
        return tx.t("pasted.gap").join(filter(None, (tx.t("pasted.pay", name=name), fields.amount_due(raw))))
    place = fields.phrase_after("label_place", raw)
    if kind == "parcel":
        collect, name = holds("to_collect", raw), _named("parcel_name", raw).lower() or tx.t("pasted.parcel")
        return " · ".join(
            filter(
                None,
                (
                    tx.t("pasted.collect", name=name) if collect else tx.t("pasted.delivery"),
                    (collect and place) or sender,
                ),
            )
        )
    name = _yours(raw, f"{kind}_noun") if raw.isascii() else ""
    name = max(name, _named(f"{kind}_name", raw), key=len)
    name = fields.phrase_after("label_title", raw) or name or fields.heading(raw) or tx.t(f"pasted.{kind}")
    if title := raw.partition("《")[2].partition("》")[0]:
        name = f"《{clip(title, _LONGEST_SUBJECT)}》"
    if person := fields.phrase_after("label_person", raw):
        name = tx.t("pasted.with", name=name, person=person)
    return " · ".join(filter(None, (name, place or sender)))


def _details(tx: Tx, kind: str, raw: str, own: str) -> list[str]:
    shared = {name: value for name, value in fields.labelled(raw).items() if name in ("code", "reference")}
    values = shared | fields.labelled(own)
    if "code" in values or kind == "bill":
        values.pop("reference", None)
    names = [name for name in fields.LABELS if name in values]
    keys = {"code": "pickup_code" if kind == "parcel" else "code"}
    if "seat" in values and values["seat"].text.lower().startswith("row"):
        keys["seat"] = "row"
    return [tx.t(f"pasted.{keys.get(name, name)}", value=values[name].text) for name in names]


def _errand(tx: Tx, kind: str, raw: str, date: Date | None, coming: list[Date], subject: str) -> Errand:
    own = raw
    if date and len(coming) > 1:
        starts = [_line_start(raw, each) for each in coming]
        at = coming.index(date)
        own = raw[starts[at] if at else 0 : starts[at + 1] if at + 1 < len(starts) else None] or raw
    if not subject and date and (kind == "letter" or (len(coming) > 1 and kind not in ("flight", "train"))):
        subject = _sentence_at(raw, date, coming)
    subject = subject or (
        fields.sender(raw) or tx.t("pasted.letter") if kind == "letter" else _subject(tx, kind, raw, own)
    )
    ring, shown = _ring(tx, kind, date), ""
    if date and (date.has_time or (ring and ring.start != date.at)):
        shown = tx.moment(date.at) if date.has_time else tx.day(date.at)
        shown = tx.t("reminders.by", when=shown) if date.deadline else shown
    details = tx.t("pasted.gap").join(each for each in _details(tx, kind, raw, own) if each not in subject.split(" · "))
    title = " · ".join(filter(None, (subject[:1].upper() + subject[1:], shown, details)))
    return Errand(title, when.Reading(date.at, date.has_time, has_date=True) if date else None, ring)


def _line_start(raw: str, date: Date) -> int:
    """Where the line or sentence of a date begins."""
    return max(raw.rfind(mark, 0, date.start) + 1 for mark in ("\n", ". ", "。", "；", ";"))


def _is_over(date: Date, now: datetime) -> bool:
    return date.past or (date.at < now if date.has_time else date.at.date() < now.date())


def errands_in(tx: Tx, raw: str, subject: str = "") -> list[Errand] | None:
    """None where all its dates have passed. `subject` is the person's own name for it, if they gave one."""
    kind = kind_of(raw) or "letter"
    found = dates.find(raw, tx.frame, journey=kind in ("flight", "train"))
    coming = [each for each in found if not _is_over(each, tx.frame.now)]
    waits = kind == "parcel" and holds("to_collect", raw)
    if not coming:
        owed = kind == "bill" and fields.amount_due(raw) and holds("amount_due", raw)
        if (waits or owed) and not holds("settled", raw):
            return [_errand(tx, kind, raw, None, [], subject)]
        return None if found else []
    if kind in ("bill", "parcel"):
        date = next((each for each in coming if each.deadline), coming[0])
        date = replace(date, deadline=True) if waits or kind == "bill" else date
        return [_errand(tx, kind, raw, date, [date], subject)]
    if kind != "letter":
        # Other times on one day are steps of the same thing, and the last day of a stay is no errand.
        by_day = {each.at.date(): each for each in sorted(coming, key=lambda each: (each.has_time, -each.start))}
        coming = sorted(by_day.values(), key=lambda each: each.start)
        coming = coming[:1] if kind == "booking" else coming
    coming = coming[:_MOST]
    return [_errand(tx, kind, raw, each, coming, subject if len(coming) == 1 else "") for each in coming]
