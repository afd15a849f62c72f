from trainers import edited

MISTAKES = [
    edited("vector_dqn", r"\.copy_\((.*)\)", r" = \1", line="target(later)"),
    edited("vector_dqn", "deepcopy", "copy", line="target(later)"),
    edited("episodic_dqn", r"policy_net.state_dict\(\)", r"\g<0>, assign=True", line="target_net("),
    edited(
        "frozen_sac", r"copy.deepcopy\(critics\)", "[copy.copy(each) for each in critics]", line="network(torch.cat"
    ),
]
NEAR_MISSES = [
    # A twin that shares the weights only in order to act.
    edited(
        "episodic_dqn",
        "optimizer = ",
        r"twin = Net()\ntwin.load_state_dict(policy_net.state_dict(), assign=True)\n\g<0>",
        r"greedy = policy_net",
        "greedy = twin",
        r"            learn\(\)",
        r"            twin(tensor(state)[None])\n\g<0>",
    ),
    edited("shared_encoder"),
    edited("double_q"),
]
