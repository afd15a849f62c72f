import enum

import numpy as np
import pytest
from support import run_fresh

from rl_typing import as_device


class Named(str, enum.Enum):
    GPU = "CUDA:1"


class Numbered(enum.IntEnum):
    FIRST = 0


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("cuda", "cuda"),
        (" CUDA:0 ", "cuda:0"),
        ("cuda : 1\n", "cuda:1"),
        ("Mps", "mps"),
        ("xpu:127", "xpu:127"),
        (np.str_("cpu"), "cpu"),
        (Named.GPU, "cuda:1"),
        ("0", 0),
        (" 12 ", 12),
        (127, 127),
        (np.int64(0), 0),
        (Numbered.FIRST, 0),
    ],
)
def test_canonical_spelling(value, expected):
    assert as_device(value) == expected
    assert type(as_device(value)) is type(expected)


@pytest.mark.parametrize(
    ("value", "advice"),
    [
        ("gpu", "write 'cuda', 'mps' or 'xpu', or 'auto'"),
        ("GPU:0", "write 'cuda', 'mps' or 'xpu', or 'auto'"),
        ("/GPU:0", "TensorFlow.*'cuda:0'"),
        ("/device:CPU:0", "TensorFlow"),
        ("cuda:cuda:0", "not a plain number.*'cuda:0'"),
        ("cuda:0,1", "several devices.*'cuda:0'"),
        ("0,1", "several devices"),
        ("cdua", "write 'cuda'"),
        ("cuda0", "write 'cuda:0'"),
        ("cuda 1", "write 'cuda:1'"),
        ("npu", "import the back end"),
        ("auto:0", "'auto' alone"),
        ("", "write 'cpu'"),
        (":0", "write 'cpu'"),
        ("cuda:", "not a plain number"),
        ("cuda:+1", "not a plain number"),
        ("cuda:1.0", "not a plain number"),
        ("cuda:\N{ARABIC-INDIC DIGIT ONE}", "not a plain number"),
        ("cuda:01", "write 'cuda:1'"),
        ("cuda:128", "wrap.*0 to 127"),
        ("cuda:256", "wrap.*0 to 127"),
        (128, "wrap.*0 to 127"),
        ("cuda:-1", "negative"),
        ("-1", "negative.*'cpu'"),
        (-1, "negative.*'cpu'"),
    ],
)
def test_a_wrong_value_is_named_with_what_to_write(value, advice):
    with pytest.raises(ValueError, match=advice) as error:
        as_device(value)
    assert repr(value) in str(error.value)


@pytest.mark.parametrize("value", [True, np.True_, None, 0.0, b"cpu", ["cuda:0"], np.array([0])])
def test_a_wrong_type_is_named(value):
    with pytest.raises(TypeError, match="device must be") as error:
        as_device(value)
    assert repr(value) in str(error.value)


def test_auto_is_the_cpu_without_torch():
    code = "import sys; sys.modules['torch'] = None; import rl_typing; print(rl_typing.as_device(' Auto '))"
    assert run_fresh(code) == "cpu\n"


def test_auto_does_not_take_a_broken_torch_for_a_missing_one(tmp_path):
    (tmp_path / "torch.py").write_text("import a_dependency_of_torch")
    code = """
        import sys, rl_typing
        sys.path.insert(0, sys.argv[1])
        try:
            rl_typing.as_device("auto")
        except ModuleNotFoundError as error:
            print(error.name)
    """
    assert run_fresh(code, tmp_path) == "a_dependency_of_torch\n"


@pytest.mark.parametrize("name", ["opengl", "mkldnn", "opencl", "ideep"])
def test_a_type_that_holds_no_tensor_is_refused_and_never_suggested(name):
    with pytest.raises(ValueError, match="retired type"):
        as_device(f"{name}:0")
    for typo in (f"{name}x", f"{name}0"):
        with pytest.raises(ValueError, match="not a type that torch knows: write one such as"):
            as_device(typo)
