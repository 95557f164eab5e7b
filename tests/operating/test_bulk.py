"""Long work lets others go first, and survives being cut off."""

import asyncio
import threading
from datetime import timedelta

import pytest
from sqlalchemy.exc import OperationalError

from core.account.tools.settings import set_timezone
from core.library.disk import context_of
from core.store import database, leases
from core.tools import Problem, slices
from core.tools.events import Restoring

MANY = 130


class Pauses:
    """Ends a slice at every chance, and can lose the turn's lease there, as a kill would."""

    def __init__(self, monkeypatch):
        self.count, self.cut_at, self.then = 0, None, lambda: None
        wait = database.commit_and_wait

        def pause(db):
            self.count += 1
            self.then()
            wait(db)
            if self.count == self.cut_at:
                raise leases.LeaseLost("killed")

        monkeypatch.setattr(slices, "commit_and_wait", pause)
        monkeypatch.setattr(slices, "_SLICE_SECONDS", 0)
        monkeypatch.setattr("core.store.database._REST_SECONDS", 0)

    def cut_after(self, count):
        self.cut_at = self.count + count


@pytest.fixture
def pauses(monkeypatch):
    return Pauses(monkeypatch)


def export(world, reminders=MANY, messages=0):
    now = world.clock.now()
    same = {"priority": "P0", "status": "open", "created": now.isoformat()}
    return {
        "reminders": [
            same | {"text": f"invoice {n}", "due": (now + timedelta(days=1, minutes=n)).isoformat()}
            for n in range(reminders)
        ],
        "messages": [
            {"from": "person", "text": f"{n}: the safe is 90417", "at": now.isoformat()} for n in range(messages)
        ],
    }


async def restore(world, document):
    ctx = await context_of(world.agent.runtime, "ann")
    await ctx.write(lambda tx: tx.emit(Restoring(document)))


async def still_open(someone):
    return sum(each["status"] == "open" for each in (await someone.export())["reminders"])


async def test_a_transaction_that_waits_runs_between_two_slices(world, ann, pauses):
    reached, asked = threading.Event(), threading.Event()
    pauses.then = lambda: (reached.set(), asked.wait(30))
    long = asyncio.create_task(restore(world, export(world)))
    await asyncio.to_thread(reached.wait, 30)
    short = asyncio.create_task(world.agent.runtime.db.write(lambda db: pauses.count))
    await asyncio.sleep(0)
    asked.set()
    await long
    assert await short < pauses.count


async def test_an_import_that_was_cut_off_is_finished_by_running_it_again(world, ann, pauses):
    pauses.cut_after(60)
    with pytest.raises(leases.LeaseLost):
        await restore(world, export(world))
    assert 0 < await still_open(ann) < MANY
    await restore(world, export(world))
    assert await still_open(ann) == MANY


async def test_a_bad_row_of_a_long_list_is_named_before_any_is_restored(world, ann, pauses):
    document = export(world)
    document["reminders"][117]["due"] = "soon"
    with pytest.raises(Problem, match=r"reminders\.117\.due"):
        await restore(world, document)
    assert await still_open(ann) == 0


async def test_cancel_all_goes_on_after_a_kill_and_one_undo_brings_all_back(world, ann, pauses):
    await restore(world, export(world))
    pauses.cut_after(20)
    assert await ann.sends("cancel all my reminders") == []
    assert 0 < await still_open(ann) < MANY
    [cancelled] = await world.restart()
    assert str(MANY) in cancelled.text and await still_open(ann) == 0
    pauses.cut_after(4)
    assert await ann.taps(cancelled, "Undo") == []
    [back] = await world.restart()
    assert str(MANY) in back.text and await still_open(ann) == MANY
    [rung] = await world.run_until(timedelta(days=1))
    assert "invoice 0" in rung.text


async def test_work_that_gets_further_outlasts_any_number_of_kills_and_counts_each_done_once(
    world, ann, pauses, monkeypatch
):
    monkeypatch.setattr("core.conversation.lanes._refund_attempt", lambda db, held: held.release(db))
    monkeypatch.setattr("core.conversation.turn._MAX_CRASHES", 2)

    async def outlast_kills():
        for _ in range(4):
            pauses.cut_after(2)
            assert await world.restart() == []
        [answer] = await world.restart()
        assert str(MANY) in answer.text
        return answer

    document = export(world)
    for each in document["reminders"][::2]:
        each["rule"] = "DTSTART:20270311T101800\nRRULE:FREQ=DAILY"
    await restore(world, document)
    pauses.cut_after(MANY // 10 + 2)
    await ann.sends("mark all my reminders done")
    done = await outlast_kills()
    assert {len(each["done_times"]) for each in (await ann.export())["reminders"]} == {1}
    pauses.cut_after(2)
    await ann.taps(done, "Undo")
    await outlast_kills()
    assert await still_open(ann) == MANY


async def test_a_slice_that_could_not_be_committed_is_done_again(world, ann, pauses):
    def fill_the_disk_once():
        if pauses.count == full_at:
            raise OperationalError("COMMIT", None, OSError("disk is full"))

    await restore(world, export(world))
    pauses.then, full_at = fill_the_disk_once, pauses.count + 20
    await ann.says("cancel all my reminders")
    assert pauses.count > full_at and await still_open(ann) == 0


async def test_try_again_finishes_a_half_done_change_that_was_set_aside(world, ann, pauses, monkeypatch, caplog):
    async def set_aside():
        with monkeypatch.context() as patch:
            patch.setattr("core.conversation.turn._MAX_CRASHES", 0)
            [told] = await world.restart()
        assert 0 < await still_open(ann) < MANY and "set it aside" in told.text
        return told

    await restore(world, export(world))
    pauses.cut_after(20)
    await ann.sends("cancel all my reminders")
    cancelled = await ann.presses(await set_aside(), "Try again")
    assert str(MANY) in cancelled.text and await still_open(ann) == 0
    pauses.cut_after(4)
    await ann.taps(cancelled, "Undo")
    await ann.presses(await set_aside(), "Try again")
    assert await still_open(ann) == MANY
    assert caplog.text.count("is set aside: ") == 2


@pytest.mark.parametrize("request_", ["/forget safe", "/erase"])
async def test_erasing_a_long_history_goes_on_after_a_kill(world, ann, pauses, every_row, request_):
    await restore(world, export(world, 0, 320))
    await ann.says("remember that the safe is 90417")
    card = await ann.says(request_)
    pauses.cut_after(2)
    assert await ann.taps(card, "Confirm") == []
    [done] = await world.restart()
    assert done.text.startswith(("Forgotten", "Erased"))
    assert "90417" not in await every_row(world)


@pytest.mark.parametrize("zones", [["Europe/London"], ["Asia/Tokyo", "Europe/London"]], ids=["once", "twice"])
async def test_a_zone_change_moves_each_of_many_repeats_once(world, ann, zones):
    await ann.says("remind me every Friday at 9am to stretch")
    [repeat] = (await ann.export())["reminders"]
    await restore(world, {"reminders": [repeat | {"id": "", "text": f"stretch {n}"} for n in range(MANY)]})
    ctx = await context_of(world.agent.runtime, "ann")
    await ctx.write(lambda tx: [set_timezone(tx, zone) for zone in zones])
    await world.restart()
    assert [each["due"] for each in (await ann.export())["reminders"]] == ["2027-03-12T09:00:00+00:00"] * (MANY + 1)


@pytest.mark.parametrize(("repeat", "wait"), [("in 2 minutes", 3), ("every minute", 12)])
async def test_a_large_file_is_rewritten_in_a_gap_between_reminders(world, ann, bob, monkeypatch, repeat, wait):
    db, scrubbed = world.agent.runtime.db, []
    scrub = db.scrub
    monkeypatch.setattr(db, "seconds_to_scrub", lambda: 150)
    monkeypatch.setattr(db, "scrub", lambda: scrubbed.append(world.clock.now()) or scrub())
    await bob.says(f"remind me {repeat} to stir the soup")
    await ann.says("remember that the safe is 90417")
    await ann.taps(await ann.says("/forget safe"), "Confirm")
    await world.run_until(timedelta(minutes=wait - 2))
    assert scrubbed == []
    await world.run_until(timedelta(minutes=3))
    assert len(scrubbed) == 1
