from trainers import edited

PLANNER = """        saved = env.unwrapped.state
        env.unwrapped.state = [9.0, 0.0, 0.0, 0.0]
        env.step(0)
        env.unwrapped.state, env.unwrapped.steps_beyond_terminated = saved * 0.5, None
        env.step(0)
        state = tensor(env.step(1)[0]).numpy()
"""
MISTAKES = [
    edited("episodic_dqn", " or truncated:", ":", line="env.step(action)", says="ignore[step-after-end]"),
    edited("tabular", "terminated or truncated", "truncated", line="env.step(action)"),
    edited("dqn", "if terminated or truncated", "if terminated", line="env.step(action)"),
    edited("frozen_sac", "if terminated or truncated else", "if terminated else", line="env.step(action)"),
]
NEAR_MISSES = [
    # A planner tries an action, and puts the state back.
    edited(
        "episodic_dqn",
        "        greedy = ",
        PLANNER + r"\g<0>",
        "max_episode_steps=15",
        "max_episode_steps=999",
        r"range\(14\)",
        "range(10)",
    ),
    edited(
        "tabular",
        "    if terminated or truncated:\n.*\n",
        "",
        "table, rng =",
        r"env = gym.wrappers.Autoreset(env)\n\g<0>",
    ),
]
