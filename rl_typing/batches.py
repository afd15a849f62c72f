"""Batches of training data, and checks of shapes that work in any framework."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeAlias, cast, runtime_checkable

from typing_extensions import NotRequired, TypedDict

from ._support.defaults import fill_defaults_of
from ._support.messages import path_text, repr_with_type, short_repr
from ._support.numbers import as_positive_int
from ._support.typevars import BatchAct, BatchObs, T
from ._support.walk import Path, leaves, parts_of
from .tensors import is_torch_tensor

__all__ = ["Batch", "ReplayBatch", "RolloutBatch", "check_batch", "check_same_shape"]


class Batch(TypedDict, Generic[T]):
    """A dict of training columns under RLlib's names, so a mistyped key is an error: `Batch[torch.Tensor]`.

    `obs` and `actions` are required. `rewards`, `terminateds`, `truncateds`, `new_obs`, `action_logp`, `vf_preds`,
    `advantages` and `value_targets` are optional, and pyright wants `"rewards" in batch` before you read one.
    `RolloutBatch` and `ReplayBatch` require all their columns.
    """

    obs: T
    actions: T
    rewards: NotRequired[T]
    terminateds: NotRequired[T]
    truncateds: NotRequired[T]
    new_obs: NotRequired[T]
    action_logp: NotRequired[T]
    vf_preds: NotRequired[T]
    advantages: NotRequired[T]
    value_targets: NotRequired[T]


class RolloutBatch(TypedDict, Generic[T, BatchObs, BatchAct]):
    """On-policy columns, all required: `RolloutBatch[Tensor]`, or `RolloutBatch[Tensor, dict[str, Tensor]]`.

    The second and third parameters are the types of `obs` and `actions`, and default to the first. To add columns,
    subclass it with all three given.
    """

    obs: BatchObs
    actions: BatchAct
    action_logp: T
    vf_preds: T
    advantages: T
    value_targets: T


class ReplayBatch(TypedDict, Generic[T, BatchObs, BatchAct]):
    """A replay buffer's columns, all required: `ReplayBatch[Tensor]`, or `ReplayBatch[Tensor, dict[str, Tensor]]`.

    The parameters are those of `RolloutBatch`. Bootstrap from `new_obs` unless `terminateds`, which must not include
    the steps that were only truncated.
    """

    obs: BatchObs
    actions: BatchAct
    rewards: T
    new_obs: BatchObs
    terminateds: T


if not TYPE_CHECKING:
    fill_defaults_of(RolloutBatch, ReplayBatch)


@runtime_checkable
class HasShape(Protocol):
    # TensorFlow's shape is not a tuple.
    @property
    def shape(self) -> object: ...


@runtime_checkable
class Dataclass(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]


_Shape: TypeAlias = tuple[int | None, ...]

# The names that this package's batches and steps give to what has one number for each step.
_PER_STEP = (
    "action_logp", "advantages", "reward", "rewards", "terminated", "terminateds", "terminations", "truncated",
    "truncateds", "truncations", "value_targets", "vf_preds",
)  # fmt: skip
# Other libraries' names, which may also have an axis of agents.
_OFTEN_PER_STEP = ("discounts", "done", "dones")
# What lies under these is the env's own, where a key such as "reward" may hold anything.
_ENVS_OWN = (
    "action", "actions", "info", "infos", "new_obs", "next_obs", "next_observation", "next_observations", "next_state",
    "next_states", "obs", "observation", "observations", "state", "states",
)  # fmt: skip


def check_same_shape(**tensors: HasShape) -> None:
    """Raise `ValueError` unless all have one shape: `check_same_shape(values=values, returns=returns)`.

    Call it before a loss, where `(N, 1)` against `(N,)` would silently give `(N, N)`. It reads only `.shape`, so it
    works in any framework, and under `jax.jit` and `torch.compile`.
    """
    # This runs in every loss, so equal shapes take no further call.
    first = None
    for tensor in tensors.values():
        shape = getattr(tensor, "shape", None)
        if shape is None or (first is not None and shape != first):
            break
        first = shape
    else:
        if first is not None:
            return
    _compare_shapes(tensors)


def _compare_shapes(tensors: Mapping[str, object]) -> None:
    if not tensors:
        raise TypeError("check_same_shape needs tensors by name, such as check_same_shape(values=v, returns=r)")
    shapes = {name: _shape(tensor, name, ()) for name, tensor in tensors.items()}
    common: _Shape | None = next(iter(shapes.values()))
    for shape in shapes.values():
        common = None if common is None else _merged(common, shape)
    if common is None:
        squeezed = {tuple(size for size in shape if size != 1) for shape in shapes.values()}
        way_out = ": they differ only in axes of size 1, which `.squeeze(axis)` removes" if len(squeezed) == 1 else ""
        raise ValueError(f"shapes differ: {', '.join(f'{name} is {shape}' for name, shape in shapes.items())}{way_out}")


def check_batch(
    batch: Mapping[Any, object] | tuple[object, ...] | Dataclass,
    batch_dims: int = 1,
    *,
    per_step: Iterable[str] = (),
    same_device: bool = False,
) -> tuple[int, ...]:
    """Check that every leaf of a batch starts with the same `batch_dims` axes, and return them: `(256,)`.

    Columns with one number for each step, such as `rewards`, `action_logp` and `advantages`, must all be `(N,)` or all
    be `(N, 1)`, at any depth. `per_step=("logprobs", "returns")` adds names of your own, and `same_device=True` refuses
    torch tensors on different devices. Takes a mapping, a named tuple or a dataclass. An error gives the leaf's path.
    """
    if not isinstance(batch, (Mapping, tuple)) and not _is_dataclass(batch):
        raise TypeError(f"batch must be a mapping, a named tuple or a dataclass, not {repr_with_type(batch)}")
    batch_dims = as_positive_int(batch_dims, "batch_dims")
    # Stable-Baselines3 leaves a column that it does not use as `None`.
    unused = {("discounts",), *((name,) for name in getattr(batch, "_field_defaults", ()))}
    found = list(leaves(batch, "batch", _columns))
    shapes = {path: _shape(leaf, "batch", path) for path, leaf in found if leaf is not None or path not in unused}
    if not shapes:
        raise ValueError(f"batch is empty: {repr_with_type(batch)} has no leaves")
    axes = _leading_axes(shapes, batch_dims)
    _check_per_step(shapes, axes, _names(per_step, shapes))
    if same_device:
        _check_same_device(found)
    return cast("tuple[int, ...]", axes)


def _is_dataclass(value: object) -> bool:
    return hasattr(type(value), "__dataclass_fields__")


def _columns(value: object) -> list[tuple[object, object]] | None:
    """Return the names and parts of a branch of a batch, and `None` for a leaf."""
    if not _is_dataclass(value):
        return parts_of(value)
    from dataclasses import fields

    # Flax and JAX mark the fields that hold no arrays. An optional column that is not in use is `None`.
    return [
        (field.name, column)
        for field in fields(cast("Dataclass", value))
        if field.metadata.get("pytree_node", True) and not field.metadata.get("static")
        if (column := getattr(value, field.name)) is not None or field.default is not None
    ]


def _leading_axes(shapes: dict[Path, _Shape], batch_dims: int) -> _Shape:
    first = next(iter(shapes))
    axes = shapes[first][:batch_dims]
    for path, shape in shapes.items():
        if len(shape) < batch_dims:
            raise ValueError(f"{path_text('batch', path)} has shape {shape}, but batch_dims is {batch_dims}")
        if (merged := _merged(axes, shape[:batch_dims])) is None:
            raise ValueError(
                f"{path_text('batch', path)} has shape {shape}, but {path_text('batch', first)} starts with {axes}"
            )
        axes = merged
    if 0 in axes:
        raise ValueError(f"batch is empty: {path_text('batch', first)} starts with {axes}")
    return axes


def _names(per_step: object, paths: Iterable[Path]) -> set[str]:
    """Return the names in `per_step`. One may be absent, as the built-in ones may, unless that looks like a slip."""
    names = list(per_step) if isinstance(per_step, Iterable) and not isinstance(per_step, str) else [per_step]
    if not names:
        return set()
    if not all(isinstance(name, str) for name in names):
        raise TypeError(f"per_step must be names of columns, such as ('logprobs',), not {repr_with_type(per_step)}")
    keys, wanted = {key for path in paths for key in path if isinstance(key, str)}, set(map(str, names))
    for name in sorted(wanted - keys):
        from difflib import get_close_matches

        close = get_close_matches(name, keys - wanted - set(_PER_STEP), n=1, cutoff=0.85)
        if close or not wanted & keys:
            raise ValueError(f"per_step has {short_repr(name)}, but the batch has {short_repr(close or sorted(keys))}")
    return wanted


def _check_per_step(shapes: dict[Path, _Shape], axes: _Shape, names: set[str]) -> None:
    # By the part of the batch that holds them, such as one agent's: the paths of its columns and of its vectors.
    groups: dict[Path, dict[_Shape, Path]] = {}
    names_in: dict[Path, set[object]] = {}
    for path, shape in shapes.items():
        if (depth := _depth_of_per_step_name(path, names)) is None:
            continue
        name, rest = path[depth], shape[len(axes) :]
        if rest in ((), (1,)):
            groups.setdefault(path[:depth], {}).setdefault(rest, path)
            names_in.setdefault(path[:depth], set()).add(name)
        elif name in names or name not in _OFTEN_PER_STEP:
            raise ValueError(
                f"{path_text('batch', path)} has shape {shape}, but must have one number for each step, {axes}: "
                "squeeze it, sum a log-probability over the action's axes, or raise batch_dims"
            )
    if clash := _column_and_vector(groups, names_in):
        column, row = clash
        raise ValueError(
            f"{path_text('batch', column)} has shape {shapes[column]}, but {path_text('batch', row)} has "
            f"{shapes[row]}, and together they would broadcast: write `.squeeze(-1)` on the first"
        )


def _depth_of_per_step_name(path: Path, own_names: set[str]) -> int | None:
    inside_envs_own = False
    for depth, key in enumerate(path):
        if key in own_names or (not inside_envs_own and (key in _PER_STEP or key in _OFTEN_PER_STEP)):
            return depth
        inside_envs_own = inside_envs_own or key in _ENVS_OWN
    return None


def _column_and_vector(
    groups: dict[Path, dict[_Shape, Path]], names_in: dict[Path, set[object]]
) -> tuple[Path, Path] | None:
    """Find a column and a vector that may meet. Groups that repeat a name, as two agents' do, are separate batches."""
    columns: dict[frozenset[object], Path] = {}
    vectors: dict[frozenset[object], Path] = {}
    for group, by_rest in groups.items():
        if len(by_rest) == 2:
            return by_rest[1,], by_rest[()]
        for rest, path in by_rest.items():
            (columns if rest else vectors).setdefault(frozenset(names_in[group]), path)
    apart = ((columns[one], vectors[other]) for one in columns for other in vectors if one.isdisjoint(other))
    return next(apart, None)


def _check_same_device(found: Iterable[tuple[Path, object]]) -> None:
    first_on: dict[str, Path] = {}
    for path, leaf in found:
        if is_torch_tensor(leaf):
            first_on.setdefault(str(leaf.device), path)
    if len(first_on) > 1:
        places = ", ".join(f"{path_text('batch', path)} is on {device}" for device, path in first_on.items())
        raise ValueError(f"devices differ: {places}. Move them with `.to(device)`")


def _shape(value: object, root: str, path: tuple[object, ...]) -> _Shape:
    if (shape := getattr(value, "shape", None)) is None:
        raise TypeError(f"{path_text(root, path)} has no shape: it must be a tensor, not {repr_with_type(value)}")
    return tuple(shape)


def _merged(first: _Shape, second: _Shape) -> _Shape | None:
    """Return the one shape that both are, if any. In a TensorFlow graph, a size that is not yet known is `None`."""
    if len(first) != len(second):
        return None
    sizes = list(zip(first, second, strict=True))
    if any(one is not None and other is not None and one != other for one, other in sizes):
        return None
    return tuple(other if one is None else one for one, other in sizes)
