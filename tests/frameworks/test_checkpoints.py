"""A schedule inside torch's `LambdaLR`, which saves and restores the `__dict__` of a callable object."""

import io

import pytest
import torch
from support import DATA

from rl_typing import as_schedule


def scheduler_of(schedule):
    optimizer = torch.optim.SGD([torch.zeros(1, requires_grad=True)], lr=1.0)
    return torch.optim.lr_scheduler.LambdaLR(optimizer, as_schedule(schedule))


def advance(scheduler, steps):
    for _ in range(steps):
        scheduler.optimizer.step()
        scheduler.step()
    return scheduler.get_last_lr()


@pytest.mark.parametrize("old", [0.9, [(0, 1.0), (10, 0.0)], lambda timestep: 0.9])
@pytest.mark.parametrize("new", [[(0, 0.0), (8, 0.5)], lambda timestep: timestep / 16])
def test_a_resumed_run_keeps_its_new_schedule_and_the_old_step(old, new):
    first, resumed, file = scheduler_of(old), scheduler_of(new), io.BytesIO()
    advance(first, 3)
    torch.save(first.state_dict(), file)
    file.seek(0)
    resumed.load_state_dict(torch.load(file, weights_only=True))
    assert advance(resumed, 1) == [0.25]


def test_a_format_1_checkpoint_loads_and_leaves_the_schedule_alone():
    resumed = scheduler_of([(0, 0.0), (8, 0.5)])
    resumed.load_state_dict(torch.load(DATA / "lambda_lr.pt", weights_only=True))
    assert advance(resumed, 1) == [0.25]
    assert repr(resumed.lr_lambdas[0]) == "as_schedule([(0, 0.0), (8, 0.5)])"
