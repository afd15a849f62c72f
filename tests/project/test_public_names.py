import ast
import re

import pytest
from checkers import CASES
from public_api import entries, namespaces

import rl_typing
from rl_typing import rllib

# RLlib means anything by these, so there is no mistake for them to catch.
UNCHECKED = {"EnvActionType", "EnvObsType", "EnvType", "FileType"}


def names_in_cases(kind):
    """Return the bare names that the cases use outside their imports, and those that they take from `rllib`."""
    bare, from_rllib = set(), set()
    for path in CASES.glob(f"{kind}/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Name):
                bare.add(node.id)
            elif isinstance(node, ast.Attribute) and ast.unparse(node.value) == "rllib":
                from_rllib.add(node.attr)
    return bare, from_rllib


@pytest.mark.parametrize("kind", ["positive", "negative"])
def test_every_public_name_has_cases(kind):
    bare, from_rllib = names_in_cases(kind)
    assert {name for module in namespaces() if module != rllib.__name__ for name in entries(module)} - bare == set()
    assert set(rllib.__all__) - from_rllib == (UNCHECKED if kind == "negative" else set())


@pytest.mark.parametrize("path", sorted(CASES.glob("negative/**/*.py")), ids=lambda path: path.name)
def test_every_mistake_is_expected_of_all_four_checkers(path):
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if "ignore" in line]
    mistakes = [line for line in lines if not line.startswith("import ")]
    assert mistakes
    for line in mistakes:
        assert re.findall(r"# (\w+): ignore\[", line) == ["type", "pyright", "pyrefly", "ty"], line


def test_the_stubs_and_the_package_export_the_same_names():
    assert sorted(rl_typing.__all__) == sorted(entries())
