"""Stable-Baselines3's `VecEnv`."""

from importlib import import_module

from ..._support.patching import surround_all
from .._records import Autoreset
from . import Context, envs


def watch(context: Context, library: str) -> None:
    base = import_module(f"{library}.common.vec_env").VecEnv
    context.envs.vector_classes[base] = Autoreset.SAME_STEP
    surround_all(context.undo, base, step=envs.step, step_wait=envs.step, reset=envs.reset, __init__=envs.build)
