import pytest


@pytest.mark.parametrize(
    ("no_files", "evening", "weekly"),
    [
        ("stop sending ics files", "turn on the evening look", "/settings weekly review on"),
        ("别再发日历文件了", "开启晚间预告", "开启每周回顾"),
    ],
)
async def test_the_evening_look_and_weekly_review_can_be_switched_on_and_files_off(
    world, ann, no_files, evening, weekly
):
    await ann.says(no_files)
    assert (await ann.says("add dentist to my calendar Monday 10-11am")).file is None
    await ann.says("remind me tomorrow at 3pm to call the bank")
    assert "20:00" in (await ann.says(evening)).text
    await ann.says(weekly)
    [look] = await world.run_until("20:00")
    assert "call the bank" in look.text and "dentist" not in look.text
    await ann.presses(look, look.labels[0])
    await world.run_until("03-14 19:59")
    [review] = await world.run_until("03-14 20:00")
    assert "dentist" in review.text and "1" in review.text.splitlines()[0]
