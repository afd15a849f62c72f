"""stubtest on the subpackages whose libraries the environment with NumPy alone lacks."""

import os
import re
import shutil
import subprocess
import sys

from derive_stubs import STUBS

PLANTED = {"gym/_rollout/__init__.pyi": "check_rollout", "pytorch/_devices.pyi": "as_torch_device"}


def test_stubtest_finds_a_planted_parameter_and_no_other_fault(tmp_path):
    stubs = shutil.copytree(STUBS, tmp_path / "rl_typing")
    for file, function in PLANTED.items():
        text = (stubs / file).read_text(encoding="utf-8")
        (stubs / file).write_text(
            re.sub(rf"(?s)(def {function}\(.*?)\) ->", r"\1, planted: int = 0) ->", text), "utf-8"
        )
    command = [sys.executable, "-m", "mypy.stubtest", "rl_typing.gym", "rl_typing.pytorch", "--concise"]
    command += ["--mypy-config-file", STUBS.parent / "stubtest.ini"]
    (empty := tmp_path / "empty").mkdir()
    done = subprocess.run(
        command, cwd=empty, env=os.environ | {"MYPYPATH": str(tmp_path)}, capture_output=True, text=True
    )
    messages = [line.removeprefix("rl_typing.") for line in done.stdout.splitlines()]
    allowed = re.findall(r"^[^#\n].*", (STUBS.parent / "differences.txt").read_text(encoding="utf-8"), re.M)
    faults = [message for message in messages if not any(re.fullmatch(pattern, message) for pattern in allowed)]
    assert [re.sub(r'.*\.(\w+) is inconsistent.*"planted".*', r"\1", fault) for fault in faults] == [*PLANTED.values()]
    assert [pattern for pattern in allowed if not any(re.fullmatch(pattern, each) for each in messages)] == []
