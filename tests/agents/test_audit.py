"""The audit on PettingZoo's parallel and AEC envs."""

import pettingzoo
import pytest
from trainers import report_of, rules_of

from rl_typing.audit import audited

LEARNER = """
import copy, random
import gymnasium as gym, numpy as np, pettingzoo, torch
from parts import chosen, descend, mlp, sample, seeded, tensor
from pettingzoo.utils import parallel_to_aec
from torch.nn import functional

class Poles(pettingzoo.ParallelEnv):
    metadata, possible_agents, render_mode = {"name": "poles"}, ["left", "right"], None

    def __init__(self):
        self.max_cycles, self.poles = 500, {agent: gym.make("CartPole-v1") for agent in self.possible_agents}

    def observation_space(self, agent):
        return self.poles[agent].observation_space

    def action_space(self, agent):
        return self.poles[agent].action_space

    def reset(self, seed=None, options=None):
        self.agents, self.cycle = self.possible_agents[:], 0
        seeds = [None, None] if seed is None else [seed, seed + 1]
        obs = {agent: self.poles[agent].reset(seed=each)[0] for agent, each in zip(self.agents, seeds)}
        return obs, {agent: {} for agent in obs}

    def step(self, actions):
        self.cycle += 1
        steps = {agent: self.poles[agent].step(actions[agent]) for agent in self.agents}
        obs, rewards, ended, _, infos = ({agent: step[at] for agent, step in steps.items()} for at in range(5))
        cut = dict.fromkeys(steps, self.cycle >= self.max_cycles)
        self.agents = [agent for agent in self.agents if not (ended[agent] or cut[agent])]
        return obs, rewards, ended, cut, infos

def act(obs):
    greedy = int(online(tensor(obs)).argmax())
    return greedy if random.random() < 0.2 else random.randrange(2)

def learn():
    seen, taken, earned, later, ended = sample(memory, 64)
    with torch.no_grad():
        goal = earned + 0.95 * (1 - ended) * target(later).amax(1)
    descend(optimizer, functional.mse_loss(chosen(online(seen), taken), goal))

seeded()
online, memory = mlp(4, 2), []
target, optimizer = copy.deepcopy(online), torch.optim.Adam(online.parameters())
"""
TOGETHER = """
env = Poles()
for episode in range(12):
    obs, _ = env.reset(seed=2 * episode)
    while env.agents:
        actions = {agent: act(obs[agent]) for agent in env.agents}
        new_obs, rewards, terminations, truncations, _ = env.step(actions)
        for agent in actions:
            terminated, truncated = terminations[agent], truncations[agent]
            memory.append((obs[agent], actions[agent], rewards[agent], new_obs[agent], terminated))
        obs = new_obs
        if episode > 7:
            learn()
"""
IN_TURN = """
env = parallel_to_aec(Poles())
for episode in range(12):
    env.reset(seed=2 * episode)
    last, first = {}, {}
    for agent in env.agent_iter():
        obs, reward, terminated, truncated, _ = env.last()
        if agent in last:
            memory.append((*last[agent], reward, obs, terminated))
        first.setdefault(agent, obs)
        last[agent] = obs, None if terminated or truncated else act(obs)
        env.step(last[agent][1])
        if episode > 7 and agent == "left":
            learn()
"""
LOOPS = {"parallel": TOGETHER, "aec": IN_TURN}
MISTAKES = {
    "time-limit-as-terminal": {", terminated))": ", terminated or truncated))"},
    "same-seed": {"seed=2 * episode": "seed=0"},
    "stale-obs": {"obs = new_obs": "pass", "else act(obs)": "else act(first[agent])"},
    "target-not-detached": {"with torch.no_grad():": "if True:"},
}
REAL_ENVS = """
import pettingzoo, torch
from parts import descend, mlp, seeded, tensor
seeded()
env = pettingzoo.make("aec", {id!r})
net = torch.nn.LazyLinear(int(env.action_space(env.possible_agents[0]).n))
optimizer = torch.optim.Adam(net.parameters())
for episode in range(6):
    env.reset(seed=episode)
    for agent in env.agent_iter(30):
        obs, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
            continue
        board, mask = (obs["observation"], obs["action_mask"]) if isinstance(obs, dict) else (obs, 1)
        policy = torch.distributions.Categorical(logits=net(tensor(board).flatten()) - 1e9 * (1 - tensor(mask)))
        env.step(int(action := policy.sample()))
        descend(optimizer, -env.rewards[agent] * policy.log_prob(action) - policy.entropy())
"""


@pytest.mark.parametrize("loop", LOOPS)
def test_a_correct_script_is_left_alone_and_its_equation_is_read(loop):
    report = report_of(LEARNER + LOOPS[loop], time_limit=14)
    assert (rules_of(report), [each.discount for each in report.equations]) == ([], [0.95]), report
    assert set(MISTAKES) <= set(report.applied)


@pytest.mark.parametrize("rule", MISTAKES)
@pytest.mark.parametrize("loop", LOOPS)
def test_a_mistake_is_found(loop, rule):
    script = LEARNER + LOOPS[loop]
    for right, wrong in MISTAKES[rule].items():
        script = script.replace(right, wrong)
    assert rules_of(report_of(script, time_limit=14)) == [rule]


@pytest.mark.parametrize("env_id", ["classic/connect_four-v3", "classic/tictactoe-v3", "classic/rps-v2"])
def test_pettingzoos_own_envs_are_watched_and_left_alone(env_id):
    report = report_of(REAL_ENVS.format(id=env_id))
    assert report.steps == report.updates > 30
    assert rules_of(report) == []


@pytest.mark.parametrize("instead", ["", "    action_space = {}\n", "    action_space = gym.spaces.Discrete(2)\n"])
def test_an_env_needs_no_method_for_its_action_space(instead):
    method = "    def action_space(self, agent):\n        return self.poles[agent].action_space\n"
    assert method in LEARNER
    report = report_of(LEARNER.replace(method, instead) + TOGETHER)
    assert (rules_of(report), report.failures, "stale-gradient" in report.applied) == ([], (), True)


@pytest.mark.parametrize("name", ["sisl/pursuit-v6", "butterfly/cooperative_pong-v6"])
def test_the_time_limit_reaches_a_limit_that_a_plain_object_inside_keeps(name):
    with audited(time_limit=5) as report:
        env = pettingzoo.make("parallel", name)
        env.reset(seed=0)
        while env.agents:
            env.step(dict.fromkeys(env.agents, 0))
    assert report.steps == 5
