import json
import shutil
import sys

from derive_stubs import STUBS, stale_files
from support import run


def test_the_stubs_are_what_the_source_gives():
    assert stale_files() == [], "run `nox -s stubs`"


def test_stale_stubs_are_noticed(tmp_path):
    stubs = shutil.copytree(STUBS, tmp_path / "stubs")
    (stubs / "seeds.pyi").write_text("")
    (stubs / "steps.pyi").unlink()
    (stubs / "left_over.pyi").touch()
    assert stale_files(stubs) == ["left_over.pyi", "seeds.pyi", "steps.pyi"]


def test_stubtest_agrees_with_the_run_time_package():
    output = run(sys.executable, "-m", "mypy.stubtest", "rl_typing", "--allowlist", STUBS.parent / "allowlist.txt")
    assert output.startswith("Success")


def test_pyright_finds_the_stubs_complete():
    arguments = ["--verifytypes", "rl_typing-stubs", "--ignoreexternal", "--outputjson", "--pythonpath", sys.executable]
    report = json.loads(run(sys.executable, "-m", "pyright", *arguments))["typeCompleteness"]
    assert report["completenessScore"] == 1
    assert report["exportedSymbolCounts"]["withKnownType"] > 100
