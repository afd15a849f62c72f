"""The aliases under the libraries that read annotations at run time."""

import dataclasses
import json
import warnings
from typing import Generic

import beartype
import beartype.roar
import gymnasium as gym
import jax.numpy as jnp
import jaxtyping
import keras
import numpy as np
import pettingzoo
import pydantic
import pytest
import tensorflow as tf
import torch
import typeguard
import tyro
from sphinx.util.typing import stringify_annotation

import rl_typing as rt
from rl_typing import rllib
from rl_typing.gym import TypedEnv

ARRAY, TENSOR, NET, BOX = np.zeros(2), torch.zeros(2), torch.nn.Linear(1, 1), gym.spaces.Box(0, 1)
SPACES = [gym.spaces.Dict(a=BOX, b=gym.spaces.Discrete(4)), gym.spaces.Text(3), gym.spaces.Graph(BOX, None)]

# beartype and typeguard look at one item of each container, so every item of a bad value is bad.
DATA = {
    "TensorType": (rt.TensorType, [ARRAY, TENSOR, jnp.zeros(2), tf.zeros(2)], ["x", [1.0], None, np.float32(1)]),
    "TensorShape": (rt.TensorShape, [(1, 2), [1], TENSOR.shape], [3, (0.5,), ["x"]]),
    "TensorStructType": (
        rt.TensorStructType,
        [ARRAY, {"a": TENSOR, "b": (ARRAY, [ARRAY])}, {0: ARRAY, ("red", 0): ARRAY}, [[[[[[ARRAY]]]]]]],
        ["x", {"a": None}, {0: "x"}, [("x",)], {"a": [{"b": 0.5}]}, [[[[[["x"]]]]]]],
    ),
    "two structures": (tuple[rt.TensorStructType, rt.TensorStructType], [(ARRAY, [ARRAY])], [(ARRAY, ["x"])]),
    "three structures": (tuple[(rt.TensorStructType,) * 3], [(ARRAY,) * 3], [(ARRAY, ARRAY, ["x"])]),
    "bare Nested": (rt.Nested, [[ARRAY]], [["x"]]),
    "optional Nested": (rt.Nested[int] | None, [None, [1]], [["x"]]),
    "SpaceSample": (rt.SpaceSample, [space.sample() for space in SPACES], [None, {"a": BOX}, TENSOR]),
    "DiscreteAction": (rt.DiscreteAction, [0, np.int64(0)], [0.5, "left"]),
    "Terminations": (rt.Terminations, [ARRAY > 0], [[True]]),
    "ReplayBatch": (rt.ReplayBatch[rt.TensorType], [dict.fromkeys(rt.ReplayBatch.__annotations__, ARRAY)], [[ARRAY]]),
    "VectorStep": (rt.VectorStep, [rt.as_vector_step((0, ARRAY, ARRAY > 0, ARRAY > 0, {}))], ["x"]),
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
    "TypedEnv": (TypedEnv[int, int], [gym.make("FrozenLake-v1")], ["FrozenLake-v1"]),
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
    with warnings.catch_warnings():
        warnings.simplefilter("error")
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

    with warnings.catch_warnings():
        warnings.simplefilter("error")
        config = Config(device=device)
        assert config.device == config.model_dump()["device"] == device
        assert json.loads(config.model_dump_json()) == {"device": stored}
        assert Config.model_validate_json(config.model_dump_json()).device == stored
        for mode in ("validation", "serialization"):
            choices = Config.model_json_schema(mode=mode)["properties"]["device"]["anyOf"]
            assert sorted(choice["type"] for choice in choices) == ["integer", "string"]


# Not typeguard, which wants PettingZoo's `seed` to be keyword-only.
@pytest.mark.parametrize("build", [with_pydantic, with_beartype])
@pytest.mark.parametrize(("hint", "kind"), [(rt.ParallelEnvLike[str], "parallel"), (rt.FullAECEnvLike, "aec")])
def test_a_fresh_env_of_several_agents_passes(hint, kind, build):
    validate = build("EnvLike", hint)
    validate(pettingzoo.make(kind, "classic/rps-v2"))
    with pytest.raises((pydantic.ValidationError, beartype.roar.BeartypeCallHintParamViolation)):
        validate(gym.make("CartPole-v1"))


def test_pydantic_writes_numpy_metrics_as_json():
    adapter = pydantic.TypeAdapter(rt.Metrics)
    metrics = {"steps": np.int64(3), "eval": {"returns": [np.float32(0.5), 2], "won": np.True_}}
    assert adapter.dump_json(adapter.validate_python(metrics)) == b'{"steps":3,"eval":{"returns":[0.5,2],"won":true}}'


@pytest.mark.parametrize(
    "metrics", [{"loss": torch.tensor([0.5, 2.5])}, {"s": "3"}, {"a": {"b": ARRAY}}, {"a": {1, 2}}]
)
def test_pydantic_does_not_rewrite_metrics_into_numbers(metrics):
    with pytest.raises(pydantic.ValidationError, match="a leaf must be int"):
        pydantic.TypeAdapter(rt.Metrics).validate_python(metrics)


def test_pydantic_reads_metrics_from_json_as_they_are():
    adapter = pydantic.TypeAdapter(rt.Metrics)
    assert adapter.validate_json('{"a": {"b": [1, 0.5]}}') == {"a": {"b": [1, 0.5]}}
    assert adapter.json_schema()["type"] == "object"
    with pytest.raises(pydantic.ValidationError):
        adapter.validate_json('{"s": "3"}')


def test_pydantic_keeps_a_structure_as_it_is_and_gives_one_short_error():
    adapter, named = pydantic.TypeAdapter(rt.TensorStructType), rt.Transition(*[ARRAY] * 6)
    assert adapter.validate_python(named) is named
    with pytest.raises(pydantic.ValidationError, match=r"value\['a'\]\['b'\]\[0\] is 1.0 \(float\)") as caught:
        adapter.validate_python({"a": {"b": [1.0]}})
    assert (caught.value.error_count(), len(str(caught.value)) < 400) == (1, True)


def test_beartype_gives_the_path_too():
    with pytest.raises(beartype.roar.BeartypeCallHintParamViolation, match=r"value\['a'\]\[0\] is 1.0"):
        with_beartype("", rt.TensorStructType)({"a": [1.0]})


def test_a_generic_model_over_nested_checks_the_leaf_that_it_is_given():
    class Holder(pydantic.BaseModel, Generic[rllib.T]):
        value: rt.Nested[rllib.T]

    assert Holder(value=["x"]).value == Holder[str](value=["x"]).value
    with pytest.raises(pydantic.ValidationError):
        Holder[int](value=["x"])


def test_sphinx_shows_a_short_name():
    assert stringify_annotation(rt.TensorStructType, "smart") == "~rl_typing.nested.Nested[TensorType]"


def test_only_a_keras_model_is_one_of_rllibs_networks():
    assert [isinstance(net, rllib.NetworkType) for net in (keras.Sequential(), NET, keras.layers.ReLU())] == [
        True,
        True,
        False,
    ]
    assert isinstance(keras.optimizers.SGD(), rllib.Optimizer)


def test_pydantic_checks_the_obs_of_a_batch_by_its_default():
    columns = dict.fromkeys(rt.ReplayBatch.__annotations__, ARRAY)
    with pytest.raises(pydantic.ValidationError, match="new_obs"):
        pydantic.TypeAdapter(rt.ReplayBatch[rt.TensorType]).validate_python(columns | {"new_obs": "start"})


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
