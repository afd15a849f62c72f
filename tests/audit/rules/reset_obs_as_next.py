from trainers import edited

MISTAKES = [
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
