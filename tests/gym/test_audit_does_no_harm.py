"""`rl-typing audit` changes no file, holds nothing up and leaves nothing behind."""

import subprocess
import sys
import textwrap

import pytest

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


WAITING = {
    "a logger thread": """
        import queue, threading
        rows = queue.Queue()
        (logger := threading.Thread(target=lambda: [*iter(rows.get, None)])).start()
        train()
        rows.put(None)
    """,
    "an actor thread": """
        import queue, threading
        rows = queue.Queue()
        threading.Thread(target=lambda: rows.put(train())).start()
        rows.get()
    """,
    "a bare except": """
        while True:
            try:
                train()
            except:
                pass
    """,
    "processes and pools": """
        import concurrent.futures, multiprocessing, subprocess, sys, time
        if __name__ == "__main__":
            multiprocessing.Process(target=time.sleep, args=[999]).start()
            child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(999)"])
            with multiprocessing.Pool(1) as pool, concurrent.futures.ProcessPoolExecutor(1) as executor:
                pool.apply_async(time.sleep, [999]), executor.submit(time.sleep, 999)
                train()
    """,
}


@pytest.mark.parametrize("name", WAITING)
def test_steps_ends_a_script_that_would_wait_and_leaves_no_process(name, tmp_path):
    done = audit(tmp_path, WAITING[name], "--steps=50")
    assert (done.returncode, done.stderr) == (0, "")
    assert "No findings in 50 steps" in done.stdout


def test_the_scripts_threads_are_waited_for_as_python_waits_for_them(tmp_path):
    script = """
        import concurrent.futures, threading
        executor = concurrent.futures.ThreadPoolExecutor(thread_name_prefix="io")
        executor.submit(int).result()
        threading.Thread(target=lambda: (threading.main_thread().join(), train(7))).start()
    """
    done = audit(tmp_path, script)
    assert (done.returncode, "No findings in 7 steps" in done.stdout) == (0, True)


TROUBLE = {
    "a thread of the script failed with ZeroDivisionError": """
        import threading
        threading.Thread(target=lambda: 1 / 0).start()
    """,
    "the script caught a Ctrl-C": """
        import signal
        signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts by ignoring it.
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            pass
    """,
    "out/report.json": """
        import shutil
        shutil.rmtree("out")
    """,
    "a fault in rl_typing, and not in the script, switched off the rule same-seed": """
        from rl_typing.audit.rules import all_rules
        all_rules()["same-seed"].findings = None
    """,
}


@pytest.mark.parametrize("error", TROUBLE)
def test_a_run_with_trouble_is_no_pass_and_still_has_its_report(error, tmp_path):
    (tmp_path / "out").mkdir()
    done = audit(tmp_path, textwrap.dedent(TROUBLE[error]) + "train(5)", "--json=out/report.json")
    assert (done.returncode, "No findings in 5 steps" in done.stdout) == (2, True)
    assert error in done.stderr.replace("\\", "/")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete a working directory")
def test_the_report_is_printed_whatever_the_script_does_to_its_streams_and_folder(tmp_path):
    script = """
        import os, sys
        os.mkdir("gone"), os.chdir("gone"), os.rmdir("../gone")
        sys.stderr.close()
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        env = gym.make("MountainCar-v0", max_episode_steps=2)
        env.reset()
        [env.step(0) for _ in range(5)]
    """
    done = audit(tmp_path, script)
    assert (done.returncode, "step-after-end" in done.stdout, "1 finding in 5 steps" in done.stdout) == (1, True, True)
