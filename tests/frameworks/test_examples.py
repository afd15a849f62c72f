import re
import runpy
import shutil
import sys

import gymnasium as gym
import jax
import pytest
import torch
from checkers import CHECKERS, check, make_strict, marked_lines, reported_lines
from planted import run_script
from support import EXAMPLES, run

from rl_typing.audit import audited
from rl_typing.pytorch import strict_broadcast


def output_of(example, *arguments):
    return run(sys.executable, EXAMPLES / example, *arguments)


@pytest.mark.parametrize("checker", CHECKERS)
def test_strict_checkers_report_the_faulty_twins_mistakes_and_nothing_else(checker, tmp_path):
    folder = shutil.copytree(EXAMPLES, tmp_path / "examples")
    make_strict(folder)
    files = [path.name for path in folder.glob("*.py")]
    findings = check(checker, folder, files)
    assert reported_lines(findings) == marked_lines(folder, ["quickstart_faulty.py"], "# wrong"), findings


def test_quickstart_learns():
    first, last = map(float, re.findall(r"\d+\.\d+", output_of("quickstart.py")))
    assert first < 50
    assert last > 300


@pytest.mark.parametrize(
    "command",
    [
        "ppo.py --env-id Acrobot-v1 --updates 1",
        "dqn.py --env-id Acrobot-v1 --steps 500",
        "sac.py --env-id Pendulum-v1 --steps 420",
        "dqn_jax.py --env-id MountainCar-v0 --steps 400",
    ],
)
def test_each_trainer_takes_an_env_id_and_passes_strict_broadcast(command, monkeypatch, capsys):
    script, *arguments = command.split()
    monkeypatch.setattr(sys, "argv", [script, *arguments])
    with strict_broadcast():
        runpy.run_path(str(EXAMPLES / script), run_name="__main__")
    assert re.search(r"return.* -?\d+\.\d", capsys.readouterr().out)


def test_with_jax_the_audit_applies_the_rules_for_envs_and_says_so():
    with audited() as report:
        run_script(EXAMPLES / "dqn_jax.py", "--steps=200")
        envs = gym.make_vec("Taxi-v4", 2)
        envs.reset()
        assert jax.tree.map(len, envs.step([0, 1])[4])["prob"] == 2
    assert {"dead-info-key", "outside-space", "same-seed", "shared-env", "statistics-order"} == set(report.applied)
    assert report.not_applied["target-not-detached"] == "no torch network was called"


def test_no_example_has_a_cast():
    assert [path.name for path in EXAMPLES.glob("*.py") if "cast(" in path.read_text(encoding="utf-8")] == []


def test_ppo_improves_in_a_few_updates_and_repeats_with_its_seed():
    longer, shorter = (output_of("ppo.py", "--device", " CPU", "--updates", count) for count in (10, 2))
    returns = [float(line.split()[-1]) for line in longer.splitlines()]
    assert returns[-1] > 2 * returns[0]
    assert len(shorter.splitlines()) == 2
    assert longer.startswith(shorter)


def test_gae_gives_the_same_advantages_in_each_framework():
    lines = output_of("losses_everywhere.py").splitlines()
    assert [line.partition("[")[0] for line in lines] == ["", "tensor(", "Array("]
    for line in lines:
        # The errors are 0.995, 0.5 and 0.995, and the episode ends at the second step.
        expected = [0.995 + 0.99 * 0.95 * 0.5, 0.5, 0.995]
        assert [float(number) for number in re.findall(r"\d\.\d+", line)] == pytest.approx(expected, abs=1e-4)


def test_the_learner_comes_to_beat_the_random_player():
    first, last = map(float, re.findall(r"-?\d\.\d+", output_of("multi_agent.py")))
    assert first + 0.2 < last


def test_the_team_learns_to_meet(capsys, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["team_dqn.py"])
    runpy.run_path(str(EXAMPLES / "team_dqn.py"), run_name="__main__")
    first, last = map(float, re.findall(r"\d+\.\d", capsys.readouterr().out))
    assert first > 10
    assert last < 4


def test_the_teams_buffer_takes_torch_and_gives_out_jax():
    replay = runpy.run_path(str(EXAMPLES / "team_dqn.py"))["Replay"](10, seed=0)
    replay.add(("red", 0), torch.ones(2, requires_grad=True), 1, 0.5, jax.numpy.zeros(2), False)
    batch = replay.sample(("red", 0), 3, jax.numpy.asarray)
    assert all(isinstance(column, jax.Array) for column in batch.values())
    assert batch["obs"].tolist() == [[1, 1]] * 3


def test_the_team_needs_fewer_casts_ignores_and_narrowings_than_its_plain_twin():
    def count(example):
        return len(re.findall(r"cast\(|: ignore|isinstance\(|is_\w+_tensor\(", (EXAMPLES / example).read_text()))

    assert count("team_dqn.py") < count("team_dqn_plain.py")


def test_every_leaf_of_the_nested_observation_reaches_a_device():
    leaves = [line.rpartition(" ")[0] for line in output_of("nested_to_device.py").splitlines()[:3]]
    assert leaves == ["('image',) (3, 8, 8)", "('state', 0) (2,)", "('state', 1, 0) (1,)"]
