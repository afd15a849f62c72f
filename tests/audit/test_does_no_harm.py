"""Under `audited()`, a script gives the same results, meets no new error or warning, and needs little more memory."""

import copy
import gc
import io
import pickle
import random
import sys
import threading
import tracemalloc
import warnings
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import gymnasium as gym
import numpy as np
import pytest
import torch
import yaml
from support import ROOT, run_fresh
from torch import nn
from torch.utils._pytree import tree_map
from trainers import edited, execute, report_of, rules_of

from rl_typing._support.patching import family
from rl_typing.audit import _records, audited
from rl_typing.audit._track import observations
from rl_typing.audit._watch import Context
from rl_typing.pytorch import strict_broadcast


def outcome_of(name):
    """Return the final weights, and the next number of each global generator."""
    modules = [each for each in execute(edited(name).text()).values() if isinstance(each, nn.Module)]
    weights = [weight.tolist() for module in modules for weight in module.parameters()]
    assert weights
    return weights, random.random(), np.random.random(), torch.rand(1).item()


@pytest.mark.parametrize(
    "name", ["masked_ppo", "gae_ppo", "frozen_sac", "pixels_a2c", "recurrent", "episodic_dqn", "monte_carlo"]
)
def test_the_weights_and_the_random_numbers_are_those_of_a_plain_run(name):
    with audited():
        watched = outcome_of(name)
    assert watched == outcome_of(name)


def train(net, env=None, steps=8, loss_of=torch.sum):
    env = env or gym.make("CartPole-v1")
    optimizer, (obs, _) = torch.optim.SGD(net.parameters(), 1e-3), env.reset(seed=0)
    for step in range(steps):
        optimizer.zero_grad()
        loss_of(net(torch.as_tensor(obs).float())).backward()
        optimizer.step()
        obs = env.step(step % 2)[0]


@pytest.mark.filterwarnings("ignore")
def test_fast_compiled_and_transformed_networks_give_the_same_bits():
    def results():
        layer = nn.TransformerEncoderLayer(8, 2, 8, batch_first=True).eval()
        with torch.no_grad():
            yield layer(x)
        yield torch.func.vmap(torch.func.grad(lambda row: net(row).sum()))(x)
        if hasattr(torch.jit, "trace"):  # torch 2.16 has none.
            yield torch.jit.trace(net, x)(x)
        with torch.device("cpu"), torch.autocast("cpu"), strict_broadcast():
            net(x).sum().backward()
            torch.optim.SGD(net.parameters(), 0).step()
        compiled = torch.compile(net, fullgraph=True, backend="eager", dynamic=False)
        yield from (compiled(x[:, :length]) for length in range(1, 6))

    x, net = torch.rand(3, 5, 8), nn.Sequential(nn.Linear(8, 2))
    torch.manual_seed(0)
    plain = [*results()]
    torch.manual_seed(0)
    with audited() as report:
        gym.make("CartPole-v1").reset()
        assert all(map(torch.equal, plain, [*results()]))
    assert report.applied, report


class Unhashable(nn.Linear):
    __hash__ = None

    def parameters(self):
        return self.weight, self.bias


class Odd(nn.Module):
    def __init__(self):
        super().__init__()
        self.used, self.unused, self.table = nn.Linear(4, 2), nn.LazyLinear(2), nn.Embedding(2, 2, sparse=True)

    def forward(self, obs):
        return self.used(obs) + self.table((obs[0] > 0).long())


def observing(obs):
    space = gym.spaces.Box(-np.inf, np.inf, obs.shape, obs.dtype)
    return gym.wrappers.TransformObservation(gym.make("CartPole-v1"), lambda _: obs, space)


@dataclass
class Saving:
    file: io.BytesIO

    def __call__(self, output):
        torch.save(output, self.file)
        return output.sum()


ODD_RUNS = {
    "an unhashable module": lambda: train(Unhashable(4, 2)),
    "an unused lazy layer and a sparse gradient": lambda: train(Odd()),
    "an observation of size 0": lambda: train(nn.Linear(0, 2), observing(np.zeros(0, np.float32))),
    "an observation too large for float32": lambda: train(nn.Linear(1, 2), observing(np.array([1e300]))),
    "an output that is saved": lambda: train(nn.Linear(4, 2), loss_of=Saving(io.BytesIO())),
}


@pytest.mark.parametrize("name", ODD_RUNS)
def test_an_odd_script_is_audited_with_no_warning_of_ours(name):
    with warnings.catch_warnings(record=True) as plain:
        warnings.simplefilter("always")
        ODD_RUNS[name]()
    with warnings.catch_warnings(record=True) as caught, audited() as report:
        warnings.simplefilter("always")
        ODD_RUNS[name]()
    assert {str(each.message) for each in caught} <= {str(each.message) for each in plain}
    assert (report.steps, report.updates) == (8, 8)


def test_learners_in_threads_are_audited():
    with audited(ignore="same-seed") as report:
        threads = [threading.Thread(target=train, args=[nn.Linear(4, 2), None, 20]) for _ in range(4)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    assert (report.steps, report.updates) == (80, 80)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="a CUDA graph needs a GPU")
def test_the_audit_looks_away_while_a_cuda_graph_is_captured():
    net, obs, graph = nn.Linear(4, 1).cuda(), torch.zeros(1, 4, device="cuda"), torch.cuda.CUDAGraph()
    optimizer, env = torch.optim.SGD(net.parameters(), 1e-3), gym.make("CartPole-v1")
    with torch.cuda.stream(torch.cuda.Stream()):
        net(obs).sum().backward()
    torch.cuda.synchronize()
    optimizer.zero_grad()
    with audited() as report:
        env.reset(seed=0)
        with torch.cuda.graph(graph):
            net(obs).square().sum().backward()
            optimizer.step()
        obs.copy_(torch.as_tensor(env.step(0)[0]))
        graph.replay()
    assert "CUDA graph" in report.not_applied["target-not-detached"]


CHECKPOINTED = "torch.utils.checkpoint.checkpoint(online, seen.requires_grad_(), use_reentrant={})"
WATCHED_BY_THE_SCRIPT = {
    "a hook": "scores = online(seen); scores.register_hook(seen_gradients.append)",
    "retain_grad": "scores = online(seen); scores.retain_grad(); seen_gradients.append(scores)",
    "checkpointing": f"scores = {CHECKPOINTED.format(False)}; seen_gradients.append(seen)",
    "reentrant checkpointing": f"scores = {CHECKPOINTED.format(True)}; seen_gradients.append(seen)",
}


@pytest.mark.parametrize("name", WATCHED_BY_THE_SCRIPT)
def test_a_script_that_watches_its_gradients_sees_the_same_ones(name):
    def gradients():
        return [(each.grad if each.requires_grad else each).tolist() for each in execute(text)["seen_gradients"]]

    edits = r"online\(seen\)", "scores", "        descend", rf"        {WATCHED_BY_THE_SCRIPT[name]}\n\g<0>"
    text = "import torch.utils.checkpoint; seen_gradients = []\n" + edited("vector_dqn", *edits).text()
    with audited():
        watched = gradients()
    assert watched == gradients() != []


@pytest.mark.parametrize("register", ["register_prehook", "register_hook"])
def test_a_hook_on_a_node_of_the_graph_runs_only_as_often_as_in_a_plain_run(register):
    def next_random_number():
        execute(edited("vector_dqn", "        descend.*", hooked).text())
        return torch.rand(1).item()

    hooked = f"""\
        taken_values = chosen(online(seen), taken)
        taken_values.grad_fn.{register}(lambda *_: torch.rand(1) is None or None)
        descend(optimizer, functional.mse_loss(taken_values, goal))"""
    with audited():
        watched = next_random_number()
    assert watched == next_random_number()


def test_no_lock_is_held_while_autograd_runs(monkeypatch):
    def lock_is_free():
        is_free = lock.acquire(blocking=False)
        return is_free and not lock.release()

    def run_backward(*arguments, **options):
        # On a GPU, autograd runs in one thread for all, which here cannot take the lock meanwhile either.
        found.append(device.submit(lock_is_free).result())
        with lock:
            return device.submit(plain, *arguments, **options).result(timeout=30)

    found, plain = [], torch.autograd._engine_run_backward
    monkeypatch.setattr(torch.autograd, "_engine_run_backward", run_backward)
    with ThreadPoolExecutor(1) as device, audited() as report:
        lock = Context.active.dispatcher.lock
        # A square by hand takes backward passes of the audit's own.
        execute(
            edited("vector_dqn", "functional.mse_loss", "(lambda one, other: (one - other).square().mean())").text()
        )
    assert (all(found), len(found) > report.updates, report.equations[0].discount) == (True, True, 0.99)


def test_many_actions_need_little_memory():
    text = (ROOT / "benchmarks" / "cases" / "many_actions.py").read_text().replace("3000, 6000", "1000, 1300")
    tracemalloc.start()
    try:
        (equation,) = report_of(text).equations
        assert tracemalloc.get_traced_memory()[1] < 100e6
    finally:
        tracemalloc.stop()
    assert (equation.discount, "for the action that" in str(equation)) == (0.99, True)


class Clipping(torch.optim.SGD):
    def step(self):
        nn.utils.clip_grad_norm_(self.param_groups[0]["params"], 1)
        super().step()


class Wrapping(torch.optim.Optimizer):
    def __init__(self, weights):
        self.inner = torch.optim.SGD(weights)
        super().__init__(self.inner.param_groups, {})

    def step(self):
        self.inner.step()


@pytest.mark.parametrize("kind", [Clipping, Wrapping])
def test_a_step_inside_a_step_is_one_update(kind):
    with audited() as report:
        train(net := nn.Linear(4, 2))
        optimizer = kind(net.parameters())
        for _ in range(5):
            optimizer.step()
    assert report.updates == 8 + 5


def test_no_stand_in_stays_in_an_optimizer_whose_class_was_first_used_under_the_audit():
    code = """
        import torch
        from rl_typing._support.patching import family
        from rl_typing.audit import audited

        class Mine(torch.optim.RMSprop): ...

        weights = [torch.ones(1, requires_grad=True)]
        for _ in range(2):
            with audited() as report:
                for kind in (torch.optim.AdamW, Mine, torch.optim.SGD):
                    kind(weights).step()
            print(report.updates)
        for method in (cls.step for cls in family(torch.optim.Optimizer)):
            while method:
                assert "rl_typing" not in method.__code__.co_filename, method
                method = getattr(method, "__wrapped__", None)
    """
    assert run_fresh(code) == "3\n3\n"


def test_a_penalty_on_the_values_gives_no_wrong_equation():
    edit = r"functional.mse_loss\((.*), goal\)", r"\g<0> + 0.1 * (\1).square().mean()"
    report = report_of(edited("vector_dqn", *edit), time_limit=14)
    assert (rules_of(report), [equation.discount for equation in report.equations]) == ([], [None])


def test_an_output_that_the_script_has_dropped_is_freed():
    decoder = nn.Linear(4, 3 * 64 * 64)
    with audited():
        env = gym.make("CartPole-v1")
        obs = torch.as_tensor(np.stack([env.reset(seed=0)[0], env.step(0)[0]]))
        storages = [weakref.ref(decoder(obs).exp().untyped_storage()) for _ in range(40)]
        storages += [weakref.ref(decoder(obs).untyped_storage()) for _ in range(40)]
        assert not any(storage() for storage in storages)


def test_only_a_stated_number_of_hashes_is_kept(monkeypatch):
    def kept_after(steps):
        for _ in range(steps):
            if any(env.step(0)[2:4]):
                env.reset()
        gc.collect()
        return len(Context.active.observations.by_hash), sum(type(x) is _records.Observation for x in gc.get_objects())

    assert f"{observations.MOST_HASHES:,}" in (ROOT / "docs" / "audit.md").read_text(encoding="utf-8")
    monkeypatch.setattr(observations, "MOST_HASHES", 100)
    with audited():
        env = gym.make("CartPole-v1")
        env.reset(seed=0)
        short, long = kept_after(200), kept_after(900)
    assert short[0] == long[0] == 100
    assert long[1] <= short[1] + 10


def test_infos_are_the_envs_own_dicts():
    with audited():
        envs = gym.make_vec("CartPole-v1", 2, "sync", max_episode_steps=2)
        envs.reset()
        assert {type(envs.step([0, 1])[4]) for _ in range(6)} == {dict}


def test_an_info_that_is_watched_for_a_dead_key_is_stored_and_mapped_as_a_dict():
    with audited(ignore="dead-info-key"):
        envs = gym.make_vec("CartPole-v1", 2, "sync", max_episode_steps=1)
        envs.reset()
        info, file = envs.step([0, 1])[4], io.BytesIO()
        assert "final_info" not in info
        assert type(info) is not dict
        info["count"] = 1
        torch.save({"info": info}, file)
        assert torch.load(io.BytesIO(file.getvalue())) == {"info": {"count": 1}}
        assert (yaml.safe_dump(info), tree_map(str, info)) == ("count: 1\n", {"count": "1"})
        assert type(copy.deepcopy(info)) is type(pickle.loads(pickle.dumps(info))) is dict
        assert b"rl_typing" not in pickle.dumps(info)


def everything_patched():
    bases = (gym.Env, gym.vector.VectorEnv, torch.distributions.Distribution)
    classes = [nn.Module, torch.Tensor, torch.optim.Optimizer, *(cls for base in bases for cls in family(base))]
    optimizers = sys.modules["torch.optim.optimizer"]
    hooks = [*optimizers._global_optimizer_pre_hooks, *optimizers._global_optimizer_post_hooks, *sys.meta_path]
    others = torch.autograd.backward, torch._C._len_torch_function_stack(), gym.spec("CartPole-v1").max_episode_steps
    return {cls: dict(vars(cls)) for cls in classes}, hooks, others


def test_leaving_restores_everything_after_an_error_too():
    gym.make("CartPole-v1")
    classes, *rest = everything_patched()
    with pytest.raises(KeyError), audited(time_limit=5) as report:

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


def test_the_scripts_own_patch_stays():
    class Mine(gym.Wrapper):
        def step(self, action):
            return self.env.step(action)

    with audited():
        (env := Mine(gym.make("CartPole-v1"))).reset()
        watched_step = Mine.step
        Mine.step = lambda env, action: watched_step(env, action)[1]
        env.step(0)
    assert env.step(0) == 1.0
