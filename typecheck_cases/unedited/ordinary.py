"""Lines that Gymnasium's own types get right. A line marked `wrong` crashes, and the others run."""

from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium import wrappers
from gymnasium.vector import AsyncVectorEnv, SyncVectorEnv


class Scalar:
    """What torch declares of a tensor."""

    def item(self) -> int | float | bool:
        return 0


def log(values: dict[str, Any]) -> None: ...
def remember(terminated: bool) -> None: ...


def actions(action: Scalar, continuous: bool) -> int:
    gym.make("CartPole-v1").step(action.item())
    gym.make("FrozenLake-v1").step(action.item())
    gym.make("ALE/Pong-v5").step(action.item())
    wrappers.TimeLimit(gym.make("Acrobot-v1"), 5).step(action.item())
    gym.make_vec("Acrobot-v1", 2).step([action.item(), action.item()])
    either = gym.make("Pendulum-v1") if continuous else gym.make("CartPole-v1")
    either.step(either.action_space.sample())
    return gym.make("CartPole-v1").action_space.sample()


def results(name: str) -> None:
    info = gym.make(name).step(0)[4]
    log(info)
    print(sum(float(value) for value in info["episode"].values()), info["episode"].get("is_success"))
    print([(key, round(value)) for key, value in info["episode"].items()])
    _, _, terminations, _, vector_infos = gym.make_vec(name, 2).step(np.zeros(2))
    remember(terminations[0])
    for terminated in terminations:
        remember(terminated)
    print(terminations[0].item(), terminations[None].shape, terminations[:, None].shape, terminations[..., 0])
    print(vector_infos["episode"]["r"][vector_infos["episode"]["_r"]])
    print([column.mean() for column in vector_infos["episode"].values()])


def members(name: str) -> None:
    sync, workers = SyncVectorEnv([lambda: gym.make(name)]), AsyncVectorEnv([lambda: gym.make(name)])
    print(sync.envs[0], sync.call("spec"), workers.get_attr("spec"), sync.action_space.sample())
    print(workers.envs)  # wrong
    print(wrappers.vector.RecordEpisodeStatistics(sync).envs)  # wrong
    wrappers.vector.NormalizeReward(sync).call("spec")  # wrong
    wrappers.vector.ClipReward(workers, -1, 1).get_attr("spec")  # wrong
    wrappers.vector.TransformReward(sync, np.sign).set_attr("gravity", 1)  # wrong
    print(gym.make_vec("CartPole-v1", 2).envs)  # wrong
    gym.make_vec("CartPole-v1", 2).call("spec")  # wrong
    gym.make_vec("CartPole-v1", 2).reset(seed=[1, 2])  # wrong
    print(gym.make_vec("Pendulum-v1", 2, vectorization_mode="async").envs)  # wrong
    print(gym.make_vec(name, 2, vectorization_mode="async").envs)  # wrong
    range(sync.action_space.n)  # wrong
    range(workers.observation_space.n)  # wrong
    range(wrappers.vector.NormalizeReward(sync).action_space.n)  # wrong
    range(gym.make_vec(name, 2).action_space.n)  # wrong
    sync.reset(seed=np.int64(0))  # wrong


class Countdown(wrappers.TimeLimit[Any, Any]):
    def limit(self) -> int:
        return self._max_episode_steps


def observation_wrappers(env: gym.Env[Any, Any]) -> None:
    gray = wrappers.GrayscaleObservation[Any, Any, Any](wrappers.AddRenderObservation(env), keep_dim=True)
    small = wrappers.ResizeObservation[Any, Any, Any](gray, (84, 84))
    scaled = wrappers.TransformObservation(small, lambda obs: obs / 255, small.observation_space)
    print(
        gray.keep_dim, small.shape[0], scaled.func, wrappers.FlattenObservation[Any, Any, Any](scaled).reset()[0].shape
    )
    wrappers.ResizeObservation(gray, 84)  # wrong
    wrappers.TransformObservation(small, lambda obs: obs / 255)  # wrong
    print(gray.keepdim)  # wrong


class Named(wrappers.RecordEpisodeStatistics[Any, Any]):
    def key(self) -> str:
        return self._stats_key


class OneSeed(wrappers.vector.NormalizeReward):
    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        return super().reset(seed=seed, options=options)

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        return (self._update_running_mean, name)


class Workers(AsyncVectorEnv):
    def reset(
        self, *, seed: int | list[Any] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        self._assert_is_running()
        return super().reset(seed=seed, options=options)
