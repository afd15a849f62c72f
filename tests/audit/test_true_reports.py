"""Sentences of the report, reasons for skipping included, that are easy to get wrong."""

from abc import ABC

import pytest
from trainers import edited, report_of, rules_of

from rl_typing.audit.rules import Rule

COUNTS_ITS_STEPS = """
import gymnasium as gym, torch
from parts import descend, mlp, seeded, tensor

seeded()
env, critic = gym.make("Pendulum-v1"), mlp(3, 1)
optimizer = torch.optim.Adam(critic.parameters())
for _ in range(4):
    rows, returns = [env.reset()[0]], [0.0]
    steps = [env.step(env.action_space.sample())[:2] for _ in range(LENGTH)]
    for obs, reward in reversed(steps):
        returns.insert(0, reward + 0.9 * returns[0])
    rows += [obs for obs, _ in steps[:-1]]
    descend(optimizer, (critic(tensor(rows))[:, 0] - tensor(returns[:-1])).square().mean())
"""
SO_FAR = r"for step in reversed\(range\(len\(rows\)\)\)", "for step in range(len(rows))"


def equation_of(script):
    (equation,) = report_of(script).equations
    return equation


@pytest.mark.parametrize(
    ("length", "rules"), [(60, []), (200, ["time-limit-as-terminal"]), (210, ["step-after-end"])], ids=str
)
def test_the_audits_time_limit_changes_no_verdict_on_a_loop_that_counts_its_steps(length, rules):
    script = COUNTS_ITS_STEPS.replace("LENGTH", str(length))
    shortened = report_of(script, time_limit=20)
    assert rules_of(shortened) == rules_of(report_of(script)) == rules
    assert ("past the audit's time limit" in str(shortened)) is (length <= 200)


def test_a_loss_that_broadcasts_gives_no_equation():
    report = report_of(edited("monte_carlo", "errors = returns - values", "errors = returns - values[:, None]"))
    assert (rules_of(report), report.equations) == (["broadcast"], ())


def test_a_penalty_at_the_end_is_called_a_constant():
    penalty = r"goal = (.*)", r"goal = torch.where(terminal > 0, -100.0, \1)"
    assert equation_of(edited("vector_dqn", *penalty)).after_terminated.startswith("a constant (")


def test_a_rescaled_reward_is_not_called_the_reward():
    assert equation_of(edited("vector_dqn", "= earned", "= 0.1 * earned")).after_terminated.startswith("the rescaled")


def test_returns_that_run_backwards_have_no_equation_and_are_not_called_the_reward():
    report = report_of(edited("monte_carlo", *SO_FAR))
    assert (report.equations[0].formula, "reward alone" in str(report)) == (None, False)


def test_a_policy_that_takes_the_log_of_a_probability_is_no_critic():
    by_hand = r"loss = .*", r"\g<0> - (policy(states)[:, 0].log() * rewards).mean()"
    policy = "optimizer = ", r"policy = nn.Sequential(Net(), nn.Softmax(-1))\n\g<0>"
    assert len(report_of(edited("episodic_dqn", *by_hand, *policy)).equations) == 1


def test_a_target_that_is_copied_anew_is_one_network_that_changes():
    equation = equation_of(
        edited("episodic_dqn", r"target_net.load.*", "target_net = __import__('copy').deepcopy(policy_net)")
    )
    assert (equation.discount, "did not change" in str(equation)) == (0.9, False)
    assert equation.holds_for[0] > 0.6 * equation.rows


def test_rows_that_are_reordered_between_layers_are_not_taken_for_their_observations():
    flipped = r"policy_net\(states\)", "policy_net.second(policy_net.first(states).relu().flip(0)).flip(0)"
    report = report_of(edited("episodic_dqn", *flipped))
    assert (rules_of(report), report.equations) == ([], ())


def test_the_share_of_actions_outside_their_box_covers_the_whole_run():
    warm_up = (
        "for episode in",
        r"env.reset()\nfor _ in range(50):\n    [env.step([0.0]) for _ in range(24)], env.reset()\n\g<0>",
    )
    equation = equation_of(edited("monte_carlo", *warm_up, r"action.numpy\(\)", "[3.0]"))
    assert equation.notes[-1] == "13.8% of the 1,392 actions lay outside their Box"


def test_a_network_that_acts_through_forward_is_known_to_act():
    report = report_of(edited("episodic_dqn", r"policy_net\(tensor", "policy_net.forward(tensor"))
    assert "not-learning" in report.applied, report


def test_shapes_are_watched_with_very_many_envs():
    script = """if True:
        import gymnasium as gym, torch
        from parts import descend, mlp, tensor
        envs, critic = gym.make_vec("CartPole-v1", 4096), mlp(4, 1)
        optimizer, _ = torch.optim.Adam(critic.parameters()), envs.reset(seed=0)
        obs = [envs.step(envs.action_space.sample())[0] for _ in range(19)][-1]
        descend(optimizer, critic(tensor(obs)).square().mean())
    """
    assert "broadcast" in report_of(script).applied


@pytest.mark.parametrize(("action", "rules"), [(1, []), (2, ["outside-space"])])
def test_an_env_whose_step_takes_its_state_first(action, rules):
    script = f"""if True:
        import gymnasium as gym
        class Stateless(gym.Env):
            action_space = gym.spaces.Discrete(2)
            def step(self, state, action):
                return state + action, 0.0, False, False, {{}}
        Stateless().step(7, {action})
    """
    report = report_of(script)
    assert (rules_of(report), "outside-space" in report.applied) == (rules, True)


def test_a_critic_that_generated_code_calls_is_placed_at_the_users_line():
    generated = r"exec('def value(obs): return critic(obs)')\n\g<0>"
    equation = equation_of(
        edited(
            "monte_carlo",
            r"critic\(tensor\(obs\)\)\[0\]",
            "value_(tensor(obs))[0]",
            "for episode in",
            generated.replace("def value", "def value_"),
        )
    )
    assert equation.file.startswith("script_")


def test_a_rule_that_is_written_wrongly_is_refused_when_it_is_defined():
    with pytest.raises(TypeError, match=r"Slip\.on_updatd handles no event"):
        type("Slip", (Rule,), {"name": "slip", "example": "", "on_updatd": print})
    with pytest.raises(TypeError, match="the rule Nameless has no `name`"):
        type("Nameless", (Rule,), {"example": ""})
    assert issubclass(type("Base", (Rule, ABC), {}), Rule)
