"""What `audited()` promises: the same results, nothing left behind, and bounded memory."""

import contextlib
import copy
import gc
import io
import pickle
import runpy
import sys
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
import torch
from support import run_fresh
from torch import nn

from rl_typing._support.patching import family
from rl_typing.audit import _record, _session, audited
from rl_typing.pytorch import strict_broadcast

SCRIPTS = Path(__file__).with_name("scripts")


def weights_of(name, monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    with contextlib.redirect_stdout(io.StringIO()):
        found = runpy.run_path(str(SCRIPTS / f"{name}.py")).values()
    return [weight.tolist() for module in found if isinstance(module, nn.Module) for weight in module.parameters()]


@pytest.mark.parametrize("name", ["masked_ppo", "frozen_sac", "pixels_a2c", "recurrent", "episodic_dqn"])
def test_the_weights_are_those_of_a_plain_run(name, monkeypatch):
    with audited():
        watched = weights_of(name, monkeypatch)
    assert watched
    assert watched == weights_of(name, monkeypatch)


@pytest.mark.filterwarnings("ignore")
def test_fast_compiled_and_transformed_networks_give_the_same_bits():
    def results():
        layer = nn.TransformerEncoderLayer(8, 2, 8, batch_first=True).eval()
        with torch.no_grad():
            yield layer(x)
        yield torch.compile(net, fullgraph=True, backend="aot_eager")(x)
        yield torch.func.vmap(torch.func.grad(lambda row: net(row).sum()))(x)
        yield torch.jit.trace(net, x)(x)
        with torch.device("cpu"), torch.autocast("cpu"), strict_broadcast():
            net(x).sum().backward()
            torch.optim.SGD(net.parameters(), 0).step()

    x, net = torch.rand(3, 5, 8), nn.Sequential(nn.Linear(8, 2))
    torch.manual_seed(0)
    plain = [*results()]
    torch.manual_seed(0)
    with audited() as report:
        gym.make("CartPole-v1").reset()
        assert all(map(torch.equal, plain, [*results()]))
    assert report.applied, report


def everything_patched():
    bases = (gym.Env, gym.vector.VectorEnv, torch.distributions.Distribution)
    classes = [nn.Module, torch.Tensor, *(cls for base in bases for cls in family(base))]
    optimizers = sys.modules["torch.optim.optimizer"]
    hooks = [*optimizers._global_optimizer_pre_hooks, *optimizers._global_optimizer_post_hooks, *sys.meta_path]
    return {cls: dict(vars(cls)) for cls in classes}, hooks, torch._C._len_torch_function_stack()


def test_leaving_restores_everything_after_an_error_too():
    gym.make("CartPole-v1")
    classes, *rest = everything_patched()
    with pytest.raises(KeyError), audited() as report:

        class Later(gym.Wrapper):
            def step(self, action):
                return {}[action]

        env = Later(gym.make("CartPole-v1"))
        assert hasattr(Later.step, "__wrapped__")
        env.reset()
        env.unwrapped.step(0)
        env.step(0)
    after, *rest_after = everything_patched()
    assert ({cls: after[cls] for cls in classes}, rest_after, report.steps) == (classes, rest, 1)
    assert not hasattr(Later.step, "__wrapped__")


def test_an_info_is_stored_as_a_plain_dict():
    with audited():
        envs = gym.make_vec("Taxi-v4" if "Taxi-v4" in gym.registry else "Taxi-v3", 2)
        envs.reset()
        infos = envs.step([0, 1])[4]
        assert isinstance(infos, dict)
        assert type(copy.deepcopy(infos)) is type(pickle.loads(pickle.dumps(infos))) is dict
        assert b"rl_typing" not in pickle.dumps(infos)


@pytest.mark.parametrize("mode", ["sync", "async", "vector_entry_point"])
@pytest.mark.filterwarnings("ignore:.*fork")
def test_each_kind_of_vector_env_is_seen_once(mode):
    with (
        pytest.raises(AssertionError, match=r'dead-info-key: "final_info" was asked for 30 times'),
        audited() as report,
    ):
        envs = gym.make_vec("CartPole-v1", 3, mode)
        envs.reset(seed=0)
        assert not any("final_info" in envs.step(np.zeros(3, int))[4] for _ in range(30))
        envs.close()
    assert (report.steps, len(report.findings)) == (90, 1)


def test_envs_that_reset_themselves_or_by_a_mask_are_left_alone():
    with audited() as report:
        env = gym.wrappers.Autoreset(gym.make("CartPole-v1", max_episode_steps=1))
        envs = gym.make_vec("CartPole-v1", 2, "sync", {"autoreset_mode": gym.vector.AutoresetMode.DISABLED})
        env.reset(seed=0)
        envs.reset(seed=0)
        for _ in range(50):
            env.step(0)
            if (ended := envs.step([0, 1])[2]).any():
                envs.reset(options={"reset_mask": ended})
    assert {"step-after-end", "same-seed"} <= set(report.applied)


def test_a_list_of_envs_with_one_seed_is_reported():
    with pytest.raises(AssertionError, match="2 sub-envs have the seed 5"), audited():
        envs = [gym.make("CartPole-v1") for _ in range(2)]
        for env in envs:
            env.reset(seed=5)
        for step in range(6):
            for env in envs:
                env.step(step % 2)


def test_only_a_stated_number_of_fingerprints_is_kept(monkeypatch):
    def kept_after(steps):
        for _ in range(steps):
            if any(env.step(0)[2:4]):
                env.reset()
        return len(record.prints), sum(
            isinstance(each, _record.Seen) for each in gc.get_objects() if type(each) is _record.Seen
        )

    assert f"{_record.MOST_FINGERPRINTS:,}" in (SCRIPTS.parents[2] / "docs" / "audit.md").read_text(encoding="utf-8")
    monkeypatch.setattr(_record, "MOST_FINGERPRINTS", 100)
    space, record = gym.spaces.Box(0, 255, (84, 84, 4), np.uint8), _record.Record()
    noise = np.random.default_rng(0)
    gc.collect()
    with _session.watching((), record):
        env = gym.make("CartPole-v1")
        env = gym.wrappers.TransformObservation(
            env, lambda _: noise.integers(256, size=space.shape, dtype=np.uint8), space
        )
        env.reset(seed=0)
        short, long = kept_after(100), kept_after(900)
    assert short[0] == long[0] == 100
    assert long[1] <= short[1] + 2
    assert all(type(key) is int for key in record.prints)


def test_bad_use_is_named():
    with pytest.raises(ValueError, match="there is no rule 'stale': the rules are reset-step"), audited(["stale"]):
        pass
    with pytest.warns(UserWarning, match="checked nothing"), audited(" Stale_Obs") as report:
        with pytest.raises(RuntimeError, match="already running"), audited():
            pass
    assert report.not_applied["stale-obs"] == "ignored"


def test_importing_loads_no_framework_and_nothing_else_imports_it():
    loaded = "print(sorted(sys.modules.keys() & {'gymnasium', 'numpy', 'torch', 'rl_typing.audit'}))"
    assert run_fresh(f"import sys, rl_typing.audit; {loaded}") == "['rl_typing.audit']\n"
    assert "audit" not in run_fresh(f"import sys, rl_typing.gym, rl_typing.pytorch, rl_typing._cli; {loaded}")
