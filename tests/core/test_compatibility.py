"""What releases have offered and users have stored. The files in tests/data may grow, and must not otherwise change."""

import json
import pickle
import sys
from importlib import import_module

import pytest
from record_api import current_facts, released_facts
from support import DATA, INSTALLED, LATEST_RELEASE

import rl_typing
from rl_typing import derive_seed, derive_seeds, rllib


def test_no_released_name_or_argument_has_gone():
    assert sorted(released_facts() - current_facts()) == []


def test_every_name_and_argument_is_on_record():
    assert sorted(current_facts() - released_facts()) == [], "run `nox -s stubs`"


def test_a_renamed_argument_is_noticed(monkeypatch):
    monkeypatch.setattr(rl_typing.seeds, "as_seed", lambda number: number)
    assert "rl_typing.seeds.as_seed takes keyword value" in released_facts() - current_facts()


@pytest.mark.parametrize("golden", json.loads((DATA / "golden_seeds.json").read_text()), ids=str)
def test_derived_seeds_never_change(golden):
    base, worker, env, stream, expected = golden
    assert derive_seed(base, worker_idx=worker, vector_idx=env, stream=stream) == expected
    if env < 10_000:
        assert derive_seeds(base, env + 1, worker_idx=worker, stream=stream)[env] == expected


def test_pickled_schedules_stay_readable():
    constant, pairs, function = pickle.loads((DATA / "schedules.pickle").read_bytes())
    assert constant(5) == 3e-4
    assert [pairs(timestep) for timestep in (0, 5, 10, 99)] == [1.0, 0.75, 0.1, 0.1]
    assert function(9) == 3.0


def test_pickled_steps_stay_readable():
    step, transition = pickle.loads((DATA / "steps.pickle").read_bytes())
    assert (type(step), step) == (rl_typing.Step, ([0.5], 1.0, True, False, {"lives": 3}))
    assert (type(transition), transition) == (rl_typing.Transition, ([0.5], 1, 1.0, [0.25], False, True))


def test_pickled_annotations_stay_readable():
    hints = pickle.loads((DATA / "annotations.pickle").read_bytes())
    for name in ("TensorType", "DeviceType", "MultiEnvDict", "StepReturn", "EnvLike", "Batch", "Seed", "Schedule"):
        assert hints[f"rl_typing.{name}"] == getattr(rl_typing, name), name
    assert hints["rl_typing.MultiAgentDict"][str, float] == dict[str, float]


def test_the_latest_releases_values_stay_readable():
    stored = pickle.loads((LATEST_RELEASE / "values.pickle").read_bytes())
    assert stored["vector_step"].next_obs.tolist() == [[0], [1]]
    assert stored["step"] == rl_typing.Step([0.5], 1.0, True, False, {})
    assert (stored["transition"].truncated, stored["schedule"](5)) == (True, 0.5)


def test_every_name_that_the_latest_release_pickled_is_todays():
    # Python 3.10 stores generic aliases in its own way, and cannot read what later ones store.
    files = ["annotations_py310", *["annotations_py311"] * (sys.version_info >= (3, 11))]
    if "gymnasium" in INSTALLED and sys.version_info >= (3, 11):
        import_module("rl_typing.gym")
        files.append("gym_annotations")
    for file in files:
        hints = pickle.loads((LATEST_RELEASE / f"{file}.pickle").read_bytes())
        assert len(hints) > 10
        assert [name for name, hint in hints.items() if hint != eval(name)] == [], file


def test_the_typing_names_that_rllib_imports_stay():
    assert [name for name in ("Any", "Dict", "List", "Tuple", "Union") if not hasattr(rllib, name)] == []
