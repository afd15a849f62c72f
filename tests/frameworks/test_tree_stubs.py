import sys

from derive_stubs import STUBS
from support import run


def test_stubtest_agrees_with_the_real_dm_tree():
    allowlist = STUBS.parent / "tree-allowlist.txt"
    assert run(sys.executable, "-m", "mypy.stubtest", "tree", "--allowlist", allowlist).startswith("Success")
