"""Starting a watcher once the script has imported its library. Scripts set variables, such as threads, before that."""

import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from typing import Any


def after_imports(callbacks: Mapping[str, Callable[[], None]], undo: ExitStack) -> None:
    """Call each module's callback once: now if it is loaded, and else after its import, until `undo` closes."""
    finder = _Finder(dict(callbacks))
    sys.meta_path.insert(0, finder)
    undo.callback(finder.remove)
    for name in [name for name in callbacks if sys.modules.get(name)]:
        finder.imported(name)


class _Finder:
    def __init__(self, waiting: dict[str, Callable[[], None]]) -> None:
        self.waiting = waiting
        self.searching: set[str] = set()

    def imported(self, name: str) -> None:
        if callback := self.waiting.pop(name, None):
            callback()

    def remove(self) -> None:
        self.waiting.clear()
        with suppress(ValueError):
            sys.meta_path.remove(self)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        # Another import hook may ask all the finders in its turn.
        if name not in self.waiting or name in self.searching:
            return None
        self.searching.add(name)
        try:
            others = (finder.find_spec(name, path, target) for finder in sys.meta_path if finder is not self)
            spec: Any = next(filter(None, others), None)
        finally:
            self.searching.discard(name)
        # A folder of the script's own that is called `gym` has no loader.
        if spec and spec.loader:
            # A second finder of ours may have put its own function there.
            execute, own = spec.loader.exec_module, dict(vars(spec.loader))

            def execute_and_watch(module: object) -> None:
                del spec.loader.exec_module
                vars(spec.loader).update(own)
                execute(module)
                self.imported(name)

            spec.loader.exec_module = execute_and_watch
        return spec
