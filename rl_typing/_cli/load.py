"""Building the env that a command line names."""

import inspect
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import gymnasium
from gymnasium.envs.registration import load_env_creator

from .._support.messages import short_repr
from ..gym._kinds import AnyEnv, check_is_env


class LoadError(Exception):
    """The name gives no single env. An exception from the env's own constructor is not one of these."""


def load_env(text: str) -> AnyEnv:
    """Build a registered id, `module:callable`, or `module:id` for a module that registers the id."""
    module_name, colon, name = (part.strip() for part in text.rpartition(":"))
    if colon:
        # A shell completes a file's name, not a module's.
        with _importing(module_name):
            module = import_module(module_name.removeprefix("./").removesuffix(".py").replace("/", "."))
        maker: object = module
        for part in name.split("."):
            maker = getattr(maker, part, None)
        if maker is not None:
            return _called(maker, text)
        if not _registered(name):
            raise LoadError(f"module {module_name!r} has no {short_repr(name)}, and registers no such id")
    elif not _registered(name) and find_spec("ale_py"):
        with _importing("ale_py"):
            import_module("ale_py")
    return _made(_registered(name) or name)


def _made(name: str) -> AnyEnv:
    if spec := gymnasium.registry.get(name):
        with _importing(str(spec.entry_point)):
            maker = load_env_creator(spec.entry_point) if isinstance(spec.entry_point, str) else spec.entry_point
        if maker is not None:
            _check_arguments(maker, spec.kwargs, f"cannot make {short_repr(name)} from its registered arguments")
    else:
        warnings.filterwarnings("ignore", ".* is out of date")  # The error for a retired version says the same.
    try:
        # Gymnasium's passive checker would raise first, with less to say.
        return gymnasium.make(name, disable_env_checker=True)
    except (gymnasium.error.Error, ImportError) as error:
        known = spec or isinstance(error, gymnasium.error.DeprecatedEnv)
        way_out = "" if known else " For an env that is not registered, write module:callable."
        raise LoadError(f"cannot make {short_repr(name)}: {error}{way_out}") from error
    except TypeError as error:
        if "gymnasium.Env" not in str(error):
            raise
        raise LoadError(f"{short_repr(name)} does not give one Gymnasium env: {error}") from error


def _registered(name: str) -> str | None:
    alike = [known for known in gymnasium.registry if known.lower() == name.lower()]
    return name if name in alike else alike[0] if len(alike) == 1 else None


@contextmanager
def _importing(name: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:  # A script that exits with 0 must not look like a pass.
        raise LoadError(f"cannot import {short_repr(name)}: {type(error).__name__}: {error}") from error


def _check_arguments(maker: Any, arguments: dict[str, Any], fault: str) -> None:
    try:
        inspect.signature(maker).bind(**arguments)
    except TypeError as error:
        raise LoadError(f"{fault}: {error}") from error
    except ValueError:
        pass  # Some built-ins have no signature to read.


def _called(maker: Any, text: str) -> AnyEnv:
    _check_arguments(maker, {}, f"{text} must be callable with no arguments")
    made = maker()
    try:
        return check_is_env(made, "this command", "name a callable that returns one of its envs")
    except TypeError as error:
        raise LoadError(f"{text}: {error}") from error
