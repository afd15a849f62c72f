"""The cases bite: each known way to break the aliases fails them, under every checker."""

import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest
from checkers import CASES, CHECKERS, check
from derive_stubs import STUBS
from support import empty_environment, run

DEVICE = "DeviceType: TypeAlias = Union[str, TorchDeviceMember, int]"
REGRESSIONS = {
    "np.array for NDArray": (
        "tensors",
        "_optional/numpy_array.pyi",
        "NumpyArray: TypeAlias = np.ndarray[tuple[Any, ...], np.dtype[Any]]",
        "NumpyArray: TypeAlias = np.array",
    ),
    "AgentID as Any": ("agents", "agents.pyi", "AgentID: TypeAlias = Hashable", "AgentID: TypeAlias = Any"),
    "DeviceType as a TypeVar": (
        "devices",
        "devices.pyi",
        DEVICE,
        "from typing import TypeVar\nDeviceType = TypeVar('DeviceType', str, TorchDeviceMember, int)",
    ),
    "DeviceType without int": ("devices", "devices.pyi", DEVICE, DEVICE.replace(", int]", "]")),
    "a plain import of a missing framework": (
        "tensors",
        "_optional/__init__.pyi",
        "from .torch_member import Tensor as TorchTensorMember",
        "from torch import Tensor as TorchTensorMember",
    ),
}


def cases_of(*topics):
    return [f"{kind}/{topic}.py" for topic in topics for kind in ("positive", "negative")]


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """An environment with NumPy and no framework, and the folder for its stubs."""
    python = empty_environment(tmp_path_factory.mktemp("environment"))
    packages = Path(run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))").strip())
    for name in ("numpy", "rl_typing"):
        shutil.copytree(Path(find_spec(name).origin).parent, packages / name)
    shutil.copy(find_spec("typing_extensions").origin, packages)
    return python, packages / STUBS.name


@pytest.fixture
def fresh(environment):
    shutil.copytree(STUBS, environment[1], dirs_exist_ok=True, copy_function=shutil.copyfile)
    return environment


@pytest.mark.parametrize("checker", CHECKERS)
def test_the_unchanged_stubs_pass(checker, fresh):
    assert check(checker, CASES, cases_of("agents", "devices", "tensors"), fresh[0]) == []


@pytest.mark.parametrize("checker", CHECKERS)
@pytest.mark.parametrize("regression", REGRESSIONS)
def test_a_regression_fails_the_cases(regression, checker, fresh):
    python, stubs = fresh
    topic, file, right, wrong = REGRESSIONS[regression]
    text = (stubs / file).read_text(encoding="utf-8")
    assert right in text
    (stubs / file).write_text(text.replace(right, wrong), encoding="utf-8")
    assert {finding.file for finding in check(checker, CASES, cases_of(topic), python)} & set(cases_of(topic))


@pytest.mark.parametrize("checker", CHECKERS)
def test_a_checker_that_reads_the_source_fails_the_case_for_that(checker, fresh):
    python, stubs = fresh
    shutil.rmtree(stubs)
    findings = check(checker, CASES, ["negative/stubs_are_read.py"], python)
    assert {finding.line for finding in findings} == {5, 6}
