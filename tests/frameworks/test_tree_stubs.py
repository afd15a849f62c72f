import sys

from checkers import CASES
from derive_stubs import STUBS
from support import run


def test_stubtest_agrees_with_the_real_dm_tree():
    # stubtest keeps no cache, and needs no framework's types to compare dm-tree's names and parameters.
    settings = CASES / "mypy_unused_frameworks.ini"
    options = ["--allowlist", STUBS.parent / "tree-allowlist.txt", "--mypy-config-file", settings]
    assert run(sys.executable, "-m", "mypy.stubtest", "tree", *options).startswith("Success")
