from importlib.util import find_spec
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import tensorflow as tf
import torch
from support import run_fresh

import rl_typing as rt

GUARDS = {"numpy": rt.is_numpy_array, "torch": rt.is_torch_tensor, "jax": rt.is_jax_array, "tf": rt.is_tf_tensor}
MAKERS = {"numpy": np.array, "torch": torch.tensor, "jax": jnp.array, "tf": tf.constant}


def frameworks_of(value):
    found = [name for name, guard in GUARDS.items() if guard(value)]
    assert rt.is_tensor(value) is isinstance(value, rt.TensorType) is bool(found)
    return found


@pytest.mark.parametrize("framework", MAKERS)
def test_each_guard_knows_its_own_framework(framework):
    tensor = MAKERS[framework]([1.0])
    assert frameworks_of(tensor) == [framework]
    assert isinstance(tensor, rt.TensorLike)


def test_parameters_are_tensors_and_variables_are_not():
    assert frameworks_of(torch.nn.Parameter(torch.ones(1))) == ["torch"]
    assert frameworks_of(tf.Variable(1.0)) == []


def test_traced_values_are_tensors():
    seen = []
    jax.jit(lambda x: seen.append(frameworks_of(x)))(1.0)
    tf.function(lambda x: seen.append(frameworks_of(x)), autograph=False)(tf.ones(1))
    assert seen == [["jax"], ["tf"]]


def test_a_framework_imported_after_the_first_call_is_found():
    code = """
        import rl_typing as rt
        print(rt.is_tensor(1.0), rt.is_jax_array(1.0))
        import jax.numpy
        print(rt.is_tensor(jax.numpy.ones(1)), rt.is_jax_array(jax.numpy.ones(1)))
    """
    assert run_fresh(code).splitlines() == ["False False", "True True"]


@pytest.mark.parametrize("make", MAKERS.values())
def test_tensors_are_not_agent_ids(make):
    assert not rt.is_agent_id(make(1))
    assert not rt.is_agent_id(("team", make(1)))


@pytest.mark.parametrize("make", MAKERS.values())
def test_tensors_with_no_axes_are_scalars_and_others_are_not(make):
    step = rt.as_step((None, make(0.5), make(True), make(False), {}))
    assert [(value, type(value)) for value in step[1:4]] == [(0.5, float), (True, bool), (False, bool)]
    assert rt.as_schedule(make(0.5))(make(3)) == 0.5
    with pytest.raises(TypeError, match="vector env"):
        rt.as_step((None, make([0.5]), False, False, {}))


def test_the_module_through_which_checkers_find_tensorflow_still_imports_it_as_tf():
    source = Path(find_spec("tensorflow").origin).with_name("lite") / "python" / "tflite_convert.py"
    text = source.read_text(encoding="utf-8")
    assert "\nimport tensorflow as tf" in text
    assert "__all__" not in text, "a star import would then leave `tf` out"


def test_a_jax_device_is_refused_with_the_cause():
    with pytest.raises(TypeError, match="DeviceType names torch's devices"):
        rt.as_device(jax.devices()[0])
