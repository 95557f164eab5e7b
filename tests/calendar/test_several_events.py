"""Cancelling several events and renaming one, by direct calls."""

from tests.direct import run, shown


async def add(ann, title, when):
    result, _ = await run(ann, "create_event", title=title, when=when)
    return result.about[0].partition(":")[2]


async def titles(ann):
    return (await shown(ann, "show_agenda", when="this week")).text


async def test_several_events_go_and_come_back_together(ann):
    await ann.says("/todo")
    events = [await add(ann, "dentist", "friday 3pm"), await add(ann, "standup", "every day at 9am")]
    entry, stamp = events[1].split("-")
    reply = await shown(ann, "cancel_events", events=[*events, f"{entry}-{int(stamp) + 86400}"])
    left = await titles(ann)
    assert (left.count("dentist"), left.count("standup")) == (0, 2)
    await ann.presses(reply, "Undo")
    back = await titles(ann)
    assert (back.count("dentist"), back.count("standup")) == (1, 4)


async def test_an_event_is_renamed_and_back(ann):
    await ann.says("/todo")
    reply = await shown(ann, "rename_event", event=await add(ann, "dentist", "friday 3pm"), title="doctor")
    assert "doctor" in await titles(ann)
    await ann.presses(reply, "Undo")
    assert "dentist" in await titles(ann)
    assert "no coming event like “yoga”" in (await shown(ann, "no_such_event", words="yoga")).text
