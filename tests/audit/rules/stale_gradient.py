from trainers import edited

NEVER_CLEARED = r".*zero_grad.*\n", ""
OWN_DESCEND = r"seeded\(\)\n", "seeded()\ndef descend(optimizer, loss):\n    loss.backward()\n    optimizer.step()\n"
MISTAKES = [
    edited("masked_ppo", *NEVER_CLEARED, line="optimizer.step()"),
    edited("episodic_dqn", *NEVER_CLEARED, line="optimizer.step()"),
    edited("accumulation", *NEVER_CLEARED, line="optimizer.step()"),
    edited("gae_ppo", *NEVER_CLEARED, line="optimizer.step()"),
    edited("frozen_sac", *OWN_DESCEND, line="optimizer.step()"),
    edited(
        "episodic_dqn", *NEVER_CLEARED, r"loss.backward\(\)", "torch.autograd.backward(loss)", line="optimizer.step()"
    ),
    # It begins after the first 16 updates.
    edited("episodic_dqn", r"optimizer.zero_grad\(\)", r"episode > 9 or \g<0>", line="optimizer.step()"),
]
NEAR_MISSES = [edited("accumulation")]
