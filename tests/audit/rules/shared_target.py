from trainers import edited

MISTAKES = [
    edited("vector_dqn", r"\.copy_\((.*)\)", r" = \1", line="target(later)"),
    edited("vector_dqn", "deepcopy", "copy", line="target(later)"),
    edited("episodic_dqn", r"policy_net.state_dict\(\)", r"\g<0>, assign=True", line="target_net("),
    edited(
        "frozen_sac", r"copy.deepcopy\(critics\)", "[copy.copy(each) for each in critics]", line="network(torch.cat"
    ),
]
NEAR_MISSES = [edited("shared_encoder"), edited("double_q")]
