import numpy as np
import pytest

from rl_typing import VectorStep, as_vector_step

OBS, REWARDS, NO, ONE = np.zeros((2, 3)), np.ones(2), np.zeros(2, bool), np.array([False, True])


def test_the_parts_are_the_same_objects():
    result = (OBS, REWARDS, ONE, NO, {})
    step = as_vector_step(result)
    assert type(step) is VectorStep
    assert all(part is given for part, given in zip(step, result, strict=True))
    assert step.next_obs is OBS


@pytest.mark.parametrize("key", ["final_obs", "final_observation"])
def test_stacked_final_observations_without_a_mask_go_where_episodes_ended(key):
    step = as_vector_step(({"state": OBS}, REWARDS, NO, ONE, {key: {"state": OBS + 1}}))
    assert step.next_obs["state"].tolist() == [[0, 0, 0], [1, 1, 1]]
    assert not OBS.any()


def test_a_final_observation_of_another_shape_is_not_broadcast():
    step = as_vector_step(({"state": OBS}, REWARDS, ONE, NO, {"final_obs": [None, {"state": np.ones(1)}]}))
    with pytest.raises(ValueError, match=r"does not fit a row of obs\['state'\]"):
        _ = step.next_obs


@pytest.mark.parametrize(
    ("result", "error", "message"),
    [
        ((OBS, REWARDS, NO, [{}, {}]), ValueError, "Stable-Baselines3's VecEnv"),
        ((OBS, 1.0, False, False, {}), TypeError, "rewards .* one env, whose step as_step takes"),
        ((OBS, {"red": 1.0}, NO, NO, {}), TypeError, "rewards .* multi-agent"),
        ((OBS, NO, REWARDS, NO, {}), TypeError, "rewards must be an array of numbers, but its dtype is bool"),
        ((OBS, REWARDS, NO, REWARDS, {}), TypeError, "truncations must be an array of bools"),
        ((OBS, REWARDS[:, None], NO, NO, {}), ValueError, r"rewards .* shape is \(2, 1\)"),
        ((OBS, REWARDS, NO[:1], NO, {}), ValueError, "2 rewards but 1 terminations"),
        ((OBS, REWARDS, NO, NO, [{}, {}]), TypeError, "DictInfoToList"),
    ],
)
def test_other_results_are_refused_with_the_cause(result, error, message):
    with pytest.raises(error, match=message):
        as_vector_step(result)


@pytest.mark.parametrize(
    ("obs", "final", "fits"),
    [
        (np.full((2, 1), 0.5, np.float32), np.array([200], np.uint8), False),
        (np.full((2, 1), 0.1), np.array([200], np.float32), False),
        (np.ones((2, 1), np.uint8), np.array([0.5]), False),
        (np.ones((2, 1), np.float32), np.array([200]), True),
        (np.full((2, 1), 0.1, np.float32), np.array([200.0]), True),
    ],
)
def test_a_batch_that_no_cast_explains_was_changed_by_a_wrapper(obs, final, fits):
    step = as_vector_step((obs, REWARDS, ONE, NO, {"final_obs": [None, final]}))
    if fits:
        assert step.next_obs[1] == 200
    else:
        with pytest.raises(ValueError, match=r"not on the scale of obs.*wrap each env"):
            _ = step.next_obs
