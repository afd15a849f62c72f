from trainers import edited

FROM_MINUS_ONE = """
class Shifted(gym.Env):
    def __init__(self, env):
        self.inner, self.observation_space = env, env.observation_space
        self.action_space = gym.spaces.Discrete(2, start=-1)
    def reset(self, *, seed=None, options=None):
        return self.inner.reset(seed=seed)
    def step(self, action):
        return self.inner.step(int(action == 0))
seeded()
"""
SHIFTED = r"seeded\(\)\n", FROM_MINUS_ONE, r"gym.make\(\"CartPole[^)]*\)", r"Shifted(\g<0>)"
MISTAKES = [
    edited("episodic_dqn", *SHIFTED, line="env.step(", says="such as 1"),
    edited("gae_ppo", *SHIFTED, line="envs.step("),
]
NEAR_MISSES = [
    edited("gae_ppo", *SHIFTED, r"step\(action.numpy\(\)", r"\g<0> - 1"),
    # Envs clip an action outside their Box.
    edited("monte_carlo", r"0\.5\)", "5.0)"),
]
