from tests.fakes.model import calls


async def tries(person, model, *steps, text="please see to the thing we spoke of"):
    """The model makes these calls, one to a round. Gives what the person sees, and what the model was told."""
    model.script = [calls(step) for step in steps]
    shown = await person.sends(text)
    model.script = []
    return shown, [each["content"] for each in model.requests[-1]["messages"] if each["role"] == "tool"]


async def tries_each(person, model, tool, *arguments):
    """What the model is told of each call, all made in one round."""
    model.script = [calls(*((tool, args) for args in arguments))]
    await person.sends("please see to the thing we spoke of")
    told = [each["content"] for each in model.requests[-1]["messages"] if each["role"] == "tool"]
    assert len(told) == len(arguments)
    return told
