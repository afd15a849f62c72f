from trainers import edited

DONE = r", terminated\)\)", ", terminated or truncated))"
NO_TAIL = r"critic\(tensor\(obs\)\).item\(\)", "0"
NORMALISED = "    errors =", r"    returns = (returns - returns.mean()) / returns.std()\n\g<0>"
CLOCK = r"gym.make\(.*\)", r"gym.wrappers.TimeAwareObservation(\g<0>)", r"Linear\(4,", "Linear(5,"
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
    edited("episodic_dqn", *DONE, *PENALTY, line="policy_net(states)"),
    edited("episodic_dqn", *DONE, "loss = .*", ALL_ACTIONS, line="policy_net(states)"),
    edited("episodic_dqn", *DONE, line="policy_net(states)"),
    edited("gae_ppo", r"\(1 - terminal\) \* next", "(1 - terminal) * (1 - cut) * next", line="self.critic"),
    edited("twin_ddpg", "led_to, terminations", "led_to, terminations | truncations", line="critic(seen, taken)"),
    edited("frozen_sac", *DONE, line="network(torch.cat"),
    edited("frozen_sac", *DONE, "= earned", "= 0.1 * earned + 1", line="network(torch.cat"),
    edited("monte_carlo", *NO_TAIL, line="critic(tensor(obs))[0]"),
    edited("monte_carlo", *NO_TAIL, *NORMALISED, line="critic(tensor(obs))[0]"),
    edited(
        "online_actor_critic", *ONE_ROW, "not terminated", "not (terminated or truncated)", line="critic(tensor(obs))"
    ),
]
NEAR_MISSES = [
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
