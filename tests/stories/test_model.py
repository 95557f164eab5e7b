from tests.fakes.model import calls


async def test_everyday_requests_never_reach_the_model(world, ann, model):
    await ann.says("remind me at 3pm to call the bank")
    await ann.says("/reminders")
    await world.run_until("15:00")
    assert model.requests == []


async def test_the_model_sees_recent_messages(ann, model):
    model.script = ["Oslo.", "About 700,000."]
    assert (await ann.says("name a city in Norway")).text == "Oslo."
    await ann.says("and how big is it")
    assert "name a city in Norway" in model.prompt() and "Oslo." in model.prompt()


async def test_the_model_uses_the_same_tools_and_code_reads_the_time(world, ann, model):
    model.script = [calls(("create_reminder", {"text": "ring the vet", "when": "tomorrow at 9am"})), ""]
    reply = await ann.says("the vet opens at nine tomorrow and I must not miss them")
    assert "Thu, Mar 11 at 09:00" in reply.text and "Undo" in [button.label for button in reply.buttons]


async def test_bad_calls_go_back_to_the_model(ann, model):
    model.script = [calls(("create_reminder", {"subject": 1}), ("restore_reminder", {})), "Sorry."]
    assert (await ann.says("sort something out for me")).text == "Sorry."
    assert "Field required" in model.prompt() and "no tool named" in model.prompt()


async def test_an_outage_is_said_plainly(ann, model):
    model.otherwise = 500
    assert "model isn't answering" in (await ann.sends("tell me a story"))[0].text
    assert not any("found nothing" in each.text for each in await ann.sends("why is the sky blue?"))
