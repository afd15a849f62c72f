"""`rl-typing audit` changes no file, holds nothing up and leaves nothing behind."""

import sys
import textwrap

import pytest
from commands import audit
from support import run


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


def test_json_replaces_only_an_empty_file_or_a_report(tmp_path):
    (tmp_path / "empty").touch()
    for _ in range(2):
        assert audit(tmp_path, "train(5)", "--json=empty").returncode == 0
        assert '"steps": 5' in (tmp_path / "empty").read_text()
    annotated = (tmp_path / "empty").read_text().replace('"steps"', '"my notes": "", "steps"')
    for text in ('{"lr": 0.1}', '["findings", "applied", "not_applied"]', annotated):
        (tmp_path / "config.json").write_text(text)
        done = audit(tmp_path, "train(5)", "--json=config.json")
        assert (done.returncode, done.stdout, (tmp_path / "config.json").read_text()) == (2, "", text)
        assert "would overwrite" in done.stderr


def test_json_leaves_a_file_that_the_script_has_written_meanwhile(tmp_path):
    done = audit(tmp_path, "open('results.json', 'w').write('[1]'), train(5)", "--json=results.json")
    assert (done.returncode, (tmp_path / "results.json").read_text()) == (2, "[1]")


def test_an_env_of_the_scripts_own_class_is_stored_as_in_a_plain_run_and_is_still_watched(tmp_path):
    script = """
        import cloudpickle, pathlib
        class Mine(gym.Env):
            action_space = observation_space = gym.spaces.Discrete(2)
            def __init__(self):
                self.advance = self.step
            def reset(self, seed=None):
                return 0, {}
            def step(self, action):
                return 1, 0.5, False, False, {}
        pathlib.Path("env.pickle").write_bytes(stored := cloudpickle.dumps(Mine()))
        cloudpickle.loads(stored).step(0), Mine().step(0)
    """
    assert "No findings in 2 steps" in audit(tmp_path, script).stdout
    load = "import pickle, sys; sys.modules['rl_typing'] = None; env = pickle.load(open('env.pickle', 'rb'))"
    assert run(sys.executable, "-c", f"{load}; print(env.step(0)[1], env.advance(0)[1])", cwd=tmp_path) == "0.5 0.5\n"


def test_a_run_in_which_no_rule_ran_is_no_pass(tmp_path):
    done = audit(tmp_path, "(env := gym.make('Pendulum-v1')).reset(), env.step([0.0])")
    assert (done.returncode, "no rule ran" in done.stderr) == (2, True)


WAITING = {
    "a logger thread": """
        import queue, threading
        rows = queue.Queue()
        log = open("idle.log", "w")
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
            deaf = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(999)"], stdin=subprocess.PIPE)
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
