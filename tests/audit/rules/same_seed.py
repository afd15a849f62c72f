from trainers import edited

MISTAKES = [
    edited("vector_dqn", r"\[1, 2\]", "[1, 1]", line="envs.reset"),
    edited("gae_ppo", "seed=0", "seed=[0] * 4", line="envs.reset"),
    edited("episodic_dqn", r"state, _ = env.reset\(\)", "state, _ = env.reset(seed=3)", line="seed=3"),
    edited("online_actor_critic", r"env.reset\(\)", "env.reset(seed=0)", line="        obs, _ = env.reset"),
    edited("reinforce", "seed=episode", "seed=0", line="env.reset"),
    edited("tabular", r"(?s)env.reset\(\).*", "env.reset(seed=0)", line="        state, _ = env.reset"),
    edited("frozen_sac", r"env.reset\(\)", "env.reset(seed=0)", line="if terminated or truncated else"),
]
# Each evaluates on a fixed seed, or trains several times from one.
NEAR_MISSES = [edited("episodic_dqn"), edited("tabular"), edited("sweep")]
