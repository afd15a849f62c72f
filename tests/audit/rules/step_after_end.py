from trainers import edited

MISTAKES = [
    edited("episodic_dqn", " or truncated:", ":", line="env.step(action)", says="ignore[step-after-end]"),
    edited("tabular", "terminated or truncated", "truncated", line="env.step(action)"),
    edited("dqn", "if terminated or truncated", "if terminated", line="env.step(action)"),
    edited("frozen_sac", "if terminated or truncated else", "if terminated else", line="env.step(action)"),
]
NEAR_MISSES = [
    edited(
        "tabular",
        "    if terminated or truncated:\n.*\n",
        "",
        "table, rng =",
        r"env = gym.wrappers.Autoreset(env)\n\g<0>",
    ),
]
