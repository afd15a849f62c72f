"""The package's modules, as the files on disk give them."""

import ast
from pathlib import Path

from checkers import ROOT

SOURCE = ROOT / "rl_typing"


def dotted_name(path: Path, package: Path = SOURCE) -> str:
    """Return the name under which a file of the source or of the stubs is imported."""
    return ".".join(["rl_typing", *path.relative_to(package).with_suffix("").parts]).removesuffix(".__init__")


def public_modules(package: Path = SOURCE) -> dict[str, Path]:
    """Return the file of each module and subpackage with no private part in its name, the package itself first.

    The audit's rules are not among them: users know those by name alone.
    """
    files = {dotted_name(path, package): path for path in package.rglob("*.py")}
    return {name: files[name] for name in sorted(files) if "._" not in name and ".audit." not in name}


def imported_file(importer: Path, node: ast.ImportFrom) -> Path:
    """Return the file that a relative import names."""
    target = importer.parents[node.level - 1].joinpath(*(node.module or "").split("."))
    candidates = [place.with_suffix(suffix) for place in (target / "__init__", target) for suffix in (".py", ".pyi")]
    return next(candidate for candidate in candidates if candidate.exists())


def parse(path: Path) -> ast.Module:
    """Return a file's syntax tree."""
    return ast.parse(path.read_text(encoding="utf-8"))


def imported_modules(path: Path) -> set[str]:
    """Return the absolute imports of a file, wherever in it they stand. `from a import b` gives `a` and `a.b`."""
    modules: set[str] = set()
    for node in ast.walk(parse(path)):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return modules


def libraries_of(path: Path) -> set[str]:
    """Return the top-level packages that a file imports, with those that its subpackages of rl_typing are named for."""
    modules, public = imported_modules(path), public_modules()
    for name in modules & public.keys():
        modules = modules | imported_modules(public[name])
    return {module.partition(".")[0] for module in modules}
