"""`/quiet` and `/digest`: the hours that a person keeps."""

from datetime import datetime, time

from core import locale, when
from core.attention.delivery import replan
from core.attention.notices import EVERY_DAY, Rhythm, rhythm_of
from core.attention.policy import schedule_of
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()


def _quiet_hours(tx: Tx, rhythm: Rhythm) -> str:
    if rhythm.quiet_from == rhythm.quiet_until:
        return tx.t("attention.quiet_off")
    return tx.t("attention.quiet", start=tx.clock(rhythm.quiet_from), end=tx.clock(rhythm.quiet_until))


@feature.tool(Effect.READ)
def show_quiet_hours(tx: Tx) -> Result:
    return Result(Reply(f"{_quiet_hours(tx, rhythm_of(tx))}\n{tx.t('attention.quiet_usage')}"))


@feature.tool(Effect.REVERSIBLE, topic="settings")
def set_quiet_hours(tx: Tx, hours: str) -> Result:
    """Set quiet hours, such as "22:00-08:00", or "off"."""
    off = locale.hear("attention.off", hours) is not None
    span = (time(0), time(0)) if off else when.clock_range(hours)
    if span is None or (span[0] == span[1] and not off):
        raise Problem(f"{tx.t('attention.hours_unread', words=hours)}\n{tx.t('attention.quiet_usage')}")
    rhythm = rhythm_of(tx)
    before = (
        "off" if rhythm.quiet_from == rhythm.quiet_until else f"{rhythm.quiet_from:%H:%M}-{rhythm.quiet_until:%H:%M}"
    )
    rhythm.quiet_from, rhythm.quiet_until = span
    tx.db.add(rhythm)
    replan(tx)
    undo = Choice(tx.t("common.undo"), "undo", Call("set_quiet_hours", {"hours": before}))
    return Result(Reply(_quiet_hours(tx, rhythm), [[undo]]))


def _digest_plan(tx: Tx, words: str) -> tuple[time | None, str] | None:
    """Its time, its weekdays, or both."""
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
    plan = _digest_plan(tx, at)
    if plan is None:
        raise Problem(f"{tx.t('attention.hours_unread', words=at)}\n{tx.t('attention.digest_usage')}")
    rhythm = rhythm_of(tx)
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
    return Result(Reply("\n".join(lines), [[Choice(tx.t("common.undo"), "undo", Call("set_digest_time", before))]]))


@feature.command("digest", "attention.digest_help")
def digest_command(tx: Tx, words: str) -> Call:
    return Call("set_digest_time", {"at": words}, "digest") if words else Call("send_digest", intent="digest")


@feature.command("quiet", "attention.quiet_help")
def quiet_command(tx: Tx, words: str) -> Call:
    return Call("set_quiet_hours", {"hours": words}, "quiet") if words else Call("show_quiet_hours", intent="quiet")


def _at_night(words: str) -> time | None:
    """Quiet "after 11" begins at 23:00. After a time of the day, it is hardly meant for every day."""
    start = when.clock_time(words)
    if start and 7 <= start.hour <= 12 and locale.hear("attention.by_day", words) is None:
        start = start.replace(hour=(start.hour + 12) % 24)
    return start if start and not 3 <= start.hour < 18 else None


def hear_hours(tx: Tx, text: str) -> Call | None:
    if locale.hear("attention.quiet_off", text) is not None:
        return quiet_command(tx, "off")
    heard = locale.hear("attention.quiet", text)
    if heard is not None and (not heard or when.clock_range(heard["hours"])):
        return quiet_command(tx, heard.get("hours", ""))
    if (heard := locale.hear("attention.quiet_after", text)) and (start := _at_night(heard["start"])):
        rhythm = rhythm_of(tx)
        end = rhythm.quiet_until if rhythm.quiet_from != rhythm.quiet_until else Rhythm().quiet_until
        return quiet_command(tx, f"{start:%H:%M}-{end:%H:%M}")
    if locale.hear("attention.no_weekend_digest", text) is not None:
        return digest_command(tx, "weekdays")
    heard = locale.hear("attention.digest_time", text)
    return digest_command(tx, heard["at"]) if heard and _digest_plan(tx, heard["at"]) else None
