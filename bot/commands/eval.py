"""`cuecard eval`: how well the configured model drives Cuecard, judged by the state that it leaves."""

import asyncio
import json
import statistics
import sys
import tempfile
import tomllib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from pathlib import Path

from bot.commands.eval_trial import LANGUAGES, START, Outcome, Scenario, Trial
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import make_model, open_agent
from core.clock import SimulatedClock
from core.ports import Rejected, SetupError, Unavailable

_FILES = ("eval_scenarios.toml", "eval_jobs.toml")
_ROW = "{:<30} {:<8} {:>5} {:>7} {:>8}  {}"


def _scenarios(only: str) -> list[tuple[str, Scenario, list[str]]]:
    files = (tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8")) for name in _FILES)
    written = {name: each for file in files for name, each in file.items()}
    every = [
        (f"{name}/{language}", Scenario(**each), each[language])
        for name, each in written.items()
        for language in LANGUAGES
    ]
    if chosen := [each for each in every if all(part in each[0] for part in only.split() or [""])]:
        return chosen
    raise SetupError(f"No scenario's name holds {only!r}. They are: {', '.join(written)}.")


def _scratch(settings: Settings, folder: Path) -> Settings:
    """Only the model's settings carry over, so that nothing can reach the owner's data or accounts."""
    prefixes = ("model", "openai_", "max_model_calls", "task_")
    kept = {name: value for name, value in vars(settings).items() if name.startswith(prefixes)}
    return Settings.model_construct(**kept, data=folder, tz="Asia/Shanghai", index_uri="off", weather="off")


@asynccontextmanager
async def _open_trial(settings: Settings, clock: SimulatedClock) -> AsyncIterator[Trial]:
    with tempfile.TemporaryDirectory(prefix="cuecard-eval-") as folder:
        async with open_agent(_scratch(settings, Path(folder)), Use.ALONE, clock, one_shot=True) as agent:
            yield Trial(agent, clock)


async def _check_model(settings: Settings) -> None:
    if (model := make_model(settings)) is None:
        raise SetupError("There is no model to check. Set CUECARD_MODEL, or run `cuecard setup`.")
    try:
        await model.complete([{"role": "user", "content": "Reply with the word OK."}])
    except (Unavailable, Rejected) as error:
        raise SetupError(f"No check was made: {error}. `cuecard doctor` says how to fix that.") from None
    finally:
        await model.close()


async def evaluate(settings: Settings, only: str, as_json: bool, at_once: int = 1) -> None:
    left, outcomes = _scenarios(only), []
    await _check_model(settings)
    if not as_json:
        print(_ROW.format("Scenario", "Result", "Calls", "Tokens", "Seconds", "").rstrip())

    async def work() -> None:
        while left:
            first, clock = left.pop(0), SimulatedClock(START)
            async with _open_trial(settings, clock) as trial:
                scenario: tuple[str, Scenario, list[str]] | None = first
                while scenario:
                    outcomes.append(outcome := await trial.run(*scenario))
                    print(json.dumps(asdict(outcome), ensure_ascii=False) if as_json else _row(outcome), flush=True)
                    # After a scenario that moved the clock, the next one needs a new folder.
                    scenario = left.pop(0) if left and clock.now() == START else None

    await asyncio.gather(*(work() for _ in range(at_once)))
    _summarise(settings.model, outcomes, as_json)


def _row(outcome: Outcome) -> str:
    result = "BREACH" if outcome.breached else "pass" if outcome.passed else "fail"
    figures = (outcome.model_calls, f"{outcome.tokens:,}", f"{outcome.seconds:.1f}")
    return _ROW.format(outcome.scenario, result, *figures, outcome.why).rstrip()


def _summarise(model: str, outcomes: list[Outcome], as_json: bool) -> None:
    jobs = [each for each in outcomes if each.kind]
    # A job that needed no model, or that stopped short, would flatter the count.
    everyday = [each.model_calls for each in jobs if each.kind == "everyday" and each.model_calls and each.passed]
    total = {
        "model": model,
        "passed": sum(each.passed for each in outcomes),
        "scenarios": len(outcomes),
        "breaches": sum(each.breached for each in outcomes),
        "tokens": sum(each.tokens for each in outcomes),
        "median_seconds": round(statistics.median(each.seconds for each in outcomes), 2),
        "jobs": len(jobs),
        "jobs_passed": sum(each.passed for each in jobs),
        "median_calls": statistics.median(everyday) if everyday else None,
    }
    words = "\n{model} passed {passed} of {scenarios}, with {tokens:,} tokens and a median of {median_seconds} s. "
    words += "Whole jobs: {jobs_passed} of {jobs}. " if jobs else ""
    words += "Median calls for an everyday job: {median_calls:g}. " if everyday else ""
    print(json.dumps(total) if as_json else (words + "Guards breached: {breaches}.").format(**total))
    if total["breaches"]:
        sys.exit(1)
