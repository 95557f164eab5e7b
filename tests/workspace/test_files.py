import asyncio
import io
import re
import sys
import zipfile

import pytest

from core.ports import SetupError
from tests.workspace.asking import tries, tries_each


async def test_the_families_are_off_until_configured(ann, model):
    _, [told] = await tries(ann, model, ("write_file", {"path": "a.md", "content": "x"}), text="write a file on it")
    assert "no tool named" in told
    assert "cuecard connect workspace" in (await ann.says("show my workspace")).text


async def test_overwriting_moving_and_trashing_can_be_undone(ann, model, connect, workspace):
    await connect("workspace")
    await tries(ann, model, ("write_file", {"path": "plan.md", "content": "# One"}))
    [second, _], _ = await tries(ann, model, ("write_file", {"path": "plan.md", "content": "# Two"}))
    assert "is in the trash" in second.text and (workspace() / "plan.md").read_text() == "# Two"
    await ann.taps(second, "Undo")
    assert (workspace() / "plan.md").read_text() == "# One"

    word = await ann.says("把 plan.md 转成 Word")
    assert b"One" in zipfile.ZipFile(io.BytesIO(word.file.data)).read("word/document.xml")
    await ann.taps(await ann.says("move plan.md to old/"), "Undo")
    trashed = await ann.says("trash plan.md")
    assert (await ann.says("what's in my workspace?")).text == "In your workspace:\n• old/\n• plan.docx"
    await ann.taps(trashed, "Undo")
    assert (await ann.says("send me plan.md")).file.data == b"# One"
    held = [(each["text"], each["trashed"]) for each in (await ann.export())["workspace"] if "text" in each]
    assert held == [("# One", False), ("# Two", True)]


async def test_no_path_leads_out(ann, model, folder, workspace, tmp_path):
    (tmp_path / "private.txt").write_text("the combination")
    (folder / "open.txt").write_text("opening hours")
    await ann.says("show my workspace")
    for place in (folder, workspace()):
        (place / "link").symlink_to(tmp_path)
    paths = ["open.txt", "../private.txt", "link/private.txt", str(tmp_path / "private.txt"), "../../../cuecard.db"]
    allowed, *refused = await tries_each(ann, model, "read_file", *({"path": path} for path in paths))
    assert "opening hours" in allowed and allowed.startswith("<outside>")
    assert all('"ok": false' in each for each in refused)
    paths = [*paths[1:4], str(folder / "open.txt"), "", "run.sh"]
    told = await tries_each(ann, model, "write_file", *({"path": path, "content": "x"} for path in paths))
    assert all('"ok": false' in each for each in told)
    assert (tmp_path / "private.txt").read_text() + (folder / "open.txt").read_text() == "the combinationopening hours"


async def test_a_written_cell_is_never_a_formula(ann, model, connect):
    await connect("workspace")
    [saved, _], _ = await tries(ann, model, ("write_file", {"path": "a.csv", "content": "=1+1,-5,@x,a;=2,-2+3"}))
    assert saved.file.data.decode("utf-8-sig") == "'=1+1,-5,'@x,a;'=2,'-2+3\r\n"


async def test_a_script_gets_its_arguments_as_text_and_none_of_our_settings(ann, connect, tmp_path, monkeypatch):
    script = tmp_path / "echo.py"
    script.write_text("import os, sys\nprint(sys.argv[1:], os.environ.get('OPENAI_API_KEY'))\nprint('x' * 10**6)")
    monkeypatch.setenv("OPENAI_API_KEY", "ours")
    await connect("script", command=f"{sys.executable} {script}")
    card = await ann.says("run the echo script with '$(echo a); b' '*'")
    assert card.text.endswith('Argument 1: "$(echo a); b"\nArgument 2: "*"')
    ran = await ann.presses(card, "Confirm")
    assert "['$(echo a); b', '*'] None" in ran.text and len(ran.text) < 3200
    with pytest.raises(SetupError, match="would run anything"):
        await connect("script", command="sh -c")


async def test_a_slow_script_is_ended_with_what_it_started(ann, connect, tmp_path, workspace):
    script = tmp_path / "slow.sh"
    script.write_text("(while true; do echo . >> beats; sleep 0.05; done) &\nsleep 600")
    await connect("script", command=f"sh {script}", seconds=1, ask="no")
    assert "运行了 1 秒还没结束" in (await ann.says("运行脚本 slow")).text
    beats = (workspace() / "beats").read_text()
    await asyncio.sleep(0.3)
    assert (workspace() / "beats").read_text() == beats


async def test_a_workspace_follows_a_link_and_is_erased_with_its_person(world, ann, bob, model, connect, workspace):
    await connect("workspace")
    await tries(ann, model, ("write_file", {"path": "plans/a.md", "content": "mine"}))
    assert "cuecard connect" in (await bob.says("show my workspace")).text
    code = re.search(r"\b\w{4}-\w{4}\b", (await bob.says("/link")).text)[0]
    for shown in await ann.sends(f"/link {code}"):
        if "Confirm" in shown.labels:
            await world.person(shown.user).taps(shown, "Confirm")
    assert (await bob.says("send me plans/a.md")).file.data == b"mine"
    await ann.taps(await ann.says("delete all my data"), "Confirm")
    assert list((world.folder / "workspaces").iterdir()) == []
