"""Telling whether a generated module has been changed since. Formatting it, or sorting its imports, is no change."""

import ast
import hashlib
import io
import re
import tokenize
from collections.abc import Iterator

_LINE = re.compile(r"Checksum: (\w+)")
# This guards against a slip, and not against a forger.
_DIGITS = 12


def with_checksum(text: str) -> str:
    """Return a module whose docstring ends with its checksum."""
    return text.replace('\n"""\n', f'\n\nChecksum: {checksum(text)}\n"""\n', 1)


def stated_checksum(text: str) -> str | None:
    """Return the checksum that the module's docstring gives."""
    found = _LINE.search(ast.get_docstring(ast.parse(text)) or "")
    return found[1] if found else None


def checksum(text: str) -> str:
    """Return a hash of the module's docstring, statements and comments."""
    module = ast.parse(text)
    words = _LINE.sub("", ast.get_docstring(module) or "").split()
    tokens = tokenize.generate_tokens(io.StringIO(text).readline)
    comments = [token.string.strip() for token in tokens if token.type == tokenize.COMMENT]
    statements = [part for node in module.body[1:] for part in _parts(node)]
    return hashlib.sha256(ascii([words, sorted(statements), sorted(comments)]).encode()).hexdigest()[:_DIGITS]


def _parts(node: ast.stmt) -> Iterator[str]:
    if isinstance(node, ast.ImportFrom):
        yield from (f"from {node.module} import {ast.unparse(name)}" for name in node.names)
    else:
        yield ast.unparse(node)
