# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
import io
import types
from typing import Any

class capture_stdout:
    old_stdout: Any

    def __init__(self) -> None: ...
    buff: Any

    def __enter__(self) -> io.StringIO: ...
    def __exit__(
        self, type: type[BaseException] | None, value: BaseException | None, traceback: types.TracebackType | None
    ) -> None: ...
