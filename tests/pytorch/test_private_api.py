"""What `rl_typing.pytorch._private` assumes about torch. A new release that breaks one of these fails here first."""

import pytest
import torch
from torch import nn
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves

from rl_typing.pytorch import _private as private


class Counting(TorchFunctionMode):
    calls = 0

    def __torch_function__(self, func, types, args=(), kwargs=None):
        self.calls += 1
        return func(*args, **kwargs or {})


def test_the_stack_of_modes_can_be_read_replaced_and_bypassed():
    with Counting() as outer, Counting() as inner:
        assert private.modes_in_force() == [outer, inner]
        private.set_modes([inner])
        torch.ones(1)
        with private.no_modes():
            torch.ones(1)
        private.set_modes([outer, inner])
    assert (outer.calls, inner.calls, private.modes_in_force()) == (0, 1, [])


def test_compiled_code_runs_eagerly_inside_the_block_alone():
    graphs = []
    compiled = torch.compile(lambda x: x + 1, backend=lambda graph, inputs: graphs.append(graph) or graph)
    with private.running_eagerly():
        compiled(torch.ones(1))
    assert not graphs
    compiled(torch.ones(1))
    assert graphs


@pytest.mark.filterwarnings("ignore")
def test_traced_and_transformed_calls_are_told_from_plain_ones():
    seen = []

    def look(x):
        seen.append((private.is_tracing(), private.is_transformed(x), private.is_capturing()))
        return x + 1

    for call in (look, torch.func.vmap(look)):
        call(torch.ones(2))
    assert seen == [(False, False, False), (False, True, False)]
    if hasattr(torch.jit, "trace"):  # torch 2.16 has none.
        torch.jit.trace(look, torch.ones(2), check_trace=False)
        assert seen[2:] == [(True, False, False)]


def test_modules_weights_and_losses_are_found():
    net = nn.Sequential(nn.Linear(1, 1, bias=False), nn.Sequential(nn.LazyLinear(1)))
    assert [*private.modules_in(net)] == [*net.modules()]
    assert [*map(id, private.weights_in(net))] == [id(net[0].weight)]
    assert (private.is_loss(nn.HuberLoss()), private.is_loss(net)) == (True, False)


def test_a_subclass_of_dict_can_be_registered():
    class Info(dict):
        pass

    private.register_as_dict(Info)
    assert tree_leaves(Info(count=1)) == [1]


@pytest.mark.parametrize("register", ["register_prehook", "register_hook"])
def test_the_hooks_of_a_node_are_seen(register):
    node = torch.ones(1, requires_grad=True).exp().grad_fn
    with getattr(node, register)(print):
        assert private.has_hooks(node)
    assert not private.has_hooks(node)


def test_the_wrapper_round_an_optimizers_step_is_recognised():
    def step(self):
        return private.optimizers_stepping()

    optimizer = type("Mine", (torch.optim.SGD,), {"step": step})([torch.ones(1)])
    assert (optimizer.step(), private.optimizers_stepping()) == ([optimizer], [])
    assert private.inside_hooked_step(type(optimizer).step) is private.inside_hooked_step(private.hooked_step(step))
    assert (private.inside_hooked_step(type(optimizer).step), private.inside_hooked_step(step)) == (step, None)
