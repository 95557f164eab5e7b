"""`/quiet`, `/digest` and `/focus`, and the settings for what "morning" or "evening" means to a person."""

from datetime import UTC, datetime, time, timedelta

from core import locale, when
from core.attention.delivery import replan
from core.attention.models import EVERY_DAY, AttentionHours, hours_of
from core.attention.policy import schedule_of
from core.attention.tools import focus_repeats
from core.attention.tools.focus_repeats import read_repeat
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx
from core.understanding import is_a

feature = Feature()

_DAY = timedelta(days=1)
LONGEST = 14 * _DAY
_OFFERED = ("25m", "60m", "90m")
_AFTER_NOON = ("afternoon", "end_of_day", "evening", "night", "bedtime")


def _quiet_hours(tx: Tx, rhythm: AttentionHours) -> str:
    if rhythm.quiet_from == rhythm.quiet_until:
        return tx.t("attention.quiet_off")
    return tx.t("attention.quiet", start=tx.clock(rhythm.quiet_from), end=tx.clock(rhythm.quiet_until))


@feature.tool(Effect.READ)
def show_quiet_hours(tx: Tx) -> Result:
    return Result(Reply(f"{_quiet_hours(tx, hours_of(tx))}\n{tx.t('attention.quiet_usage')}"))


@feature.tool(Effect.REVERSIBLE, topic="settings")
def set_quiet_hours(tx: Tx, hours: str) -> Result:
    """Set quiet hours, such as "22:00-08:00", or "off"."""
    off = locale.hear("attention.off", hours) is not None
    span = (time(0), time(0)) if off else when.clock_range(hours)
    if span is None or (span[0] == span[1] and not off):
        raise Problem(f"{tx.t('attention.hours_unread', words=hours)}\n{tx.t('attention.quiet_usage')}")
    rhythm = hours_of(tx)
    before = (
        "off" if rhythm.quiet_from == rhythm.quiet_until else f"{rhythm.quiet_from:%H:%M}-{rhythm.quiet_until:%H:%M}"
    )
    rhythm.quiet_from, rhythm.quiet_until = span
    focus_repeats.check_for_a_gap(tx, rhythm)
    tx.db.add(rhythm)
    replan(tx)
    undo = Choice(tx.t("common.undo"), "undo", Call.of(set_quiet_hours, hours=before))
    return Result(Reply(_quiet_hours(tx, rhythm), [[undo]]))


def digest_plan(tx: Tx, words: str) -> tuple[time | None, str] | None:
    """Parse the digest's time, its weekdays, or both."""
    if clock := when.clock_time(words):
        return clock, ""
    plain = (locale.hear("attention.only", words) or {}).get("days", words)
    for attempt in (plain, f"every {plain}", f"每{plain}"):
        reading = when.read(attempt, tx.frame)
        if reading.start and reading.rule and (days := when.weekdays_of(reading.rule)):
            return reading.start.time() if reading.has_time else None, "".join(map(str, days))
    return None


@feature.tool(Effect.REVERSIBLE, topic="settings")
def set_digest_time(tx: Tx, at: str, *, days: str = "") -> Result:
    """Set the digest's time or days, such as "weekdays at 7:30"."""
    plan = digest_plan(tx, at)
    if plan is None:
        raise Problem(f"{tx.t('attention.hours_unread', words=at)}\n{tx.t('attention.digest_usage')}")
    rhythm = hours_of(tx)
    before = {"at": f"{rhythm.digest_at:%H:%M}", "days": rhythm.digest_days}
    rhythm.digest_at, rhythm.digest_days = plan[0] or rhythm.digest_at, days or plan[1] or rhythm.digest_days
    tx.db.add(rhythm)
    replan(tx)
    lines = [tx.t("attention.digest_set", time=tx.clock(rhythm.digest_at))]
    if rhythm.digest_days != EVERY_DAY:
        names = locale.load(tx.language, "common")["calendar"]["weekdays"]
        shown = tx.t("common.list_gap").join(names[int(day)] for day in rhythm.digest_days)
        lines.append(tx.t("attention.digest_days", days=shown))
    if schedule_of(tx).is_quiet(datetime.combine(tx.now.date(), rhythm.digest_at, tx.zone)):
        lines.append(tx.t("attention.digest_in_quiet", end=tx.clock(rhythm.quiet_until)))
    return Result(Reply("\n".join(lines), [[Choice(tx.t("common.undo"), "undo", Call.of(set_digest_time, **before))]]))


def _between(tx: Tx, words: str) -> tuple[datetime, datetime] | None:
    """Parse a day, a part of a day, a range of hours, or both, as in "tomorrow from 2 to 4"."""
    day = when.period(words, tx.frame, ahead=True)
    if day and not day.rest:
        return day.start, day.end
    hours = when.clock_range(words)
    named = day if hours is None else None
    hours = when.clock_range(named.rest) if named else hours
    if hours is None:
        return None
    start, end = (datetime.combine((named.start if named else tx.now).date(), each, tx.zone) for each in hours)
    end += _DAY if end <= start else timedelta()
    return (start + _DAY, end + _DAY) if end <= tx.now and not named else (start, end)


def focus_period(tx: Tx, words: str) -> tuple[datetime, datetime] | None:
    now = tx.frame.now.astimezone(UTC)
    if length := when.duration(f"{words} minutes" if words.isdecimal() else words):
        return now, now + length
    until = locale.hear("attention.until", words)
    reading = when.read(until["end"] if until else words, tx.frame)
    if reading.rule or locale.hear("attention.repeating", words) is not None:
        return None
    if until is None and (between := _between(tx, words)):
        return max(now, between[0]), between[1]
    return (now, reading.start) if reading.start else None


def _status(tx: Tx, start: datetime, until: datetime) -> Reply:
    def shown(moment: datetime, known: datetime) -> str:
        same_day = moment.astimezone(tx.zone).date() == known.astimezone(tx.zone).date()
        return tx.clock(moment) if same_day else tx.moment(moment)

    if start > tx.runtime.clock.now():
        text = tx.t("attention.focus_later", start=shown(start, tx.now), until=shown(until, start))
    else:
        text = tx.t("attention.focus_on", until=shown(until, tx.now))
    return Reply(text, [[Choice(tx.t("attention.focus_end"), "undo", Call.of(set_focus, until="off"))]])


@feature.tool(Effect.READ)
def show_focus(tx: Tx) -> Result:
    rhythm = hours_of(tx)
    if rhythm.focus_from and rhythm.focus_until and rhythm.focus_until > tx.now:
        return Result(_status(tx, rhythm.focus_from, rhythm.focus_until))
    repeats = focus_repeats.described(tx, rhythm)
    stop = [[focus_repeats.stop_button(tx)]] if repeats else []
    if end := schedule_of(tx).end_of_focus(tx.now):
        status = _status(tx, tx.now, end)
        return Result(Reply("\n".join([status.text, *repeats]), [*status.choices, *stop]))
    offers = [
        Choice(tx.span(when.duration(each) or timedelta()), "focus", Call.of(set_focus, until=each))
        for each in _OFFERED
    ]
    return Result(
        Reply("\n".join([*repeats, tx.t("attention.focus_how_long")]), [offers, *stop], asks=Call.unchecked(set_focus))
    )


@feature.tool(Effect.REVERSIBLE, topic="settings")
def set_focus(tx: Tx, until: str) -> Result:
    """Hold notices for a while: "90m", "until 3pm", "tomorrow", "weekdays 9-11" or "off"."""
    if repeat := read_repeat(tx, until):
        return focus_repeats.add_repeat(tx, repeat)
    if is_a("repeat_off", until):
        return focus_repeats.set_focus_repeats(tx, [])
    rhythm, now, focused = hours_of(tx), tx.runtime.clock.now(), schedule_of(tx).in_focus(tx.now)
    if locale.hear("attention.off", until) is not None:
        planned = rhythm.focus_until is not None and rhythm.focus_until > now
        rhythm.focus_from = rhythm.focus_until = None
        rhythm.focus_paused_until = schedule_of(tx).end_of_repeating_focus(now) or rhythm.focus_paused_until
        lines = [tx.t("attention.focus_ended" if planned or focused else "attention.focus_none")]
        lines += focus_repeats.described(tx, rhythm)
        reply = Reply("\n".join(lines), [[focus_repeats.stop_button(tx)]] if rhythm.focus_repeats else [])
    else:
        start, end = focus_period(tx, until) or (now, now)
        if not now < end <= now + LONGEST:
            raise Problem(tx.t("attention.focus_unread", words=until))
        # The message's own time may be a little ahead of this machine's clock.
        start = now if start <= tx.frame.now else start
        if start > now or not (
            rhythm.focus_from and rhythm.focus_until and rhythm.focus_from <= now < rhythm.focus_until
        ):
            rhythm.focus_from = start.astimezone(UTC)
        rhythm.focus_until = end.astimezone(UTC)
        reply = _status(tx, start, end)
    tx.db.add(rhythm)
    replan(tx)
    return Result(reply)


def _named(table: str, words: str) -> str | None:
    tables = (locale.load(language, "attention")[table] for language in locale.LANGUAGES)
    return next((key for each in tables for key, names in each.items() if words.lower() in names.split("|")), None)


@feature.tool(Effect.READ)
def show_day_parts(tx: Tx) -> Result:
    hours = {**when.DAY_PARTS, **tx.person.day_parts}
    lines = [f"{_part_name(tx, part)} {tx.clock(time.fromisoformat(clock))}" for part, clock in hours.items()]
    region = when.region_of(tx.frame) or tx.t("attention.region_none")
    return Result(Reply(tx.t("attention.day_parts", parts="\n".join(lines), region=region)))


def _part_name(tx: Tx, part: str) -> str:
    return str(locale.load(tx.language, "attention")["parts"][part].split("|")[0])


@feature.tool(Effect.REVERSIBLE)
def set_day_part(tx: Tx, part: str, at: time) -> Result:
    before = tx.person.day_parts.get(part, when.DAY_PARTS[part])
    tx.person.day_parts = tx.person.day_parts | {part: f"{at:%H:%M}"}
    undo = Choice(tx.t("common.undo"), "undo", Call.unchecked(set_day_part, part=part, at=before))
    return Result(Reply(tx.t("attention.part_set", part=_part_name(tx, part), time=tx.clock(at)), [[undo]]))


@feature.tool(Effect.REVERSIBLE)
def set_region(tx: Tx, region: str) -> Result:
    if region and not when.has_holidays(region):
        raise Problem(tx.t("attention.region_unknown", region=region))
    undo = Choice(tx.t("common.undo"), "undo", Call.of(set_region, region=tx.person.region))
    tx.person.region = region
    shown = when.region_of(tx.frame) or tx.t("attention.region_none")
    return Result(Reply(tx.t("attention.region_set", region=shown), [[undo]]))


def setting(key: str, text: str) -> Call | None:
    for heard in locale.hear_all(key, text):
        if place := heard.get("region"):
            return Call.of(set_region, region=_named("regions", place) or place.upper()).with_intent("settings")
        if not heard:
            return Call.of(show_day_parts).with_intent("settings")
        if (part := _named("parts", heard["part"])) and (at := when.clock_time(heard["at"])):
            # An evening "at 7" is 19:00.
            at = at.replace(hour=at.hour + 12) if part in _AFTER_NOON and 1 <= at.hour < 12 else at
            return Call.unchecked(set_day_part, part=part, at=f"{at:%H:%M}").with_intent("settings")
    return None


def day_setting(words: str) -> Call | None:
    """Parse the words after `/settings` as a part of the day or a region. Returns None for anything else."""
    return setting("attention.day_setting_word", words)
