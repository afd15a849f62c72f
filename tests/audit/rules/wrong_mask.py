from trainers import edited

UNMASKED = r"\(1 - terminal\) \* ", ""
SHIFTED = "    gains = rewards", r"    terminal = terminal.roll({}, 0)\n\g<0>"
MISTAKES = [
    edited("vector_dqn", *UNMASKED, line="online(seen)", says="no mask"),
    edited("vector_dqn", r"\(1 - terminal\)", "terminal", line="online(seen)", says="inverted"),
    edited("gae_ppo", SHIFTED[0], SHIFTED[1].format(1), line="self.critic", says="row after"),
    edited("gae_ppo", SHIFTED[0], SHIFTED[1].format(-1), line="self.critic", says="row before"),
    edited("episodic_dqn", r"terminal == 0", "terminal < 2", line="policy_net(states)", says="no mask"),
]
NEAR_MISSES = [
    # A penalty at the end, and a critic of something else that runs across episodes.
    edited("vector_dqn", "= earned", "= earned - 10 * terminal"),
    edited("vector_dqn", *UNMASKED, "= earned", "= seen[:, 0].abs()"),
    # The step that only resets teaches the critic that a final observation is worth 0.
    edited(
        "masked_ppo",
        r"\(1 - terminal\)",
        "real",
        r"(\w+) = \(value.*",
        r"\1 = (value - targets[batch]) ** 2",
        r"\(losses \* real\[batch\]\)",
        "losses",
        also=("reset-step-trained",),
    ),
]
