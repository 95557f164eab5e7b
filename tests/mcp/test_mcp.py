import asyncio
import json
import sys
from pathlib import Path

import pytest

from core.ports import SetupError
from tests.servers import free_port
from tests.workspace.asking import tries

SERVER = str(Path(__file__).with_name("notes_server.py"))


def config(tmp_path, **servers):
    path = tmp_path / "mcp.json"
    path.write_text(json.dumps({"mcpServers": servers}))
    return path


@pytest.mark.timeout(180)
async def test_a_stdio_server_asks_unless_marked_and_takes_nothing_down(
    ann, bob, model, connect, tmp_path, monkeypatch
):
    monkeypatch.setenv("OPENAI_API_KEY", "our-own-key")
    notes = {"command": sys.executable, "args": [SERVER], "env": {"NOTES_KEY": "their-secret-key"}}
    file = config(tmp_path, broken={"command": str(tmp_path / "absent")}, notes=notes | {"effects": {"look": "read"}})
    with pytest.raises(SetupError, match="broken was not connected"):
        await connect("mcp", file=file)

    _, [invalid, found] = await tries(
        ann, model, ("notes__look", {}), ("notes__look", {"word": "fern"}), text="try notes"
    )
    assert "notes__jot" in str(model.requests[0]["tools"])
    assert "'word' is a required property" in invalid
    assert found.startswith("<outside>") and "with [secret] and None" in found
    assert "their-secret-key" not in json.dumps([model.requests, await ann.export()])

    [card], _ = await tries(ann, model, ("notes__jot", {"text": "water it"}))
    assert '"text": "water it"' in card.text and not (tmp_path / "jotted.txt").exists()
    assert (await ann.presses(card, "Confirm")).text == "notes ran jot.\njotted"
    assert (tmp_path / "jotted.txt").read_text() == "water it\n"

    _, [refused] = await tries(bob, model, ("notes__look", {"word": "fern"}))
    assert "no tool named" in refused

    [card], _ = await tries(ann, model, ("notes__die", {}))
    assert "can't tell whether that went through" in (await ann.presses(card, "Confirm")).text
    [card], _ = await tries(ann, model, ("notes__jot", {"text": "again"}))
    assert "jotted" in (await ann.presses(card, "Confirm")).text


@pytest.mark.timeout(180)
async def test_an_http_server_that_hangs_and_then_goes_away(ann, model, connect, tmp_path):
    port = free_port()
    quiet = {"stdout": asyncio.subprocess.DEVNULL, "stderr": asyncio.subprocess.DEVNULL}
    server = await asyncio.create_subprocess_exec(sys.executable, SERVER, str(port), cwd=tmp_path, **quiet)
    try:
        while server.returncode is None:
            try:
                (await asyncio.open_connection("127.0.0.1", port))[1].close()
                break
            except OSError:
                await asyncio.sleep(0.1)
        notes = {"url": f"http://127.0.0.1:{port}/mcp", "effects": {"look": "read", "hang": "read"}}
        await connect("mcp", file=config(tmp_path, slow=notes | {"seconds": 1}, notes=notes))
        assert "stopped answering" in (await tries(ann, model, ("slow__hang", {})))[1][0]
        await ann.sends("/new")
        assert "fern from" in (await tries(ann, model, ("notes__look", {"word": "fern"})))[1][0]
    finally:
        server.kill()
        await server.wait()
    [card], _ = await tries(ann, model, ("notes__jot", {"text": "x"}))
    assert "I can't reach notes, so nothing was done" in (await ann.presses(card, "Confirm")).text
    assert (await ann.says("tell me something nice about ferns")).text == "Okay."
