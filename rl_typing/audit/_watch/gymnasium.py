"""Gymnasium from 0.29 and old Gym from 0.22, whose classes have the same names."""

import sys

from .._records import Autoreset
from . import Context, envs


def watch(context: Context, library: str) -> None:
    package = sys.modules[library]
    if not hasattr(package, "Env"):  # A module of the script's own, with the same name.
        return
    has_modes = library == "gymnasium" and not package.__version__.startswith("0.")
    usual_mode = Autoreset.UNDECLARED if has_modes else Autoreset.SAME_STEP
    envs.declare_vector_class(context, package.vector.VectorEnv, usual_mode)
    old_methods = {"seed": envs.seed} if library == "gym" else {}
    # In older releases the vector envs are envs too, and one pair of patches serves both.
    for base in (package.Env, package.vector.VectorEnv):
        if base is package.Env or not issubclass(base, package.Env):
            envs.watch_family(context, base, **old_methods)
