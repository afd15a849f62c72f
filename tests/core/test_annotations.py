"""Annotations read at run time. The frameworks' environment runs this too, where there is more to import by mistake."""

import typing

import numpy as np
import pytest
from support import OPTIONAL, run_fresh

import rl_typing
from rl_typing import (
    AgentToModuleMappingFn,
    Batch,
    DeviceType,
    MultiAgentDict,
    MultiEnvDict,
    Nested,
    TensorStructType,
    TensorType,
    rllib,
)

REPORT_LOADED = f"print(sorted(sys.modules.keys() & {OPTIONAL | {'numpy'}}))"


def test_importing_loads_no_framework_and_no_numpy():
    assert run_fresh(f"import sys; from rl_typing import *; import rl_typing.rllib; {REPORT_LOADED}") == "[]\n"
    assert run_fresh(f"import sys, numpy; {REPORT_LOADED}") == "['numpy']\n"


def test_the_package_does_not_import_its_rllib_module():
    assert run_fresh("import sys; from rl_typing import *; print('rl_typing.rllib' in sys.modules)") == "False\n"


@pytest.mark.parametrize("module", [rl_typing, rllib])
def test_every_name_survives_get_type_hints_and_pickle(module, tmp_path):
    write = f"""
        import pickle, sys, typing, {module.__name__} as module

        hints = {{}}
        for name in set(module.__all__) - {{"MAX_SEED"}}:
            # Another module, which has imported this one name alone.
            scope = {{name: getattr(module, name)}}
            exec(f"def use(value: {{name!r}}): ...", scope)
            hints[name] = typing.get_type_hints(scope["use"])["value"]
            if callable(scope[name]) and hasattr(scope[name], "__annotations__"):
                typing.get_type_hints(scope[name])
        with open(sys.argv[1], "wb") as file:
            pickle.dump(hints, file)
        {REPORT_LOADED}
    """
    read = f"""
        import pickle, sys
        with open(sys.argv[1], "rb") as file:
            hints = pickle.load(file)
        import {module.__name__} as module
        print(len(hints), [name for name, hint in hints.items() if hint != getattr(module, name)])
        {REPORT_LOADED}
    """
    assert run_fresh(write, tmp_path / "hints") == "[]\n"
    assert run_fresh(read, tmp_path / "hints").splitlines() == [f"{len(set(module.__all__) - {'MAX_SEED'})} []", "[]"]


@pytest.mark.parametrize("module", [rl_typing, rllib])
def test_no_alias_holds_a_quoted_name(module):
    def quoted(hint):
        parts = hint if isinstance(hint, list) else typing.get_args(hint)
        return isinstance(hint, str | typing.ForwardRef) or any(map(quoted, parts))

    assert quoted(dict[str, "np.ndarray"])
    assert [name for name in module.__all__ if quoted(getattr(module, name))] == []


def test_unions_work_with_isinstance_and_issubclass():
    assert isinstance(np.zeros(1), TensorType)
    assert not isinstance("obs", TensorType)
    assert issubclass(np.ma.MaskedArray, TensorType)
    assert isinstance(0, DeviceType | None)
    assert not isinstance(0.5, DeviceType)


def test_device_type_is_a_union_of_three():
    assert typing.get_origin(DeviceType) is typing.Union
    first, _, last = typing.get_args(DeviceType)
    assert (first, last) == (str, int)


def test_generic_names_take_parameters_at_run_time():
    assert MultiAgentDict[str, float] == dict[str, float]
    assert MultiAgentDict[str] == dict[str, typing.Any]
    assert MultiEnvDict[int] == dict[int, dict[typing.Any, typing.Any]]
    assert typing.get_args(AgentToModuleMappingFn[str]) == ([str, typing.Any], str)
    assert Nested[TensorType] == TensorStructType
    assert Batch[int](obs=1, actions=2) == {"obs": 1, "actions": 2}
    assert Batch.__required_keys__ == {"obs", "actions"}
