"""Derive docs/reference.md from the docstrings and definitions in the stubs."""

import ast
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from checkers import ROOT
from derive_stubs import defined_name
from modules import imported_file, parse, public_modules
from public_api import Entry, entries, namespaces, stub_of

REFERENCE = ROOT / "docs" / "reference.md"
INTRODUCTION = """\
<!-- Derived from the docstrings by `nox -s stubs`. Edit the source, not this file. -->
# API reference

Import a name from `rl_typing`, unless its section is named for a module. The text is what your editor's tooltip shows.
Type parameters have defaults, so each generic name can also stand bare. A framework that is not installed drops out of
each definition.
"""
# The private names that are no alias of something public, as a reader knows them.
SPELLINGS = {
    "NumpyArray": "NDArray[Any]", "AnyNumpyArray": "np.ndarray", "JaxArray": "jax.Array", "TfTensor": "tf.Tensor",
    "TfVariable": "tf.Variable", "TorchDevice": "torch.device", "TorchModule": "nn.Module",
    "TorchOptimizer": "torch.optim.Optimizer", "TorchTensor": "torch.Tensor", "KerasModel": "keras.Model",
    "KerasModelClass": "keras.Model", "KerasOptimizer": "keras.Optimizer", "KerasOptimizerClass": "keras.Optimizer",
    "KerasVariable": "keras.Variable", "ListOf": "list", "DiscreteSpace": "Discrete",
    "GraphSample": "GraphInstance", "Seeds": "Sequence[int | None]",
}  # fmt: skip
# More than this, and the docstring says it better.
MOST_OVERLOADS = 3


def _private_alias(stub: Path, name: str) -> tuple[Path, ast.expr] | None:
    """Return where a helper alias is defined and its value. A public alias has a docstring, and keeps its name."""
    # What depends on the version of Python is shown as it is for the newest.
    body = [part for node in parse(stub).body for part in (node.body if isinstance(node, ast.If) else [node])]
    for position, node in enumerate(body):
        if isinstance(node, ast.ImportFrom) and node.level and name in [alias.name for alias in node.names]:
            return _private_alias(imported_file(stub, node), name)
        if isinstance(node, ast.AnnAssign) and defined_name(node) == name and node.value:
            documented = position + 1 < len(body) and isinstance(body[position + 1], ast.Expr)
            return None if documented else (stub, node.value)
    return None


def _spelt(stub: Path, text: str) -> str:
    def public(match: re.Match[str]) -> str:
        name = re.sub("Member$|_co$|_contra$", "", match[0])
        if name in SPELLINGS:
            return SPELLINGS[name]
        found = _private_alias(stub, name)
        return _spelt(found[0], ast.unparse(found[1])) if found else name

    # These aliases are only ever given their own parameters.
    return re.sub(r"(?<![.\w'])[A-Z]\w+", public, re.sub(r"(Vector\w+Result)\[.*?\]", r"\1", text))


def _signature(function: ast.FunctionDef) -> str:
    assert function.returns
    return f"{function.name}({ast.unparse(function.args)}) -> {ast.unparse(function.returns)}"


def _members(cls: ast.ClassDef) -> Iterator[str]:
    for member in cls.body:
        if isinstance(member, ast.AnnAssign) and not re.match("_|reset:", ast.unparse(member)):
            yield ast.unparse(member)
        elif isinstance(member, ast.FunctionDef) and member.returns and not re.match("_[a-z]", member.name):
            decorators = "".join(map(ast.unparse, member.decorator_list))
            if decorators == "property":
                yield f"{member.name}: {ast.unparse(member.returns)}"
            elif not decorators.endswith(".setter"):
                yield _signature(member)


def _declaration(name: str, entry: Entry) -> Iterator[str]:
    """Yield the value of an alias, the signatures of a function, or the members of a class."""
    if len(entry.nodes) > MOST_OVERLOADS:
        loosest = entry.nodes[-1 if name.startswith("make") else 0]
        assert isinstance(loosest, ast.FunctionDef)
        yield _signature(loosest)
        yield f"# and {len(entry.nodes) - 1} more overloads"
        return
    for node in entry.nodes:
        if isinstance(node, ast.FunctionDef):
            yield _signature(node)
        elif isinstance(node, ast.ClassDef):
            yield from _members(node)
        elif isinstance(node, ast.AnnAssign | ast.Assign) and node.value:
            yield f"{name} = {ast.unparse(node.value)}"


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
                lines = [_spelt(entry.stub, line) for line in _declaration(name, entry)]
                if wrapped := [textwrap.fill(line, 116, subsequent_indent="    ") for line in lines]:
                    yield "\n".join(["```text", *wrapped, "```"])
                yield entry.docstring


def reference() -> str:
    """Return the page."""
    return INTRODUCTION + "".join(f"\n{paragraph}\n" for paragraph in _paragraphs())


if __name__ == "__main__":
    REFERENCE.write_text(reference(), encoding="utf-8", newline="\n")
