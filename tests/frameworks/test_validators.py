"""The aliases under the libraries that read annotations at run time."""

import dataclasses
import json
import warnings

import beartype
import beartype.roar
import gymnasium as gym
import jax.numpy as jnp
import jaxtyping
import keras
import numpy as np
import pydantic
import pytest
import tensorflow as tf
import torch
import typeguard
import tyro

import rl_typing as rt

ARRAY, TENSOR, NET, BOX = np.zeros(2), torch.zeros(2), torch.nn.Linear(1, 1), gym.spaces.Box(0, 1)

# beartype and typeguard look at one item of each container, so every item of a bad value is bad.
DATA = {
    "TensorType": (rt.TensorType, [ARRAY, TENSOR, jnp.zeros(2), tf.zeros(2)], ["x", [1.0], None, np.float32(1)]),
    "TensorShape": (rt.TensorShape, [(1, 2), [1], TENSOR.shape], [3, (0.5,), ["x"]]),
    "TensorStructType": (
        rt.TensorStructType,
        [ARRAY, {"a": TENSOR, "b": (ARRAY, [ARRAY])}, [[[[[[ARRAY]]]]]]],
        ["x", {"a": None}, {0: ARRAY}, [("x",)], {"a": [{"b": 0.5}]}],
    ),
    "two structures": (tuple[rt.TensorStructType, rt.TensorStructType], [(ARRAY, [ARRAY])], [(ARRAY, ["x"])]),
    "Nested": (rt.Nested[int], [1, {"a": [1, (2,)]}], ["x", {"a": [0.5]}]),
    "DeviceType": (rt.DeviceType, ["cpu", 0, torch.device("cpu")], [1.5, None, ["cpu"]]),
    "DeviceSpec": (rt.DeviceSpec, ["cpu", 0], [1.5, torch.device("cpu")]),
    "AgentID": (rt.AgentID, ["red", 0, ("red", 0)], [["red"], {}]),
    "ModuleID": (rt.ModuleID, ["shared"], [0]),
    "PolicyID": (rt.PolicyID, ["shared"], [0]),
    "EnvID": (rt.EnvID, [0, "sim"], [0.5]),
    "EpisodeID": (rt.EpisodeID, [0, "a1"], [None]),
    "MultiAgentDict": (rt.MultiAgentDict[str, float], [{"red": 1.0}], [{0: 1.0}, {"red": "x"}, [1.0]]),
    "bare MultiAgentDict": (rt.MultiAgentDict, [{"red": 1.0}, {0: None}], [[1.0]]),
    "MultiAgentMapping": (rt.MultiAgentMapping[str, rt.TensorType], [{"red": TENSOR}], [{"red": 1.0}]),
    "MultiEnvDict": (rt.MultiEnvDict[int, str, float], [{0: {"red": 1.0}}], [{0: 1.0}, {0: {"red": "x"}}]),
    "ResetReturn": (rt.ResetReturn[rt.TensorType], [(ARRAY, {})], [(ARRAY,), ("x", {})]),
    "SpaceStruct": (rt.SpaceStruct, [BOX, {"a": (BOX,)}], ["Box", {"a": ARRAY}]),
    "NetworkType": (rt.NetworkType, [NET, keras.Sequential()], ["mlp", TENSOR, torch.nn.Linear]),
    "Optimizer": (rt.Optimizer, [torch.optim.SGD(NET.parameters()), keras.optimizers.SGD()], ["adam", NET]),
    "Param": (rt.Param, [NET.weight, tf.Variable(1.0), keras.Variable(1.0)], [0.5, ARRAY, NET]),
    "StateDict": (rt.StateDict, [NET.state_dict()], [{0: 1}, [1]]),
    "Metrics": (rt.Metrics, [{"a": 1}, {"a": {"b": [np.float32(1)]}}, {"a": np.True_}], [{"a": "x"}, {"a": [None]}, 1]),
    "Batch": (rt.Batch[rt.TensorType], [{"obs": ARRAY, "actions": ARRAY}], [[ARRAY]]),
    "Step": (rt.Step[int], [rt.Step(0, 1.0, True, False, {})], ["x", (0, 1.0, True, {})]),
    "Transition": (rt.Transition, [rt.Transition(0, 1, 1.0, 0, True, False)], ["x", (0, 1)]),
    "Schedule": (rt.Schedule, [1, 0.5, [(0, 1), (10, 0.5)], lambda timestep: 1.0], ["x", [(0.5, 0)], [0.5], None]),
    "LearningRateOrSchedule": (rt.LearningRateOrSchedule, [1, [[0, 0.5]], [(1e6, 0.5)]], ["x", [0.5], [["x", "y"]]]),
    "Seed": (rt.Seed, [rt.as_seed(3)], [0.5, "x"]),
    "SeedLike": (rt.SeedLike, [3, np.int64(3)], [0.5, "x"]),
}
# pydantic needs `arbitrary_types_allowed` for a protocol, and StepReturn holds one.
PROTOCOLS = {
    "StepReturn": (rt.StepReturn[int], [(0, np.float32(1), True, False, {})], [(0, 1.0, True, {})]),
    "EnvLike": (rt.EnvLike, [gym.make("CartPole-v1")], ["CartPole-v1"]),
    "VectorEnvLike": (rt.VectorEnvLike, [gym.make_vec("CartPole-v1")], ["CartPole-v1"]),
    "Distribution": (rt.Distribution, [torch.distributions.Normal(0, 1)], [TENSOR]),
    "PolicyFn": (rt.PolicyFn, [lambda obs: 0], [0]),
}


def with_pydantic(name, hint):
    config = {"arbitrary_types_allowed": name in PROTOCOLS}
    model = pydantic.create_model("Config", value=(hint, ...), __config__=config)
    return lambda value: model(value=value)


def with_beartype(name, hint):
    def use(value): ...

    use.__annotations__["value"] = hint
    return beartype.beartype(use)


def with_typeguard(name, hint):
    return lambda value: typeguard.check_type(value, hint)


@pytest.mark.parametrize("name", DATA | PROTOCOLS)
@pytest.mark.parametrize(
    ("build", "refusal"),
    [
        (with_pydantic, pydantic.ValidationError),
        (with_beartype, beartype.roar.BeartypeCallHintParamViolation),
        (with_typeguard, typeguard.TypeCheckError),
    ],
    ids=["pydantic", "beartype", "typeguard"],
)
def test_good_values_pass_and_bad_ones_are_refused_with_no_warning(build, refusal, name):
    hint, good, bad = (DATA | PROTOCOLS)[name]
    with warnings.catch_warnings(action="error"):
        validate = build(name, hint)
        for value in good:
            validate(value)
        for value in bad:
            with pytest.raises(refusal):
                validate(value)


@pytest.mark.parametrize(("device", "stored"), [("cpu", "cpu"), (0, 0), (torch.device("cuda", 1), "cuda:1")])
def test_a_pydantic_model_keeps_a_device_and_writes_it_as_json(device, stored):
    class Config(pydantic.BaseModel):
        device: rt.DeviceType

    with warnings.catch_warnings(action="error"):
        config = Config(device=device)
        assert config.device == config.model_dump()["device"] == device
        assert json.loads(config.model_dump_json()) == {"device": stored}
        assert Config.model_validate_json(config.model_dump_json()).device == stored
        for mode in ("validation", "serialization"):
            choices = Config.model_json_schema(mode=mode)["properties"]["device"]["anyOf"]
            assert sorted(choice["type"] for choice in choices) == ["integer", "string"]


def test_pydantic_writes_numpy_metrics_as_json():
    adapter = pydantic.TypeAdapter(rt.Metrics)
    metrics = {"steps": np.int64(3), "eval": {"returns": [np.float32(0.5), 2], "won": np.True_}}
    assert adapter.dump_json(adapter.validate_python(metrics)) == b'{"steps":3,"eval":{"returns":[0.5,2],"won":true}}'


def test_pydantic_checks_the_columns_of_a_batch():
    with pytest.raises(pydantic.ValidationError, match="actions"):
        pydantic.TypeAdapter(rt.Batch[rt.TensorType]).validate_python({"obs": ARRAY, "actions": "left"})


@pytest.mark.parametrize(("argument", "expected"), [("CUDA:1", "cuda:1"), ("0", 0)])
def test_device_spec_in_a_tyro_command_line(argument, expected):
    @dataclasses.dataclass
    class Config:
        device: rt.DeviceSpec = "auto"

    assert rt.as_device(tyro.cli(Config, args=["--device", argument]).device) == expected


@pytest.mark.parametrize("make", [np.array, torch.tensor, jnp.array, tf.constant])
def test_jaxtyping_checks_the_shape_and_dtype_of_any_tensor(make):
    batch = "batch"

    @jaxtyping.jaxtyped(typechecker=beartype.beartype)
    def same(value: jaxtyping.Float[rt.TensorType, batch]):
        return value

    assert same(make([1.0])).shape == (1,)
    for bad in (make([[1.0]]), make([1]), [1.0]):
        with pytest.raises(jaxtyping.TypeCheckError):
            same(bad)
