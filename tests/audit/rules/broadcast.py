from trainers import edited

IQN = "return (torch.rand(3, 64, 1) * torch.arange(1.0, 65.0)).cos().mean() * value(seen).mean()"
MISTAKES = [
    edited("episodic_dqn", r"expected\[:, None\]", "expected", line="smooth_l1_loss"),
    # It begins after the first 16 updates.
    edited("episodic_dqn", r"expected\[:, None\]", r"expected if episode > 9 else \g<0>", line="smooth_l1_loss"),
    edited("vector_dqn", "= earned", "= earned[:, None]", line="goal ="),
    edited("gae_ppo", r"\.exp\(\), gains\[batch\]", r"\g<0>[:, None]", line="policy_loss ="),
    edited("frozen_sac", "= earned", "= earned[:, None]", line="goal ="),
    edited("monte_carlo", r"log_probs \* errors.detach\(\)", "log_probs[:, None] * returns", line="descend"),
    edited(
        "extra_loss",
        "return 0",
        "return functional.mse_loss(value(seen), torch.rand(64, 4))",
        line="mse_loss",
        says="4 targets",
    ),
]
NEAR_MISSES = [
    edited(
        "extra_loss",
        "return 0",
        "f, g = pair(seen), pair(later)\n    return ((f * f).sum(1, keepdim=True) + (g * g).sum(1) - 2 * f @ g.T).mean()",
    ),
    edited("extra_loss", "return 0", IQN),
    edited("extra_loss", "return 0", "return (seen[:, :1] - seen[:, 0]).mean()"),
    edited("extra_loss", "return 0", "return (taken.long()[:, None] == torch.arange(64)).sum()"),
    # An ensemble's predictions against one target.
    edited("extra_loss", "return 0", "return functional.mse_loss(pair(seen), earned[:, None])"),
]
