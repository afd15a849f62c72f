"""The public names as the stubs declare them, for the API reference and for the tests."""

import ast
from functools import cache
from pathlib import Path
from typing import NamedTuple

from derive_stubs import STUBS, defined_name


class Entry(NamedTuple):
    """One public name: the module that defines it, its definitions (several for overloads) and its docstring."""

    module: str
    nodes: list[ast.stmt]
    docstring: str


@cache
def _body(module: str) -> list[ast.stmt]:
    return ast.parse(Path(STUBS, f"{module}.pyi").read_text(encoding="utf-8")).body


def _entry(module: str, name: str) -> Entry:
    body = _body(module)
    for node in body:
        if isinstance(node, ast.ImportFrom) and node.module and name in [alias.name for alias in node.names]:
            return _entry(node.module, name)
    nodes = [node for node in body if defined_name(node) == name]
    first = nodes[0]
    if isinstance(first, ast.ClassDef | ast.FunctionDef):
        docstring = ast.get_docstring(first)
    else:
        docstring = ast.get_docstring(ast.Module(body[body.index(first) + 1 :], type_ignores=[]))
    if not docstring:
        raise ValueError(f"{module}.{name} has no docstring")
    return Entry(module, nodes, docstring.strip())


def entries(module: str = "__init__") -> dict[str, Entry]:
    """Return an entry for each name in the `__all__` of `rl_typing` or of one of its modules."""
    exports = next(node for node in _body(module) if isinstance(node, ast.Assign) and defined_name(node) == "__all__")
    return {name: _entry(module, name) for name in ast.literal_eval(exports.value)}
