from trainers import edited

DONE = r", terminated\)\)", ", terminated or truncated))"
NO_TAIL = r"critic\(tensor\(obs\)\).item\(\)", "0"
NORMALISED = "    errors =", r"    returns = (returns - returns.mean()) / returns.std()\n\g<0>"
CLOCK = r"gym.make\(.*\)", r"gym.wrappers.TimeAwareObservation(\g<0>)", r"Linear\(4,", "Linear(5,"
SINE = """class Sine(gym.ObservationWrapper):
    def __init__(self, env):
        super().__init__(env)
        self.observation_space = gym.spaces.Box(-9, 9, (5,))
    def observation(self, obs):
        return tensor([*obs, torch.tensor(self.env._elapsed_steps / 5).sin()]).numpy()
env = Sine(gym.make("CartPole-v1", max_episode_steps=15))"""
OWN_CLOCK = "env = gym.make.*", SINE, r"Linear\(4,", "Linear(5,"
TWO_HEADS = "nn.functional.mse_loss(a + b, goal) for a, b in [value(critics, seen, taken)]"
ONE_ROW = '"CartPole-v1"', '"CartPole-v1", max_episode_steps=9', r"range\(150\)", "range(90)"
OWN_HORIZON = """
class Horizon(gym.Wrapper):
    def step(self, action):
        obs, reward, terminated, truncated, info = self.env.step(action)
        return obs, reward, terminated or truncated, False, info
env = Horizon(env)
optimizer ="""
PENALTY = (
    "action, reward, next_state,",
    "action, -100 if terminated or truncated else reward, next_state,",
    "smooth_l1_loss",
    "mse_loss",
)
ALL_ACTIONS = """goals = policy_net(states).detach().scatter(1, actions.long()[:, None], expected[:, None])
    loss = functional.mse_loss(policy_net(states), goals)"""
MISTAKES = [
    # A critic that is the sum of two heads.
    edited(
        "frozen_sac",
        *DONE,
        r"\(each - goal\).square\(\).mean\(\) for each in value\(critics, seen, taken\)",
        TWO_HEADS,
        line="network(torch.cat",
    ),
    edited("episodic_dqn", *DONE, *PENALTY, line="policy_net(states)"),
    edited("episodic_dqn", *DONE, "loss = .*", ALL_ACTIONS, line="policy_net(states)"),
    edited("episodic_dqn", *DONE, line="policy_net(states)"),
    edited("gae_ppo", r"\(1 - terminal\) \* next", "(1 - terminal) * (1 - cut) * next", line="self.critic"),
    edited("twin_ddpg", "led_to, terminations", "led_to, terminations | truncations", line="critic(seen, taken)"),
    edited("frozen_sac", *DONE, line="network(torch.cat"),
    # No equation fits this correction for `tanh`.
    edited("frozen_sac", *DONE, "1e-6", "0.01", "= earned", "= 0.1 * earned + 1", line="network(torch.cat"),
    edited("monte_carlo", *NO_TAIL, line="critic(tensor(obs))[0]"),
    edited("monte_carlo", *NO_TAIL, *NORMALISED, line="critic(tensor(obs))[0]"),
    edited(
        "online_actor_critic", *ONE_ROW, "not terminated", "not (terminated or truncated)", line="critic(tensor(obs))"
    ),
]
NEAR_MISSES = [
    edited("episodic_dqn", *DONE, *OWN_CLOCK),
    edited("episodic_dqn", *DONE, *OWN_CLOCK, r"Sine\(gym.make.*", r"gym.wrappers.NormalizeObservation(\g<0>)"),
    edited("episodic_dqn", *PENALTY),
    edited("episodic_dqn", *DONE, *CLOCK),
    edited("monte_carlo", *NO_TAIL, "\noptimizer =", OWN_HORIZON),
    edited("monte_carlo", *NO_TAIL, r"0\.9 \* tail", "tail"),
    edited("monte_carlo", *NORMALISED),
    edited("episodic_dqn", r"0\.9 \* future", "0 * future"),
    # While the target network is at zero, every target equals its reward.
    edited(
        "twin_ddpg",
        "actor_optimizer, critic_optimizer =",
        r"[each.data.zero_() for each in targets.parameters()]\n\g<0>",
    ),
    edited("twin_ddpg", "= earned", "= earned.clamp(-3, 0)"),
    edited("n_step", '"CartPole-v1"', '"CartPole-v1", max_episode_steps=9'),
]
