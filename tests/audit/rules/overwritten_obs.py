from trainers import edited

ONE_ARRAY = """
class OneArray(gym.ObservationWrapper):
    def observation(self, obs):
        self.array = vars(self).get("array", obs)
        self.array[:] = obs
        return self.array
seeded()
"""
REUSED = r"seeded\(\)\n", ONE_ARRAY, r"gym.make\([^)]*\)", r"OneArray(\g<0>)"
MISTAKES = [
    # In another process, where the array cannot be seen to change.
    edited(
        "vector_dqn",
        *REUSED,
        "SyncVectorEnv",
        "AsyncVectorEnv",
        "autoreset_mode=",
        r"context='fork', \g<0>",
        line="envs.step(",
    ),
    edited("vector_dqn", *REUSED, line="envs.step("),
    edited("gae_ppo", *REUSED, line="envs.step("),
]
NEAR_MISSES = [
    # Each episode rightly ends where the next one starts.
    edited("vector_dqn", *REUSED, r"self.array = .*\n.*\n.*\n", "return 0 * obs\n"),
]
