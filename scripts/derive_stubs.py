"""Derive stubs/rl_typing-stubs from rl_typing/.

A stub is its module's `TYPE_CHECKING` branch, with docstrings, without bodies, and without whatever only the bodies
needed. mypy's stubgen cannot do this: it drops the docstrings of aliases, and the value of an alias with two faces.
"""

import ast
import copy
import inspect
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from checkers import ROOT
from modules import SOURCE, imported_file, parse, public_modules

STUBS = ROOT / "stubs" / "rl_typing-stubs"
# The one stub with another origin: derive_ids.py writes it.
TABLE = STUBS / "gym" / "_make.pyi"
HEADER = "# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.\n"

Function = ast.FunctionDef | ast.AsyncFunctionDef


def static_face(body: list[ast.stmt]) -> list[ast.stmt]:
    """Return the statements that a checker sees, with function bodies removed."""
    kept: list[ast.stmt] = []
    for node in body:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            kept += static_face(node.body)
        elif isinstance(node, ast.If) and ast.unparse(node.test) == "not TYPE_CHECKING":
            kept += static_face(node.orelse)
        elif isinstance(node, ast.If):
            node.body, node.orelse = static_face(node.body) or [ast.Pass()], static_face(node.orelse)
            kept.append(node)
        elif isinstance(node, ast.Try):
            # A checker takes the import that is tried, and a stub cannot raise.
            kept += static_face([*node.body, *node.orelse])
        elif isinstance(node, ast.ClassDef):
            node.body = static_face(node.body) or [ast.Expr(ast.Constant(...))]
            kept.append(node)
        elif isinstance(node, Function):
            node.body = node.body[:1] if ast.get_docstring(node) else [ast.Expr(ast.Constant(...))]
            overloads = [f for f in kept if isinstance(f, Function) and f.name == node.name]
            if overloads and not node.decorator_list:
                # A stub has no implementation, so each overload takes over its docstring.
                for overload in overloads:
                    overload.body = copy.deepcopy(node.body)
            else:
                kept.append(node)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str):
            # An alias's docstring moves out of its branch, and ruff re-indents only those of classes and functions.
            text = inspect.cleandoc(node.value.value)
            kept.append(ast.Expr(ast.Constant(text + "\n" if "\n" in text else text)))
        else:
            kept.append(node)
    return kept


def defined_name(node: ast.stmt) -> str | None:
    """Return the name that a class, a function or a simple assignment defines."""
    match node:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
            return name
        case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
            return name
    return None


def exported_names(path: Path) -> list[str]:
    """Return the `__all__` of a file, which for a package may be gathered by star imports."""
    body = with_stars_spelt_out(path, static_face(parse(path).body))
    exports = next(node for node in body if isinstance(node, ast.Assign) and defined_name(node) == "__all__")
    return list(ast.literal_eval(exports.value))


def with_stars_spelt_out(path: Path, body: list[ast.stmt]) -> list[ast.stmt]:
    """Name what a package gathers from its modules, in its imports and in an `__all__`."""
    gathered: list[str] = []
    for node in body:
        if isinstance(node, ast.ImportFrom) and node.level and node.names[0].name == "*":
            names = exported_names(imported_file(path, node))
            node.names = [ast.alias(name) for name in names]
            gathered += names
    return [*body, *ast.parse(f"__all__ = {sorted(gathered)}").body] if gathered else body


def without_unused(body: list[ast.stmt]) -> list[ast.stmt]:
    """Drop the private definitions and the imports that nothing public refers to."""
    while True:
        used = {
            n.id for node in body for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)
        }
        used |= {"__all__"}
        for node in body:
            if isinstance(node, ast.Assign) and defined_name(node) == "__all__":
                used |= set(ast.literal_eval(node.value))
        unused = [node for node in body if (name := defined_name(node)) and name[0] == "_" and name not in used]
        if not unused:
            break
        body = [node for node in body if node not in unused]
    for node in body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            # `import x as x` is a re-export.
            node.names = [a for a in node.names if (a.asname or a.name) in used or a.asname == a.name]
    return [node for node in body if not isinstance(node, ast.Import | ast.ImportFrom) or node.names]


def render(body: list[ast.stmt]) -> str:
    """Unparse a module, keeping the docstrings of aliases in triple quotes."""
    return "".join(
        ast.unparse(ast.Module([node], type_ignores=[])) + ("\n\n" if isinstance(node, ast.Expr) else "\n")
        for node in body
    )


def derive(folder: Path, source: Path = SOURCE) -> None:
    """Write the stubs of the public modules, and of the modules and packages that those stubs import."""
    pending = list(public_modules(source).values())
    while pending:
        path = pending.pop()
        stub = (folder / path.relative_to(source)).with_suffix(".pyi")
        if stub.exists():
            continue
        text = path.read_text(encoding="utf-8")
        if stub.relative_to(folder) == TABLE.relative_to(STUBS):
            text = TABLE.read_text(encoding="utf-8")
        elif path.suffix == ".py":
            settings = "".join(re.findall(r"^# mypy: .*\n", text, re.M))
            body = without_unused(with_stars_spelt_out(path, static_face(parse(path).body)))
            text = HEADER + settings + render(body)
        else:
            text = HEADER + text
        stub.parent.mkdir(parents=True, exist_ok=True)
        stub.write_text(text, encoding="utf-8", newline="\n")
        imports = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.ImportFrom) and node.level]
        pending += [*(imported_file(path, node) for node in imports), *path.parent.glob("__init__.py*")]
    (folder / "py.typed").touch()
    tidy(folder, "I,RUF022,UP037")


def tidy(folder: Path, rules: str) -> None:
    """Apply these of ruff's fixes, and its format."""
    ruff = [sys.executable, "-m", "ruff"]
    options = ["--quiet", "--no-cache", "--config", str(ROOT / "pyproject.toml"), "."]
    subprocess.run(
        [*ruff, "check", "--fix-only", "--unsafe-fixes", "--select", rules, *options], cwd=folder, check=True
    )
    subprocess.run([*ruff, "format", *options], cwd=folder, check=True)


def differing_files(stubs: Path, write: Callable[[Path], None]) -> list[str]:
    """Return the files of `stubs` that are missing, left over, or not what `write` gives."""

    def contents(folder: Path) -> set[tuple[str, str]]:
        files = (path for path in folder.rglob("*") if path.is_file())
        return {(path.relative_to(folder).as_posix(), path.read_text(encoding="utf-8")) for path in files}

    with tempfile.TemporaryDirectory() as fresh:
        write(Path(fresh))
        return sorted({name for name, _ in contents(Path(fresh)) ^ contents(stubs)})


def stale_files(stubs: Path = STUBS) -> list[str]:
    """Return the files of `stubs` that are not what the source gives."""
    return differing_files(stubs, derive)


def rewrite(stubs: Path, write: Callable[[Path], None]) -> None:
    """Replace a folder of stubs with what `write` gives, which may read the old ones."""
    with tempfile.TemporaryDirectory() as temporary:
        write(Path(temporary, "stubs"))
        shutil.rmtree(stubs)
        shutil.copytree(Path(temporary, "stubs"), stubs)


if __name__ == "__main__":
    rewrite(STUBS, derive)
