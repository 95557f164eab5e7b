import pytest

from core.people.pairing import pairing_code


@pytest.fixture
def channel_with_strangers(channel):
    if channel == "local":
        pytest.skip("whoever sits at the terminal is let in")


pytestmark = pytest.mark.usefixtures("channel_with_strangers")


async def test_a_stranger_gets_one_refusal_and_leaves_no_text(world, model):
    await world.restart(allow="")
    eve = world.person("eve")
    assert "private bot" in (await eve.says("my secret plan for the zeppelin")).text
    assert await eve.sends("hello again zeppelin") == []
    assert model.requests == []
    assert not [path for path in world.folder.rglob("*") if path.is_file() and b"zeppelin" in path.read_bytes()]


async def test_the_pairing_code_lets_one_person_in(world):
    code = await world.agent.runtime.db.write(pairing_code)
    greeting, question = await world.person("eve").sends(code.lower())
    assert "Three things to try" in greeting.text
    assert "Your time zone is" in (await world.person("eve").presses(question, "That's right")).text
    assert "private bot" in (await world.person("mallory").says(code)).text


async def test_guessing_codes_is_slowed(world):
    code, eve = await world.agent.runtime.db.write(pairing_code), world.person("eve")
    for _ in range(5):
        await eve.sends("AAAA-AAAA")
    assert await eve.sends(code) == []
    await world.run_until("12:00")
    assert "Three things to try" in (await eve.sends(code))[0].text


async def test_someone_taken_off_the_allow_list_is_a_stranger_again(world, ann):
    await ann.says("/help")
    await world.restart(allow="")
    assert "private bot" in (await ann.says("/help")).text


async def test_group_chats_are_ignored(world, ann):
    await world.platform.say("ann", "remind me at 3pm to call the bank", group=True)
    assert "no open reminders" in (await ann.says("/reminders")).text
