import operator
import threading

import numpy as np
import pytest
import torch
from torch import nn
from torch.distributions import Dirichlet, MixtureSameFamily
from torch.nn import functional

from rl_typing import check_batch
from rl_typing.pytorch import Beta, Categorical, Normal, OneHotCategorical, strict_broadcast

pytestmark = pytest.mark.filterwarnings("ignore:Using a target size")

OPERATORS = "add sub mul truediv floordiv mod pow lt le gt ge eq ne iadd isub imul itruediv ipow imod ifloordiv"
FUNCTIONS = "add sub subtract multiply divide true_divide min max minimum maximum fmin greater isclose atan2 xlogy dist"
MISTAKES = {
    **{f"operator.{name}": getattr(operator, name) for name in OPERATORS.split()},
    **{f"torch.{name}": getattr(torch, name) for name in FUNCTIONS.split()},
    **{name: getattr(functional, name) for name in ("mse_loss", "l1_loss", "smooth_l1_loss", "huber_loss")},
    "and": lambda a, b: a.bool() & b.bool(),
    "or": lambda a, b: a.bool() | b.bool(),
    "reflected": lambda a, b: a.__rsub__(b),
    "method": lambda a, b: a.mul(other=b),
    "keywords": lambda a, b: torch.sub(input=a, other=b),
    "loss by keyword": lambda a, b: functional.mse_loss(input=a, target=b),
    "loss module": nn.MSELoss(),
    "kl_div": lambda a, b: functional.kl_div(a, b, reduction="sum"),
    "where": lambda a, b: torch.where(a > 0, 0.0, b),
    "clamp": lambda a, b: a.clamp(min=b),
    "clip": lambda a, b: torch.clip(a, b, b),
    "lerp": lambda a, b: torch.lerp(a, b, 0.5),
    "addcmul": lambda a, b: torch.addcmul(a, a, b),
    "masked_fill": lambda a, b: a.masked_fill(b > 0, 0.0),
    "log_prob": lambda a, b: Normal(a, 1.0).log_prob(b),
    "Beta": lambda a, b: Beta(a, a).log_prob(b / 2),
    "Dirichlet": lambda a, b: Dirichlet(torch.stack([a, a], -1)).log_prob(torch.stack([b, b], -1) / 2),
    "one-hot": lambda a, b: OneHotCategorical(logits=torch.stack([a, a], -1)).log_prob(torch.stack([b, 0 * b], -1)),
    "cdf": lambda a, b: Normal(a, 1.0).cdf(value=b),
    "index": lambda a, b: torch.ones(2, 2)[a.long(), b.long()],
    "index with NumPy": lambda a, b: torch.ones(2, 3, 2)[a.long().numpy(), :, b.long()],
    "assignment": lambda a, b: operator.setitem(torch.ones(2, 2), (a.long(), b.long()), 0.0),
    "gaussian_nll_loss": lambda a, b: functional.gaussian_nll_loss(a, b, torch.ones_like(a)),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_the_mistake_is_caught_in_either_order_and_equal_shapes_pass(name):
    with strict_broadcast():
        MISTAKES[name](torch.ones(4), torch.ones(4))
        for shapes in [((4, 1), (4,)), ((4,), (4, 1)), ((4, 4, 1), (4, 4)), ((2, 4, 1), (4,))]:
            with pytest.raises(ValueError, match=r"pairs shape \(.*4, 1\) with .*outer product"):
                MISTAKES[name](*map(torch.ones, shapes))


@pytest.mark.parametrize(
    "shapes",
    [((4, 1), (1, 4)), ((4, 1), (4, 4)), ((4, 1), (3,)), ((4, 1), ()), ((4, 1), (1,)), ((1, 1), (1,))],
    ids=str,
)
def test_other_broadcasts_pass(shapes):
    with strict_broadcast():
        assert torch.mul(*map(torch.ones, shapes)).shape == torch.broadcast_shapes(*shapes)


def test_what_is_not_elementwise_passes():
    column, labels = torch.ones(4, 1), torch.zeros(4, dtype=torch.long)
    with strict_broadcast():
        assert nn.Linear(1, 4)(column).shape == (4, 4)
        assert column[labels].shape == labels.view_as(column).shape == (4, 1)
        assert functional.cross_entropy(column, labels) == functional.nll_loss(column, labels) + 1
        assert torch.max(column, 1).values.shape == (4,)


@pytest.mark.parametrize("batch", [(4,), (4, 4)])
def test_a_column_of_actions_is_caught_in_a_categoricals_log_prob(batch):
    policy, actions = Categorical(logits=torch.ones(*batch, 3)), torch.zeros(batch, dtype=torch.long)
    with strict_broadcast():
        assert policy.log_prob(actions).shape == batch
        assert policy.log_prob(policy.enumerate_support(expand=False)).shape == (3, *batch)
        with pytest.raises(ValueError, match=r"log_prob pairs shape \(.*4, 1\) with"):
            policy.log_prob(actions[..., None])


def test_nested_tensors_pass_even_where_no_other_operand_has_a_shape():
    actions = torch.nested.nested_tensor([torch.arange(2), torch.arange(4)], layout=torch.jagged)
    with strict_broadcast():
        assert torch.where(actions > 0, actions, actions).is_nested


def test_a_compiled_function_is_guarded_and_is_compiled_again_afterwards():
    @torch.compile(fullgraph=True, backend="eager")
    def error(values, returns):
        return values - returns + torch.compiler.is_compiling()

    row = torch.ones(4)
    assert error(row, row).all()
    with strict_broadcast():
        assert error(row, row).shape == (4,)
        with pytest.raises(ValueError, match="sub pairs"):
            error(row[:, None], row)
    assert error(row, row).all()


def test_the_guard_ends_with_its_block_even_after_an_error():
    with pytest.raises(ValueError, match="sub pairs"), strict_broadcast():
        torch.ones(4, 1) - torch.ones(4)
    assert (torch.ones(4, 1) - torch.ones(4)).shape == (4, 4)


def test_the_guard_holds_after_an_optimizers_step_and_in_its_closure_and_leaves_no_hook():
    def mistake():
        return (weight - torch.ones(4)).sum()

    class Failing(torch.optim.SGD):
        def step(self):
            raise KeyError

    weight = torch.ones(4, 1, requires_grad=True)
    with strict_broadcast():
        weight.sum().backward()
        torch.optim.Adam([weight]).step()
        for call in (mistake, lambda: torch.optim.LBFGS([weight]).step(mistake)):
            with pytest.raises(ValueError, match="sub pairs"):
                call()
    with pytest.raises(KeyError), strict_broadcast():
        Failing([weight]).step()
    torch.optim.Adam([weight]).step()
    assert mistake().shape == ()


def test_rows_of_a_range_are_caught_against_a_column_of_actions():
    scores, actions = torch.ones(8, 3), torch.zeros(8, 1, dtype=torch.long)
    with strict_broadcast():
        assert scores[range(8), actions[:, 0]].shape == scores[scores[:, 0] > 0, 0].shape == (8,)
        for rows in (range(8), list(range(8)), torch.arange(8)):
            with pytest.raises(ValueError, match="indexing pairs shape"):
                scores[rows, actions]


def test_what_torch_reshapes_itself_passes():
    column, row, square = torch.ones(8, 1), torch.ones(8), torch.ones(3, 3)
    original = Categorical.log_prob
    with strict_broadcast():
        assert functional.gaussian_nll_loss(column, column, row) == nn.GaussianNLLLoss()(column, column, var=row)
        for policy in (Categorical(logits=square), OneHotCategorical(logits=square)):
            assert policy.log_prob(policy.enumerate_support(False)).shape == (3, 3)
        mixture = MixtureSameFamily(Categorical(logits=row), Normal(row, row))
        assert mixture.log_prob(row).shape == (8,)
    assert Categorical.log_prob is original


def test_compiling_comes_back_when_two_threads_leave_in_the_order_that_they_entered():
    @torch.compile(fullgraph=True, backend="eager")
    def compiled(x):
        return x + torch.compiler.is_compiling()

    def second():
        with strict_broadcast():
            entered.set()
            first_left.wait(30)

    entered, first_left, thread = threading.Event(), threading.Event(), threading.Thread(target=second)
    with strict_broadcast():
        thread.start()
        entered.wait(30)
    assert not compiled(torch.zeros(1))
    first_left.set()
    thread.join()
    assert compiled(torch.zeros(1))


def test_the_guard_is_on_after_a_caught_error_in_an_optimizers_step():
    weight = nn.Parameter(torch.ones(2))
    weight.grad = torch.ones(2).to_sparse()
    optimizer = torch.optim.Adam([weight])
    with strict_broadcast():
        with pytest.raises(RuntimeError, match="sparse"):
            optimizer.step()
        with pytest.raises(ValueError, match="pairs shape"):
            torch.ones(8, 1) - torch.ones(8)


@pytest.mark.filterwarnings("ignore:__array")
@pytest.mark.parametrize(
    ("first", "second"),
    [(torch.ones(8, 1), np.ones(8)), (torch.ones(8), np.ones((8, 1))), (torch.ones(8, 1, 1), torch.ones(8, 1))],
)
def test_numpy_operands_and_further_axes_of_size_one_are_caught(first, second):
    with strict_broadcast():
        assert (first - np.ones(tuple(first.shape))).shape == first.shape
        with pytest.raises(ValueError, match="each of the 8 entries"):
            first - second


def test_check_batch_names_devices_only_when_asked():
    batch = {"obs": torch.ones(2, 3), "more": {"rewards": torch.ones(2, device="meta")}, "ids": np.ones(2)}
    assert check_batch(batch) == (2,)
    with pytest.raises(ValueError, match=r"batch\['obs'\] is on cpu, batch\['more'\]\['rewards'\] is on meta"):
        check_batch(batch, same_device=True)
