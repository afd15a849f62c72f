"""The environments that are measured, and the modules that are compared."""

import subprocess
import sys
import venv
from importlib.metadata import version
from pathlib import Path

from checkers import ROOT

NUMPY, GYMNASIUM, TORCH, EVERYTHING = "NumPy", "NumPy, Gymnasium", "NumPy, torch", "All frameworks"
OURS, RLLIB, SB3 = "rl_typing", "RLlib", "Stable-Baselines3"
MODULES = {OURS: "rl_typing", RLLIB: "ray.rllib.utils.typing", SB3: "stable_baselines3.common.type_aliases"}


def prepare() -> dict[str, Path]:
    """Return each environment's interpreter. The running one has every framework, and holds the others."""
    pythons = {}
    for name, packages, peers in [
        (NUMPY, ["numpy"], ["ray"]),
        (GYMNASIUM, ["numpy", "gymnasium"], []),
        (TORCH, ["numpy", "torch"], ["ray", "stable-baselines3"]),
    ]:
        folder = Path(sys.prefix, f"with_{packages[-1]}")
        venv.create(folder, symlinks=True)
        pythons[name] = folder / "bin" / "python"
        install = [sys.executable, "-m", "pip", "--python", str(pythons[name]), "install", "--quiet", "--no-compile"]
        subprocess.run([*install, *map(_pinned, packages), str(ROOT)], check=True)
        # Checkers only read the peers, and their dependencies would bring in the frameworks.
        if peers:
            subprocess.run([*install, "--no-deps", *map(_pinned, peers)], check=True)
    return pythons | {EVERYTHING: Path(sys.executable)}


def _pinned(package: str) -> str:
    return f"{package}=={version(package).partition('+')[0]}"
