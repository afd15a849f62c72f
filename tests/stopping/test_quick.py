"""`--quick` on scripts that need no torch, and what else a first command may meet."""

import subprocess
import sys

import pytest
from commands import IGNORES_TRUNCATED, audit, audit_command


def audit_with_less_patience(folder, script, setting):
    arguments = audit_command(folder, script, "--quick")[3:]
    start = f"from rl_typing._cli import audit, main, quick; {setting} = 3; raise SystemExit(main())"
    return subprocess.run(
        [sys.executable, "-c", start, *arguments], cwd=folder, capture_output=True, text=True, timeout=60
    )


@pytest.mark.parametrize(
    ("script", "setting", "says"),
    [
        ("import time; time.sleep(999)", "audit.MOST_SECONDS", "gave up, as no env of Gymnasium"),
        ("train()", "audit.MOST_SECONDS", "steps, as it saw no training in torch"),
        ("train()", "quick._LONG_QUIET_SECONDS", "steps, as it saw no training in torch"),
    ],
)
def test_it_ends_a_script_that_never_steps_or_never_trains_and_says_why(script, setting, says, tmp_path):
    done = audit_with_less_patience(tmp_path, script, setting)
    assert (done.returncode, says in done.stderr) == (2, True), done.stderr


def test_steps_is_a_cap(tmp_path):
    assert " in 50 steps " in audit(tmp_path, "train()", "--quick", "--steps=50").stdout


def test_steps_past_a_limit_that_the_user_did_not_ask_for_are_a_note(tmp_path):
    chosen, asked = (audit(tmp_path, IGNORES_TRUNCATED, "--quick", *more) for more in ([], ["--time-limit=20"]))
    assert (chosen.returncode, "\nNote: the script took" in chosen.stdout) == (0, True)
    assert (asked.returncode, asked.stdout.startswith("train.py:15: step-after-end")) == (1, True)


def test_a_limit_that_could_not_be_shortened_is_named(tmp_path):
    script = """
        class Own(gym.Env):
            def __init__(self):
                self.max_steps = 99
            def step(self, action):
                return 0, 0.0, False, False, {}
        env = Own()
        [env.step(0) for _ in range(30)]
    """
    assert (
        "could not shorten this env's time limit"
        in audit(tmp_path, script, "--quick", "--require=step-after-end").stderr
    )


def test_a_notebook_is_told_how_to_be_audited(tmp_path):
    (tmp_path / "train.ipynb").write_text('{"cells": [], "metadata": {"trusted": true}}')
    command = [sys.executable, "-m", "rl_typing", "audit", "train.ipynb"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "audited():" in done.stderr, "nbconvert" in done.stderr) == (2, True, True)


def test_the_report_starts_on_a_line_of_its_own_after_a_progress_bar(tmp_path):
    command = audit_command(
        tmp_path, "import sys; sys.stderr.write('\\r 5%|#'); sys.stderr.flush(); train()", "--steps=9"
    )
    both = subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout
    assert "5%|#\nNo findings" in both
