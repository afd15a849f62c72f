"""Seeing which keys a script asks of an info.

That takes a subclass of `dict`. So a script gets one only if its own code names a key that the env does not give, and
only at the first few steps that end an episode. Every other info is the env's own.
"""

import sys
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from ..._support.sites import Site, is_users
from .._events import InfoAsked, InfoReturned
from .._records import Env
from . import Context

_KEYS = frozenset({"episode", "final_info", "final_obs", "final_observation", "terminal_observation"})
# A loop asks the same at every ending, so a few show it.
_ENDINGS_WATCHED = 10


class Infos:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.keys_named_at: dict[Site, frozenset[str]] = {}

    def watched(self, site: Site, env: Env, info: Any) -> Any:
        """Return the info of a step that ended an episode: as it is, or as a copy that reports what it is asked."""
        is_list = type(info) is list and all(type(each) is dict for each in info)
        if not (is_list or type(info) is dict):
            return info
        present = _KEYS & {key for each in (info if is_list else [info]) for key in each}
        self.context.dispatcher.send(InfoReturned(site, present))
        if env.infos_watched >= _ENDINGS_WATCHED:
            return info
        if site not in self.keys_named_at:
            self.keys_named_at[site] = _KEYS & {text.removeprefix("_") for text in _strings_in_running_code()}
        absent = self.keys_named_at[site] - present - {"terminal_observation"}
        if is_list or not _is_in_final_info("episode", info):
            absent -= {"episode"}
        if not (absent if env.is_vector else absent & {"final_info"}):
            return info
        env.infos_watched += 1
        _teach_libraries()
        return [WatchedInfo.of(each, env) for each in info] if is_list else WatchedInfo.of(info, env)


def _is_in_final_info(key: str, info: dict[Any, Any]) -> bool:
    final = dict.get(info, "final_info")
    # Before Gymnasium 1, it is an array with an info, or `None`, for each env.
    parts = final.tolist() if hasattr(final, "tolist") and final is not None and final.ndim else [final]
    return any(isinstance(part, Mapping) and key in part for part in parts)


def _strings_in_running_code() -> Iterator[str]:
    """Yield the strings in the user's functions on the stack, and in the user's code that those name."""
    pending: list[tuple[CodeType, dict[str, Any]]] = []
    frame: FrameType | None = sys._getframe()
    while frame:
        if is_users(frame.f_code.co_filename) or frame.f_globals.get("__name__") == "__main__":
            pending.append((frame.f_code, frame.f_globals))
        frame = frame.f_back
    seen: set[int] = set()
    while pending:
        code, names = pending.pop()
        if id(code) in seen:
            continue
        seen.add(id(code))
        for value in _values_in(code, names):
            if type(value) is str:
                yield value
            elif type(value) is CodeType:
                pending.append((value, names))
            elif type(value) is FunctionType and is_users(value.__code__.co_filename):
                pending.append((value.__code__, value.__globals__))


def _values_in(code: CodeType, names: dict[str, Any]) -> Iterator[object]:
    for value in (*code.co_consts, *map(names.get, code.co_names)):
        if type(value) is ModuleType and is_users(vars(value).get("__file__") or "<frozen"):
            yield from map(vars(value).get, code.co_names)
        elif issubclass(type(value), type):
            yield from vars(value).values()
        elif type(value) is tuple or type(value) is frozenset:
            yield from value
        else:
            yield value


class WatchedInfo(dict[Any, Any]):
    """An info that reports what it is asked. A copy of it, or a pickle, is a plain dict."""

    __slots__ = ("env",)
    env: Env

    @classmethod
    def of(cls, info: dict[Any, Any], env: Env) -> "WatchedInfo":
        watched = cls(info)
        watched.env = env
        return watched

    def _asked(self, key: object, default: object = None) -> None:
        context, asker = Context.active, sys._getframe(2)
        is_watched = isinstance(key, str) and key.removeprefix("_") in _KEYS and hasattr(self, "env")
        if context and is_watched and is_users(asker.f_code.co_filename):
            with context.env_guard:
                site, name = Site(asker.f_code.co_filename, asker.f_lineno), str(key).removeprefix("_")
                places = super().__contains__(key), _is_in_final_info(name, self)
                context.dispatcher.send(InfoAsked(site, self.env, name, *places, default is not None))

    def __contains__(self, key: object) -> bool:
        self._asked(key)
        return super().__contains__(key)

    def __getitem__(self, key: object) -> Any:
        self._asked(key)
        return super().__getitem__(key)

    def get(self, key: object, default: Any = None) -> Any:
        self._asked(key, default)
        return super().get(key, default)

    def pop(self, key: object, *default: Any) -> Any:
        self._asked(key, *default)
        return super().pop(key, *default)

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        # `torch.load` refuses a call of `dict`, and allows one of `OrderedDict`.
        for_torch = sys._getframe(1).f_globals.get("__name__") == "torch.serialization"
        return OrderedDict if for_torch else dict, (), None, None, iter(self.items())


def _teach_libraries() -> None:
    """Have the libraries that go by exact class take a `WatchedInfo` for a dict. That touches no other class."""

    def flatten(info: WatchedInfo) -> tuple[list[Any], tuple[Any, ...]]:
        return list(info.values()), tuple(info)

    def unflatten(keys: tuple[Any, ...], values: list[Any]) -> dict[Any, Any]:
        return dict(zip(keys, values, strict=True))

    if yaml := sys.modules.get("yaml"):
        for dumper in (yaml.SafeDumper, yaml.Dumper):
            dumper.yaml_representers[WatchedInfo] = dumper.yaml_representers[dict]
    if jax := sys.modules.get("jax"):
        with suppress(ValueError):  # An earlier call has taught it.
            jax.tree_util.register_pytree_node(WatchedInfo, flatten, unflatten)
    if "torch" in sys.modules:
        from ...pytorch._private import register_as_dict

        register_as_dict(WatchedInfo)
