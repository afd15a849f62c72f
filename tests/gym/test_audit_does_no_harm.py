"""`rl-typing audit` changes no file, holds nothing up and leaves nothing behind."""

import subprocess
import sys
import textwrap

LOOP = """
import gymnasium as gym

def train(steps=10**9):
    env = gym.make("CartPole-v1")
    env.reset(seed=0)
    for _ in range(steps):
        if any(env.step(0)[2:4]):
            env.reset()
"""


def audit(folder, script, *options):
    (folder / "train.py").write_text(LOOP + textwrap.dedent(script))
    command = [sys.executable, "-m", "rl_typing", "audit", *options, "train.py"]
    # A process that is left behind would hold the pipes open.
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)


def test_steps_runs_no_finally_block_or_exit_handler_and_keeps_what_was_logged(tmp_path):
    (checkpoint := tmp_path / "model.pt").write_text("trained")
    script = """
        import atexit, pathlib
        save = lambda: pathlib.Path("model.pt").write_text("untrained")
        atexit.register(save)
        log = open("log.csv", "w")
        log.write("a row")
        try:
            train()
        finally:
            save()
    """
    done = audit(tmp_path, script, "--steps=100")
    assert (done.returncode, checkpoint.read_text(), (tmp_path / "log.csv").read_text()) == (0, "trained", "a row")
    assert "No findings in 100 steps" in done.stdout


def test_json_replaces_only_an_empty_file_a_json_file_or_a_report(tmp_path):
    done = audit(tmp_path, "train(5)", "--json", "train.py")
    assert (done.returncode, "def train" in (tmp_path / "train.py").read_text()) == (2, True)
    assert "would overwrite" in done.stderr
    (tmp_path / "empty").touch()
    (tmp_path / "old.json").write_text("{}")
    for name in ("empty", "empty", "old.json"):
        assert audit(tmp_path, "train(5)", "--json", name).returncode == 0
        assert '"steps": 5' in (tmp_path / name).read_text()
