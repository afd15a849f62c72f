from trainers import edited

MISTAKES = [
    edited(
        "frozen_sac",
        "action, reward, next_obs,",
        "action, late, next_obs,",
        "    if step >= 60",
        r"    late = reward\n\g<0>",
        "for step in",
        r"late = 0.0\n\g<0>",
        line="network(torch.cat",
        says="previous step",
    ),
    edited(
        "monte_carlo",
        r"rewards\[step\]",
        "rewards[step - 1]",
        line="critic(tensor(obs))[0]",
        says="reward of the previous",
    ),
    edited(
        "twin_ddpg",
        "actions, rewards, led_to",
        "actions, late, led_to",
        "    obs = next_obs",
        r"\g<0>; late = rewards",
        "obs, _ = envs",
        r"late = [0, 0]\n\g<0>",
        line="critic(seen, taken)",
    ),
    edited(
        "gae_ppo",
        "    gains = rewards",
        r"    actions = actions.roll(1, 0)\n\g<0>",
        line="log_prob(actions[batch])",
        says="action of the previous",
    ),
    edited(
        "episodic_dqn",
        r"append\(\(state, action,",
        "append((state, before,",
        "state = next_state",
        "state, before = next_state, action",
        r"env.reset\(seed=0\)\nfor",
        r"before = 0; \g<0>",
        line="policy_net(states)",
    ),
]
NEAR_MISSES = [
    # Each action is repeated, and so is often its neighbour's too.
    edited("n_step"),
    # The env's action is the opposite of the policy's choice, and so equals that of each neighbour that differs.
    edited("gae_ppo", r"step\(action.numpy\(\)", "step(1 - action.numpy()"),
    # An inverse model, which tells from an observation the action that led to it.
    edited("extra_loss", "return 0", "return -Categorical(logits=pair(later)).log_prob(taken).mean()"),
    # As in DAgger, an expert's actions at the learner's observations.
    edited("gae_ppo", r"log_prob\(actions\[batch\]\)", "log_prob((seen[batch][:, 2] > 0).long())"),
    # A reward model at the next observation rightly learns the reward that led there.
    edited(
        "twin_ddpg",
        "        descend.actor_optimizer.*",
        "        descend(actor_optimizer, functional.mse_loss(actor(later)[:, 0], earned))",
    ),
]
