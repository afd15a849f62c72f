from trainers import edited

MISTAKES = [
    edited("masked_ppo", '"episode" in infos', '"final_info" in infos', line="final_info"),
    edited(
        "vector_dqn",
        '"final_obs" in infos',
        'infos.get("final_observation")',
        line="final_obs",
        says='calls it "final_obs"',
    ),
    edited(
        "gae_ppo",
        "        led_to = next_obs.copy",
        r'        "episode" in infos\n\g<0>',
        line="episode",
        says="final_info",
    ),
    edited("episodic_dqn", r'info.get\("is_success"\)', '"final_info" in info', line="final_info"),
    edited("frozen_sac", "    memory.append", r'    info.get("final_info")\n\g<0>', line="final_info"),
]
NEAR_MISSES = [
    edited("both_releases"),
    edited("episodic_dqn", "state = next_state", 'state = info.get("final_observation", next_state)'),
    edited("masked_ppo", "obs, ended = next_obs,", r'infos.get("final_obs", next_obs); \g<0>'),
]
