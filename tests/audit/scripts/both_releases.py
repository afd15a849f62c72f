"""A loop that handles Gymnasium 0.29 and 1, and asks for a key that is rarely there."""

import gymnasium as gym

for mode in gym.vector.AutoresetMode.NEXT_STEP, gym.vector.AutoresetMode.SAME_STEP:
    makers = [lambda: gym.wrappers.RecordEpisodeStatistics(gym.make("CartPole-v1"))] * 2
    envs = gym.vector.SyncVectorEnv(makers, autoreset_mode=mode)
    envs.reset(seed=0)
    for _ in range(40):
        obs, _, _, _, infos = envs.step([0, 1])
        final = infos.get("final_observation", infos.get("final_obs"))
        statistics = infos["final_info"] if "final_info" in infos else infos.get("episode")
        succeeded = infos.get("is_success", False)
