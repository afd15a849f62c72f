from trainers import edited

SCALED = r"tensor\(obs\)", "tensor(obs * 3 + 1)"
MISTAKES = [
    edited("vector_dqn", "    obs = next_obs\n", "", line="online(tensor(obs))"),
    edited("masked_ppo", "obs, ended = next_obs, ", "ended = ", line="self.trunk(obs)"),
    edited("episodic_dqn", "        state = next_state\n", "", line="greedy ="),
    edited("online_actor_critic", "    obs = new_obs\n", "", line="actor(tensor(obs))"),
    edited("n_step", r"obs, _ = env.reset\(\)", "env.reset()", line="network(tensor(obs))", says="episodes begin"),
    edited("gae_ppo", "        obs = next_obs\n", "", line="self.actor(obs)"),
    edited("frozen_sac", "else next_obs", "else obs", line="actor(obs)"),
    edited("online_actor_critic", "    obs = new_obs\n", "", *SCALED, line="actor(tensor(obs"),
]
NEAR_MISSES = [
    edited("novelty"),
    edited("sweep"),
    # Every third observation is delayed on purpose.
    edited("vector_dqn", r"online\(tensor\(obs", r"\g<0> if step % 3 else [row[0] for row in memory[-2:]]"),
    # A coarse code of the observation stays the same for many steps.
    edited("online_actor_critic", r"tensor\((\w*obs)\)", r"tensor(\1 > 9)"),
]
