from trainers import edited

AWR = """mean, log_std = actor(seen).chunk(2, -1)
        normal = Normal(mean, log_std.exp())
        advantage = value(critics, seen, taken)[0] - value(critics, seen, normal.sample())[0]
        descend(actor_optimizer, -((advantage / 10).exp() * normal.log_prob(taken).sum(1)).mean())
"""
MISTAKES = [
    edited("frozen_sac", "rsample", "sample", line="normal.sample()"),
    edited("sac", "rsample", "sample", line="normal.sample()"),
]
NEAR_MISSES = [edited("reinforce"), edited("frozen_sac", r"fresh, log_prob = .*\n.*\n", AWR)]
