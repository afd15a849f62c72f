from trainers import edited

MISTAKES = [
    edited("masked_ppo", r"make_env for .*4\)\]", "lambda e=make_env(): e] * 4", line="Sync"),
    edited("vector_dqn", "makers = .*", 'env = gym.make("CartPole-v1")\nmakers = [lambda: env] * 2', line="Sync"),
    edited("gae_ppo", r"make_env for .*4\)\]", "lambda e=make_env(): e] * 4", line="Sync"),
]
# One function, which builds a new env each time.
NEAR_MISSES = [edited("twin_ddpg")]
