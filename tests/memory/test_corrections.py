import pytest

from tests.memory.reading import files_holding, kept


@pytest.mark.parametrize(
    ("first", "correction", "current", "question"),
    [
        (
            "the spare key is with Priya",
            "actually the spare key is with Sam now",
            "the spare key is with Sam now",
            "where was the spare key before?",
        ),
        ("my locker is 42", "no, it's 57", "my locker is 57", "what was my old locker?"),
        ("the launch is June 4", "Actually, it's June 5", "the launch is June 5", "when was the launch before?"),
        ("车位是B2-118", "不对，是B3-201", "车位是B3-201", "原来的车位是多少"),
        ("I parked on level 3", "sorry, I parked on level 4", "I parked on level 4", "where had I parked before?"),
        ("I live in Paris", "I moved to Berlin", "I moved to Berlin", "where did I live before?"),
        ("我住在北京", "记住我搬到上海了", "我搬到上海了", "我以前住在哪里？"),
        ("备用钥匙在小王那里", "不对，备用钥匙在小李那里", "备用钥匙在小李那里", "备用钥匙之前在哪"),
    ],
)
async def test_a_correction_supersedes_and_keeps_the_history(ann, first, correction, current, question):
    await ann.says(f"/remember {first}")
    updated = await ann.says(correction)
    assert (await kept(ann), await kept(ann, "superseded")) == ([current], [first])
    assert first in (await ann.says(question)).text
    await ann.presses(updated, updated.labels[0])
    assert (await kept(ann), await kept(ann, "superseded")) == ([first], [])


async def test_correct_a_fact_then_forget_it_by_the_number_that_the_list_showed(world, ann):
    await ann.says("remember that the spare key is with Priya")
    await ann.says("remember that the spare key is now with Samira")
    listed = await ann.says("/memories")
    assert "1. the spare key is now with Samira" in listed.text and "Priya" not in listed.text
    await ann.presses(await ann.says("/forget 1"), "Confirm")
    assert (await ann.export())["memories"] == []
    assert files_holding(world.folder, "Priya", "Samira", "spare key") == []


async def test_where_it_is_unclear_the_person_is_asked(ann):
    await ann.says("Dana's email is dana@home.example")
    await ann.presses(await ann.says("Dana's email is dana@work.example"), "Keep both")
    await ann.says("remember my dentist is Dr Lee")
    await ann.presses(await ann.says("remember my dentist is Dr Novak"), "Replace")
    await ann.says("remember my car is a blue Golf")
    await ann.presses(await ann.says("actually my car is a red Polo"), "Undo")
    await ann.says("remember my car is a blue Golf!")
    await ann.says("remember my sister is a doctor")
    assert (await ann.says("remember my sister is allergic to nuts")).labels == ["Undo"]
    assert await kept(ann, "superseded") == ["my dentist is Dr Lee"] and len(await kept(ann)) == 6
    assert (await ann.export())["contacts"][0]["email"] == "dana@work.example"


async def test_a_preference_is_updated_in_place_under_its_own_condition(ann):
    await ann.says("I prefer weekday meetings in the morning, weekend ones after lunch")
    weekday, weekend = (await ann.export())["memories"]
    first = await ann.says("I prefer meetings at noon on weekdays")
    second = await ann.says("I prefer meetings in the evening on workdays")
    assert "changed since" in (await ann.presses(first, "Undo")).text
    await ann.presses(second, "Undo")
    assert {each["id"]: (each["type"], each["value"]) for each in (await ann.export())["memories"]} == {
        weekday["id"]: ("preference", "at noon"),
        weekend["id"]: ("preference", "after lunch"),
    }


async def test_a_password_is_kept_only_after_a_warning(world, ann):
    warning = await ann.says("remember: the wifi password is hunter2!")
    assert "hunter2" not in warning.text and await kept(ann) == []
    await ann.presses(warning, "Keep anyway")
    await ann.presses(await ann.says("记住我的银行卡密码是 902211"), "不记了")
    assert await kept(ann) == ["the wifi password is hunter2!"]
    assert files_holding(world.folder, "902211") == []


async def test_the_list_filters_and_edits(world, ann):
    await ann.says("remember the boiler man is called Igor")
    await world.run_until("03-17 10:00")
    for said in ("I'm vegetarian", "call me Ann", "Dana is a VIP"):
        await ann.says(said)
    for asked, shown in (
        ("/memories preferences", "vegetarian"),
        ("show my contacts", "Dana"),
        ("我的偏好", "vegetarian"),
        ("/memories last week", "Igor"),
    ):
        [line] = [line for line in (await ann.says(asked)).text.splitlines() if line[:1].isdigit()]
        assert shown in line
    await ann.says("/memories edit 1 the boiler man is called Ivor")
    await ann.presses(await ann.presses(await ann.says("/memories"), "2"), "Edit")
    await ann.says("Dana Lee is a VIP")
    assert await kept(ann) == ["I'm vegetarian", "call me Ann", "the boiler man is called Ivor", "Dana Lee is a VIP"]


async def test_why_shows_the_scores_and_sources_behind_an_answer(ann, tmp_path):
    assert "haven't answered" in (await ann.says("/why")).text
    await ann.says("remember the boiler was serviced in May")
    (note := tmp_path / "house.md").write_text("The stopcock is under the kitchen sink, left of the boiler.")
    await ann.sends("", file=note)
    answer = await ann.says("what did I say about the stopcock?")
    assert "kitchen sink" in answer.text and "house" in answer.text and "you said" not in answer.text
    await ann.says("what did I say about the boiler?")
    why = (await ann.says("/why")).text
    assert why.count("relevance") == 2 and "your message" in why and "house" in why


async def test_the_monthly_review_offers_what_is_unused_or_in_conflict(world, ann):
    assert "Nothing to review" in (await ann.says("/review")).text
    for fact in ("the bike lock is in the shed", "my dentist is Dr Lee", "my dentist is Dr Novak", "Tom likes jazz"):
        await ann.says(f"/remember {fact}")
    await ann.says("what did I say about jazz?")
    [digest] = await world.run_until("04-11 09:00")
    review = await ann.presses(digest, "Review 1")
    assert "Novak (I also have: my dentist is Dr Lee)" in review.text and "jazz" not in review.text
    await ann.presses(review, "Replace 1")
    await ann.presses(review, "Don't use 3" if "3. the bike" in review.text else "Don't use 2")
    assert await kept(ann) == ["my dentist is Dr Novak", "Tom likes jazz"]
    await ann.presses(await ann.says("/review"), "Keep 1")
    assert await world.run_until("06-01 09:00") == []
