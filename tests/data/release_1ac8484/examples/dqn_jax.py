"""DQN in JAX, on a vector env with flat observations and discrete actions."""

# JAX leaves `jit`, `grad` and the `device` arguments untyped, which strict pyright reports at every use.
# pyright: reportUnknownArgumentType=false, reportUnknownMemberType=false, reportUnknownVariableType=false

import argparse
from dataclasses import dataclass
from itertools import pairwise

import gymnasium as gym
import jax
import jax.numpy as jnp
import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from rl_typing import (
    ReplayBatch,
    Schedule,
    Terminations,
    as_schedule,
    as_seed,
    check_batch,
    check_same_shape,
    derive_seeds,
)
from rl_typing.gym import TypedVectorEnv, as_vector_env, make_vec, wrap

Floats = NDArray[np.float32]
Actions = NDArray[np.int64]
Envs = TypedVectorEnv[Floats, Actions, Box, Discrete]
Params = list[jax.Array]


@dataclass(frozen=True)
class Config:
    env_id: str = "CartPole-v1"
    seed: int = 0
    epsilon: Schedule = ((0, 1.0), (4_000, 0.04))
    steps: int = 20_000
    num_envs: int = 4


def initial(key: jax.Array, sizes: list[int]) -> Params:
    """Return a matrix for each layer, with the bias in its last row."""
    keys = jax.random.split(key, len(sizes) - 1)
    return [jax.random.normal(keys[i], (n + 1, m)) / np.sqrt(n + m) for i, (n, m) in enumerate(pairwise(sizes))]


@jax.jit
def q_values(params: Params, obs: jax.Array | Floats) -> jax.Array:
    hidden = jnp.asarray(obs)
    for layer in params[:-1]:
        hidden = jnp.maximum(hidden @ layer[:-1] + layer[-1], 0)
    return hidden @ params[-1][:-1] + params[-1][-1]


def td_loss(params: Params, target: Params, batch: ReplayBatch[jax.Array]) -> jax.Array:
    check_batch(batch)
    next_values: jax.Array = q_values(target, batch["new_obs"]).max(-1)
    targets = batch["rewards"] + 0.99 * (1 - batch["terminateds"]) * next_values
    values = jnp.take_along_axis(q_values(params, batch["obs"]), batch["actions"][:, None], -1).squeeze(-1)
    check_same_shape(values=values, targets=targets)
    return jnp.square(values - targets).mean()


@jax.jit
def update(params: Params, squares: Params, target: Params, batch: ReplayBatch[jax.Array]) -> tuple[Params, Params]:
    """Take one step of RMSProp, where `squares` is the running mean of the squared gradients."""
    grads: Params = jax.grad(td_loss)(params, target, batch)
    squares = [0.99 * mean + 0.01 * grad**2 for mean, grad in zip(squares, grads, strict=True)]
    return [p - 5e-4 * g / jnp.sqrt(s + 1e-8) for p, g, s in zip(params, grads, squares, strict=True)], squares


class ReplayBuffer:
    def __init__(self, capacity: int, inputs: int) -> None:
        self.obs, self.new_obs = np.zeros((capacity, inputs), np.float32), np.zeros((capacity, inputs), np.float32)
        self.actions = np.zeros(capacity, np.int32)
        self.rewards, self.terminateds = np.zeros(capacity, np.float32), np.zeros(capacity, np.float32)
        self.added = 0

    def add(
        self,
        keep: NDArray[np.bool_],
        obs: Floats,
        actions: Actions,
        rewards: NDArray[np.floating],
        new_obs: Floats,
        terminations: Terminations,
    ) -> None:
        rows = (self.added + np.arange(np.count_nonzero(keep))) % len(self.obs)
        self.obs[rows], self.actions[rows], self.rewards[rows] = obs[keep], actions[keep], rewards[keep]
        self.new_obs[rows], self.terminateds[rows] = new_obs[keep], terminations[keep]
        self.added += len(rows)

    def sample(self, rng: np.random.Generator) -> ReplayBatch[jax.Array]:
        rows = rng.integers(min(self.added, len(self.obs)), size=128)
        return {
            "obs": jnp.asarray(self.obs[rows]),
            "actions": jnp.asarray(self.actions[rows]),
            "rewards": jnp.asarray(self.rewards[rows]),
            "new_obs": jnp.asarray(self.new_obs[rows]),
            "terminateds": jnp.asarray(self.terminateds[rows]),
        }


def learn(envs: Envs, config: Config) -> None:
    inputs, choices = envs.single_observation_space.shape[0], int(envs.single_action_space.n)
    params = target = initial(jax.random.key(as_seed(config.seed)), [inputs, 128, 128, choices])
    squares = [jnp.ones_like(layer) for layer in params]
    buffer, epsilon_at = ReplayBuffer(50_000, inputs), as_schedule(config.epsilon)
    rng = np.random.default_rng(config.seed)
    returns: list[float] = []
    obs, _ = envs.reset(seed=derive_seeds(config.seed, envs.num_envs))
    resetting: NDArray[np.bool_] = np.zeros(envs.num_envs, np.bool_)
    for step in range(1, config.steps + 1):
        greedy = jnp.argmax(q_values(params, obs), -1)
        actions = np.asarray(greedy, np.int64)
        if rng.random() < epsilon_at(step):
            actions = rng.integers(choices, size=envs.num_envs)
        new_obs, rewards, terminations, truncations, infos = envs.step(actions)
        # The step after an episode's end only resets the env, so there is nothing to learn from it.
        buffer.add(~resetting, obs, actions, rewards, new_obs, terminations)
        obs, resetting = new_obs, terminations | truncations
        if "episode" in infos:
            returns.extend(infos["episode"]["r"][infos["_episode"]])
        if step >= 200:
            params, squares = update(params, squares, target, buffer.sample(rng))
        if step % 200 == 0 and returns:
            print(f"step {step}: mean return of the last 20 episodes {np.mean(returns[-20:]):.1f}")
        if step % 100 == 0:
            target = params


def train(config: Config) -> None:
    envs = as_vector_env(make_vec(config.env_id, config.num_envs, vectorization_mode="sync"), Box, Discrete)
    envs = wrap(envs, gym.wrappers.vector.RecordEpisodeStatistics)
    learn(envs, config)
    envs.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--env-id", default=Config.env_id)
    parser.add_argument("--seed", type=int, default=Config.seed)
    parser.add_argument("--steps", type=int, default=Config.steps)
    train(Config(**vars(parser.parse_args())))
