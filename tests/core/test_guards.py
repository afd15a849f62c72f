import math

import numpy as np
import pytest
from support import run_fresh

from rl_typing import is_agent_id, is_jax_array, is_numpy_array, is_tensor, is_tf_tensor, is_torch_tensor


@pytest.mark.parametrize("value", [np.zeros(2), np.array(1), np.ma.array([1])])
def test_arrays_are_numpy_tensors_only(value):
    assert is_tensor(value) is is_numpy_array(value) is True
    assert is_torch_tensor(value) is is_jax_array(value) is is_tf_tensor(value) is False


@pytest.mark.parametrize("value", [np.zeros(2).sum(), [1.0], 1.0, "obs", None, np.ndarray])
def test_other_values_are_not_tensors(value):
    assert is_tensor(value) is is_numpy_array(value) is False


@pytest.mark.parametrize("value", [0, "", "red", ("team", 1), ("team", None), np.int64(1), 1.5, frozenset({1})])
def test_agent_ids(value):
    assert is_agent_id(value) is True


@pytest.mark.parametrize(
    "value",
    [None, ["red"], {}, ("team", [1]), np.zeros(1), math.nan, ("team", np.float32("nan")), memoryview(bytearray(1))],
)
def test_not_agent_ids(value):
    assert is_agent_id(value) is False


@pytest.mark.parametrize("entry", ["None", "types.ModuleType(name)", "mock.MagicMock()", "lazy(name)"])
def test_odd_entries_in_sys_modules_neither_raise_nor_import(entry, tmp_path):
    (tmp_path / "loud.py").write_text("raise SystemExit('a guard imported a lazy module')")
    code = f"""
        import importlib.util, sys, types
        from unittest import mock
        import rl_typing as rt

        def lazy(name):
            spec = importlib.util.spec_from_file_location(name, sys.argv[1])
            spec.loader = importlib.util.LazyLoader(spec.loader)
            module = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(module)
            return module

        names = ["numpy", "torch", "torch.nn", "jax", "tensorflow"]
        for name in names:
            sys.modules[name] = {entry}
        guards = [rt.is_tensor, rt.is_numpy_array, rt.is_torch_tensor, rt.is_jax_array, rt.is_tf_tensor]
        print(any(guard(1.5) for guard in guards), isinstance(1.5, rt.TensorType | rt.DeviceType | rt.NetworkType))
        print(rt.is_agent_id("red"), rt.as_device("cuda:1"))

        # The odd entry must not be remembered once the real library is there.
        for name in names:
            del sys.modules[name]
        import numpy
        print(rt.is_tensor(numpy.zeros(1)), rt.is_numpy_array(numpy.zeros(1)))
    """
    assert run_fresh(code, tmp_path / "loud.py").splitlines() == ["False False", "True cuda:1", "True True"]
