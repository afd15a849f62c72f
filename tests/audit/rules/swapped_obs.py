from trainers import edited

MISTAKES = [
    edited(
        "vector_dqn",
        "seen, taken, earned, later,",
        "later, taken, earned, seen,",
        line="online(seen)",
        also=("step-misaligned",),
    ),
    edited(
        "episodic_dqn",
        r"\(state, (.*), next_state,",
        r"(next_state, \1, state,",
        line="policy_net(states)",
        also=("step-misaligned",),
    ),
    edited("frozen_sac", r"\(obs, (.*), next_obs,", r"(next_obs, \1, obs,", line="network(torch.cat"),
    edited(
        "dqn",
        r"add\(obs, (.*), new_obs",
        r"add(new_obs, \1, obs",
        line='online(batch["obs"])',
        also=("step-misaligned",),
    ),
    # The critic is called a second time at the same rows, with no gradient.
    edited(
        "accumulation",
        "seen, taken, earned, later,",
        "later, taken, earned, seen,",
        "        goal =",
        r"        network(seen).detach()\n\g<0>",
        line="network(seen)",
        also=("step-misaligned",),
    ),
]
NEAR_MISSES = [
    # Minibatches in the order of time, and a pass for the log after each update.
    edited(
        "masked_ppo",
        r"torch.randperm\(160\).chunk\(4\)",
        "torch.arange(160).chunk(8)",
        r"optimizer.step\(\)",
        r"\g<0>; torch.no_grad()(agent.judge)(seen[batch])",
    ),
    edited("novelty"),
    edited("curiosity"),
    # Some updates run time backward on purpose.
    edited(
        "vector_dqn",
        "        with torch",
        r"        seen, later = (later, seen) if step < 104 else (seen, later)\n\g<0>",
    ),
]
