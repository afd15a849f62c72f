from trainers import edited

UNMASKED = r"\(1 - terminal\) \* ", ""
SHIFTED = "    gains = rewards", r"    terminal = terminal.roll({}, 0)\n\g<0>"
ENDS_ITSELF = """class Horizon(gym.Wrapper):
    def step(self, action):
        obs, reward, _, truncated, info = self.env.step(action)
        return obs, reward, truncated, False, info
makers = [lambda: Horizon(gym.make("Pendulum-v1", max_episode_steps=10))] * 2"""
MISTAKES = [
    # The example on the rule's page: only GAE's sum has the wrong mask.
    edited(
        "gae_ppo",
        r"terminal\[step\]",
        "terminal[step + 1]",
        line="self.critic",
        says="runs on into the next episode, and it is cut at the row before",
    ),
    edited("gae_ppo", r"\(1 - terminal\[step\]\) \* ", "", line="self.critic", says="no mask"),
    edited("n_step", *UNMASKED, line="network(seen)", says="windows that terminated an episode"),
    edited("vector_dqn", *UNMASKED, line="online(seen)", says="no mask"),
    edited("vector_dqn", r"\(1 - terminal\)", "terminal", line="online(seen)", says="inverted"),
    edited("gae_ppo", SHIFTED[0], SHIFTED[1].format(1), line="self.critic", says="row after"),
    edited("gae_ppo", SHIFTED[0], SHIFTED[1].format(-1), line="self.critic", says="row before"),
    edited("episodic_dqn", r"terminal == 0", "terminal < 2", line="policy_net(states)", says="no mask"),
]
NEAR_MISSES = [
    # Every episode terminates at one length, which is really a time limit.
    edited("twin_ddpg", "makers = .*", ENDS_ITSELF, "if truncations.all", "if terminations.all", *UNMASKED),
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
