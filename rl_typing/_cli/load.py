"""Building the env that a command line names."""

import inspect
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from difflib import get_close_matches
from functools import partial
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

import gymnasium
from gymnasium.envs.registration import load_env_creator, namespace

from .._support.messages import short_repr
from ..gym._identify import AnyEnv, check_is_env, check_nesting
from .output import InputError


def load_env(text: str, arguments: dict[str, Any], multi_agent_too: bool = False) -> Any:
    """Build a registered id, `module:callable`, or `module:id` for a module that registers the id."""
    env = _built(text, arguments)
    if multi_agent_too and is_multi_agent(env):
        return env
    try:
        check_is_env(env, "this command", "name a callable that returns one of its envs")
        for name in ("observation_space", "action_space"):
            check_nesting(getattr(env, name, None), name)
    except (TypeError, ValueError) as error:
        raise InputError(f"{text}: {error}") from error
    return env


def is_multi_agent(env: object) -> bool:
    """Tell whether an env is one of PettingZoo's two kinds."""
    pettingzoo = sys.modules.get("pettingzoo")
    return pettingzoo is not None and isinstance(env, (pettingzoo.AECEnv, pettingzoo.ParallelEnv))


def _built(text: str, arguments: dict[str, Any]) -> object:
    module_name, colon, name = (part.strip() for part in text.rpartition(":"))
    if name.endswith(".py"):
        raise InputError(f"{text!r} names a file and no env: add its class, as in {text}:MyEnv")
    if colon:
        module = _imported(module_name)
        maker: object = module
        for part in name.split("."):
            maker = getattr(maker, part, None)
        if maker is not None:
            return _called(maker, arguments, text)
    broken_plugins = [] if colon else _register(name)
    if not _registered(name) and (maker := _pettingzoo_maker(name)):
        return maker(**arguments)
    if colon and not _registered(name):
        nearest = _nearest(name, [*gymnasium.registry, *vars(module)])
        raise InputError(f"module {module_name!r} has no {short_repr(name)}, and registers no such id.{nearest}")
    try:
        return _made(_registered(name) or name, arguments)
    except InputError as error:
        if _registered(name) or not broken_plugins:
            raise
        raise InputError(f"{error} A plug-in that may register it failed: {'; '.join(broken_plugins)}") from error


def _pettingzoo_maker(name: str) -> Callable[..., object] | None:
    """Return what builds an id of PettingZoo's registry, which its later releases have."""
    if not find_spec("pettingzoo"):
        return None
    with _importing("pettingzoo"):
        pettingzoo = import_module("pettingzoo")
    kinds = [kind for kind in ("aec", "parallel") if name in getattr(pettingzoo, f"{kind}_registry", ())]
    return partial(pettingzoo.make, kinds[0], name) if kinds else None


def _imported(name: str) -> ModuleType:
    # A shell completes a file's name, not a module's.
    if not name.endswith(".py") and Path(name).name == name:
        with _importing(name):
            return import_module(name)
    path = Path(name).expanduser().resolve()
    if not (file := next(filter(Path.is_file, (path, Path(f"{path}.py"), path / "__init__.py")), None)):
        raise InputError(f"there is no file {name!r}")
    with _importing(name):
        return _from_file(file)


def _from_file(file: Path) -> ModuleType:
    root = next(folder for folder in file.parents if not (folder / "__init__.py").exists())
    sys.path.insert(0, str(root))
    parts = file.relative_to(root).with_suffix("").parts
    name = ".".join(parts).removesuffix(".__init__")
    taken = name in sys.modules and getattr(sys.modules[name], "__file__", None) != str(file)
    if not taken and "." not in "".join(parts):
        return import_module(name)
    spec = spec_from_file_location(f"{name.replace('.', '_')}_{len(sys.modules)}", file)
    if spec is None or spec.loader is None:
        raise ImportError("it is not a Python file")
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _register(name: str) -> list[str]:
    """Import the packages that register envs until one has this id, and return the error of each that is broken."""
    errors = []
    for plugin in entry_points(group="gymnasium.envs"):
        if _registered(name):
            break
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                known, register = len(gymnasium.registry), plugin.load()
                if callable(register) and len(gymnasium.registry) == known:
                    with nullcontext() if plugin.name.startswith("__") else namespace(plugin.name):
                        register()
        except Exception as error:
            errors.append(f"{plugin.value} raised {type(error).__name__}: {error}")
    if not _registered(name) and find_spec("ale_py"):
        with _importing("ale_py"):
            import_module("ale_py")
    return errors


def _made(name: str, arguments: dict[str, Any]) -> AnyEnv:
    if spec := gymnasium.registry.get(name):
        with _importing(str(spec.entry_point)):
            maker = load_env_creator(spec.entry_point) if isinstance(spec.entry_point, str) else spec.entry_point
        if maker is not None:
            own = {key: value for key, value in arguments.items() if key != "max_episode_steps"}
            given = "these arguments" if own else "its registered arguments"
            _check_arguments(maker, spec.kwargs | own, f"cannot make {short_repr(name)} from {given}")
    else:
        warnings.filterwarnings("ignore", ".* is out of date")  # The error for a retired version says the same.
    try:
        # Gymnasium's passive checker would raise first, with less to say.
        return gymnasium.make(name, **{**arguments, "disable_env_checker": True})
    except (gymnasium.error.Error, ImportError) as error:
        way_out = ""
        if not (spec or isinstance(error, gymnasium.error.DeprecatedEnv)):
            way_out = (
                " For another package's env, write module:id, and for one that is not registered, module:callable."
            )
        raise InputError(f"cannot make {short_repr(name)}: {error}{way_out}") from error
    except (AssertionError, TypeError, ValueError) as error:
        if "gymnasium.Env" in str(error):
            raise InputError(f"{short_repr(name)} does not give one Gymnasium env: {error}") from error
        if "`max_episode_steps`" in str(error):
            raise InputError(f"cannot make {short_repr(name)}: {error}") from error
        raise


def _registered(name: str) -> str | None:
    alike = [known for known in gymnasium.registry if known.lower() == name.lower()]
    return name if name in alike else alike[0] if len(alike) == 1 else None


def _nearest(name: str, known: Iterable[str]) -> str:
    by_lower = {each.lower(): each for each in known}
    close = get_close_matches(name.lower(), by_lower)
    return f" The nearest are {', '.join(by_lower[each] for each in close)}." if close else ""


@contextmanager
def _importing(name: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:  # A script that exits with 0 must not look like a pass.
        raise InputError(f"cannot import {name!r}: {type(error).__name__}: {error}") from error


def _check_arguments(maker: Any, arguments: dict[str, Any], fault: str) -> None:
    try:
        signature = inspect.signature(maker)
    except TypeError as error:
        raise InputError(f"{fault}: {error}") from error
    except ValueError:
        return  # Some built-ins have no signature to read.
    try:
        signature.bind(**arguments)
    except TypeError as error:
        names = ", ".join(signature.parameters)
        way_out = f"It takes {names}, each as --arg NAME=VALUE" if names else "It takes none"
        raise InputError(f"{fault}: {error}. {way_out}") from error


def _called(maker: Any, arguments: dict[str, Any], text: str) -> object:
    _check_arguments(maker, arguments, f"{text} must be callable with {'these' if arguments else 'no'} arguments")
    return maker(**arguments)
