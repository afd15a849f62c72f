from trainers import edited

CLEARED_TOO_LATE = r"(.*zero_grad.*\n)(.*backward.*\n)", r"\2\1"
MISTAKES = [
    edited(
        "monte_carlo",
        r"policy.sample\(\)",
        "policy.rsample()",
        r"action.numpy",
        "action.detach().numpy",
        line="log_prob(action)",
        says="exactly 0",
    ),
    edited(
        "gae_ppo", r"agent.parameters\(\)", "agent.critic.parameters()", line="self.actor", says="no optimizer holds"
    ),
    edited("episodic_dqn", r"AdamW\(policy_net", "AdamW(target_net", line="policy_net(states)"),
    edited("frozen_sac", r"in \(actor, critics\)", "in (targets, critics)", line="actor(obs)"),
    edited("gae_ppo", *CLEARED_TOO_LATE, line="optimizer.step()", says="had a gradient"),
    edited(
        "episodic_dqn", *CLEARED_TOO_LATE, r"zero_grad\(\)", "zero_grad(set_to_none=False)", line="optimizer.step()"
    ),
]
NEAR_MISSES = [
    edited("monte_carlo", r"policy.sample\(\)", "policy.rsample().detach()"),
    # The script updates the actor itself.
    edited(
        "gae_ppo",
        r"agent.parameters\(\)",
        "agent.critic.parameters()",
        r"optimizer.step\(\)",
        r"\g<0>; [each.data.sub_(1e-4 * each.grad) for each in agent.actor.parameters()]",
    ),
    # A frozen encoder, a teacher that acts for a student, and an actor that waits while the critic warms up.
    edited("masked_ppo", r"agent.parameters\(\)", "[*agent.actor.parameters(), *agent.critic.parameters()]"),
    edited(
        "extra_loss",
        r"parts.parameters\(\)",
        "pair.parameters()",
        "cloning = .*",
        "cloning = (pair(seen) - actor(seen)).square().mean()",
    ),
    edited("twin_ddpg", r"descend\(actor_optimizer", r"step > 55 and \g<0>"),
]
