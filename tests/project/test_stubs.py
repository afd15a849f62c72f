import ast
import json
import shutil
import sys
import textwrap
from graphlib import TopologicalSorter

from derive_stubs import STUBS, derive, stale_files
from modules import SOURCE, imported_file, parse
from support import run


def test_the_stubs_are_what_the_source_gives():
    assert stale_files() == [], "run `nox -s stubs`"


def test_stale_stubs_are_noticed(tmp_path):
    stubs = shutil.copytree(STUBS, tmp_path / "stubs")
    (stubs / "seeds" / "__init__.pyi").write_text("")
    (stubs / "tensors.pyi").unlink()
    (stubs / "left_over.pyi").touch()
    assert stale_files(stubs) == ["left_over.pyi", "seeds/__init__.pyi", "tensors.pyi"]


def test_a_new_subpackage_gets_stubs_with_no_bodies(tmp_path):
    module = """
        import sys
        __all__ = ["fetch", "newer"]
        async def fetch() -> int: return 111
        if sys.version_info >= (3, 12):
            def newer() -> int: return 222
        else:
            def newer() -> int: return 333
    """
    inner = tmp_path / "source" / "outer" / "inner"
    inner.mkdir(parents=True)
    (inner / "__init__.py").write_text("from ._parts import *")
    (inner / "_parts.py").write_text(textwrap.dedent(module))
    derive(tmp_path / "stubs", tmp_path / "source")
    stubs = {path.name: path.read_text() for path in (tmp_path / "stubs" / "outer" / "inner").iterdir()}
    assert '__all__ = ["fetch", "newer"]' in stubs["__init__.pyi"]
    assert "async def fetch() -> int: ..." in stubs["_parts.pyi"]
    assert stubs["_parts.pyi"].count("def newer() -> int: ...") == 2


def test_no_modules_import_each_other():
    def imports(path):
        nodes = [node for node in ast.walk(parse(path)) if isinstance(node, ast.ImportFrom) and node.level]
        return {imported_file(path, node) for node in nodes} - {path}

    graph = {path: imports(path) for path in SOURCE.rglob("*.py")}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index(SOURCE / "tensors.py") < order.index(SOURCE / "__init__.py")


def test_stubtest_agrees_with_the_run_time_package():
    options = ["--allowlist", STUBS.parent / "allowlist.txt", "--mypy-config-file", STUBS.parent / "stubtest.ini"]
    output = run(sys.executable, "-m", "mypy.stubtest", "rl_typing", *options)
    assert output.startswith("Success")


def test_pyright_finds_the_stubs_complete():
    arguments = ["--verifytypes", "rl_typing-stubs", "--ignoreexternal", "--outputjson", "--pythonpath", sys.executable]
    report = json.loads(run(sys.executable, "-m", "pyright", *arguments))["typeCompleteness"]
    assert report["completenessScore"] == 1
    assert report["exportedSymbolCounts"]["withKnownType"] > 100
