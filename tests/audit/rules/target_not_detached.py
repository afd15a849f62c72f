from trainers import edited

NO_GRAD = r"with torch.no_grad\(\):", "if True:"
LIVE_TARGET = "returns\\[batch\\]", "(1 + 0.98 * agent.value(seen[(batch + 4) % len(seen)]))"
AIRL = """shaping = 0.99 * value(later) - value(seen)
    logit = other(torch.cat([seen, taken[:, None]], 1)) + shaping
    return functional.binary_cross_entropy_with_logits(logit, (taken[:, None] > 0).float())"""
MISTAKES = [
    # The target comes from a network of another build.
    edited(
        "extra_loss",
        "return 0",
        "return (other(torch.cat([seen, taken[:, None]], 1)) - earned[:, None] - 0.9 * value(later)).square().mean()",
        line="value(later)",
        also=("wrong-mask",),
    ),
    edited("vector_dqn", *NO_GRAD, line="target(later)"),
    edited("episodic_dqn", r"\.detach\(\)", "", line="target_net("),
    edited("online_actor_critic", r"\)\)\.detach\(\)", "))", line="critic(tensor(new_obs))"),
    edited("frozen_sac", *NO_GRAD, line="network(torch.cat"),
    edited("cross_q", r"\.detach\(\)", "", line="torch.cat"),
    edited(
        "curiosity", r"earned\)\)", "earned + 0.9 * head(after).amax(1)))", line="head(after)", also=("wrong-mask",)
    ),
    edited("n_step", r"\.detach\(\)", "", line="network(later)"),
    edited("sac", r"with torch.no_grad\(\):(?=\s+next_)", "if True:", line="targets(batch"),
    edited(
        "gae_ppo",
        *LIVE_TARGET,
        "value_loss = .*",
        "value_loss = (value - returns[batch]).square().mean()",
        *LIVE_TARGET,
        line="self.critic",
        also=("reset-obs-as-next", "wrong-mask"),
    ),
    # One call at each step, whose value is both a prediction and a target.
    edited(
        "monte_carlo",
        "errors = returns - values",
        "errors = functional.pad(rewards[:-1] + 0.9 * values[1:] - values[:-1], (0, 1))",
        "import torch\n",
        r"\g<0>from torch.nn import functional\n",
        line="critic(tensor(obs))[0]",
    ),
    edited(
        "vector_dqn",
        r"with torch.no_grad\(\):",
        'with torch.autocast("cpu", torch.bfloat16):',
        r"(\s+)descend\(optimizer, (.*)\)\n",
        r"\1    loss = \2\1descend(optimizer, loss)\n",
        line="target(later)",
    ),
    edited("vector_dqn", *NO_GRAD, r"0\.99", "1.0", line="target(later)"),
]
NEAR_MISSES = [
    edited("extra_loss", "return 0", AIRL),
    # As in METRA, a loss on the change of some features, which are as wide as the policy's output or as a value.
    edited(
        "extra_loss",
        "return 0",
        "return (pair(later) - pair(seen)).square().mean() - (pair(later) - pair(seen)).mean()",
    ),
    edited("extra_loss", "return 0", "return (value(later) - value(seen) - taken[:, None] + 0.5).square().mean()"),
]
