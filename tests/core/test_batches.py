import dataclasses
import pickle
import typing

import numpy as np
import pytest

from rl_typing import ReplayBatch, RolloutBatch, Transition, check_batch, check_same_shape

ROW, COLUMN, OBS = np.ones(4), np.ones((4, 1)), np.ones((4, 3))


def test_a_batchs_defaults_are_spelt_out_at_run_time():
    assert typing.get_args(RolloutBatch[int]) == (int, int, int)
    assert typing.get_args(ReplayBatch[int, str]) == (int, str, int)
    assert pickle.loads(pickle.dumps(ReplayBatch[int])) == ReplayBatch[int, int, int]


@pytest.mark.parametrize(
    ("tensors", "error", "message"),
    [
        ({"a": ROW, "b": ROW, "c": COLUMN}, ValueError, r"a is \(4,\), b is \(4,\), c is \(4, 1\): .*squeeze"),
        ({"a": ROW, "b": np.ones(5)}, ValueError, r"a is \(4,\), b is \(5,\)$"),
        ({"a": np.float32(1), "b": ROW}, ValueError, r"a is \(\), b is \(4,\)"),
        ({"a": ROW, "b": [1.0] * 4}, TypeError, r"b has no shape: .*\(list\)"),
        ({"a": 1.0, "b": 1.0}, TypeError, "a has no shape"),
        ({"a": None}, TypeError, "a has no shape"),
        ({}, TypeError, "needs tensors by name"),
    ],
)
def test_check_same_shape_gives_every_name_and_shape(tensors, error, message):
    check_same_shape(a=ROW, b=ROW + 1, c=ROW > 0)
    with pytest.raises(error, match=message):
        check_same_shape(**tensors)


def test_check_batch_returns_the_leading_axes():
    assert check_batch({"obs": {"image": OBS, "rewards": OBS, "state": (OBS, [ROW])}, "rewards": ROW, "infos": {}}) == (
        4,
    )
    assert check_batch(Transition(OBS, COLUMN, ROW, OBS, ROW, ROW)) == (4,)
    assert check_batch({"obs": np.ones((4, 3, 9)), "rewards": OBS}, batch_dims=np.int64(2)) == (4, 3)


def looped():
    batch = {"obs": {"image": OBS, "more": []}}
    batch["obs"]["more"] += [batch, batch]
    return batch


@pytest.mark.parametrize(
    ("batch", "error", "message"),
    [
        (
            {"obs": {"a": OBS, "b": [ROW, np.ones(5)]}},
            ValueError,
            r"batch\['obs'\]\['b'\]\[1\] has shape \(5,\), but .*'a'",
        ),
        ({"obs": OBS, "action_logp": OBS}, ValueError, r"\['action_logp'\] has shape \(4, 3\).*sum"),
        ({"rewards": {"red": COLUMN, "blue": ROW}}, ValueError, r"\['rewards'\]\['red'\] has shape \(4, 1\)"),
        ({"rewards": ROW, "dones": COLUMN}, ValueError, r"\['dones'\] has shape \(4, 1\), but .*'rewards'.*squeeze"),
        ({"obs": None}, TypeError, r"\['obs'\] has no shape"),
        (Transition(OBS, ROW, COLUMN, OBS, ROW, ROW), ValueError, r"\['reward'\] has shape"),
        ({"obs": OBS, "gamma": np.float32(1)}, ValueError, r"\['gamma'\] has shape \(\), but batch_dims is 1"),
        ({"obs": OBS, "name": "left"}, TypeError, r"batch\['name'\] has no shape: .* 'left' \(str\)"),
        ({"rewards": [1.0, 2.0]}, TypeError, r"\['rewards'\]\[0\] has no shape"),
        ({}, ValueError, "batch is empty"),
        ({"obs": {}}, ValueError, "batch is empty"),
        ({"obs": OBS[:0]}, ValueError, r"batch is empty: batch\['obs'\]"),
        (looped(), ValueError, r"contains itself: batch\['obs'\]\['more'\]\[0\] is batch$"),
        (OBS, TypeError, "a mapping, a named tuple or a dataclass"),
        ("obs", TypeError, "a mapping, a named tuple or a dataclass"),
    ],
)
def test_check_batch_gives_the_path_to_the_fault(batch, error, message):
    with pytest.raises(error, match=message):
        check_batch(batch)


@pytest.mark.parametrize(("dims", "error"), [(0, ValueError), (-1, ValueError), (True, TypeError), (1.0, TypeError)])
def test_batch_dims_is_a_positive_int(dims, error):
    with pytest.raises(error, match="batch_dims"):
        check_batch({"obs": OBS}, dims)


def test_columns_pass_when_every_per_step_one_is_a_column():
    assert check_batch({"obs": OBS, "rewards": COLUMN, "dones": COLUMN, "discounts": None}) == (4,)
    assert check_batch({"rewards": ROW, "dones": OBS}) == (4,)


@pytest.mark.parametrize(
    ("batch", "names", "error", "message"),
    [
        ({"logprobs": OBS}, ("logprobs", "returns"), ValueError, r"\['logprobs'\] has shape \(4, 3\)"),
        ({"obs": {"rewards": OBS}}, ["rewards"], ValueError, r"\['obs'\]\['rewards'\] has shape \(4, 3\)"),
        ({"returns": COLUMN, "rewards": ROW}, "returns", ValueError, "would broadcast"),
        ({"logprobs": OBS, "returns": ROW}, ("logprob", "returns"), ValueError, r"'logprob', but .*\['logprobs'\]"),
        ({"obs": OBS}, ("returns",), ValueError, r"'returns', but the batch has \['obs'\]"),
        ({"obs": OBS}, None, TypeError, "per_step must be names"),
    ],
)
def test_per_step_adds_names_at_any_depth(batch, names, error, message):
    assert check_batch(batch) == check_batch({"red": {"logprobs": ROW}}, per_step=("logprobs", "returns")) == (4,)
    with pytest.raises(error, match=message):
        check_batch(batch, per_step=names)


@pytest.mark.parametrize(
    "batch",
    [
        {"red": {"rewards": COLUMN, "vf_preds": ROW}},
        {"rewards": COLUMN, "extras": [{"vf_preds": ROW}]},
        {"red": {"rewards": ROW}, "blue": {"rewards": COLUMN, "dones": ROW}},
    ],
)
def test_nested_columns_that_would_broadcast_are_refused(batch):
    with pytest.raises(ValueError, match="together they would broadcast"):
        check_batch(batch)


def test_an_observations_own_keys_and_other_agents_batches_are_left_alone():
    assert check_batch({"obs": {"reward": OBS, "done": COLUMN}, "rewards": ROW}) == (4,)
    assert check_batch({"red": {"rewards": ROW, "vf_preds": ROW}, "blue": {"rewards": COLUMN}}) == (4,)
    with pytest.raises(ValueError, match=r"batch\['red'\]\['action_logp'\] has shape \(4, 3\)"):
        check_batch({"red": {"action_logp": OBS}})


def test_a_wide_batch_that_contains_itself_is_refused_within_a_few_rounds():
    class Counted(dict):
        rounds = 0

        def items(self):
            self.rounds += 1
            return super().items()

    batch = Counted.fromkeys(range(10_000), ROW)
    batch["self"] = batch
    with pytest.raises(ValueError, match="contains itself"):
        check_batch(batch)
    assert batch.rounds < 10


@dataclasses.dataclass
class Rollout:
    obs: object
    rewards: object
    advantages: object = None
    # As `flax.struct.field(pytree_node=False)` marks it.
    name: str = dataclasses.field(default="train", metadata={"pytree_node": False})


def test_a_dataclasss_fields_are_its_columns_at_any_depth():
    assert check_batch(Rollout(OBS, ROW)) == check_batch({"red": Rollout({"image": OBS}, ROW, ROW)}) == (4,)
    with pytest.raises(ValueError, match=r"batch\['advantages'\] has shape \(4, 1\)"):
        check_batch(Rollout(OBS, ROW, COLUMN))
    with pytest.raises(TypeError, match=r"batch\['rewards'\] has no shape"):
        check_batch(Rollout(OBS, None))
    with pytest.raises(TypeError, match="must be a mapping"):
        check_batch(Rollout)
