from trainers import edited

LIVE = r"error(s?).detach\(\)", r"error\1"
APART = """actor_optimizer, critic_optimizer = (torch.optim.Adam(each.parameters()) for each in (actor, critic))
    (-(log_probs * errors).mean()).backward(retain_graph=True)
    critic_optimizer.zero_grad()
    errors.square().mean().backward()
    actor_optimizer.step(), critic_optimizer.step(), actor_optimizer.zero_grad()"""
# The critic's module also holds a network that its output does not depend on.
HOLDS_MORE = r"optimizer = torch", r"critic[-1].unused = mlp(4, 1)\n\g<0>"
MISTAKES = [
    edited("online_actor_critic", *LIVE, *HOLDS_MORE, line="log_prob(action)"),
    edited("online_actor_critic", *LIVE, line="log_prob(action)"),
    edited("monte_carlo", *LIVE, line="log_prob(action)"),
    edited("gae_ppo", r"\.exp\(\), gains\[batch\]", ".exp(), returns[batch] - value", line="log_prob(actions[batch])"),
]
# The critic's gradient is cleared before its own update.
NEAR_MISSES = [edited("reinforce"), edited("monte_carlo", r"descend\(optimizer, .*", APART)]
