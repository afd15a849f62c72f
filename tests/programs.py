"""Run a Python file or some code in a process of its own, without importing the frameworks again for each."""

import multiprocessing
import os
import runpy
import sys
import tempfile
import textwrap
from concurrent.futures import ProcessPoolExecutor

from modules import libraries_of
from support import INSTALLED, run

# The module of each that takes seconds to import. torch's is the one that an optimiser loads.
SLOW = {
    "jax": "jax",
    "keras": "keras",
    "ray": "ray.rllib",
    "stable_baselines3": "stable_baselines3",
    "tensorflow": "tensorflow",
    "torch": "torch._dynamo",
}


def run_program(path):
    """Run a file as `__main__`, outside the checkout. One that needs no framework gets a new interpreter."""
    if libraries_of(path) & SLOW.keys():
        _in_a_fork(_run_here, path)
    else:
        run(sys.executable, path)


def result_of(code, **names):
    """Run code that starts with these names, in a process that has the frameworks, and return its `result`."""
    return _in_a_fork(_result_here, textwrap.dedent(code), names)


def _in_a_fork(function, *arguments):
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")  # Windows cannot fork.
    multiprocessing.set_forkserver_preload([module for library, module in SLOW.items() if library in INSTALLED])
    with tempfile.TemporaryDirectory() as empty, ProcessPoolExecutor(1, context, os.chdir, (empty,)) as process:
        return process.submit(function, *arguments).result()


def _result_here(code, names):
    exec(code, names)
    return names["result"]


def _run_here(path):
    sys.argv = [str(path)]
    runpy.run_path(str(path), run_name="__main__")
