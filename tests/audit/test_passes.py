"""The audit follows observations through a network, however the script calls it and whatever it does to them first."""

import pytest
from trainers import report_of, rules_of

DQN = """
import collections, copy, random
import gymnasium as gym, numpy as np, torch
from parts import chosen, descend, seeded, tensor
from torch import nn
from torch.nn import functional

class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.second = nn.LazyLinear(16), nn.Linear(16, 2)
    def forward(self, x):
        return self.second(self.first(torch.as_tensor(x, dtype=torch.float32)).tanh())
    def value(self, x):
        return self.second(self.first(x).tanh())

class Loss(nn.Module):
    def forward(self, batch):
        return loss_of(*batch)

def loss_of(seen, taken, earned, later, ended):
    goal = earned + 0.9 * (1 - ended) * call(target, later).amax(1).detach()
    return functional.mse_loss(chosen(call(online, seen), taken), goal)

seeded()
env, history = gym.make("CartPole-v1", max_episode_steps=14), collections.deque(maxlen=3)
call, stored, compute_loss = lambda net, x: net(tensor(x)), lambda obs: obs, lambda batch: loss_of(*batch)
# Changes
online, memory = Net(), []
obs = stored(env.reset(seed=0)[0])
call(online, [obs])
target, optimizer = copy.deepcopy(online), torch.optim.Adam(online.parameters())
for step in range(230):
    greedy = int(call(online, [obs]).argmax())
    action = greedy if random.random() < 0.2 else random.randrange(2)
    next_obs, reward, terminated, truncated, _ = env.step(action)
    next_obs = stored(next_obs)
    memory.append((obs, action, reward, next_obs, terminated))
    obs = stored(env.reset()[0]) if terminated or truncated else next_obs
    if step >= 200:
        seen, taken, earned, later, ended = zip(*random.choices(memory, k=64))
        descend(optimizer, compute_loss((seen, tensor(taken), tensor(earned), later, tensor(ended))))
"""
IN_PARTS = """
space = gym.spaces.Dict(a=gym.spaces.Box(-9, 9, (2,)), b=gym.spaces.Box(-9, 9, (3,)), c=gym.spaces.Box(-9, 9, (1,)))
env = gym.wrappers.TransformObservation(env, lambda obs: {"a": obs[:2], "b": obs[1:], "c": obs[:1] * 2}, space)
"""
WHITENED = """
raw = []
def stored(obs):
    raw.append(obs)
    return (obs - np.mean(raw, 0)) / (np.std(raw, 0) + 0.1)
"""
CALLS = {
    "a call": "",
    "forward": "call = lambda net, x: net.forward(tensor(x))",
    "a method": "call = lambda net, x: net.value(tensor(x))",
    "NumPy arrays": "call = lambda net, x: net(np.array(x))",
    "a loss module": "compute_loss = Loss()",
    "keys in another order": IN_PARTS + "stored = lambda obs: np.concatenate([obs[key] for key in 'cba'])",
    "some keys": IN_PARTS + "stored = lambda obs: np.concatenate([obs[key] for key in 'ba'])",
    "scaled as it is stored": "stored = lambda obs: obs * 3 + 1",
    "scaled at each call": "call = lambda net, x: net(tensor(x) / 5)",
    "whitened": WHITENED,
    "stacked": "def stored(obs): history.extend([obs] * (1 if history else 3)); return np.concatenate(history)",
}
MISTAKES = {
    "swapped-obs": ("seen, taken, earned, later, ended = zip", "later, taken, earned, seen, ended = zip"),
    "target-not-detached": (".detach()", ""),
    "time-limit-as-terminal": (", terminated))", ", terminated or truncated))"),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_correct_script_is_left_alone_and_its_equation_is_read(name):
    report = report_of(DQN.replace("# Changes", CALLS[name]))
    assert (rules_of(report), [equation.discount for equation in report.equations]) == ([], [0.9]), report
    assert set(MISTAKES) <= set(report.applied), report


@pytest.mark.parametrize("rule", MISTAKES)
@pytest.mark.parametrize("name", CALLS)
def test_a_mistake_is_found(name, rule):
    report = report_of(DQN.replace("# Changes", CALLS[name]).replace(*MISTAKES[rule]))
    assert rule in rules_of(report), report


def test_where_observations_cannot_be_traced_the_rules_that_need_them_are_skipped():
    report = report_of(DQN.replace("# Changes", "call = lambda net, x: net(tensor(x) + 0.01 * torch.randn(1))"))
    reasons = {report.not_applied[rule] for rule in MISTAKES}
    assert reasons == {"the observations in the updates could not be traced"}
