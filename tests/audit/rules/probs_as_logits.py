from trainers import edited

MISTAKES = [
    edited(
        "gae_ppo",
        r"logits=self.actor\(obs\)",
        "logits=self.actor(obs).bfloat16().softmax(-1).float()",
        line="Categorical",
    ),
    edited("online_actor_critic", r"actor\(tensor\(obs\)\)", r"\g<0>.softmax(-1)", line="Categorical("),
    edited("pixels_a2c", r"output\[:, :3\]", r"\g<0>.softmax(1)", line="Categorical("),
    edited("gae_ppo", r"self.actor\(obs\)", r"\g<0>.softmax(1)", line="Categorical("),
]
NEAR_MISSES = [
    # The same line is also given real logits.
    edited("online_actor_critic", r"actor\(tensor\(obs\)\)", r"\g<0>.softmax(-1) * (1 + (env.env.episode_count > 1))"),
]
