"""Mistakes that RL code makes, each as one edit that fits an example and its plain twin alike. Model-written."""

import re
from typing import NamedTuple


class Mistake(NamedTuple):
    """The first match of `pattern` in `script` becomes `replacement`. `arguments` are what it needs to show."""

    name: str
    script: str
    pattern: str
    replacement: str
    arguments: str = ""

    def planted_in(self, text: str) -> str:
        changed = re.sub(self.pattern, self.replacement, text, count=1)
        if changed == text:
            raise ValueError(f"{self.name}: {self.script} no longer has {self.pattern!r}")
        return changed


# An untrained agent never reaches the time limit of CartPole.
SHORT_EPISODES = "--env-id=MountainCar-v0"
OLD_FINAL = """led_to = torch.tensor(obs, dtype=torch.float32, device=device)
                if "final_observation" in infos:
                    for index in np.flatnonzero(truncations):
                        led_to[index] = torch.as_tensor(infos["final_observation"][index])"""

# fmt: off
MISTAKES = [Mistake(*row) for row in [
    ("Four values from `step`", "dqn", r"truncated, (info = env.step.*)", r"\1\n        truncated = False"),
    ("`reset` not unpacked", "dqn", r"obs, _ = env.reset\(seed", "obs = env.reset(seed"),
    ("`env.seed(...)`", "dqn", r"obs, _ = env.reset\(seed.*", "env.seed(config.seed)\n    obs, _ = env.reset()"),
    ("A NumPy integer as a seed", "dqn", r"env.reset\(seed.*", "env.reset(seed=np.int64(config.seed))"),
    ("Vector infos indexed as a list", "dqn_jax", r'if "episode" in infos', 'if "episode" in infos[0]'),
    ("A tensor given to a vector `step`", "ppo", r"step\(action.cpu\(\).numpy\(\)\)", "step(action)"),
    ("A tensor given to a single `step`", "dqn", r"env.step\(action\)", "env.step(scores.argmax())"),
    ("A JAX array given to a vector `step`", "dqn_jax", r"envs.step\(actions\)", "envs.step(greedy)"),
    ("A scalar given to a vector `step`", "dqn_jax", r"envs.step\(actions\)", "envs.step(int(actions[0]))"),
    ("A float array as discrete actions", "dqn_jax", r"\(greedy, np.int64", "(greedy, np.float32"),
    ("A NumPy observation given to a typed method", "ppo", r"agent.value\(led_to\)", "agent.value(obs)"),
    ("`.n` on a `Box`", "sac", r"env.action_space.shape\[0\]", "int(env.action_space.n)"),
    ("A vector env used as a single one", "dqn", r"make\(config.env_id", "gym.make_vec(config.env_id"),
    ("A mistyped batch key", "ppo", r'batch\["advantages"\]', 'batch["advantage"]'),
    ("`.item()` on a log-probability", "ppo", r"policy.log_prob\(action\)", r"\g<0>.item()"),
    ("A NumPy array given to `log_prob`", "ppo", r"log_prob\(action\)", "log_prob(action.cpu().numpy())"),
    ("The flags unpacked in swapped order", "dqn", "terminated, truncated, info =", "truncated, terminated, info ="),
    ("Both flags stored as the terminal one", "dqn_jax", r"new_obs, terminations(?=\))", r"\g<0> | truncations"),
    ("Rewards and flags swapped in a call", "ppo", r"add\(rewards, terminations", "add(terminations, rewards"),
    ('`infos["final_observation"]`', "ppo", r"led_to = torch.as_tensor.*", OLD_FINAL),
    ("An env id whose spaces do not fit the agent", "dqn", '"CartPole-v1"', '"Pendulum-v1"'),
    ("A misspelt `render_mode`", "dqn", '"human"', '"Human"'),
    ("`net(numpy_obs)`", "dqn", r"online\(torch.as_tensor\(obs.*", "online(obs)"),
    ("Logits given to `Categorical` by position", "ppo", r"Categorical\(logits=", "Categorical("),
    ("`Categorical(probs=logits)`", "ppo", r"Categorical\(logits=", "Categorical(probs="),
    ("Flags swapped in a `Transition`", "sac", r"terminated, truncated\)\)", "truncated, terminated))"),
    ("A Python float given to a discrete `step`", "dqn", r"env.step\(action\)", "env.step(float(action))"),
    ("The batched `action_space` for the single one", "ppo", r"single_action_space.n", "action_space.n"),
    ("`(N, 1)` against `(N,)` in a loss", "dqn", r"(None\]\)).squeeze\(1\)", r"\1"),
    ("A log-probability not summed", "sac", r"log_prob.sum\(-1\)", "log_prob"),
    ("A schedule's pairs swapped", "ppo", r"\(0, 1e-3\), \(100_000, 1e-4\)", "(1e-3, 0), (1e-4, 100_000)"),
    ("A misspelt device", "dqn", r'(device: \w+ = )"\w+"', r'\1"cdua"'),
    ("float64 into a float32 net", "dqn", r"np.zeros\(\(capacity, inputs\), np.float32", "np.zeros((capacity, inputs)"),
    ("No `.detach()` before `.numpy()`", "sac", r"\.detach\(\)", ""),
    ("A torch tensor into `jax.jit`", "dqn_jax", r"( +)(greedy = .*)obs", r"\1import torch\n\1\2torch.as_tensor(obs)"),
    ("`or` on flag arrays", "dqn_jax", r"terminations \| truncations", "terminations or truncations"),
    ("A loop that ignores `truncated`", "dqn", "if terminated or truncated", "if terminated", SHORT_EPISODES),
    ("`obs` and `next_obs` swapped", "dqn", r"add\(obs, (.*), new_obs", r"add(new_obs, \1, obs"),
    ("`sample` for `rsample`", "sac", r"\.rsample\(", ".sample("),
    (
        "Statistics recorded outside reward normalisation", "sac", r"(.*)RecordEpisodeStatistics(.*\n)",
        r"\1NormalizeReward\2\g<0>",
    ),
]]
# fmt: on
