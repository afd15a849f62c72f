"""`env=` names a class with no Gym base."""

import pytest
from trainers import execute, report_of, rules_of

from rl_typing.audit import audited

SCRIPT = """
import copy, random
import numpy as np, torch
from parts import chosen, descend, mlp, sample, seeded

class Drift:
    def reset(self):
        self.x = 0.2 * np.random.randn(2)
        return self.x

    def step(self, action):
        self.x = self.x + 0.1 * (action - 1) + 0.3 * np.random.randn(2)
        done = abs(self.x[0]) > 0.8
        return self.x, -float(self.x @ self.x), done

seeded()
env, online, memory = Drift(), mlp(2, 3), []
target, optimizer, obs = copy.deepcopy(online), torch.optim.Adam(online.parameters()), env.reset()
for step in range(140):
    action = random.randrange(3)
    new, reward, done, *_ = env.step(action)
    memory.append((obs, action, reward, new, done))
    obs = env.reset() if done else new
    if step >= 120:
        seen, taken, earned, later, ended = sample(memory, 64)
        goal = earned + 0.9 * (1 - ended) * target(later).amax(1).detach()
        descend(optimizer, (chosen(online(seen), taken) - goal).square().mean())
"""
PAIR = SCRIPT.replace("return self.x\n", "return self.x, {}\n").replace("env.reset()", "env.reset()[0]")


@pytest.mark.parametrize("more", ["", ", {}", ", None", ", False", ", False, {}"])
@pytest.mark.parametrize("script", [SCRIPT, PAIR], ids=["obs", "pair"])
def test_each_form_of_reset_and_step_is_read(script, more):
    report = report_of(script.replace("self.x), done", f"self.x), done{more}"), env="Drift", time_limit=3)
    assert (rules_of(report), report.steps, [each.discount for each in report.equations]) == ([], 140, [0.9])


@pytest.mark.parametrize("name", ["__main__:Drift", " Drift "])
def test_a_single_flag_counts_as_terminated(name):
    assert rules_of(report_of(SCRIPT.replace("(1 - ended) * ", ""), env=name)) == ["wrong-mask"]


class Counter:
    def reset(self):
        return 0.0

    def step(self, action):
        return 1.0, 0.0, False


@pytest.mark.parametrize("env", [Counter, "Counter"])
def test_a_class_that_exists_already_is_watched_and_then_left_as_it_was(env, monkeypatch):
    monkeypatch.setattr(pytest, "Counter", Counter, raising=False)
    before = dict(vars(Counter))
    with pytest.warns(UserWarning, match="no rule ran"), audited(env=env) as report:
        Counter().step(0)
    assert (report.steps, vars(Counter)) == (1, before)


def test_bad_use_is_named():
    with pytest.warns(UserWarning, match="no class named Drfit"), audited(env="Drfit", ignore="not-learning"):
        execute(SCRIPT)
    with pytest.warns(UserWarning, match="name it with --env"), audited():
        execute(SCRIPT)
    with pytest.warns(UserWarning, match=r"Drift.step must return"), audited("not-learning", env="Drift"):
        execute(SCRIPT.replace("self.x), done", "self.x), [done]").replace("120", "999"))
    with pytest.raises(ValueError, match="env must name a class"), audited(env="maze.py"):
        pass
