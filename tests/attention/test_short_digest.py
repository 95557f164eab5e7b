import pytest

from tests.attention.test_digest import as_a_feature

WORDS = {
    "en": ("hello there", "Go through them", "move them all", "ok drop them", "Undo"),
    "zh": ("你好", "逐条看看", "都推到明天吧", "都不要了", "撤销"),
}


@pytest.mark.parametrize("language", WORDS)
async def test_after_a_month_of_neglect_the_digest_fits_a_screen(world, ann, language):
    hello, go_through, move, drop, undo = WORDS[language]

    def fill(tx):
        create = tx.runtime.registry.tools["create_reminder"].run
        for day in range(11, 26):
            create(tx, f"chore-{day}", f"March {day} at 10am")
        create(tx, "pickup", "April 10 at 3pm")
        create(tx, "pills", "April 10 at 9am")
        create(tx, "rent", "April 10")

    async def still_open():
        return sum(each["status"] == "open" for each in (await ann.export())["reminders"])

    await ann.sends("add flight to my calendar April 10 at 11am")
    await ann.sends(hello)
    await as_a_feature(world, fill)
    digest = (await world.run_until("04-10 08:00"))[-1]
    assert "1. 09:00 pills\n2. 11:00–12:00 flight\n3. 15:00 pickup\n4. rent" in digest.text
    assert "15 " in digest.text.splitlines()[-1] and "chore" not in digest.text
    assert len(digest.text.splitlines()) <= 12 and len(digest.buttons) <= 12
    dropped = await ann.says(drop)
    assert await still_open() == 3
    restored = await ann.presses(dropped, undo)
    assert await still_open() == 18
    older = await ann.presses(restored, go_through)
    assert "5. chore-11" in older.text and len(older.buttons) <= 12
    await ann.says(move)
    assert sum(each.text.startswith("⏰ chore") for each in await world.run_until("04-11 10:00")) == 15
