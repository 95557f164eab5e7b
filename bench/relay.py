"""Lets a person or another model play the chat model for `cuecard eval`, from a shell.

    python -m bench.relay run --only "job- /en" &    runs the scenarios side by side, against a loopback server
    python -m bench.relay next                       prints the requests that wait, or the score once all is done
    python -m bench.relay answer < answers.json      answers any number of them, and prints the next ones

Requests and answers pass as files in `--folder`.
"""

import argparse
import asyncio
import json
import os
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from typing import Any

Json = dict[str, Any]

_POLL_SECONDS = 0.1
_QUIET_SECONDS = 2.5
"""`next` waits until no request has come for this long, so that one look shows a whole round."""
_LONGEST_WAIT = 120
_PAGE_CHARACTERS = 24_000
_SCORE, _SEEN = "score.txt", "seen.json"


def _write(path: Path, text: str) -> None:
    draft = path.with_suffix(".draft")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def completion(answer: Json, request: Json) -> Json:
    calls = [
        {"id": f"call{index}", "type": "function", "function": {"name": name, "arguments": _compact(args)}}
        for index, (name, args) in enumerate(answer.get("calls", ()))
    ]
    message = {"role": "assistant", "content": answer.get("text", "")} | ({"tool_calls": calls} if calls else {})
    usage = {"total_tokens": len(_compact([request, message]).encode()) // 4}
    return {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}], "usage": usage}


async def run(folder: Path, only: str, at_once: int) -> None:
    from aiohttp import web

    folder.mkdir(parents=True, exist_ok=True)
    for name in ("*.request", "*.answer", _SCORE, _SEEN):
        for old in folder.glob(name):
            old.unlink()
    numbers = count()

    async def complete(incoming: web.Request) -> web.Response:
        request, number = await incoming.json(), next(numbers)
        if number == 0:  # `cuecard eval` first checks that the server is there.
            return web.json_response(completion({"text": "OK"}, request))
        _write(folder / f"{number}.request", _compact(request))
        while not (answer := folder / f"{number}.answer").exists():
            await asyncio.sleep(_POLL_SECONDS)
        return web.json_response(completion(json.loads(answer.read_bytes()), request))

    app = web.Application()
    app.router.add_post("/v1/chat/completions", complete)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    settings = {
        "CUECARD_MODEL": "played",
        "CUECARD_MODEL_TIMEOUT": "3600",
        "CUECARD_TASK_MINUTES": "120",
        "OPENAI_BASE_URL": f"http://127.0.0.1:{runner.addresses[0][1]}/v1",
        "OPENAI_API_KEY": "none",
    }
    command = [sys.executable, "-m", "bot", "eval", "--only", only, "--at-once", str(at_once)]
    process = await asyncio.create_subprocess_exec(
        *command, env=os.environ | settings, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT
    )
    try:
        _write(folder / _SCORE, (await process.communicate())[0].decode())
    finally:
        if process.returncode is None:
            process.terminate()
        await runner.cleanup()


def _waiting(folder: Path) -> list[Path]:
    open_ones = (each for each in folder.glob("*.request") if not each.with_suffix(".answer").exists())
    return sorted(open_ones, key=lambda each: int(each.stem))


def rendered(number: str, request: Json, seen: list[str]) -> str:
    """Instructions and tools are spelt out only the first time. `seen` gains those that are new."""
    lines, names = [f"=== request {number} ==="], []
    for tool in (each["function"] for each in request.get("tools", ())):
        names.append(tool["name"])
        if (text := _compact(tool)) not in seen:
            seen.append(text)
            lines.append(f"[new tool] {text}")
    lines.append(f"[tools] {', '.join(names) or 'none'}")
    for said in request["messages"]:
        text = said.get("content") or ""
        if said["role"] == "system":
            known = text in seen
            seen += [] if known else [text]
            text = f"(instructions {seen.index(text)}) {'as before' if known else text}"
        calls = (
            f"\n  {each['function']['name']} {each['function']['arguments']}" for each in said.get("tool_calls", ())
        )
        lines.append(f"[{said['role']}] {text}{''.join(calls)}")
    return "\n".join(lines)


def show_next(folder: Path) -> None:
    began = changed = time.monotonic()
    waiting: list[Path] = []
    while (not waiting or time.monotonic() - changed < _QUIET_SECONDS) and time.monotonic() - began < _LONGEST_WAIT:
        if (folder / _SCORE).exists():
            print(f"FINISHED\n{(folder / _SCORE).read_text(encoding='utf-8')}")
            return
        if (now := _waiting(folder)) != waiting:
            waiting, changed = now, time.monotonic()
        time.sleep(_POLL_SECONDS)
    seen = json.loads((folder / _SEEN).read_bytes()) if (folder / _SEEN).exists() else []
    room, shown = _PAGE_CHARACTERS, 0
    for path in waiting:
        text = rendered(path.stem, json.loads(path.read_bytes()), with_it := list(seen))
        if shown and len(text) > room:
            break
        print(text, end="\n\n")
        room, shown, seen = room - len(text), shown + 1, with_it
    print(f"{shown} of {len(waiting)} waiting requests shown.")
    if shown:
        _write(folder / _SEEN, _compact(seen))


def take_answers(folder: Path, text: str) -> None:
    """Raises `ValueError`, and then has passed on none of them."""
    answers, waiting = json.loads(text), {each.stem for each in _waiting(folder)}
    if not isinstance(answers, dict):
        raise ValueError("give one object, whose keys are the numbers of requests")
    answers = {number: {"text": each} if isinstance(each, str) else each for number, each in answers.items()}
    for number, answer in answers.items():
        if number not in waiting:
            raise ValueError(f"request {number} is not waiting")
        calls = answer.get("calls", []) if isinstance(answer, dict) and answer.keys() <= {"text", "calls"} else [None]
        if not all(isinstance(each, list) and list(map(type, each)) == [str, dict] for each in calls):
            raise ValueError(f'answer {number} must be a text, or like {{"text": "", "calls": [["name", {{}}]]}}')
    for number, answer in answers.items():
        _write(folder / f"{number}.answer", _compact(answer))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("action", choices=["run", "next", "answer"])
    parser.add_argument("--folder", type=Path, default=Path(tempfile.gettempdir()) / "cuecard-relay")
    parser.add_argument("--only", default="job-", help="as for `cuecard eval`")
    parser.add_argument("--at-once", type=int, default=24)
    args = parser.parse_args()
    if args.action == "run":
        asyncio.run(run(args.folder, args.only, args.at_once))
        return
    if args.action == "answer":
        try:
            take_answers(args.folder, sys.stdin.read())
        except ValueError as error:
            sys.exit(f"Nothing was passed on: {error}.")
    show_next(args.folder)


if __name__ == "__main__":
    main()
