import os
import subprocess
import sys

from tests.library.material import ECHO, ENGLISH, write


def test_import_shows_progress_on_standard_error_and_what_it_took_is_searchable(tmp_path, servers):
    def cuecard(*words):
        env = os.environ | {"CUECARD_DATA": str(tmp_path / "data")}
        env |= {f"CUECARD_{name.upper()}": value for name, value in servers.items()}
        return subprocess.run([sys.executable, "-m", "bot", *words], env=env, capture_output=True, text=True)

    write(tmp_path / "notes", ENGLISH | {"empty.txt": ""})
    done = cuecard("import", str(tmp_path / "notes"), "--user", "ann")
    assert (done.returncode, done.stdout) == (0, "2 added, 0 updated, 0 unchanged, 1 skipped; 2 new passages.\n")
    assert "3/3" in done.stderr and "empty.txt" in done.stderr
    assert ECHO in cuecard("search", "arcades", "--user", "ann").stdout
