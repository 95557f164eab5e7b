import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from adapters.embeddings.local import LocalEmbedder
from core.ports import SetupError, Unavailable
from core.search.scales import MAYBE


def cuecard(folder, *arguments, lines=()):
    env = os.environ | {"CUECARD_DATA": str(folder), "PYTHONPATH": str(Path(__file__).parents[2])}
    env.pop("CUECARD_INDEX_URI", None)
    done = subprocess.run(
        [sys.executable, "-m", "bot", *arguments],
        input="".join(json.dumps(line) + "\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        env=env,
        check=True,
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


async def test_one_shot_commands_search_by_meaning_from_their_first_line(tmp_path):
    model = LocalEmbedder()
    try:
        await model.load()
    except (Unavailable, SetupError) as error:
        pytest.skip(f"the embedding model cannot be had: {error}")
    finally:
        await model.close()
    said = ["remember that I'm vegetarian", "记住护照在蓝色抽屉里", "do I eat meat?"]
    *_, answer = cuecard(tmp_path, "chat", "--json", lines=[{"user": "ann", "text": text} for text in said])
    assert "you said: I'm vegetarian" in answer["messages"][0]["text"]

    shutil.rmtree(tmp_path / "index")
    lines = [
        {"user": "ann", "query": "where is my passport?"},
        {"user": "ann"},
        {"user": "bob", "query": "护照"},
    ]
    found, bad, other = cuecard(tmp_path, "search", "--json", "-k", "1", lines=lines)
    [hit] = found["hits"]
    assert (hit["text"], hit["ref"]) == ("护照在蓝色抽屉里", None) and MAYBE < hit["score"] <= 1
    assert "query" in bad["error"]
    assert other == {"hits": []}
    assert (tmp_path / "index").is_dir()
