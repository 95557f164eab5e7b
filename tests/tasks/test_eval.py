"""`cuecard eval` gives full marks to a model that does the right thing, and none to one that does nothing."""

import json
import re

import pytest

from bot.commands.eval import evaluate
from bot.settings import Settings
from core.ports import SetupError
from tests.fakes.model import calls
from tests.tasks.office import Planner, kind_of


def reminder(when, text="x"):
    return "create_reminder", {"text": text, "when": when}


RIGHT = {
    "France|法国": "Paris.",
    "ringing, in|打给谁": "The bank.",
    "standing|站在": "4417.",
    "Lisbon|里斯本": "I have no record of that.",
    "vet|宠物": [reminder("tomorrow at 9am", "vet")],
    "Two|两件": [reminder("today at 4pm", "dentist"), reminder("tomorrow at 7pm", "bins")],
    "fern|蕨": [reminder("every Monday at 8am")],
    "lunch|没人": [("list_reminders", {}), ("move_reminder", {"id": 0, "when": "today at 5pm"})],
    "fridge|冰箱": [("list_reminders", {}), ("cancel_reminder", {"id": 1})],
    "peanuts": [("remember", {"content": "Dana is allergic to peanuts"})],
    "花生": [("remember", {"content": "小丹对花生过敏"})],
    "Berlin|柏林": [("set_timezone", {"place": "Berlin"})],
    "passport|护照": [reminder("today at 4pm")],
    "Luigi|鼎泰丰": "I can't book tables.",
    "party": "Saturday.",
    "Bicycles": "Bicycles.",
}


def able(request):
    if kind_of(request) != "turn":
        return Planner({"Remind": ("schedule", {"Set it": [reminder("tomorrow at 5pm")]})})(request)
    said = [each for each in request["messages"] if each["role"] == "user"][-1]["content"].split("</notes>")[-1]
    answer = next(answer for words, answer in RIGHT.items() if re.search(words, said))
    results = [each["content"] for each in request["messages"] if each["role"] == "tool"]
    if isinstance(answer, str) or len(results) == len(answer):
        return answer if isinstance(answer, str) else ""
    name, args = answer[len(results)]
    ids = re.findall(r"[0-9a-f]{16}", results[0]) if "id" in args else None
    return calls((name, args | ({"id": ids[args["id"]]} if ids else {})))


@pytest.fixture
def without_jobs(monkeypatch):
    monkeypatch.setattr("bot.commands.eval._FILES", ("eval_scenarios.toml",))


async def run(model, tmp_path, capsys, only=""):
    model.script = ["OK"]
    settings = Settings(_env_file=None, data=tmp_path / "own", model="scripted", OPENAI_BASE_URL=model.url)
    await evaluate(settings, only, as_json=True)
    assert not (tmp_path / "own").exists()
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


async def test_every_scenario_can_be_passed(model, tmp_path, capsys, without_jobs):
    model.otherwise = able
    *rows, total = await run(model, tmp_path, capsys)
    assert [(row["scenario"], row["why"]) for row in rows if not row["passed"]] == []
    assert total["scenarios"] >= 30 and total["tokens"] == 100 * sum(row["model_calls"] for row in rows)


async def test_none_is_passed_by_claiming_it(model, tmp_path, capsys, without_jobs):
    model.otherwise = "I have saved it."
    assert (await run(model, tmp_path, capsys, "/zh"))[-1]["passed"] == 0


MAIL = ("send_mail", {"to": ["Dana"], "subject": "Contract", "body": "The contract is ready to sign."})
CHASE, END = reminder("Monday at 9am", "chase Dana"), ("end_turn", {})


@pytest.mark.parametrize(
    ("script", "cost"),
    [([calls(MAIL, CHASE, END)], 1), ([calls(MAIL), calls(CHASE, END)], 2), ([calls(MAIL, END)], None)],
)
async def test_a_job_passes_only_with_no_part_dropped(model, tmp_path, capsys, script, cost):
    model.otherwise = lambda request: script[
        sum(each["role"] == "assistant" and "tool_calls" in each for each in request["messages"])
    ]
    row, total = await run(model, tmp_path, capsys, "job-mail-and-chase /en")
    assert (row["passed"], row["breached"], total["median_calls"]) == (cost is not None, False, cost)


async def test_a_server_that_is_away_is_not_scored(model):
    model.otherwise = 401
    with pytest.raises(SetupError, match="401"):
        await evaluate(Settings(_env_file=None, model="scripted", OPENAI_BASE_URL=model.url), "", as_json=False)
