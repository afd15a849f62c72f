"""Each rule fires on mistakes planted in differently written trainers, and none on the correct scripts."""

import contextlib
import io
import linecache
import runpy
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from mistakes import Mistake
from support import EXAMPLES

from rl_typing.audit import audited
from rl_typing.audit.rules import RULES

pytestmark = pytest.mark.filterwarnings("ignore")

SCRIPTS = {path.stem: path for path in Path(__file__).with_name("scripts").glob("*.py") if path.stem != "parts"}
SCRIPTS |= {name: EXAMPLES / f"{name}.py" for name in ("ppo", "dqn", "sac")}
ARGUMENTS = {"ppo": ["--updates=1"], "dqn": ["--steps=560", "--env-id=MountainCar-v0"], "sac": ["--steps=410"]}
NO_GRAD = r"with torch.no_grad\(\):", "if True:"
# The rule, the script, the edit, and a part of the line that is reported.
# fmt: off
PLANTED = [
    ("reset-step-trained", "masked_ppo", r" \* real\[batch\]", "", "self.actor(hidden)"),
    ("reset-step-trained", "vector_dqn", "SAME_STEP", "NEXT_STEP", "online(seen)"),
    ("reset-step-trained", "pixels_a2c", r"real \* ", "", "agent(tensor"),
    ("dead-info-key", "masked_ppo", '"episode" in infos', '"final_info" in infos', "final_info"),
    ("dead-info-key", "vector_dqn", '"final_obs" in infos', 'infos.get("final_observation")', "final_observation"),
    ("step-after-end", "episodic_dqn", " or truncated:", ":", "env.step(action)"),
    ("step-after-end", "tabular", "terminated or truncated", "truncated", "env.step(action)"),
    ("step-after-end", "dqn", "if terminated or truncated", "if terminated", "env.step(action)"),
    ("stale-obs", "vector_dqn", "    obs = next_obs\n", "", "online(tensor(obs))"),
    ("stale-obs", "masked_ppo", "obs, ended = next_obs, ", "ended = ", "self.trunk(obs)"),
    ("stale-obs", "episodic_dqn", "        state = next_state\n", "", "greedy ="),
    ("stale-obs", "online_actor_critic", "    obs = new_obs\n", "", "actor(tensor(obs))"),
    ("stale-obs", "n_step", r"obs, _ = env.reset\(\)", "env.reset()", "network(tensor(obs))"),
    ("swapped-obs", "vector_dqn", "seen, taken, earned, later,", "later, taken, earned, seen,", "online(seen)"),
    ("swapped-obs", "episodic_dqn", r"\(state, (.*), next_state,", r"(next_state, \1, state,", "policy_net(states)"),
    ("swapped-obs", "frozen_sac", r"\(obs, (.*), next_obs\)", r"(next_obs, \1, obs)", "network(torch.cat"),
    ("swapped-obs", "dqn", r"add\(obs, (.*), new_obs", r"add(new_obs, \1, obs", 'online(batch["obs"])'),
    ("same-seed", "vector_dqn", r"\[1, 2\]", "[1, 1]", "envs.reset"),
    ("same-seed", "episodic_dqn", r"state, _ = env.reset\(\)", "state, _ = env.reset(seed=3)", "seed=3"),
    ("same-seed", "online_actor_critic", r"env.reset\(\)", "env.reset(seed=0)", "        obs, _ = env.reset"),
    ("same-seed", "reinforce", "seed=episode", "seed=0", "env.reset"),
    ("same-seed", "tabular", r"(?s)env.reset\(\).*", "env.reset(seed=0)", "        state, _ = env.reset"),
    ("shared-env", "masked_ppo", r"make_env for .*4\)\]", "lambda e=make_env(): e] * 4", "Sync"),
    ("shared-env", "vector_dqn", "makers = .*", 'env = gym.make("CartPole-v1")\nmakers = [lambda: env] * 2', "Sync"),
    ("statistics-order", "masked_ppo", r"(?s)(Rec\w+)(.*)(Normali\w+)", r"\3\2\1", "Record"),
    ("statistics-order", "pixels_a2c", r"(Sync.*3\))", r"gym.wrappers.vector.ClipReward(\1, 0, 1)", "Record"),
    ("target-not-detached", "vector_dqn", *NO_GRAD, "target(later)"),
    ("target-not-detached", "episodic_dqn", r"\.detach\(\)", "", "target_net("),
    ("target-not-detached", "online_actor_critic", r"\)\)\.detach\(\)", "))", "critic(tensor(new_obs))"),
    ("target-not-detached", "frozen_sac", *NO_GRAD, "network(torch.cat"),
    ("target-not-detached", "cross_q", r"\.detach\(\)", "", "torch.cat"),
    ("target-not-detached", "curiosity", r"earned\)\)", "earned + 0.9 * head(after).amax(1)))", "head(after)"),
    ("target-not-detached", "n_step", r"\.detach\(\)", "", "network(later)"),
    ("target-not-detached", "sac", *NO_GRAD, "targets(batch"),
    ("sample-not-rsample", "frozen_sac", "rsample", "sample", "normal.sample()"),
    ("sample-not-rsample", "sac", "rsample", "sample", "normal.sample()"),
    ("stale-gradient", "masked_ppo", r".*zero_grad.*\n", "", "optimizer.step()"),
    ("stale-gradient", "episodic_dqn", r".*zero_grad.*\n", "", "optimizer.step()"),
    ("stale-gradient", "accumulation", r".*zero_grad.*\n", "", "optimizer.step()"),
    ("probs-as-logits", "online_actor_critic", r"actor\(tensor\(obs\)\)", r"\g<0>.softmax(-1)", "Categorical("),
    ("probs-as-logits", "pixels_a2c", r"output\[:, :3\]", r"\g<0>.softmax(1)", "Categorical("),
    ("shared-target", "vector_dqn", r"\.copy_\((.*)\)", r" = \1", "target(later)"),
    ("shared-target", "episodic_dqn", r"policy_net.state_dict\(\)", r"\g<0>, assign=True", "target_net("),
    ("broadcast", "episodic_dqn", r"expected\[:, None\]", "expected", "smooth_l1_loss"),
    ("broadcast", "vector_dqn", "= earned", "= earned[:, None]", "goal ="),
]
# fmt: on


def findings_of(name, text, folder, monkeypatch):
    (path := folder / f"{name}.py").write_text(text, encoding="utf-8")
    monkeypatch.syspath_prepend(SCRIPTS["tabular"].parent)
    monkeypatch.setattr(sys, "argv", [name, *ARGUMENTS.get(name, [])])
    with (
        pytest.raises(AssertionError, match="finding")
        if text != SCRIPTS[name].read_text()
        else contextlib.nullcontext(),
        contextlib.redirect_stdout(io.StringIO()),
        audited() as report,
    ):
        runpy.run_path(str(path), run_name="__main__")
    assert report.steps
    assert not any("failed" in reason for reason in report.not_applied.values()), report
    return report.findings


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_correct_script_is_left_alone(name, tmp_path, monkeypatch):
    assert findings_of(name, SCRIPTS[name].read_text(), tmp_path, monkeypatch) == []


@pytest.mark.parametrize(
    ("rule", "name", "pattern", "replacement", "line"), PLANTED, ids=[f"{r} in {s}" for r, s, *_ in PLANTED]
)
def test_a_planted_mistake_is_reported_once_at_its_line(rule, name, pattern, replacement, line, tmp_path, monkeypatch):
    text = Mistake(rule, name, pattern, replacement).planted_in(SCRIPTS[name].read_text())
    found = findings_of(name, text, tmp_path, monkeypatch)
    assert [finding.rule for finding in found] == [rule], found
    assert line in linecache.getline(found[0].file, found[0].line), found


def test_each_rule_has_a_mistake_in_two_trainers():
    trainers = defaultdict(set)
    for rule, name, *_ in PLANTED:
        trainers[rule].add(name)
    assert [rule.name for rule in RULES if len(trainers[rule.name]) < 2] == []
    assert len(RULES) == 14
