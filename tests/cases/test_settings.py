"""The case files under other settings of the checkers. The environment with every framework runs this."""

import pytest
from checkers import CASES, CHECKERS, check
from known_limits import assert_only_documented
from modules import libraries_of
from support import case_files


@pytest.mark.parametrize("checker", CHECKERS)
def test_the_cases_hold_with_python_3_10_as_the_target(checker):
    # The pinned libraries' own stubs need 3.11: JAX's and TensorFlow's, and NumPy's for two lines. Those two files are
    # checked on Python 3.10 itself, with an older NumPy.
    files = [name for name in case_files() if not libraries_of(CASES / name) & {"jax", "ray", "tensorflow"}]
    files = [name for name in files if name not in ("positive/seeds.py", "positive/tensors.py")]
    option = "--pythonversion" if checker == "pyright" else "--python-version"
    assert_only_documented(check(checker, CASES, files, options=[option, "3.10"]), checker, files)


@pytest.mark.parametrize(
    "options", [["--follow-imports=skip"], ["--config-file=mypy_unused_frameworks.ini", "--strict"]]
)
def test_no_name_turns_into_any_when_mypy_skips_imports(options, tmp_path):
    files = [f"negative/{name}.py" for name in ("without_numpy_typing", "devices", "rllib")]
    assert_only_documented(check("mypy", CASES, files, cache=tmp_path, options=options), "mypy", files)
