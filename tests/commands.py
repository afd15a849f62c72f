"""Running `rl-typing audit` on a small script that needs no torch."""

import subprocess
import sys
import textwrap

LOOP = """
import gymnasium as gym

def train(steps=10**9):
    env = gym.make("CartPole-v1")
    env.reset(seed=0)
    for _ in range(steps):
        if any(env.step(0)[2:4]):
            env.reset()
"""
IGNORES_TRUNCATED = """
import gymnasium as gym
env = gym.make("CartPole-v1")
env.reset(seed=0)
for step in range(300):
    if env.step(step % 2)[2]:
        env.reset()
"""


def audit_command(folder, script, *options):
    """Write the script, which may call `train`, and return the command that audits it."""
    (folder / "train.py").write_text(LOOP + textwrap.dedent(script))
    return [sys.executable, "-m", "rl_typing", "audit", *options, "train.py"]


def audit(folder, script, *options):
    # A process that is left behind would hold the pipes open.
    command = audit_command(folder, script, *options)
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)
