"""Each check of the chaos run passes a faultless history, and fails one with its fault."""

import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from tests.chaos import checks
from tests.chaos.bulk import MANY, NAME, Bulk
from tests.chaos.household import Household
from tests.chaos.people import People
from tests.fakes.platform import Shown, ShownButton

TAG, NEXT, WHO = "zqbbbb", "zqbbbc", "quiet0"
START = datetime.now(UTC) + timedelta(hours=1)
PAUSED = [
    (f"⏰ ponder {TAG}", "Undo"),
    (f"Post {TAG}?", "Confirm", "Cancel"),
    (f"⏰ ponder {TAG}", "Done"),
    (f"Posted {TAG}.",),
    (f"So much for {TAG}.",),
]
NAGGING = [(f"⏰ feed {TAG}", "Undo"), (f"⏰ feed {TAG} (still open)", "Done"), (f"✓ Done: feed {TAG}",)]


class Quiet:
    name = "quiet"

    def __init__(self):
        self.shown = []

    def account(self, name):
        return name

    async def say(self, *_, **__):
        pass

    press = say

    def show(self, text, *labels, user=WHO):
        number, edit = len(self.shown), text.startswith(("Posted", "✓"))
        buttons = [ShownButton(f"{number}.{label}", label) for label in labels]
        self.shown.append(
            Shown(user, "1" if edit else str(number), text, START + timedelta(number), buttons, edit=edit)
        )


async def history(kind, messages):
    platform = Quiet()
    people = People([platform], random.Random(0))
    await people.ask(kind, (platform, WHO))
    for message in messages:
        platform.show(*message)
    await people.read_and_press()
    return people


def exports(reminders=1, listed=0, **reminder):
    row = {"text": TAG, "status": "done", "before": {"seconds": 1}, "delivery": {"again_at": None}} | reminder
    return {WHO: {"reminders": [row] * reminders, "memories": [], "lists": [{"text": TAG}] * listed}}


@pytest.mark.parametrize(("kind", "whole", "needed"), [("paused", PAUSED, [1, 2, 3, 4]), ("nagging", NAGGING, [1, 2])])
async def test_each_missing_message_counts_as_lost(kind, whole, needed):
    assert not checks.lost(await history(kind, whole))
    assert checks.lost(await history(kind, []))
    for place in needed:
        assert checks.lost(await history(kind, [*whole[:place], ("…",), *whole[place + 1 :]]))


@pytest.mark.parametrize("pressed", ["Confirm", "Cancel"])
@pytest.mark.parametrize("posted", [0, 1, 2])
async def test_an_action_runs_once_and_only_if_approved(pressed, posted):
    people = await history("paused", PAUSED)
    people.requests[TAG].pressed, people.posted[TAG] = pressed, posted
    assert bool(checks.wrong_actions(people)) == (posted != (pressed == "Confirm"))


@pytest.mark.parametrize(
    ("kind", "messages", "right", "wrong"),
    [
        ("paused", PAUSED, exports(1, 1), [exports(0, 1), exports(2, 1), exports(1, 0), exports(1, 2)]),
        ("tied", [], exports(), [exports(before=None)]),
        ("nagging", NAGGING, exports(), [exports(status="open"), exports(delivery={"again_at": "soon"})]),
    ],
)
async def test_what_is_stored_is_counted(kind, messages, right, wrong):
    people = await history(kind, messages)
    assert not checks.wrongly_stored(people, right)
    assert all(checks.wrongly_stored(people, each) for each in wrong)


async def test_a_nag_after_done_a_repeat_and_a_wrong_order_are_seen():
    assert checks.wrongly_stored(await history("nagging", [*NAGGING, NAGGING[1]]), exports())
    assert not checks.repeats(await history("paused", PAUSED), [])
    assert checks.repeats(await history("paused", [*PAUSED, PAUSED[2]]), []) == {(WHO, 0): 1}
    people = await history("memory", [])
    await people.ask("memory", people.chats[0])
    people.platforms[0].show(NEXT)
    assert not checks.out_of_order(people)
    people.platforms[0].show(TAG)
    assert checks.out_of_order(people)


@pytest.mark.parametrize(
    ("logged", "kills", "explained"), [((3, 0), 3, True), ((3, 0), 2, False), ((3, 3), 3, False), (None, 3, False)]
)
async def test_a_message_set_aside_needs_three_kills_and_a_line_in_the_log(logged, kills, explained):
    people = await history("model", [("I have set it aside.", "Try again")])
    log = ["Message 7 is set aside: {} attempts were cut off, and {} failed".format(*logged)] if logged else []
    assert bool(checks.set_aside_without_cause(people, log, Counter({7: kills}))) != explained


@pytest.mark.parametrize(("named", "left", "right"), [(MANY, 0, True), (MANY - 1, 0, False), (MANY, 1, False)])
async def test_a_bulk_change_must_name_and_end_them_all(named, left, right):
    bulk = Bulk(platform := Quiet(), SimpleNamespace(count=lambda _: left), random.Random(0))
    await bulk.change_all()
    platform.show(f"Cancelled {named} reminders: invoice 0", "Undo", user=NAME)
    bulk.check_answer()
    assert (bulk.changes, bool(bulk.wrong)) == (1, not right)


async def test_a_copy_of_the_shared_list_may_lack_nothing():
    household = Household(await history("memory", []))
    await household.change_something()
    whole = [{"text": text, "list": "family", "done": False} for text in household.added]
    assert not household.wrong_copies({WHO: {"lists": whole}})
    assert household.wrong_copies({WHO: {"lists": []}})
