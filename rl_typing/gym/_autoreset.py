"""What a vector env does when an episode ends."""

from gymnasium.vector import AutoresetMode

from .._support.autoreset import declared_mode, mode_name
from .._support.messages import repr_with_type, short_repr
from ._identify import layers, name_of

_MODES = {mode_name(mode): mode for mode in AutoresetMode}


def mode_of(envs: object) -> AutoresetMode | None:
    """Return the autoreset mode of a vector env, or `None` if it declares none."""
    *wrappers, inner = layers(envs)
    return _MODES.get(declared_mode(wrappers, inner))


def check_mode(envs: object, wanted: object) -> None:
    """Raise an error unless a vector env is in the wanted mode."""
    if (mode := _MODES.get(mode_name(wanted))) is None:
        modes = ", ".join(map(str, AutoresetMode))
        if isinstance(wanted, str):
            raise ValueError(f"autoreset must be one of {modes}, not {short_repr(wanted)}")
        raise TypeError(f"autoreset must be one of {modes}, not {repr_with_type(wanted)}")
    if (found := mode_of(envs)) is not mode:
        state = f"is in {found}" if found else 'declares no metadata["autoreset_mode"]'
        raise ValueError(f"{name_of(envs)} {state}, but this code needs {mode}: write {_way_to_ask_for(mode, envs)}")


def _way_to_ask_for(mode: AutoresetMode, envs: object) -> str:
    *_, inner = layers(envs)
    # ALE's own vector env stacks and resizes frames, which a `SyncVectorEnv` of the same game does not.
    if type(inner).__module__.startswith("ale_py.") and mode is not AutoresetMode.DISABLED:
        return f"make_vec(..., autoreset_mode={mode})"
    return (
        f"SyncVectorEnv(..., autoreset_mode={mode}), or "
        f'make_vec(..., vectorization_mode="sync", vector_kwargs={{"autoreset_mode": {mode}}})'
    )
