"""Derive the opt-in stubs for PettingZoo from the installed package: its own signatures, with the types made better."""

import ast
import re
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from derive_stubs import defined_name, differing_files, rewrite, tidy
from modules import parse
from overlay import OPT_IN

INSTALLED = Path(str(distribution("pettingzoo").locate_file("pettingzoo")))
STUBS = OPT_IN["pettingzoo"]
# The one stub that is written, which has what the others import.
WRITTEN = "_typed.pyi"
# The particle envs, which PettingZoo moved into a package of their own.
MPE2_STUBS = STUBS.with_name("mpe2-stubs")
HEADER = "# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.\n"
IMPORTS = """\
from typing import Any, Literal
from pettingzoo._typed import ConvertedParallel, ConvertedTurns, Flags, MadeParallel, MadeTurns, StepResult
from pettingzoo._typed import TakeTurn
from rl_typing import Terminated, Truncated
"""
# Rewards and spaces are open, as `wins[agent] += reward` and `.n` are ordinary code. With `| Any`, an env of one's own
# may return plain dicts and bools, and a script may rebind its env.
REWRITES = {
    r"tuple\[dict\[AgentID, (\w+)\], dict\[AgentID, float\], dict\[AgentID, bool.*\]": r"StepResult[AgentID, \1]",
    r"ObsType \| None, float, bool, bool": "ObsType | Any, Any, Terminated | Any, Truncated | Any",
    r"(def observe\(.*) ObsType \| None": r"\1 ObsType | Any",
    r"(def \w+n_space\(self, agent: \w+\) ->) [^:]*": r"\1 Any",
    r"(n_spaces: dict\[AgentID,) .*": r"\1 Any]",
    r"^EnvType: .*": "EnvType = Literal['aec', 'parallel']",
    r"terminations: dict\[AgentID, bool\]$": "terminations: Flags[AgentID, Terminated] | Any",
    r"truncations: dict\[AgentID, bool\]$": "truncations: Flags[AgentID, Truncated] | Any",
    r"(^def make\(.*) _AECEnv": r"\1 MadeTurns | Any",
    r"(^def make\(.*) _ParallelEnv": r"\1 MadeParallel | Any",
    r"(^def \w*(?:_to_aec|from_parallel)\(.*\) ->) AECEnv(.*):": r"\1 ConvertedTurns\2 | Any:",
    r"(^def \w*to_parallel\(.*\) ->) ParallelEnv(.*):": r"\1 ConvertedParallel\2 | Any:",
    r"selected_agent: int": "selected_agent: Any",
    r"^( +)def step\(self, action: ActionType\) -> None:\s+\.\.\.": r"\1step: TakeTurn[ActionType] | Any",
    r"^from _typeshed import Incomplete|^__all__: Incomplete": "",
    r"\bIncomplete\b": "Any",
}


def derive(folder: Path) -> None:
    """Write the stubs of the utilities, the wrappers, the registry and each env's module."""
    with tempfile.TemporaryDirectory() as temporary:
        sources = [str(INSTALLED / name) for name in ("__init__.py", "utils", "env_registry")]
        stubgen = [sys.executable, "-c", "import mypy.stubgen as s; s.main()", "--parse-only", "--include-private"]
        subprocess.run([*stubgen, "--quiet", "--output", temporary, *sources], check=True)
        raw = Path(temporary, "pettingzoo")
        bases = [node for node in parse(raw / "utils" / "env.pyi").body if isinstance(node, ast.ClassDef)][::3]
        inherited = {defined_name(member) for base in bases for member in base.body} - {"__init__"}
        for path in raw.rglob("*.pyi"):
            if path.stem != "all_modules":
                _write(folder / path.relative_to(raw), _improved(parse(path), inherited))
    for family in sorted({path.parent for path in INSTALLED.glob("*/*_v[0-9]*.py")}):
        # As in the package, which makes up a module for each retired version.
        _write_family(folder / family.name, family, "def __getattr__(env_name: str) -> Any: ...")
    shutil.copy(STUBS / WRITTEN, folder)
    (folder / "py.typed").write_text("partial\n")
    tidy(folder, "F401,I,RUF036,UP037")


def derive_mpe2(folder: Path) -> None:
    """Write the stub of each env's module in mpe2."""
    # Other releases have other versions of the envs.
    members = "__version__: str\ndef register_mpe2_envs() -> None: ...\ndef __getattr__(env_name: str) -> Any: ..."
    _write_family(folder, Path(str(distribution("mpe2").locate_file("mpe2"))), members)
    (folder / "py.typed").write_text("partial\n")
    tidy(folder, "F401,I")


def _write_family(folder: Path, family: Path, members: str) -> None:
    _write(folder / "__init__.pyi", members)
    for path in family.glob("*_v[0-9]*.py"):
        _write(folder / f"{path.stem}.pyi", _env_module(path))


def _improved(module: ast.Module, inherited: set[str | None]) -> str:
    for cls in (node for node in module.body if isinstance(node, ast.ClassDef)):
        if re.search(r"Env\[|Wrapper\[", "".join(map(ast.unparse, cls.bases))):
            # What overrides a member with no annotation would only hide that member's type.
            cls.body = [member for member in cls.body if not (defined_name(member) in inherited and _is_bare(member))]
        if cls.name in ("AECEnv", "ParallelEnv"):
            _declare_in_reset(cls)
        inits = (member for member in cls.body if isinstance(member, ast.FunctionDef) and member.name == "__init__")
        given = {argument.arg: argument.annotation for init in inits for argument in init.args.args}
        for member in cls.body:
            if isinstance(member, ast.AnnAssign) and _is_bare(member) and defined_name(member) in ("env", "aec_env"):
                member.annotation = given.get(str(defined_name(member))) or member.annotation
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef):
            node.decorator_list = [each for each in node.decorator_list if ast.unparse(each) != "override"]
            node.returns = node.returns or ast.Name("Any")
        elif isinstance(node, ast.arg) and node.arg not in ("self", "cls"):
            node.annotation = node.annotation or ast.Name("Any")
    text = ast.unparse(module)
    for pattern, replacement in REWRITES.items():
        text = re.sub(pattern, replacement, text, flags=re.M)
    return text


def _declare_in_reset(cls: ast.ClassDef) -> None:
    """Declare the attributes in a method too. Otherwise ty unites each with whatever a subclass sets it to."""
    (reset,) = (member for member in cls.body if isinstance(member, ast.FunctionDef) and member.name == "reset")
    attributes = [member for member in cls.body if isinstance(member, ast.AnnAssign)]
    reset.body = ast.parse("\n".join(f"self.{ast.unparse(member)}" for member in attributes)).body


def _is_bare(member: ast.stmt) -> bool:
    if isinstance(member, ast.FunctionDef):
        return member.returns is None or any(argument.annotation is None for argument in member.args.args[1:])
    return isinstance(member, ast.AnnAssign) and ast.unparse(member.annotation) == "Incomplete"


def _env_module(path: Path) -> str:
    """Return the stub of a module such as `rps_v2`, which only gathers names."""
    made = {"env": "WrappedTurns", "parallel_env": "WrappedParallel"}
    imports, functions = [f"from pettingzoo._typed import {', '.join(made.values())}"], []
    family = ".".join(path.parent.relative_to(INSTALLED.parent).parts)
    for node in parse(path).body:
        if isinstance(node, ast.ImportFrom) and str(node.module).startswith(f"{family}."):
            for name in (alias.name for alias in node.names):
                if name in made:
                    functions.append(_function(node, name, made[name]))
                else:
                    imports.append(f"from {node.module} import {name} as {name}")
    return "\n".join([*imports, *functions])


def _function(origin: ast.ImportFrom, name: str, result: str) -> str:
    """Return a function with its own parameters. One that another function makes takes keywords alone."""
    body = parse(INSTALLED.parent.joinpath(*str(origin.module).split(".")).with_suffix(".py")).body
    found = [node for node in body if isinstance(node, ast.FunctionDef) and node.name == name]
    parameters = "".join(f"{each.arg}: Any = ..., " for node in found for each in node.args.args)
    # Every agent is named by a string, but a few modules give those a type of their own.
    agent = "Any" if "AgentID" in map(defined_name, body) else "str"
    return f"def {name}({parameters}**kwargs: Any) -> {result}[{agent}] | Any: ..."


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{HEADER}{IMPORTS}{text}\n", encoding="utf-8", newline="\n")


def stale_files() -> list[str]:
    """Return the stubs that are not what the installed package gives."""
    return differing_files(STUBS, derive) + differing_files(MPE2_STUBS, derive_mpe2)


if __name__ == "__main__":
    rewrite(STUBS, derive)
    rewrite(MPE2_STUBS, derive_mpe2)
