"""The audit looks into only some steps and updates. That must hide no lasting mistake, and make up none."""

import runpy
from pathlib import Path

import pytest
from trainers import edited, report_of, rules_of

from rl_typing._support.sites import Site
from rl_typing.audit import rules as rules_package
from rl_typing.audit._events import StepStarting
from rl_typing.audit._records import Env
from rl_typing.audit._run import Run
from rl_typing.audit._sampler import Sampler, _Place
from rl_typing.audit._track.targets import Targets

# A rollout of 1,024 rows, in six epochs of four minibatches.
EPOCHS = (r"range\(48\)", "range(256)", r"range\(2\)\]\).chunk\(8\)", "range(6)]).chunk(24)")
RULES_ABOUT_UPDATES = ["advantage-not-detached", "broadcast", "stale-gradient", "target-not-detached", "wrong-sign"]
ACTOR_THEN_CRITIC = """
import gymnasium as gym, torch
from parts import mlp, seeded, tensor, transitions
from torch.distributions import Categorical

seeded()
actor, critic = mlp(4, 2), mlp(4, 1)
for_actor, for_critic = torch.optim.Adam(actor.parameters()), torch.optim.Adam(critic.parameters())
seen, taken, earned, *_ = map(tensor, zip(*transitions(gym.make("CartPole-v1"), actor, 32)))
for _ in range(70):
    for_actor.zero_grad()
    (-Categorical(logits=actor(seen)).log_prob(taken) * earned).mean().backward()
    for_actor.step()
for _ in range(10):
    for_critic.zero_grad()
    (critic(seen).squeeze(-1) - earned).square().mean().backward()
    for_critic.step()
"""
LONG_RUN = """
import gymnasium as gym, torch
from parts import descend, mlp, seeded, tensor

seeded()
envs = [gym.make("MountainCar-v0", max_episode_steps=5000) for _ in range(ENVS)]
network, held = mlp(2, 3), [env.reset(seed=at)[0] for at, env in enumerate(envs)]
optimizer = torch.optim.Adam(network.parameters())
for _ in range(20):
    descend(optimizer, network(torch.randn(8, 2)).square().mean())
for step in range(1800 // ENVS):
    actions = [int(network(tensor(obs)).argmax()) for obs in held]
    newest = [env.step(action)[0] for env, action in zip(envs, actions)]
    held = newest
"""


def in_many_epochs(case):
    return report_of(case._replace(edits=(*case.edits, *EPOCHS)))


def test_epochs_on_one_rollout_are_read_once_and_every_rule_still_runs():
    report = in_many_epochs(edited("gae_ppo"))
    assert (rules_of(report), report.applied) == ([], report_of(edited("gae_ppo")).applied), report
    assert [(each.discount, each.gae_lambda) for each in report.equations] == [(0.98, 0.9)]
    assert 1024 <= report.equations[0].rows <= 2 * 1024


@pytest.mark.parametrize("rule", RULES_ABOUT_UPDATES)
def test_a_mistake_is_found_in_epochs_on_one_rollout(rule):
    mistakes = runpy.run_path(Path(__file__).with_name("rules") / f"{rule.replace('-', '_')}.py")["MISTAKES"]
    report = in_many_epochs(next(case for case in mistakes if case.script == "gae_ppo"))
    assert rule in rules_of(report), report


def test_a_mistake_that_begins_with_the_second_rollout_is_found():
    late = (r"for _ in range\(2\):", "for turn in range(2):", r"optimizer.zero_grad\(\)", r"turn or \g<0>")
    assert rules_of(in_many_epochs(edited("gae_ppo", *late))) == ["stale-gradient"]


@pytest.mark.parametrize(
    ("left_out", "rules"), [("", []), ("for_critic.zero_grad()", ["stale-gradient"]), (".squeeze(-1)", ["broadcast"])]
)
@pytest.mark.parametrize("updates_before", ["8", "70"])
def test_an_optimizer_whose_turn_comes_late_is_looked_into(updates_before, left_out, rules):
    assert rules_of(report_of(ACTOR_THEN_CRITIC.replace("70", updates_before).replace(left_out, ""))) == rules


@pytest.mark.parametrize(("step_with_gradient", "rules"), [(18, []), (None, ["not-learning"])])
def test_one_gradient_at_an_update_that_is_not_looked_into_clears_an_optimizer(step_with_gradient, rules):
    script = ACTOR_THEN_CRITIC.replace("for _ in range(70)", "for turn in range(70)").replace(
        "    for_actor.step()", f"    turn == {step_with_gradient} or for_actor.zero_grad()\n    for_actor.step()"
    )
    assert rules_of(report_of(script)) == rules


@pytest.mark.parametrize("envs", [1, 3])
def test_steps_that_are_not_watched_raise_no_alarm(envs):
    report = report_of(LONG_RUN.replace("ENVS", str(envs)))
    assert (rules_of(report), report.steps, "stale-obs" in report.applied) == ([], 1800, True), report


def test_envs_that_take_turns_are_followed_at_every_step():
    later_envs = """
twins = [gym.make("MountainCar-v0") for _ in range(2)]
for env in twins:
    env.reset(seed=0)
for step in range(10):
    for env in twins:
        env.step(0)
descend(optimizer, network(torch.randn(8, 2)).square().mean())
twins[0].step(0)
"""
    assert rules_of(report_of(LONG_RUN.replace("ENVS", "1") + later_envs)) == ["same-seed"]


def test_an_evaluation_loop_that_follows_many_steps_is_checked():
    evaluation = "obs, _ = envs[0].reset()\nfor _ in range(500):\n    envs[0].step(int(network(tensor(obs)).argmax()))"
    assert rules_of(report_of(LONG_RUN.replace("ENVS", "1") + evaluation)) == ["stale-obs"]


def test_an_evaluation_through_the_same_helper_as_the_training_is_checked():
    script = (
        LONG_RUN.replace("ENVS", "1").replace("1800", "2400").replace("int(network(tensor(obs)).argmax())", "act(obs)")
    )
    script = script.replace("seeded()\n", "seeded()\nact = lambda obs: int(network(tensor(obs)).argmax())\n")
    evaluation = "obs, _ = envs[0].reset()\nfor _ in range(20):\n    envs[0].step(act(obs))"
    assert rules_of(report_of(script + evaluation)) == ["stale-obs"]


@pytest.mark.parametrize(
    ("left_out", "rule"), [("shared.zero_grad()", "stale-gradient"), (".squeeze(-1)", "broadcast")]
)
def test_a_line_whose_turn_comes_late_is_looked_into_under_an_old_optimizer(left_out, rule):
    script = ACTOR_THEN_CRITIC.replace("70", "250").replace("for_critic.", "shared.")
    both = "for_actor = shared = torch.optim.Adam([*actor.parameters(), *critic.parameters()])\nseen,"
    assert rules_of(report_of(script.replace("seen,", both, 1).replace(left_out, ""))) == [rule]


def test_looks_grow_ever_rarer_and_never_stop():
    place = _Place()
    looks = [call for call in range(1, 100_001) if place.count()]
    assert looks[:6] == list(range(1, 7))
    assert len(looks) < 100
    assert looks[-1] > 85_000


def test_optimizers_that_take_turns_are_looked_into_in_the_same_rounds():
    class Optimizer: ...

    run, site, critic, actor = Run(), Site("train.py", 1), Optimizer(), Optimizer()
    targets = Targets(run)
    sampler, rounds = Sampler(run, lambda: targets), {critic: [], actor: []}
    for number in range(300):
        sampler.on_step_starting(StepStarting(site, (site,), Env(), (), ()))
        for optimizer, looks in rounds.items():
            looks += [number] * sampler.is_looking
            sampler.count_update(optimizer)
    assert rounds[critic] == rounds[actor]
    assert 20 < len(rounds[critic]) < 40


def test_no_rule_can_reach_the_sampler():
    assert not [name for name, value in vars(Run()).items() if "look" in name or "watch" in name]
    assert not [
        path.name for path in Path(rules_package.__file__).parent.glob("*.py") if "sampler" in path.read_text().lower()
    ]
