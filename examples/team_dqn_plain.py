"""team_dqn.py without rl_typing, for comparison. Its aliases make it import JAX, which it never calls."""

import sys
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path
from typing import Any, Generic, TypedDict, TypeVar

import jax
import numpy as np
import tomllib
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

AgentID = Hashable
DeviceType = str | torch.device | int
TensorType = NDArray[Any] | Tensor | jax.Array
TensorT = TypeVar("TensorT", NDArray[Any], Tensor, jax.Array)
Obs = NDArray[np.float32]


class ReplayBatch(TypedDict, Generic[TensorT]):
    obs: TensorT
    actions: TensorT
    rewards: TensorT
    new_obs: TensorT
    terminateds: TensorT


def as_device(value: str | int) -> DeviceType:
    """Read `"auto"`, and an index that the config gives as text, neither of which torch takes."""
    if value == "auto":
        return torch.accelerator.current_accelerator(check_available=True) or "cpu"
    return int(value) if isinstance(value, str) and value.isdigit() else value


def to_numpy(value: TensorType) -> NDArray[Any]:
    return value.detach().cpu().numpy() if isinstance(value, Tensor) else np.asarray(value)


class Replay:
    """Each agent's latest transitions. It takes any framework's tensors, and any kind of id."""

    def __init__(self, capacity: int, seed: int) -> None:
        self.rows: dict[AgentID, deque[dict[str, NDArray[Any]]]] = defaultdict(lambda: deque(maxlen=capacity))
        self.rng = np.random.default_rng(seed)

    def add(self, agent: AgentID, obs: TensorType, action: int, reward: float, new_obs: TensorType, end: bool) -> None:
        numbers = {"actions": np.array(action), "rewards": np.array(reward, np.float32), "terminateds": np.array(end)}
        self.rows[agent].append({"obs": to_numpy(obs), "new_obs": to_numpy(new_obs), **numbers})

    def sample(self, agent: AgentID, size: int, convert: Callable[[NDArray[Any]], TensorT]) -> ReplayBatch[TensorT]:
        """Draw a batch in the framework of `convert`, such as `torch.as_tensor` or `jax.numpy.asarray`."""
        rows = [self.rows[agent][self.rng.integers(len(self.rows[agent]))] for _ in range(size)]
        columns = {name: np.stack([row[name] for row in rows]) for name in rows[0]}
        return {
            "obs": convert(columns["obs"]),
            "actions": convert(columns["actions"]),
            "rewards": convert(columns["rewards"]),
            "new_obs": convert(columns["new_obs"]),
            "terminateds": convert(columns["terminateds"]),
        }


class Corridor:
    """Two agents step left, stay or step right, and each step costs 1 until they meet."""

    agents = ("red", "blue")

    def __init__(self) -> None:
        self.places = {"red": 0, "blue": 0}

    def reset(self, rng: np.random.Generator) -> dict[str, Obs]:
        self.places = {"red": 0, "blue": int(rng.choice([-6, -4, 4, 6]))}
        return self.observe()

    def observe(self) -> dict[str, Obs]:
        gap = (self.places["blue"] - self.places["red"]) / 6
        return {"red": np.array([gap], np.float32), "blue": np.array([-gap], np.float32)}

    def step(self, actions: Mapping[str, int]) -> tuple[dict[str, Obs], float, bool]:
        self.places = {agent: self.places[agent] + actions[agent] - 1 for agent in self.agents}
        return self.observe(), -1.0, abs(self.places["red"] - self.places["blue"]) <= 1


class Learner:
    def __init__(self, device: DeviceType) -> None:
        self.device = device
        self.net = nn.Sequential(nn.Linear(1, 32), nn.ReLU(), nn.Linear(32, 3)).to(device)
        self.optimizer = torch.optim.Adam(self.net.parameters(), lr=5e-3)

    def to_torch(self, value: TensorType) -> Tensor:
        return torch.as_tensor(value, device=self.device)

    def act(self, obs: TensorType) -> int:
        return int(self.net(self.to_torch(obs)).argmax())

    def learn(self, batch: ReplayBatch[Tensor]) -> None:
        with torch.no_grad():
            target = batch["rewards"] + 0.9 * ~batch["terminateds"] * self.net(batch["new_obs"]).amax(1)
        chosen = self.net(batch["obs"]).gather(1, batch["actions"][:, None]).squeeze(1)
        self.optimizer.zero_grad()
        torch.autograd.backward(nn.functional.mse_loss(chosen, target))
        self.optimizer.step()  # pyright: ignore[reportUnknownMemberType]


def train(device: DeviceType, episodes: int, seed: int) -> list[int]:
    """Return the length of each episode."""
    torch.default_generator.manual_seed(seed)
    env, replay, rng = Corridor(), Replay(10_000, seed), np.random.default_rng(seed)
    # These ids go back to the env, so they keep its own type.
    learners: dict[str, Learner] = {agent: Learner(device) for agent in env.agents}
    lengths: list[int] = []
    for episode in range(episodes):
        obs, met, length = env.reset(rng), False, 0
        epsilon = max(0.05, 1 - 2 * episode / episodes)
        while not met and length < 20:
            actions = {
                agent: int(rng.integers(3)) if rng.random() < epsilon else learner.act(obs[agent])
                for agent, learner in learners.items()
            }
            new_obs, reward, met = env.step(actions)
            for agent, learner in learners.items():
                replay.add(agent, obs[agent], actions[agent], reward, new_obs[agent], met)
                learner.learn(replay.sample(agent, 32, learner.to_torch))
            obs, length = new_obs, length + 1
        lengths.append(length)
    return lengths


if __name__ == "__main__":
    path = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("team_dqn.toml")
    config = tomllib.loads(path.read_text(encoding="utf-8"))
    steps = train(as_device(config["device"]), config["episodes"], config["seed"])
    print(f"steps until they meet: first {np.mean(steps[:20]):.1f}, last {np.mean(steps[-20:]):.1f}")
