"""Scripts on PettingZoo that never import rl_typing. With the opt-in stubs, the marked lines alone are reported."""

from typing import Any

import pettingzoo
from gymnasium.spaces import Discrete
from mpe2 import simple_spread_v4
from pettingzoo import AECEnv, ParallelEnv
from pettingzoo.atari import pong_v3
from pettingzoo.butterfly import pistonball_v6
from pettingzoo.classic import rps_v2, tictactoe_v3
from pettingzoo.utils import AgentSelector, aec_to_parallel, parallel_to_aec, wrappers


def all_done(flags: dict[str, bool]) -> bool:
    return all(flags.values())


def average(rewards: dict[str, float]) -> None: ...


def taking_turns() -> None:
    env = tictactoe_v3.env(render_mode=None)
    env.reset(seed=0)
    wins = dict.fromkeys(env.possible_agents, 0)
    for agent in env.agent_iter():
        obs, reward, terminated, truncated, _ = env.last()
        wins[agent] += reward
        env.step(None if terminated or truncated else env.action_space(agent).sample(obs["action_mask"]))
    print(max(env.rewards, key=env.rewards.get), env.unwrapped.board, env.board, all_done(env.terminations))
    print(env.observe("player_1")["observation"], env.observation_space("player_1")["observation"].shape)
    _obs, _reward, _done, _info = env.last()  # wrong
    env.action_space.sample()  # wrong
    env.seed(0)  # wrong
    print(env.dones["player_1"])  # wrong
    print(env.rewards[0])  # wrong


def all_at_once(name: str, total: float) -> None:
    env = pettingzoo.make("parallel", name)
    print(env.action_space(env.possible_agents[0]).n, env.render_mode, env.unwrapped.max_cycles)
    _, rewards, terminations, truncations, _ = env.step(dict.fromkeys(env.agents, 0))
    average(rewards)
    print(all_done(terminations), terminations | truncations, terminations.get("red", False))
    terminations["__all__"] = all(terminations.values())
    terminations = {agent: flag or truncations[agent] for agent, flag in terminations.items()}
    total += rewards  # wrong
    env.seed(0)  # wrong
    env.last()  # wrong
    rps_v2.parallel_env().step([0, 1])  # wrong
    print(pistonball_v6.parallel_env(n_pistons=3).reset()["piston_0"])  # wrong
    _obs, _rewards, _dones, _infos = pong_v3.parallel_env().step({})  # wrong
    print(simple_spread_v4.parallel_env(N=3).unwrapped.world, simple_spread_v4.env().action_space("agent_0").n)
    _obs, _rewards, _dones, _infos = simple_spread_v4.parallel_env().step({})  # wrong


def wrapped() -> None:
    env = rps_v2.env()
    env = wrappers.ClipRewardV1(env)
    env = aec_to_parallel(env)
    print(env.reset(), parallel_to_aec(rps_v2.parallel_env()).last()[0].shape)
    clipped = wrappers.ClipRewardParallelV1(rps_v2.parallel_env())
    print(clipped.action_space("player_0").n, clipped.max_reward)
    clipped.step([0, 1])  # wrong
    aec_to_parallel(rps_v2.parallel_env())  # wrong


Results = tuple[dict[str, int], dict[str, float], dict[str, bool], dict[str, bool], dict[str, dict[str, Any]]]


class Race(ParallelEnv[str, int, int]):
    def action_space(self, agent: str) -> Discrete:
        return Discrete(2)

    def step(self, actions: dict[str, int]) -> Results:
        return actions, dict.fromkeys(actions, 1.0), dict.fromkeys(actions, True), dict.fromkeys(actions, False), {}


class Logged(wrappers.BaseParallelWrapper[str, int, int]):
    def step(self, actions: dict[str, int]) -> Results:
        return self.env.step(actions)


class Duel(AECEnv[str, int, int]):
    terminations: dict[str, bool]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.agents = ["red", "blue"]
        self.selector = AgentSelector(self.agents)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = {agent: False for agent in self.agents if agent}
        self.rewards = dict.fromkeys(self.agents, 0)
        self.rewards["red"] = 0.5
        self.metadata = {"render_modes": ["human"], "render_fps": 4}

    def step(self, action: int) -> None:
        self.truncations[self.agent_selection] = action > 0
        self.rewards["blue"] = 0.5 * ("human" in self.metadata["render_modes"])
        self._accumulate_rewards()

    def observe(self, agent: str) -> int | None:
        return None

    def last(self, observe: bool = True) -> tuple[int | None, float, bool, bool, dict[str, Any]]:
        return super().last(observe)


class Shown(AECEnv[str, int, int]):
    metadata = {"render_modes": ["human"], "render_fps": 4}  # noqa: RUF012

    def render(self) -> None:
        print("human" in self.metadata["render_modes"], self.metadata["render_fps"] / 2)


class TakesOnlyActions(AECEnv[str, float, int]):
    def step(self, action: int) -> None: ...


def finished_agents(env: AECEnv[str, float, int], together: ParallelEnv[str, float, int | None]) -> str:
    env.step(None)
    env.step("left")  # wrong
    print(parallel_to_aec(together).render_mode, aec_to_parallel(env).render_mode)
    return AgentSelector(["red"]).selected_agent or "red"
