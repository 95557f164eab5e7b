import json
from datetime import UTC, datetime

import pytest

from core.library import history_times
from tests.library.material import imports, write


async def test_a_folder_import_counts_and_names_what_it_left_out(world, tmp_path):
    keep = json.dumps({"textContent": "The key is in the shed", "userEditedTimestampUsec": 1800000000000000})
    notes = {"key.json": keep, "key.html": "<p>The key is in the shed</p>", "old/plan.pages": "x", "a.xmind": "x"}
    write(tmp_path / "notes", notes | {".git/config": "x"})
    (tmp_path / "notes/elsewhere").symlink_to(tmp_path / "notes/old")
    counts, problems = await imports(world, tmp_path / "notes")
    assert (counts["added"], counts["skipped"]) == (1, 3)
    assert [each.partition(" (")[2] for each in problems] == [
        "1): .git",
        "1): elsewhere",
        "2): a.xmind, old/plan.pages",
    ]


@pytest.mark.parametrize(
    ("text", "day_first", "expected"),
    [
        ("2027/02/03 09:15:00", True, datetime(2027, 2, 3, 9, 15)),
        ("2027年2月3日 下午3:05", None, datetime(2027, 2, 3, 15, 5)),
        ("03/02/2027 9:15 PM", True, datetime(2027, 2, 3, 21, 15)),
        ("2/3/27", False, datetime(2027, 2, 3)),
        ("03.02.2027", None, datetime(2027, 2, 3)),
        ("3 Feb 2027 09:00 UTC+8", None, datetime(2027, 2, 3, 1, tzinfo=UTC)),
        *((text, None, None) for text in ("Monday", "March 2027", "09:15", "2027/02/30", "soon")),
    ],
)
def test_a_history_time_is_read_only_if_it_is_a_whole_date(text, day_first, expected):
    assert history_times.parse(text, day_first) == expected


@pytest.mark.parametrize(("other", "skipped"), [("14/02/2027", []), ("2027/02/14 18:30", ["03/02/2027"])])
async def test_another_row_settles_a_slash_date_or_the_import_says_why_not(world, tmp_path, other, skipped):
    rows = "\n".join(json.dumps({"text": "Ferry at nine", "time": time}) for time in ("03/02/2027", other))
    counts, problems = await imports(world, *write(tmp_path, {"chat.jsonl": rows}))
    assert counts["added"] == 1 and len(problems) == len(skipped)
    assert all(f"{time} could have the day or the month first" in problems[0] for time in skipped)
