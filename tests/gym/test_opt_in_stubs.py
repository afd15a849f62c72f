"""The opt-in stubs, against the installed Gymnasium and over scripts that never import rl_typing."""

import ast
import inspect
import shutil
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import gymnasium
import pytest
from checkers import CASES, CHECKERS, check, marked_lines, reported_lines
from derive_stubs import defined_name
from modules import parse
from overlay import OPT_IN, overlay
from packaging.version import Version
from support import fits_opt_in_stubs, pins, unedited_faults

GYMNASIUM_STUBS = OPT_IN["gymnasium"]
SOURCE = Path(gymnasium.__file__).parent
# The stubs describe the newest release. An older one may lack a module, or the last parameters of a function.
NEWEST = f"gymnasium=={version('gymnasium')}" in pins("gymnasium")
STUBS = [path.relative_to(GYMNASIUM_STUBS) for path in sorted(GYMNASIUM_STUBS.rglob("*.pyi")) if path.stem != "_bases"]
RESTATED = [path for path in STUBS if NEWEST or (SOURCE / path).with_suffix(".py").exists()]
# What every class inherits from `TypedEnv` and `TypedVectorEnv`, in the project's own stubs.
TYPED = parse(CASES.parent / "stubs" / "rl_typing-stubs" / "gym" / "_typed.pyi").body


def classes(body):
    return {node.name: node for node in body if isinstance(node, ast.ClassDef)}


def members(cls):
    """Return a class's names, with the attributes that its methods set. Subclasses use the private ones too."""
    stored = (node for node in ast.walk(cls) if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store))
    names = {*map(defined_name, cls.body), *(node.attr for node in stored if ast.unparse(node.value) == "self")}
    return names - {None}


def parameters(function):
    """Return each parameter's name and default. A default that is no literal counts as `...`."""

    def shown(default):
        literal = isinstance(default, ast.Constant | ast.Tuple)
        return "required" if default is None else ast.literal_eval(default) if literal else ...

    arguments = function.args
    positional = [*arguments.posonlyargs, *arguments.args]
    defaults = [None] * (len(positional) - len(arguments.defaults)) + arguments.defaults + arguments.kw_defaults
    named = zip([*positional, *arguments.kwonlyargs], defaults, strict=True)
    return [(argument.arg, shown(default)) for argument, default in named]


def gymnasiums_names(module, exported=False):
    imports = [node for node in module.body if isinstance(node, ast.ImportFrom) and node.module.startswith("gymnasium")]
    return {alias.asname if exported else alias.name for node in imports for alias in node.names}


def differences(stub, source, base_members):
    """Yield what the source offers and the stub hides, and each function whose parameters differ."""
    declared = classes(stub.body)
    definitions = (node for node in source.body if isinstance(node, ast.ClassDef | ast.FunctionDef))
    yield from (f"{node.name} is hidden" for node in definitions if node.name not in map(defined_name, stub.body))
    for name, real in classes(source.body).items():
        if name not in declared:
            continue
        own = declared[name]
        typed = classes(TYPED)["TypedVectorEnv" if "Vector" in ast.unparse(real.bases[0]) else "TypedEnv"]
        for member in sorted(members(real) - members(own) - members(typed) - base_members(name)):
            yield f"{name}.{member} is hidden"
        functions = {node.name: node for node in [*typed.body, *own.body] if isinstance(node, ast.FunctionDef)}
        for function in real.body:
            if isinstance(function, ast.FunctionDef) and function.name in functions and not function.decorator_list:
                theirs, ours = parameters(function), parameters(functions[function.name])
                if theirs != (ours if NEWEST else ours[: len(theirs)]):
                    yield f"{name}.{function.name} takes {theirs}, not {ours}"


@pytest.mark.parametrize("path", RESTATED, ids=str)
def test_the_stubs_hide_no_name_and_change_no_signature(path):
    module = import_module(".".join(["gymnasium", *path.with_suffix("").parts]).removesuffix(".__init__"))

    def base_members(name):
        bases = getattr(module, name).__mro__[1:]
        sources = (ast.parse(inspect.getsource(base)).body[0] for base in bases if "gymnasium" in base.__module__)
        return {member for base in sources for member in members(base)} - {"__init__"}

    stub, source = parse(GYMNASIUM_STUBS / path), parse((SOURCE / path).with_suffix(".py"))
    assert list(differences(stub, source, base_members)) == []
    # Libraries import Gymnasium's own names through these modules too, such as `CloudpickleWrapper`.
    assert path.stem == "__init__" or not NEWEST or gymnasiums_names(source) <= gymnasiums_names(stub, exported=True)
    for node in stub.body:
        if defined_name(node) == "__all__":
            assert set(module.__all__) <= set(ast.literal_eval(node.value))


def annotations(module):
    """Return the bases of each class and the annotations of its annotated methods, as they are spelt."""
    found = {}
    for name, cls in classes(module.body).items():
        found[name] = [*map(ast.unparse, cls.bases)]
        for function in (node for node in cls.body if isinstance(node, ast.FunctionDef)):
            written = [argument.annotation for argument in function.args.args]
            written.append(None if function.name == "__init__" else function.returns)
            if any(written):
                found[f"{name}.{function.name}"] = [ast.unparse(each) for each in written if each]
    return found


def test_the_module_in_which_mypy_stalls_keeps_gymnasiums_own_types():
    path = Path("wrappers", "transform_observation.pyi")
    stub, source = annotations(parse(GYMNASIUM_STUBS / path)), annotations(parse((SOURCE / path).with_suffix(".py")))
    assert "GrayscaleObservation.__init__" in source
    assert {name: stub[name] for name in source} == source


def test_a_new_name_and_a_changed_signature_are_noticed():
    stub = ast.parse("class TimeLimit(Keeping):\n def __init__(self, env, steps=1): ...")
    source = ast.parse(
        "class New(Wrapper): ...\nclass TimeLimit(Wrapper):\n def __init__(self, env, steps=2): self._left = 1"
    )
    found = [text.partition(" [")[0] for text in differences(stub, source, lambda name: set())]
    assert found == ["New is hidden", "TimeLimit._left is hidden", "TimeLimit.__init__ takes"]


def test_the_declared_versions_include_this_one():
    assert fits_opt_in_stubs("gymnasium")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("unedited")
    folder = shutil.copytree(CASES / "unedited", root / "scripts")
    (folder / "pyrefly.toml").touch()
    return folder, overlay(root / "environment", "gymnasium")


@pytest.mark.parametrize("checker", CHECKERS)
def test_unedited_scripts_are_flagged_at_their_faults_alone(checker, project):
    folder, python = project
    files = [path.name for path in folder.glob("*.py")]
    expected = unedited_faults(checker, folder, files)
    if checker == "ty" and not getattr(gymnasium.spaces.Box, "__parameters__", ()):
        expected -= marked_lines(folder, files, "# wrong: a Box")
    if not hasattr(gymnasium.wrappers.vector, "RecordVideo"):  # New in 1.2.
        expected -= marked_lines(folder, files, "vector.RecordVideo")
    # Older releases of Gymnasium declare a list of seeds, and older ones of pyright have no closed `TypedDict`.
    excused = set() if NEWEST else marked_lines(folder, files, "def reset(self, *, seed: int | None")
    if checker == "pyright" and Version(version("pyright")) < Version("1.1.414"):
        excused |= marked_lines(folder, files, '["episode"].')
    findings = check(checker, folder, files, python)
    assert reported_lines(findings) - excused == expected, "\n".join(map(str, findings))


@pytest.mark.parametrize("checker", CHECKERS)
def test_plain_types_report_each_crash_among_the_ordinary_lines(checker, project):
    flagged = reported_lines(check(checker, project[0], ["ordinary.py"]))
    crashes = marked_lines(project[0], ["ordinary.py"], "# wrong")
    assert flagged == crashes if NEWEST else len(flagged & crashes) > 10


def test_rl_typing_alone_leaves_gymnasiums_types_as_they_are(project):
    assert find_spec("gymnasium-stubs") is None
    flagged = reported_lines(check("pyright", project[0], ["old_style.py"]))
    assert flagged
    assert not flagged & marked_lines(project[0], ["old_style.py"], "# wrong")
