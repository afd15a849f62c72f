import io

import pytest
import torch
from support import run_fresh

from rl_typing import pytorch
from rl_typing.pytorch import Categorical, Module, as_torch_device


class Actor(Module):
    def __init__(self):
        super().__init__()
        self.body = torch.nn.Linear(2, 2)

    def forward(self, obs):
        return Categorical(logits=self.body(obs), validate_args=False).entropy()


def test_the_classes_are_torchs_own():
    classes = {name: getattr(pytorch, name) for name in pytorch.__all__ if name[0].isupper()}
    assert classes.pop("Module") is torch.nn.Module
    assert len(classes) >= 7
    assert classes == {name: getattr(torch.distributions, name) for name in classes}


def test_a_module_is_saved_and_compiled_as_any_other():
    actor, loaded, file, obs = Actor(), Actor(), io.BytesIO(), torch.ones(3, 2)
    torch.save(actor.state_dict(), file)
    file.seek(0)
    loaded.load_state_dict(torch.load(file, weights_only=True))
    assert torch.equal(torch.compile(loaded, fullgraph=True, backend="eager")(obs), actor(obs))


def test_importing_loads_torch_and_no_other_framework():
    code = "import sys, rl_typing.pytorch; print(sorted(sys.modules.keys() & {'gymnasium', 'jax', 'torch'}))"
    assert run_fresh(code) == "['torch']\n"


def test_as_torch_device_takes_each_spelling():
    assert as_torch_device(" CUDA:1") == as_torch_device(torch.device("cuda", 1)) == torch.device("cuda:1")
    assert torch.ones(1, device=as_torch_device("auto")).item() == 1
    with pytest.raises(ValueError, match="'gpu' is ambiguous"):
        as_torch_device("gpu")


def test_an_index_means_the_accelerator():
    if (kind := as_torch_device("auto").type) != "cpu":
        assert as_torch_device("0") == torch.device(kind, 0)
    else:
        with pytest.raises(ValueError, match=r"device '0' .*write 'cpu' or 'auto'"):
            as_torch_device("0")
