from trainers import edited

MISTAKES = [
    edited("masked_ppo", r"(?s)(Rec\w+)(.*)(Normali\w+)", r"\3\2\1", line="Record"),
    edited("pixels_a2c", r"(Sync.*3\))", r"gym.wrappers.vector.ClipReward(\1, 0, 1)", line="Record"),
    edited("gae_ppo", r"gym.make\(.*18\)", r"gym.wrappers.ClipReward(\g<0>, 0, 1)", line="Record"),
    edited("frozen_sac", r"Repeat\(gym.make.*32\)\)", r"gym.wrappers.ClipReward(\g<0>, -99, 1)", line="Record"),
]
NEAR_MISSES = [
    # The inner recorder has the true returns.
    edited(
        "masked_ppo",
        r"return (gym.wrappers.Norm.*)",
        r'return gym.wrappers.RecordEpisodeStatistics(\1, stats_key="scaled")',
    ),
]
