"""Every use of torch's private API. `tests/pytorch/test_private_api.py` holds what we assume about each."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack
from importlib import import_module
from types import FrameType
from typing import Any, cast

import torch

from .._support.patching import surround

# These are called several times for each watched call, so they are torch's own objects, with no function round them.
# A block in which torch's calls reach no mode and no tensor subclass.
no_modes = cast("Callable[[], AbstractContextManager[object]]", torch._C.DisableTorchFunction)
# Whether `torch.jit.trace` is recording.
is_tracing: Callable[[], bool] = torch._C._is_tracing
# Whether a tensor is a wrapper that `torch.func` has made, whose values cannot be read.
is_transformed: Callable[[torch.Tensor], bool] = torch._C._functorch.is_functorch_wrapped_tensor
# The wrapper that calls an optimizer's hooks.
_CODE_OF_A_STEP = torch.optim.Optimizer.profile_hook_step(print).__code__


def modes_in_force() -> list[object]:
    """Return this thread's stack of `TorchFunctionMode`s, the innermost last."""
    count = torch._C._len_torch_function_stack()
    return [*map(torch._C._get_function_stack_at, range(count))] if count else []


def pop_mode() -> None:
    """Take the innermost mode off this thread's stack."""
    torch._C._pop_torch_function_stack()


def push_mode(mode: object) -> None:
    """Make a mode this thread's innermost."""
    torch._C._push_on_torch_function_stack(mode)


def set_modes(modes: Sequence[object]) -> None:
    """Replace this thread's stack of modes."""
    for _ in modes_in_force():
        pop_mode()
    for mode in modes:
        push_mode(mode)


def running_eagerly() -> AbstractContextManager[object]:
    """Return a block in which compiled functions run as plain ones, in every thread."""
    if hasattr(torch.compiler, "set_stance"):  # New in torch 2.6.
        return cast("AbstractContextManager[object]", torch.compiler.set_stance("force_eager"))
    # Its own switch would leave each function that ran meanwhile uncompiled for good.
    frames = import_module("torch._dynamo.eval_frame")
    name = "_maybe_set_eval_frame" if hasattr(frames, "_maybe_set_eval_frame") else "set_eval_frame"
    undo = ExitStack()
    surround(undo, frames, name, lambda set_compiler, compiler: set_compiler(None))
    return undo


def is_capturing() -> bool:
    """Tell whether a CUDA graph is being captured, which forbids copying a tensor to the host."""
    # Asking the stream would start CUDA in a script that does not use it.
    return torch.cuda._initialized and torch.cuda.is_current_stream_capturing()


def has_hooks(node: Any) -> bool:
    """Tell whether a node of autograd's graph has hooks of its own. Those of one kind share a dict."""
    for register in (node.register_prehook, node.register_hook):
        with register(print) as handle:
            if len(handle.hooks_dict_ref()) > 1:
                return True
    return False


def saved_by(node: Any, name: str) -> torch.Tensor | None:
    """Return an operand that a node of autograd's graph has kept for its backward pass."""
    saved = getattr(node, f"_saved_{name}", None)
    return saved if type(saved) is torch.Tensor else None


def optimizers_stepping() -> list[object]:
    """Return the optimizers whose `step` this thread is inside, the innermost first."""
    found = []
    frame: FrameType | None = sys._getframe(1)
    while frame:
        if frame.f_code is _CODE_OF_A_STEP:
            found.append(frame.f_locals["self"])
        frame = frame.f_back
    return found


def hooked_step(step: Any) -> Any:
    """Return an optimizer's `step` inside the wrapper that torch adds when it builds a class's first optimizer."""
    wrapper: Any = torch.optim.Optimizer.profile_hook_step(step)
    wrapper.hooked = True
    return wrapper


def inside_hooked_step(method: object) -> object:
    """Return what that wrapper calls, or `None` for any other function."""
    return vars(method)["__wrapped__"] if getattr(method, "__code__", None) is _CODE_OF_A_STEP else None


def is_weight(tensor: torch.Tensor) -> bool:
    """Tell whether a tensor is a parameter, or a view of one."""
    return isinstance(tensor if tensor._base is None else tensor._base, torch.nn.Parameter)


def is_loss(module: object) -> bool:
    """Tell whether a module is one of torch's losses."""
    return isinstance(module, torch.nn.modules.loss._Loss)


def modules_in(module: Any) -> Iterator[Any]:
    """Yield a module and each one inside it. Unlike `module.modules()`, this needs none of them to be hashable."""
    pending, seen = [module], {id(module)}
    while pending:
        yield (current := pending.pop())
        inner = [each for each in current._modules.values() if each is not None and id(each) not in seen]
        seen.update(map(id, inner))
        pending += reversed(inner)


def weights_in(module: Any) -> list[torch.Tensor]:
    """Return a module's parameters, without those of lazy layers that have not been called yet."""
    found = (weight for each in modules_in(module) for weight in each._parameters.values())
    return [weight for weight in found if weight is not None and not torch.nn.parameter.is_lazy(weight)]


def register_as_dict(cls: type) -> None:
    """Have torch's `tree_map` and its kin take a subclass of `dict` for a dict."""
    from torch.utils import _pytree

    _pytree.SUPPORTED_NODES.setdefault(cls, _pytree.SUPPORTED_NODES[dict])
