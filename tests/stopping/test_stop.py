"""`--steps`, and a signal, end the run with every file whole, with a report, and with no process left."""

import bz2
import gzip
import json
import lzma
import os
import signal
import subprocess
import sys
import tarfile
import zipfile

import pytest
from commands import audit, audit_command

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a signal to one process")

SAVING = """
    import bz2, multiprocessing, os, pathlib, subprocess, sys, threading, time

    def slowly(name, opener=open, size=10**5):
        with opener(name + ".part", "wb") as file:
            for _ in range(30):
                file.write(b"x" * size)
                time.sleep(0.1)
        os.rename(name + ".part", name)

    def in_shards(name):
        for shard in range(30):
            pathlib.Path(f"shard{shard}").write_text("x")
            time.sleep(0.1)
        pathlib.Path(name).write_text("x" * 30)

    def after_computing(name):
        with open(name, "wb") as file:
            end = time.monotonic() + 3
            while time.monotonic() < end:
                pass
            file.write(b"x" * 30)

    if __name__ == "__main__":
        SAVER.start()
        while len(os.listdir()) < 2:
            time.sleep(0.01)
        train()
"""
SAVERS = {
    "a child process": ("multiprocessing.Process(target=slowly, args=['model'])", 10**5),
    "a thread, too slowly to fill a buffer": ("threading.Thread(target=slowly, args=['model', open, 1])", 1),
    "a thread, into an archive": ("threading.Thread(target=slowly, args=['model', bz2.open, 1])", 1),
    "a thread, in many files": ("threading.Thread(target=in_shards, args=['model'], daemon=True)", 1),
    "a thread that computes first": ("threading.Thread(target=after_computing, args=['model'])", 1),
}


@pytest.mark.parametrize("name", SAVERS)
def test_a_save_that_has_begun_is_finished(name, tmp_path):
    saver, size = SAVERS[name]
    done = audit(tmp_path, SAVING.replace("SAVER", saver), "--steps=50")
    content = (tmp_path / "model").read_bytes()
    assert (done.returncode, done.stderr) == (0, "")
    assert (bz2.decompress(content) if "bz2" in saver else content) == b"x" * 30 * size


def test_a_file_that_is_written_for_ever_is_named_and_an_idle_one_is_not(tmp_path):
    script = """
        import pathlib, threading, time
        from rl_typing._cli import saves
        saves.MOST_SECONDS = 3
        def write(log):
            while log.write("row"):
                time.sleep(0.05)
        idle = open("idle.log", "w")
        threading.Thread(target=write, args=[open("endless.log", "w")]).start()
        train()
    """
    done = audit(tmp_path, script, "--steps=50", "--json=report.json")
    report = json.loads((tmp_path / "report.json").read_text())
    assert (done.returncode, report["status"], "idle.log" in done.stderr) == (2, 2, False)
    assert "endless.log was still being written" in report["error"] in done.stderr


def test_archives_hold_what_was_written(tmp_path):
    script = """
        import bz2, gzip, io, lzma, subprocess, sys, tarfile, zipfile
        logs = [module.open(f"log.{module.__name__}", "wt") for module in (bz2, gzip, lzma)]
        archive = zipfile.ZipFile("all.zip", "w", zipfile.ZIP_DEFLATED)
        archive.writestr("first", "a row")
        logs.append(gzip.open(archive.open("open.gz", "w"), "wt"))
        code = "import sys; text = sys.stdin.read(); open('piped', 'w').write(text)"
        encoder = subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, text=True)
        for log in [*logs, encoder.stdin]:
            log.write("a row")
        tars = [tarfile.open(name, mode) for name, mode in (("whole.tar", "w:gz"), ("stream.tar", "w|xz"))]
        for tar in tars:
            tar.add("train.py")
        train()
    """
    assert audit(tmp_path, script, "--steps=50").returncode == 0
    texts = [module.decompress((tmp_path / f"log.{module.__name__}").read_bytes()) for module in (bz2, gzip, lzma)]
    with zipfile.ZipFile(tmp_path / "all.zip") as archive:
        texts += [archive.read("first"), gzip.decompress(archive.read("open.gz")), (tmp_path / "piped").read_bytes()]
    assert texts == [b"a row"] * 6
    for name in ("whole.tar", "stream.tar"):
        with tarfile.open(tmp_path / name) as tar:
            assert tar.extractfile("train.py").read() == (tmp_path / "train.py").read_bytes()


READY = """
    import asyncio, ctypes, signal, sys, time
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts by ignoring it.
    assert signal.getsignal(signal.SIGTERM) is signal.SIG_DFL
    train(5)
    ready = lambda: print("ready", flush=True)
"""
UNDER_ASYNCIO = """
    async def main():
        asyncio.get_running_loop().add_signal_handler(signal.SIGINT, (stopped := asyncio.Event()).set)
        ready()
        await stopped.wait()
    asyncio.run(main())
"""
SIGNALLED = {
    "a script that trains": (
        "SIGTERM",
        "stopped by SIGTERM",
        "    try: ready(), train()\n    finally: open('saved', 'w')",
    ),
    "a script that sleeps": ("SIGHUP", "stopped by SIGHUP", "    ready(), time.sleep(999)"),
    "a script that is stuck in C": (
        "SIGTERM",
        "stopped by SIGTERM",
        "    lock, mutex = ctypes.CDLL(None).pthread_mutex_lock, ctypes.create_string_buffer(128)\n"
        "    lock(mutex), ready(), time.sleep(0), lock(mutex)",
    ),
    "a script that exits in its handler": (
        "SIGTERM",
        "caught a SIGTERM",
        "    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0)), ready(), time.sleep(999)",
    ),
    "a loop of asyncio": ("SIGINT", "caught a Ctrl-C", UNDER_ASYNCIO),
}


@needs_signals
@pytest.mark.parametrize("name", SIGNALLED)
def test_a_signal_gives_the_report_and_no_pass(name, tmp_path):
    signal_name, error, script = SIGNALLED[name]
    command = audit_command(tmp_path, READY + script, "--json=report.json")
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "ready\n"
        process.send_signal(getattr(signal, signal_name))
        assert "No findings in" in process.communicate(timeout=60)[0]
    assert error in json.loads((tmp_path / "report.json").read_text())["error"]
    assert (process.returncode, (tmp_path / "saved").exists()) == (2, False)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
def test_a_signal_to_a_forked_worker_ends_that_worker_alone(tmp_path):
    script = """
        import multiprocessing, signal, time
        for _ in range(20):
            (worker := multiprocessing.get_context("fork").Process(target=time.sleep, args=[999])).start()
            worker.terminate(), worker.join()
            assert worker.exitcode == -signal.SIGTERM
        train(5)
    """
    done = audit(tmp_path, script)
    assert (done.returncode, done.stdout.count("No findings")) == (0, 1), done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")
@pytest.mark.parametrize("redirect", [">&-", ">&- 2>&-", "<&- | true"])
def test_closed_streams_leave_the_status_as_it_is(redirect, tmp_path):
    command = audit_command(tmp_path, "print('starting')\ntrain(5)", "--json=report.json")
    shell = ["bash", "-o", "pipefail", "-c", f'"$@" {redirect}', "-", *command]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    done = subprocess.run(shell, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, json.loads((tmp_path / "report.json").read_text())["steps"]) == (0, 5), done.stderr
