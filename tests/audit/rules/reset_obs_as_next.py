from trainers import edited

MISTAKES = [
    edited(
        "frozen_sac",
        r"(    memory.append.*\n)    obs = (.*)\n",
        r"    next_obs = \2\n\1    obs = next_obs\n",
        line="network(torch.cat",
    ),
    edited(
        "gae_ppo", r"\(1 - cut\[step\]\) \* ", "", line="self.critic", says="Stop the sum at `terminated or truncated`"
    ),
    edited(
        "n_step",
        '"CartPole-v1"',
        '"CartPole-v1", max_episode_steps=9',
        r"recent.clear\(\)",
        r"terminated and \g<0>",
        line="network(seen)",
        says="End the window",
    ),
    edited("twin_ddpg", "rewards, led_to,", "rewards, next_obs,", line="critic(seen, taken)"),
    edited("gae_ppo", r"tensor\(led_to\)", "tensor(next_obs)", line="self.critic"),
    edited(
        "episodic_dqn",
        r"        memory.append\(",
        r"        next_state = env.reset()[0] if truncated else next_state\n\g<0>",
        r"state, _ = env.reset\(\)",
        "state = next_state if episode and truncated else env.reset()[0]",
        "if episode % 4 == 0",
        "if False",
        line="policy_net(states)",
    ),
]
# After `terminated`, the next observation is not used.
NEAR_MISSES = [edited("vector_dqn", "rewards, led_to,", "rewards, next_obs,")]
