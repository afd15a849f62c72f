"""Run a Python file in a process of its own, without importing the frameworks again for each."""

import multiprocessing
import os
import runpy
import sys
import tempfile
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
    if not libraries_of(path) & SLOW.keys() or sys.platform == "win32":  # Windows cannot fork.
        run(sys.executable, path)
        return
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([module for library, module in SLOW.items() if library in INSTALLED])
    with tempfile.TemporaryDirectory() as empty, ProcessPoolExecutor(1, context) as process:
        process.submit(_run_here, path, empty).result()


def _run_here(path, folder):
    os.chdir(folder)
    sys.argv = [str(path)]
    runpy.run_path(str(path), run_name="__main__")
