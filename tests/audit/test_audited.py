"""`audited()`: its options, the envs that it sees, and a report that says only what is known."""

import pickle

import gymnasium as gym
import numpy as np
import pytest
from commands import IGNORES_TRUNCATED
from support import run_fresh
from trainers import edited, execute, report_of

from rl_typing.audit import Report, audited
from rl_typing.audit._track.backward import Backwards
from rl_typing.audit.rules import all_rules


def test_with_no_truncation_the_report_names_a_time_limit_that_finds_the_mistake():
    reason = report_of(IGNORES_TRUNCATED).not_applied["step-after-end"]
    assert reason.startswith("no episode was truncated: run with --time-limit ")
    (finding,) = report_of(IGNORES_TRUNCATED, time_limit=int(reason.split()[-1])).findings
    assert finding.rule == "step-after-end"


def test_the_suggested_time_limit_lets_the_rules_for_truncations_run():
    reason = report_of(edited("vector_dqn")).not_applied["time-limit-as-terminal"]
    report = report_of(edited("vector_dqn"), time_limit=int(reason.split()[-1]))
    assert {"time-limit-as-terminal", "reset-obs-as-next", "wrong-mask"} <= set(report.applied), report


def test_the_time_limit_is_also_the_one_that_scripts_read_and_is_never_longer():
    with audited(time_limit=7):
        env, short = gym.make("CartPole-v1"), gym.make("CartPole-v1", max_episode_steps=3)
        assert (env.spec.max_episode_steps, env._max_episode_steps, short._max_episode_steps) == (7, 7, 3)
        envs = gym.make_vec("CartPole-v1", 2)
        envs.reset(seed=0)
        assert [envs.step(np.full(2, step % 2))[3].all() for step in range(7)] == [False] * 6 + [True]


def test_a_required_rule_must_run():
    with pytest.raises(AssertionError, match="step-after-end is required, but did not run: no episode was truncated"):
        with audited(require=["step-after-end"]):
            execute(IGNORES_TRUNCATED)
    with audited(require="same-seed") as report:
        execute(IGNORES_TRUNCATED)
    assert "same-seed" in report.applied


def test_an_optimizer_that_never_steps_is_warned_of_unless_the_run_only_evaluates():
    script = edited("vector_dqn", "160", "20").text()
    with pytest.warns(UserWarning, match="never stepped"), audited():
        execute(script)
    with audited(ignore="not-learning") as report:
        execute(script)
    assert report.updates == 0


def test_the_reasons_for_skipping_are_true_of_an_actor_and_a_critic_that_sample_without_a_gradient():
    reasons = report_of(edited("monte_carlo", r"policy.sample\(\)", "torch.no_grad()(policy.sample)()")).not_applied
    assert reasons["sample-not-rsample"] == "too few updates of an actor had a critic score its sampled actions"
    assert reasons["shared-target"] == "no update used a target network"


def fail(*arguments):
    raise ZeroDivisionError


@pytest.mark.parametrize("method", ["on_env_reset", "findings", "skip_reason"])
def test_a_rule_that_raises_loses_only_its_own_findings(method, monkeypatch):
    monkeypatch.setattr(all_rules()["same-seed"], method, fail)
    with pytest.raises(RuntimeError, match="not in the script, switched off the rule same-seed: ZeroDivisionError"):
        with audited(time_limit=9) as report:
            assert execute(IGNORES_TRUNCATED)["step"] == 299
    assert [finding.rule for finding in report.findings] == ["step-after-end"]
    assert report.not_applied["same-seed"] == "the rule itself failed"


def test_a_watcher_that_raises_loses_only_its_own_findings_and_no_rule_claims_to_have_run(monkeypatch):
    monkeypatch.setattr(Backwards, "start", fail)
    with pytest.raises(RuntimeError, match="switched off the watch on updates"), audited() as report:
        assert execute(edited("vector_dqn", r"\[1, 2\]", "[1, 1]").text())["step"] == 159
    assert [finding.rule for finding in report.findings] == report.applied == ["same-seed"]


@pytest.mark.parametrize("mode", ["sync", "async", "vector_entry_point"])
@pytest.mark.filterwarnings("ignore:.*fork")
def test_each_kind_of_vector_env_is_seen_once(mode):
    with pytest.raises(AssertionError, match=r'dead-info-key: "final_info" was asked for'), audited() as report:
        envs = gym.make_vec("CartPole-v1", 3, mode)
        envs.reset(seed=0)
        assert not any("final_info" in envs.step(np.zeros(3, int))[4] for _ in range(30))
        envs.close()
    assert (report.steps, len(report.findings)) == (90, 1)


def test_envs_that_reset_themselves_or_by_a_mask_are_left_alone():
    with audited() as report:
        env = gym.wrappers.Autoreset(gym.make("CartPole-v1", max_episode_steps=1))
        envs = gym.make_vec("CartPole-v1", 2, "sync", {"autoreset_mode": gym.vector.AutoresetMode.DISABLED})
        env.reset(seed=0)
        envs.reset(seed=0)
        for _ in range(50):
            env.step(0)
            if (ended := envs.step([0, 1])[2]).any():
                envs.reset(options={"reset_mask": ended})
    assert {"step-after-end", "same-seed"} <= set(report.applied)


def test_a_list_of_envs_with_one_seed_is_reported():
    with pytest.raises(AssertionError, match="2 sub-envs have the seed 5"), audited():
        envs = [gym.make("CartPole-v1") for _ in range(2)]
        for env in envs:
            env.reset(seed=5)
        for step in range(6):
            for env in envs:
                env.step(step % 2)


def test_a_report_that_was_pickled_without_equations_still_opens():
    report = Report(steps=3)
    del report.equations, report.failures
    assert str(pickle.loads(pickle.dumps(report))).startswith("No findings in 3 steps")


def test_bad_use_is_named():
    with pytest.raises(ValueError, match="there is no rule 'stale': the rules are advantage"), audited(["stale"]):
        pass
    with pytest.raises(ValueError, match="both required and ignored"), audited("broadcast", require="broadcast"):
        pass
    with pytest.raises(ValueError, match="time_limit"), audited(time_limit=0):
        pass
    with pytest.warns(UserWarning, match="checked nothing"), audited(" Stale_Obs") as report:
        with pytest.raises(RuntimeError, match="already running"), audited():
            pass
    assert report.not_applied["stale-obs"] == "ignored"


def test_importing_loads_no_framework_and_nothing_else_imports_it():
    loaded = "print(sorted(sys.modules.keys() & {'gymnasium', 'numpy', 'torch', 'rl_typing.audit'}))"
    assert run_fresh(f"import sys, rl_typing.audit; {loaded}") == "['rl_typing.audit']\n"
    assert "audit" not in run_fresh(f"import sys, rl_typing.gym, rl_typing.pytorch, rl_typing._cli; {loaded}")


def test_an_env_of_the_scripts_own_class_is_watched_as_well_under_a_time_limit():
    script = """if True:
        import gymnasium as gym
        class Own(gym.Env):
            def __init__(self):
                self.max_steps = 50
            def reset(self, seed=None):
                self.steps = 0
                return 0, {}
            def step(self, action):
                self.steps += 1
                return 0, 0.0, False, self.steps >= self.max_steps, {}
        env = Own()
        for _ in range(3):
            env.reset()
            while not env.step(0)[3]:
                pass
    """
    report = report_of(script, time_limit=5)
    assert (report.steps, report.findings, "step-after-end" in report.applied) == (15, [], True)
