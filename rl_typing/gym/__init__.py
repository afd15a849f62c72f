"""Gymnasium's own envs, with precise types: `from rl_typing.gym import make`. Imports Gymnasium."""

from typing import TYPE_CHECKING

try:
    from gymnasium.vector import AutoresetMode  # noqa: F401  New in 1.1, with the info keys that are typed here.
except ImportError as error:
    raise type(error)(
        f"rl_typing.gym needs Gymnasium 1.1 or later ({error}): pip install 'gymnasium>=1.1'", name=error.name
    ) from error

from ._convert import *
from ._infos import *
from ._make import *
from ._rollout import *
from ._typed import *
from ._wrap import *

if not TYPE_CHECKING:
    from . import _convert, _infos, _make, _rollout, _typed, _wrap

    __all__ = []
    __all__ += _convert.__all__
    __all__ += _infos.__all__
    __all__ += _make.__all__
    __all__ += _rollout.__all__
    __all__ += _typed.__all__
    __all__ += _wrap.__all__
