import asyncio
import re
from datetime import date, timedelta

import pytest

from core.routines import dates
from tests.tasks.office import Planner
from tests.workspace.asking import tries

BY_REGION = "SELECT region, sum(amount) AS amount FROM data WHERE day BETWEEN '2027-03-08' AND '2027-03-14' GROUP BY 1"


def sell(folder, weeks):
    """In week n from March 8, East sells 100 n and West 7 n."""
    days = [(week + 1, date(2027, 3, 9) + timedelta(weeks=week)) for week in range(weeks)]
    rows = "".join(f"{day},East,{60 * n}\n{day},East,{40 * n}\n{day},West,{7 * n}\n" for n, day in days)
    (folder / "sales.csv").write_text(f"day,region,amount\n{rows}")


def figures(report):
    return [int(each) for each in re.findall(r"(?:East|West) +(\d+)", report.text)]


async def test_a_weekly_report_from_a_spreadsheet_runs_for_four_weeks(world, ann, folder, model, workspace):
    sell(folder, 1)
    report = ("make_report", {"source": "sales.csv", "sql": BY_REGION, "title": "Sales, week of 2027-03-08"})
    steps = ("describe_data", {"source": "sales.csv"}), report
    await tries(ann, model, *steps, text="I need this week's sales for each region as a report with a chart")
    saved = await ann.says("do this every Friday at 4")
    assert "every Friday at 16:00" in saved.text
    asked, charts = len(model.requests), set()
    for week, friday in enumerate(("03-12", "03-19", "03-26", "04-02"), 1):
        sell(folder, week + 1)
        assert await world.run_until(f"{friday} 15:59") == []
        [report] = await world.run_until(f"{friday} 16:00")
        assert figures(report) == [100 * week, 7 * week]
        assert f"week of {date(2027, 3, 1) + timedelta(weeks=week)}" in report.text
        assert report.file.data.startswith(b"\x89PNG")
        charts.add(report.file.data)
    assert len(charts) == 4 and len(model.requests) == asked
    assert len(list((workspace() / "reports").glob("*.md"))) == 5


async def test_after_downtime_it_runs_once_for_the_latest_week_and_not_at_night(world, ann, folder):
    sell(folder, 5)
    await ann.says("chart amount by region from sales.csv for this week")
    assert (await ann.says("以后每周五下午四点都这样做")).text.startswith("已存为例行任务")
    assert await world.restart(at="03-30 03:00") == []
    [report] = await world.run_until("03-30 08:00")
    assert figures(report) == [300, 21]
    assert await world.run_until("04-02 15:59") == []


async def test_one_that_keeps_failing_pauses_and_says_why(world, ann, folder):
    sell(folder, 1)
    await ann.says("chart amount by region from sales.csv")
    await ann.says("repeat that every day at noon")
    (folder / "sales.csv").unlink()
    *failed, paused = await world.run_until("03-20 13:00")
    assert len(failed) == 2 and "paused" in paused.text and "can't find sales.csv" in paused.text
    assert "Paused" in (await ann.says("/routines")).text
    sell(folder, 1)
    await ann.says("/routines resume 1")
    assert figures((await world.run_until("03-21 12:00"))[0]) == [100, 7]
    deleted = await ann.says("delete routine 1")
    assert (await ann.export())["routines"] == []
    await ann.taps(deleted, "Undo")
    assert figures((await ann.sends("run the sales routine now"))[1]) == [100, 7]


@pytest.fixture
async def stamp(connect, tmp_path):
    (tmp_path / "stamp.sh").write_text(f'echo "$1" >> {tmp_path}/stamps')
    await connect("script", command=f"sh {tmp_path}/stamp.sh")
    return lambda: (tmp_path / "stamps").read_text().split()


async def test_it_asks_before_an_irreversible_step_and_goes_on_after_a_restart(world, ann, model, stamp):
    steps = (
        ("write_file", {"path": "log-2027-03-10.md", "content": "ok"}),
        ("run_script", {"name": "stamp", "arguments": ["2027-03-10"]}),
    )
    [_, card], _ = await tries(ann, model, *steps, text="put ok in a log for the day, and stamp the day")
    await ann.taps(card, "Confirm")
    await ann.says("do this every day at 9am")
    written, card = await world.run_until("03-11 09:00")
    assert "log-2027-03-11.md" in written.text and card.text.startswith("Routine: ") and stamp() == ["2027-03-10"]
    assert await world.restart() == []
    assert "finished" in (await ann.presses(card, "Confirm")).text
    *_, ignored = await world.run_until("03-12 09:00")
    void, _, card = await world.run_until("03-13 09:00")
    assert "wasn't done" in void.text
    await ann.taps(ignored, "Confirm")
    await ann.taps(card, "Cancel")
    assert stamp() == ["2027-03-10", "2027-03-11"]


async def test_a_changed_file_sets_one_off(world, ann, folder):
    sell(folder, 1)
    await ann.says("chart amount by region from sales.csv")
    saved = await ann.says("do this whenever sales.csv changes")
    assert await world.run_until("11:00") == []
    sell(folder, 2)
    [report] = await world.run_until("12:00")
    assert figures(report) == [300, 21]
    await ann.taps(saved, "Undo")
    assert (await ann.export())["watches"] == []


async def test_words_that_the_model_wrote_from_the_data_are_not_replayed(world, ann, folder, model):
    sell(folder, 1)
    steps = ("read_file", {"path": "sales.csv"}), ("write_file", {"path": "note.md", "content": "East leads with 100."})
    await tries(ann, model, *steps, text="put who leads in sales into a note file")
    assert "the model works it out" in (await ann.says("do this every Friday at 4")).text
    shown = await world.run_until("03-12 16:00")
    assert "who leads in sales" in model.prompt() and not any(each.file for each in shown)
    assert len((await ann.export())["tasks"]) == 1


async def test_reminders_and_routines_keep_to_their_own_sentences(ann):
    assert "anything that I can repeat" in (await ann.says("do this every Friday at 4")).text
    await ann.says("remind me to do the timesheet every Friday at 4")
    await ann.says("以后每周五下午四点提醒我这样做")
    export = await ann.export()
    assert len(export["reminders"]) == 2 and export["routines"] == []


@pytest.mark.parametrize(
    ("request_", "first", "later"),
    [
        ("this week so far", "2027-03-08 2027-03-10", "2027-03-29 2027-04-02"),
        ("上周的销售", "2027年3月1日 2027/03/07 2027-W09", "2027年3月22日 2027/03/28 2027-W12"),
        ("the past 7 days", "2027-03-03 2027-03-10", "2027-03-26 2027-04-02"),
        ("last month", "2027-02-01 2027-02-28 2027-02", "2027-03-01 2027-03-31 2027-03"),
        ("since March 1", "2027-03-01 2027-03-10 2019-05-05", "2027-03-01 2027-04-02 2019-05-05"),
    ],
)
def test_dates_keep_their_place_in_the_day_week_or_month(request_, first, later):
    assert dates.filled(dates.with_parameters(first, date(2027, 3, 10), request_), date(2027, 4, 2)) == later


async def test_a_run_that_is_cut_off_goes_on_without_repeating_a_step(world, ann, model, connect, tmp_path):
    (tmp_path / "wait.sh").write_text(f"if rm {tmp_path}/trap 2>/dev/null; then sleep 600; fi")
    await connect("script", command=f"sh {tmp_path}/wait.sh", ask="no")
    await tries(ann, model, ("write_file", {"path": "a.md", "content": "a"}), ("run_script", {"name": "wait"}))
    await ann.says("do this every day at 9am")
    (tmp_path / "trap").touch()
    run = asyncio.create_task(world.run_until("03-11 09:00"))
    while (tmp_path / "trap").exists() and not run.done():
        await asyncio.sleep(0.02)
    run.cancel()
    await asyncio.wait([run])
    written, ran = await world.restart()
    assert "a.md" in written.text and "finished" in ran.text
    assert len((await ann.export())["workspace"]) == 2


async def test_a_task_is_replayed_without_the_model(world, ann, folder, model):
    sell(folder, 2)
    sql = "SELECT region, sum(amount) FROM data WHERE day >= :start AND day < :end GROUP BY 1"
    steps = {
        "look": [("query_data", {"source": "sales.csv", "sql": "SELECT * FROM data"})],
        "report": [("make_report", {"source": "sales.csv", "sql": sql, "title": "By region", "period": "last week"})],
    }
    model.otherwise = Planner({"Report": ("documents", steps)})
    await ann.sends("Help me get ready for the weekly sales meeting")
    assert "1. Make the report · sales.csv\nI'll" in (await ann.says("do this every Monday at 9am")).text
    asked = len(model.requests)
    assert [figures(each) for each in await world.run_until("03-22 09:00")] == [[100, 7], [200, 14]]
    assert len(model.requests) == asked
