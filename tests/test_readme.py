import re
from pathlib import Path

HERE = Path(__file__).parent


def test_every_test_that_the_table_of_faults_names_exists():
    named = re.findall(r"`([\w/]+\.py)::(\w+)`", (HERE / "README.md").read_text(encoding="utf-8"))
    assert named
    assert [name for file, name in named if f"def {name}(" not in (HERE / file).read_text(encoding="utf-8")] == []
