from trainers import edited

UNDECLARED = """
class Undeclared(gym.vector.VectorEnv):
    metadata = {}
    def __init__(self, envs):
        self.num_envs, self.single_action_space, self.inner = 4, envs.single_action_space, envs
    def reset(self, seed):
        return self.inner.reset(seed=seed)
    def step(self, actions):
        return self.inner.step(actions)
envs, agent = Undeclared(envs), Agent()"""
ATOMS = r"actor\((tensor\(obs\)|seen)\)", r"\g<0>.view(-1, 2, 51).mean(2)"
MISTAKES = [
    edited("masked_ppo", r" \* real\[batch\]", "", line="self.actor(hidden)"),
    edited("vector_dqn", "SAME_STEP", "NEXT_STEP", line="online(seen)", also=("dead-info-key",)),
    edited("pixels_a2c", r"real \* ", "", line="agent(tensor"),
    # A vector env that declares no mode.
    edited("masked_ppo", r" \* real\[batch\]", "", r"agent = Agent\(\)", UNDECLARED, line="self.actor(hidden)"),
    # As in C51, the network that acts has many numbers for each action.
    edited("extra_loss", " if not skip", "", r"\[mlp\(4, 2\)", "[mlp(4, 102)", *ATOMS, line="actor(seen)"),
]
NEAR_MISSES = [
    # The policy is also regularised at next observations, of which some are final ones.
    edited("extra_loss", "return 0", "return actor(sample(memory, 200)[3]).logsumexp(1).mean()"),
    # A world model's reward and continue heads read an encoding of the next observation.
    edited("extra_loss", "return 0", "return (head(encoder(later))[:, 0] - earned).square().mean()"),
    edited("extra_loss", "return 0", "return head(encoder(torch.cat([seen[:9], later]))).sigmoid().mean()"),
]
