"""The public names as the stubs declare them, for the API reference and for the tests."""

import ast
import copy
from functools import cache
from pathlib import Path
from typing import NamedTuple

from derive_stubs import STUBS, Function, defined_name, exported_names
from modules import SOURCE, dotted_name, imported_file, parse, public_modules


class Entry(NamedTuple):
    """One public name: the stub that defines it, its definitions (several for overloads) and its docstring."""

    stub: Path
    nodes: list[ast.stmt]
    docstring: str

    @property
    def module(self) -> str:
        """The public module that the definition belongs to."""
        return dotted_name(self.stub, STUBS).partition("._")[0]


def stub_of(module: str) -> Path:
    """Return the stub of a public module."""
    return (STUBS / public_modules()[module].relative_to(SOURCE)).with_suffix(".pyi")


@cache
def _body(stub: Path) -> list[ast.stmt]:
    return parse(stub).body


def _entry(stub: Path, name: str) -> Entry:
    body = _body(stub)
    for node in body:
        if isinstance(node, ast.ImportFrom) and name in [alias.asname or alias.name for alias in node.names]:
            return _entry(imported_file(stub, node), name)
    nodes = [node for node in body if defined_name(node) == name]
    first = nodes[0]
    if isinstance(first, ast.ClassDef | Function):
        docstring = ast.get_docstring(first)
    else:
        docstring = ast.get_docstring(ast.Module(body[body.index(first) + 1 :], type_ignores=[]))
    if not docstring:
        raise ValueError(f"{name} in {stub} has no docstring")
    # A class may go by a longer name in messages.
    for node in body:
        if isinstance(node, ast.ClassDef) and node.name == f"rl_typing_{name}":
            nodes = [renamed := copy.copy(node)]
            renamed.name = name
    return Entry(stub, nodes, docstring.strip())


def entries(module: str = "rl_typing") -> dict[str, Entry]:
    """Return an entry for each name in the `__all__` of a public module."""
    return {name: _entry(stub_of(module), name) for name in exported_names(stub_of(module))}


def namespaces() -> list[str]:
    """Return `rl_typing`, and the public modules whose names it does not gather."""
    topics = {entry.module for entry in entries().values()}
    return [module for module in public_modules() if module not in topics]
