"""Stable-Baselines3's `VecEnv`."""

from importlib import import_module

from .._records import Autoreset
from . import Context, envs


def watch(context: Context, library: str) -> None:
    base = import_module(f"{library}.common.vec_env").VecEnv
    envs.declare_vector_class(context, base, Autoreset.SAME_STEP)
    envs.watch_family(context, base)
