from trainers import edited

UPHILL = r"-critics\[0\]", "critics[0]"
BY_HAND = """actor.zero_grad()
    (log_probs * errors.detach()).mean().backward()
    [each.data.add_(1e-4 * each.grad) for each in actor.parameters()]
    descend(optimizer, errors.square().mean())"""
ENTROPY = r"policy.entropy\(\)"
ENTROPIES_BY_HAND = [
    "(lambda p: -p * p.log())(agent.actor(seen[batch]).softmax(-1)).sum(1)",
    "(lambda p: -p * (p + 1e-8).log())(agent.actor(seen[batch]).softmax(-1)).sum(1)",
    "(lambda p: -torch.xlogy(p, p))(agent.actor(seen[batch]).softmax(-1)).sum(1)",
    "torch.special.entr(agent.actor(seen[batch]).softmax(-1)).sum(1)",
    "(lambda d: -d.probs * d.logits)(Categorical(logits=agent.actor(seen[batch]))).sum(1)",
]
MISTAKES = [
    edited("gae_ppo", r"- 0\.01", "+ 0.01 * torch.rand(())", line="entropy()", says="punishes exploration"),
    *(
        edited("gae_ppo", ENTROPY, f"-{each}", line="agent.actor", says="punishes exploration")
        for each in ENTROPIES_BY_HAND
    ),
    edited("gae_ppo", r"- 0\.01", "+ 0.01", line="entropy()", says="punishes exploration"),
    edited("gae_ppo", "= -torch.min", "= torch.min", line="log_prob(actions[batch])", says="Negate the policy loss"),
    edited("monte_carlo", r"- \(log_probs", "+ (log_probs", line="log_prob(action)"),
    edited("online_actor_critic", r"- error.detach", "+ error.detach", line="log_prob(action)"),
    edited(
        "twin_ddpg", *UPHILL, line="critics[0](seen, actor", says="unless the env's reward is a cost. If this is on"
    ),
    # As in TD3's `Q1`, the actor's loss calls only a part of the critic.
    edited("twin_ddpg", r"-critics\[0\]\((.*)\)\.", r"critics[0].body(torch.cat([\1], 1)).", line="critics[0].body"),
    edited("frozen_sac", r"log_prob - torch.minimum", "log_prob + torch.minimum", line="network(torch.cat"),
]
NEAR_MISSES = [
    *(edited("gae_ppo", ENTROPY, each) for each in ENTROPIES_BY_HAND),
    # Critics of costs.
    edited("twin_ddpg", *UPHILL, "= earned", "= -earned"),
    edited("monte_carlo", r"- \(log_probs", "+ (log_probs", r"= rewards\[step\]", "= -rewards[step]"),
    # A penalty that steers the entropy toward a target.
    edited("gae_ppo", r"- 0\.01 \* (policy.entropy\(\).mean\(\))", r"+ 0.01 * (\1 - 0.3) ** 2"),
    # Gradient ascent, by an optimizer and by hand.
    edited("twin_ddpg", *UPHILL, r"Adam\(actor.parameters\(\)", r"\g<0>, maximize=True"),
    edited("monte_carlo", r"descend\(optimizer, .*", BY_HAND, r"\*actor.parameters\(\), ", ""),
    # As in CQL, the critic's own loss pushes it down at the policy's actions.
    edited("twin_ddpg", r"critic\(seen, taken\), goal\)", r"\g<0> + critic(seen, actor(seen)).mean()"),
]
