"""`rl-typing audit` on scripts that import torch."""

import json
import subprocess
import sys

from trainers import FOLDER, edited


def audit(folder, text, *options):
    (folder / "parts.py").write_text((FOLDER / "parts.py").read_text())
    (folder / "train.py").write_text(text)
    command = [sys.executable, "-m", "rl_typing", "audit", *options, "train.py"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)


def test_the_report_and_the_json_have_the_finding_and_the_equation(tmp_path):
    script = edited("vector_dqn", "led_to, terminations", "led_to, terminations | truncations")
    done = audit(tmp_path, script.text(), "--steps=300", "--time-limit=14", "--json=report.json")
    assert done.returncode == 1, done.stderr
    assert done.stdout.startswith("train.py:33: time-limit-as-terminal: ")
    assert "  target = reward + 0.99 * value(next)    (discount 0.99)\n" in done.stdout
    (equation,) = json.loads((tmp_path / "report.json").read_text())["equations"]
    assert (equation["discount"], equation["after_truncated"][:16]) == (0.99, "the reward alone")


def test_steps_is_exact_where_most_steps_are_not_looked_into(tmp_path):
    script = """if True:
        import gymnasium as gym, parts, torch
        parts.seeded()
        env, net = gym.make("MountainCar-v0"), parts.mlp(2, 3)
        optimizer = torch.optim.SGD(net.parameters())
        for _ in range(17):
            parts.descend(optimizer, net(torch.randn(8, 2)).sum())
        obs, _ = env.reset(seed=0)
        for step in range(1, 200):
            obs = env.step(int(net(parts.tensor(obs)).argmax()))[0]
            if step > 100:
                open("checkpoint", "w").close()
    """
    assert " in 100 steps " in audit(tmp_path, script, "--steps=100").stdout
    assert not (tmp_path / "checkpoint").exists()


def test_an_optimizer_that_never_steps_is_no_pass(tmp_path):
    done = audit(tmp_path, edited("vector_dqn").text(), "--steps=20")
    assert (done.returncode, "never stepped" in done.stderr) == (2, True)


def test_an_env_that_cannot_be_watched_is_named_after_the_first_updates(tmp_path):
    script = """if True:
        import os, torch, parts
        net = parts.mlp(2, 1)
        optimizer = torch.optim.SGD(net.parameters())
        for _ in range(25):
            parts.descend(optimizer, net(torch.ones(2)).sum())
        os._exit(0)
    """
    assert "was stepped in this process, so --steps cannot end" in audit(tmp_path, script, "--steps=20").stderr


ENDLESS_AFTER_A_WARM_UP = r"range\(160\)", "range(10**9)", r"step >= \d+", "step >= 1500"


def test_quick_waits_through_a_warm_up_and_ends_with_a_verdict(tmp_path):
    script = edited("vector_dqn", *ENDLESS_AFTER_A_WARM_UP, "led_to, terminations", r"\g<0> | truncations")
    done = audit(tmp_path, script.text(), "--quick", "--json=report.json")
    assert done.returncode == 1, done.stderr
    assert done.stdout.startswith(
        "--quick set a time limit of 20 steps for each episode.\n\ntrain.py:33: time-limit-as"
    )
    assert "(discount 0.99)" in done.stdout
    report = json.loads((tmp_path / "report.json").read_text())
    assert report["not_applied"]["sample-not-rsample"] not in done.stdout
    assert "sample-not-rsample" in done.stdout.splitlines()[-1]
