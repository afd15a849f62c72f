"""The opt-in stubs, against the installed PettingZoo and over scripts that never import rl_typing."""

import shutil

import pytest
from checkers import CASES, CHECKERS, check, marked_lines, reported_lines
from derive_pettingzoo import INSTALLED, STUBS, stale_files
from overlay import overlay
from support import fits_opt_in_stubs


def test_the_stubs_are_what_the_installed_package_gives():
    assert stale_files() == [], "run `nox -s stubs`"
    modules = [path.relative_to(INSTALLED).with_suffix(".pyi") for path in INSTALLED.glob("*/*_v[0-9]*.py")]
    assert len(modules) > 30
    assert [module for module in modules if not (STUBS / module).exists()] == []


def test_the_declared_versions_include_this_one():
    assert fits_opt_in_stubs("pettingzoo")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("agents")
    folder = shutil.copytree(CASES / "unedited_agents", root / "scripts")
    shutil.copy(CASES / "positive" / "with_pettingzoo.py", folder)
    (folder / "pyrefly.toml").touch()
    return folder, overlay(root / "environment", "pettingzoo")


@pytest.mark.parametrize("checker", CHECKERS)
def test_scripts_are_flagged_at_their_faults_alone_and_mypy_needs_no_setting(checker, project):
    folder, python = project
    files = [path.name for path in folder.glob("*.py")]
    findings = check(checker, folder, files, python)
    wrong = marked_lines(folder, files, "# wrong") | marked_lines(folder, files, f"# {checker} alone")
    assert reported_lines(findings) == wrong, "\n".join(map(str, findings))
