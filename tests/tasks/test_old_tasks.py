"""A task that release 0.1.0 left in the middle of a step goes on, and repeats nothing."""

import json
from pathlib import Path

from tests.fakes.model import calls
from tests.kept.waiting_world import opened

KEPT = Path(__file__).parents[1] / "kept" / "0.1.0-waiting"
TASK, PERSON = "3d63ad597e351576", "42ff660b0730be5f"
STAGES = [
    {"title": "Remind", "by": "schedule", "plans": 1, "handover": "The client is Acme."},
    {"title": "Keep the facts", "by": "documents", "plans": 0},
]
PROPOSED = [
    {"name": "create_reminder", "arguments": json.dumps({"text": text, "when": when}), "echo": {}}
    for text, when in (("print it", "at 4pm"), ("pack it", "at 5pm"))
]
# The first call of the first step has run and has its record. The second has not, nor has the next step.
MID_STEP = f"""
UPDATE task SET status = 'working', stage = 0, result = '', stages = '{json.dumps(STAGES)}' WHERE id = '{TASK}';
UPDATE taskstep SET status = 'planned', attempts = 0, calls = '[]', line = '', proposed = '{json.dumps(PROPOSED)}'
    WHERE task_id = '{TASK}';
INSERT INTO taskstep
    VALUES('{TASK}', 2, '{PERSON}', 0, 'Remind of the taxi', '', '["create_reminder"]', 'planned', 0, '[]', '[]', '');
INSERT INTO job VALUES(9000, '{PERSON}', 'tasks', '', '2027-03-11 00:01:00.000000', 0);
"""


async def test_a_task_of_the_release_goes_on_from_the_middle_of_a_step(tmp_path):
    async with opened(KEPT, tmp_path / "data", MID_STEP) as data:
        person = data.world.person("task-done")
        # It was opened with no model, so the stored calls ran and the task then paused.
        assert [each["status"] for each in (await person.export())["tasks"]] == ["paused"]
        await data.world.restart(model="scripted", OPENAI_BASE_URL=data.model.url)
        data.model.script = [
            calls(("create_reminder", {"text": "order the taxi", "when": "at 6pm"})),
            calls(("finish", {"answer": "You are ready."})),
        ]
        shown = await person.sends("/continue")
        export = await person.export()
    assert sorted(each["text"] for each in export["reminders"]) == ["order the taxi", "pack it", "print it"]
    assert export["tasks"][0]["status"] == "done" and "You are ready." in [each.text for each in shown]
    assert "Remind of the taxi" in data.model.prompt(0) and "Keep the facts" in data.model.prompt(1)
