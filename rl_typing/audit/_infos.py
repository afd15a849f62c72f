"""Infos that tell the rules what the script asks of them."""

import sys
from contextlib import ExitStack, suppress
from typing import Any

from ._record import Record, is_users

_KEYS = frozenset({"final_info", "final_observation", "final_obs", "episode"})


class WatchedInfo(dict[Any, Any]):
    """A copy, or a pickle, is a plain dict."""

    record: Record | None = None

    def _asked(self, key: object) -> None:
        if self.record and isinstance(key, str) and key.removeprefix("_") in _KEYS:
            asker = sys._getframe(2)
            site = (asker.f_code.co_filename, asker.f_lineno) if is_users(asker.f_code.co_filename) else None
            self.record.tell("asked", key.removeprefix("_"), super().__contains__(key), site)

    def __contains__(self, key: object) -> bool:
        self._asked(key)
        return super().__contains__(key)

    def __getitem__(self, key: object) -> Any:
        self._asked(key)
        return super().__getitem__(key)

    def get(self, key: object, default: Any = None) -> Any:
        self._asked(key)
        return super().get(key, default)

    def pop(self, key: object, *default: Any) -> Any:
        self._asked(key)
        return super().pop(key, *default)

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return dict, (dict(self),)


def teach_jax(record: Record, undo: ExitStack) -> None:
    """Have JAX look inside these infos as it does inside a dict. That cannot be undone, and touches no other class."""
    with suppress(ValueError):  # An earlier audit has done it.
        sys.modules["jax"].tree_util.register_pytree_node(
            WatchedInfo,
            lambda info: ([dict.get(info, key) for key in sorted(info)], tuple(sorted(info))),
            lambda keys, values: dict(zip(keys, values, strict=True)),
        )
