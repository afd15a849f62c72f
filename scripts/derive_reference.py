"""Derive docs/reference.md from the docstrings and signatures in the stubs."""

import ast
from collections.abc import Iterator

from checkers import ROOT
from modules import parse, public_modules
from public_api import Entry, entries, namespaces, stub_of

REFERENCE = ROOT / "docs" / "reference.md"
INTRODUCTION = """\
<!-- Derived from the docstrings by `nox -s stubs`. Edit the source, not this file. -->
# API reference

Import a name from `rl_typing`, unless its section is named for a module. The text is what your editor's tooltip shows.
Type parameters have defaults, so each generic name can also stand bare.
"""


def _signature(function: ast.FunctionDef) -> str:
    assert function.returns
    return f"{function.name}({ast.unparse(function.args)}) -> {ast.unparse(function.returns)}"


def _declaration(entry: Entry) -> Iterator[str]:
    """Yield the signatures of a function, or the members of a class. An alias's docstring says what it holds."""
    for node in entry.nodes:
        if isinstance(node, ast.FunctionDef):
            yield _signature(node)
        elif isinstance(node, ast.ClassDef):
            for member in node.body:
                if isinstance(member, ast.AnnAssign):
                    yield ast.unparse(member)
                elif isinstance(member, ast.FunctionDef) and member.decorator_list and member.returns:
                    yield f"{member.name}: {ast.unparse(member.returns)}"
                elif isinstance(member, ast.FunctionDef) and member.name != "__init__":
                    yield _signature(member)


def _paragraphs() -> Iterator[str]:
    root, *apart = namespaces()
    for topic in [*(module for module in public_modules() if module not in (root, *apart)), *apart]:
        short = topic.removeprefix("rl_typing.")
        yield f"## {topic if topic in apart else short.capitalize()}"
        yield ast.get_docstring(parse(stub_of(topic))) or ""
        named = entries(topic)
        if twins := [name for name, entry in named.items() if entry.module != topic]:
            yield f"These are the same objects as above: {', '.join(f'[`{n}`](#{n.lower()})' for n in twins)}."
        for name, entry in named.items():
            if entry.module == topic:
                yield f"### `{short}.{name}`" if topic in apart else f"### `{name}`"
                if lines := list(_declaration(entry)):
                    yield "\n".join(["```text", *lines, "```"])
                yield entry.docstring


def reference() -> str:
    """Return the page."""
    return INTRODUCTION + "".join(f"\n{paragraph}\n" for paragraph in _paragraphs())


if __name__ == "__main__":
    REFERENCE.write_text(reference(), encoding="utf-8", newline="\n")
